import { hash } from 'node:crypto';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { control } from '../../src/app/control.ts';
import { reply, update, whisper } from '../../src/app/outcome.ts';
import { bold } from '../../src/discord/markdown.ts';
import type { Button, Message } from '../../src/discord/message.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { fieldsOf } from '../../src/rules/sheet/profile.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { type Character, charactersIn, saveCharacter } from '../../src/store/characters.ts';
import { gmCampaign, requireGm, tellCampaign } from '../shared/campaign.ts';
import {
  type CharacterInPlay,
  characterOption,
  loadCharacter,
  namedCharacter,
} from '../shared/characters.ts';
import { sheetPages } from './views/sheet.ts';

export const approveCommand = command({
  name: 'approve',
  description: 'Approve a sheet, after which only a GM changes its numbers',
  options: { character: characterOption },
  run(ctx, { character: typed }) {
    const campaign = gmCampaign(ctx);
    if (typed !== undefined) return reply(approvedText(approve(ctx, namedCharacter(ctx, campaign, typed))));
    const [next] = unapproved(ctx, campaign);
    return whisper(
      next ? approvalCard(next, campaign) : 'No sheet is waiting for approval. /turns lists anything else.',
    );
  },
});

export const approveButton = control<CharacterInPlay>({
  name: 'approve',
  load(ctx, id): CharacterInPlay | undefined {
    const found = loadCharacter(ctx, id);
    return found && { ...found, version: buildOf(found.character) };
  },
  allow: (ctx, { campaign }) => requireGm(ctx, campaign),
  // A GM approves the sheet that they are looking at, not one edited since.
  refresh: (_ctx, { character, campaign }) => approvalCard(character, campaign),
  run(ctx, { character, campaign }) {
    const approved = approve(ctx, character);
    return tellCampaign(ctx, campaign, update(approvalCard(approved, campaign)), {
      content: approvedText(approved),
    });
  },
});

export const reviewButton = control<CharacterInPlay>({
  name: 'review',
  load: loadCharacter,
  allow: (ctx, { campaign }) => requireGm(ctx, campaign),
  run: (_ctx, { character, campaign }) => whisper(approvalCard(character, campaign)),
});

export function approvalCard(character: Character, campaign: Campaign): Message {
  const button: Button = {
    id: approveButton.id({ id: character.id, version: buildOf(character) }),
    label: 'Approve (GM)',
    style: 'success',
  };
  return { embeds: sheetPages(character, campaign).slice(0, 1), rows: [character.approved ? [] : [button]] };
}

export function unapproved(ctx: Context, campaign: Campaign): Character[] {
  return charactersIn(ctx.db, campaign).filter(({ approved }) => !approved);
}

/** Stands for what approval locks, so that a push, a wound or an award leaves the button good. */
function buildOf(character: Character): number {
  const locked = fieldsOf(character).filter(({ keeper, refills }) => !keeper && !refills);
  const values = [character.approved, ...locked.map((field) => [field.name, field.read(character)])];
  return Number.parseInt(hash('sha256', JSON.stringify(values)).slice(0, 12), 16);
}

function approve(ctx: Context, character: Character): Character {
  if (character.approved) refuse(`${character.name} is already approved. Change numbers with /gm set.`);
  return saveCharacter(ctx, { ...character, approved: true }, `Approved ${character.name}`);
}

function approvedText({ name }: Character): string {
  return `${bold(name)} is approved. From now on only a GM changes the numbers.`;
}
