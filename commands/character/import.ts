import { z } from 'zod';
import { command, option } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { anyone, control } from '../../src/app/control.ts';
import { followedBy, type Outcome, openModal, update, whisper } from '../../src/app/outcome.ts';
import { bold, lines } from '../../src/discord/markdown.ts';
import type { Button, Message } from '../../src/discord/message.ts';
import { LARGEST_SHEET_FILE, readSheet } from '../../src/rules/import/sheet-file.ts';
import { freeName } from '../../src/rules/names.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { profileSchema, startingFaults } from '../../src/rules/sheet/profile.ts';
import { LONGEST_NAME } from '../../src/rules/sheet/values.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { type Character, charactersIn, saveCharacter } from '../../src/store/characters.ts';
import { drafts } from '../../src/store/drafts.ts';
import { announceChange, isGm, loadCampaign, requireCampaign } from '../shared/campaign.ts';
import { draftLoader, type OpenDraft, requireAuthor } from '../shared/drafts.ts';
import { uploadedText } from '../shared/files.ts';
import { enrol, introduction, namesake, notesOn, requireNpcRight, welcome } from './enrol.ts';
import { profileEmbed } from './views/sheet.ts';

const pendingSchema = z.strictObject({ profile: profileSchema, npc: z.boolean() });
type Pending = z.infer<typeof pendingSchema>;
const pendingImports = drafts('import', pendingSchema);

export const importCommand = command({
  name: 'import',
  description: 'Bring in a sheet from a file, or paste one',
  options: {
    file: option.file('An export, text or CSV. Leave it out to paste text'),
    npc: option.boolean('An NPC, whose numbers only GMs see'),
  },
  run(ctx, { file, npc }) {
    const campaign = requireCampaign(ctx);
    requireNpcRight(ctx, campaign, npc ?? false);
    if (file) return importSheet(ctx, campaign, uploadedText(file, LARGEST_SHEET_FILE), npc);
    return openModal({
      id: pasteForm.id(campaign, npc === undefined ? '' : String(npc)),
      title: 'Paste a sheet',
      fields: [
        { id: 'sheet', kind: 'paragraph', label: 'Sheet', hint: 'One field per line, such as Name: Piccolo' },
      ],
    });
  },
});

export const pasteForm = control<Campaign>({
  name: 'import-form',
  load: loadCampaign,
  allow: anyone,
  run: (ctx, campaign, { arg, field }) =>
    importSheet(ctx, campaign, field('sheet'), arg === '' ? undefined : arg === 'true'),
});

export const namesakeButton = control<OpenDraft<Pending>>({
  name: 'import-choice',
  load: draftLoader(pendingImports),
  allow: requireAuthor,
  run(ctx, { id, campaign, state }, { arg }) {
    pendingImports.delete(ctx.db, id);
    if (arg === 'cancel') return update('Nothing was imported.');
    const name = spareName(ctx, campaign, state);
    const character =
      arg === 'replace'
        ? replace(ctx, campaign, state)
        : enrol(ctx, campaign, { ...state.profile, name }, state.npc, 'Imported');
    return followedBy(update(`Imported ${bold(character.name)}.`), introduction(character, campaign));
  },
});

function importSheet(ctx: Context, campaign: Campaign, text: string, askedNpc: boolean | undefined): Outcome {
  const { profile, unread, npc: exportedNpc } = readSheet(campaign.system, text);
  const npc = askedNpc ?? (exportedNpc === true && isGm(ctx, campaign));
  // An export may be of a character who has grown. The GM sees by how much when approving it.
  const isNewBuild = exportedNpc === undefined && !isGm(ctx, campaign);
  const faults = isNewBuild ? startingFaults(profile, campaign.houseRules) : [];
  if (faults.length > 0) refuse(lines(`${profile.name} is not a legal starting character.`, ...faults));

  const old = namesake(ctx, campaign, profile.name);
  if (!old) return welcome(enrol(ctx, campaign, profile, npc, 'Imported'), campaign, unread);
  const draft = pendingImports.add(ctx.db, campaign.id, ctx.user.id, { profile, npc });
  return whisper(question(ctx, { ...draft, campaign }, old, unread));
}

function question(
  ctx: Context,
  draft: OpenDraft<Pending>,
  old: Character,
  unread: readonly string[],
): Message {
  const { campaign, state } = draft;
  const replacing: Button = {
    id: namesakeButton.id(draft, 'replace'),
    label: `Replace ${old.name}`,
    style: 'danger',
  };
  const buttons: Button[] = [
    ...(mayReplace(ctx, campaign, old, state) ? [replacing] : []),
    {
      id: namesakeButton.id(draft, 'add'),
      label: `Add as ${spareName(ctx, campaign, state)}`,
      style: 'primary',
    },
    { id: namesakeButton.id(draft, 'cancel'), label: 'Cancel' },
  ];
  return {
    content: lines(
      `There is already a ${bold(old.name)} here. What should happen to this sheet?`,
      notesOn(state.profile, unread),
    ),
    embeds: [profileEmbed(state.profile, campaign)],
    rows: [buttons],
  };
}

function replace(ctx: Context, campaign: Campaign, pending: Pending): Character {
  const { profile } = pending;
  const old = namesake(ctx, campaign, profile.name);
  if (!old || !mayReplace(ctx, campaign, old, pending))
    refuse(`${profile.name} can no longer be replaced by you. Add the sheet as a new character instead.`);
  const character = saveCharacter(ctx, { ...old, ...profile }, `Imported over ${old.name}`);
  announceChange(ctx, campaign);
  return character;
}

function mayReplace(ctx: Context, campaign: Campaign, old: Character, { npc }: Pending): boolean {
  // A player's sheet is public, so an NPC's numbers must not land on it.
  if (npc && !old.npc) return false;
  return isGm(ctx, campaign) || (old.ownerId === ctx.user.id && !old.approved);
}

function spareName(ctx: Context, campaign: Campaign, { profile }: Pending): string {
  return freeName(profile.name, charactersIn(ctx.db, campaign), LONGEST_NAME);
}
