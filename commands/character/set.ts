import { command, option, required, type Suggest } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Answer, followedBy, reply, whisper } from '../../src/app/outcome.ts';
import { bold, lines, plain } from '../../src/discord/markdown.ts';
import type { Suggestion } from '../../src/discord/message.ts';
import { GAMES } from '../../src/rules/games.ts';
import { searchByName } from '../../src/rules/names.ts';
import { refuse } from '../../src/rules/refusal.ts';
import type { Field } from '../../src/rules/sheet/field.ts';
import { changesBetween, fieldsOf, type Profile } from '../../src/rules/sheet/profile.ts';
import { pickField, withField } from '../../src/rules/sheet/set-field.ts';
import { formatNumber } from '../../src/rules/words.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { type Character, saveCharacter } from '../../src/store/characters.ts';
import { announceChange, isGm, requireCampaign } from '../shared/campaign.ts';
import { actingCharacter, characterOption } from '../shared/characters.ts';
import { requireFreeName } from './enrol.ts';
import { changeText } from './views/sheet.ts';

const suggestOwnFields: Suggest = (ctx, typed, others) =>
  suggestFields(actingCharacter(ctx, requireCampaign(ctx), others.character), typed);

export const valueOption = required(
  option.text('The new value. +5 or -5 adjusts a number, +Name or -Name a list, and none clears'),
);

export const setCommand = command({
  name: 'set',
  description: 'Change one thing on a sheet',
  options: {
    field: required(option.text('What to change', suggestOwnFields)),
    value: valueOption,
    character: characterOption,
  },
  run(ctx, { field, value, character: typed }) {
    const campaign = requireCampaign(ctx);
    const character = actingCharacter(ctx, campaign, typed);
    const picked = pickField(character, field);
    const isCorrection = character.approved && !character.npc && picked.keeper !== 'story';
    if (isGm(ctx, campaign) && isCorrection) return correct(ctx, campaign, character, field, value);
    if (!isGm(ctx, campaign)) requireOwnersRight(campaign, character, picked, value);
    return whisper(setField(ctx, campaign, character, field, value));
  },
});

export function suggestFields(character: Character, typed: string): Suggestion[] {
  return searchByName(typed, fieldsOf(character)).map((field) => {
    const value = field.read(character);
    return {
      label: typeof value === 'number' ? `${field.name} (${formatNumber(value)})` : field.name,
      value: field.name,
    };
  });
}

/** A GM's correction is public. For an NPC, the table learns that there was one and the GM sees the numbers. */
export function correct(
  ctx: Context,
  campaign: Campaign,
  character: Character,
  field: string,
  value: string,
): Answer {
  const text = setField(ctx, campaign, character, field, value);
  if (!character.npc) return reply(`GM correction to ${text}`);
  return followedBy(
    reply(`GM correction to ${bold(character.name)}: ${plain(pickField(character, field).name)}.`),
    whisper(text),
  );
}

function setField(
  ctx: Context,
  campaign: Campaign,
  character: Character,
  field: string,
  value: string,
): string {
  const { name } = pickField(character, field);
  const next = { ...character, ...withField(character, field, value) };
  if (next.name !== character.name) requireFreeName(ctx, campaign, next.name, character.id);
  if (JSON.stringify(next) === JSON.stringify(character))
    refuse(`${character.name}’s ${name} is that already, so nothing changed.`);
  saveCharacter(ctx, next, `Set ${character.name}’s ${name}`);
  announceChange(ctx, campaign);
  return lines(
    bold(character.name),
    lines(...changesBetween(character, next).map(changeText)) || `${plain(name)} is set.`,
  );
}

function requireOwnersRight(
  { system, houseRules }: Campaign,
  character: Character,
  field: Field<Profile>,
  value: string,
): void {
  if (field.keeper === 'story') return;
  if (field.keeper === 'gm') refuse(`${field.name} is given by a GM. Ask one.`);
  if (character.approved)
    refuse(`${character.name} is approved, so only a GM changes ${field.name}. Ask one to use /gm set.`);
  const faultsOf = ({ sheet }: Profile): string[] => GAMES[system].faults?.(sheet, houseRules) ?? [];
  const known = faultsOf(character);
  const added = faultsOf(withField(character, field.name, value));
  // A sheet that is already over budget may be edited, or it could never be brought back under.
  if (added.length > known.length) refuse(lines(...added.filter((fault) => !known.includes(fault))));
}
