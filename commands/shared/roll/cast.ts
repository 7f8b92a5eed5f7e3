import type { Context } from '../../../src/app/context.ts';
import type { Address } from '../../../src/discord/request.ts';
import { copyName } from '../../../src/rules/fight/battle.ts';
import type { Modifier } from '../../../src/rules/fight/modifiers.ts';
import { type AnyFighter, assemble, fightRulesOf } from '../../../src/rules/games/fights.ts';
import { fold } from '../../../src/rules/names.ts';
import type { Cast } from '../../../src/rules/roll/cast.ts';
import { NO_CAST } from '../../../src/rules/roll/parse.ts';
import { type Campaign, campaignAt } from '../../../src/store/campaigns.ts';
import { type Character, charactersIn, getCharacter, isPrepared } from '../../../src/store/characters.ts';
import type { Db } from '../../../src/store/db.ts';
import { fightAt } from '../../../src/store/fights.ts';
import { isGm, requireCampaign } from '../campaign.ts';
import { actingCharacter, currentCharacter, requirePlayer } from '../characters.ts';
import { savedRollsFor } from './saved.ts';

/** Who is rolling, and in which campaign. Dice need neither. */
export interface Setting {
  campaign?: Campaign;
  character?: Character;
  cast: Cast;
}

type Where = Pick<Address, 'channelId'>;

export function settingOf(ctx: Context, as: string | undefined): Setting {
  const campaign = as === undefined ? campaignAt(ctx.db, ctx.place) : requireCampaign(ctx);
  if (!campaign) return { cast: { savedRolls: savedRollsFor(ctx.db, undefined, ctx.user.id), ...NO_CAST } };
  const character = as === undefined ? currentCharacter(ctx, campaign) : performer(ctx, campaign, as);
  return settingFor(ctx.db, campaign, ctx.place, character, isGm(ctx, campaign), ctx.user.id);
}

/** `userId` is whoever typed the text, which may name their own saved rolls. */
export function settingFor(
  db: Db,
  campaign: Campaign,
  where: Where,
  character: Character | undefined,
  byGm: boolean,
  userId?: string,
): Setting {
  let loaded: Character[] | undefined;
  function everyone(): Character[] {
    loaded ??= withCopies(db, campaign, where).filter((one) => byGm || !isPrepared(one));
    return loaded;
  }
  const modifiersOn = (who: Character): Modifier[] => modifiersInFight(db, campaign, where, who);
  const savedRolls = savedRollsFor(db, campaign.id, userId);
  return {
    campaign,
    character,
    cast: { rules: campaign.houseRules, actor: character, everyone, byGm, modifiersOn, savedRolls },
  };
}

/** The same setting with someone else rolling, which loads nobody twice. */
export function recast(setting: Setting, character: Character): Setting {
  return { ...setting, character, cast: { ...setting.cast, actor: character } };
}

/** Resolves `as` for a roll or a post, where it may also be a numbered copy in the fight here. */
export function performer(ctx: Context, campaign: Campaign, typed: string | undefined): Character {
  const everyone = typed === undefined ? [] : withCopies(ctx.db, campaign, ctx.place);
  const wanted = fold(typed ?? '');
  const copy = everyone.find((one) => 'isCopy' in one && fold(one.name) === wanted);
  if (copy) requirePlayer(ctx, campaign, copy);
  return copy ?? actingCharacter(ctx, campaign, typed);
}

/** The characters, then the copies in the fight here. A copy is its NPC under another name, so it must never be saved. */
function withCopies(db: Db, campaign: Campaign, { channelId }: Where): Character[] {
  const characters = charactersIn(db, campaign);
  const fighters = fightAt(db, campaign.id, channelId)?.state.fighters ?? [];
  const copied = new Set(fighters.filter(({ copy }) => copy !== null).map(({ characterId }) => characterId));
  const copies = fighters.flatMap(({ characterId, copy }) => {
    // Beside its copies, the character in person is number 1.
    const isAlone = copy === null && !copied.has(characterId);
    const original = isAlone ? undefined : characters.find(({ id }) => id === characterId);
    return original ? copyOf(original, copyName(original.name, copy ?? 1)) : [];
  });
  return [...characters, ...copies];
}

/** An NPC's own name stands for its first copy. */
function modifiersInFight(
  db: Db,
  campaign: Campaign,
  { channelId }: Where,
  { id, name }: Character,
): Modifier[] {
  const state = fightAt(db, campaign.id, channelId)?.state;
  const original = state && getCharacter(db, id);
  if (!state || !original) return [];
  const fighters: AnyFighter[] = assemble(state, [original]).fighters;
  const fighter = fighters.find((one) => one.name === name) ?? fighters[0];
  return fighter ? fightRulesOf(state).modifiersOn(fighter) : [];
}

/** A spread would read the sheet. */
function copyOf(original: Character, name: string): Character {
  const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(original)) as Character;
  return Object.assign(copy, { name, isCopy: true });
}
