import { plain } from '../../../src/discord/markdown.ts';
import type { Embed } from '../../../src/discord/message.ts';
import { GAMES, type SheetOf, type System } from '../../../src/rules/games.ts';
import type { HouseRules } from '../../../src/rules/house-rules.ts';
import type { Change, Profile } from '../../../src/rules/sheet/profile.ts';
import { clip, formatNumber } from '../../../src/rules/words.ts';
import type { Campaign } from '../../../src/store/campaigns.ts';
import type { Character } from '../../../src/store/characters.ts';
import { COLORS } from '../../shared/colors.ts';
import { dbzSheetView } from './dbz.ts';
import { listFields } from './list-fields.ts';
import { onePieceSheetView } from './one-piece.ts';
import { ztSheetView } from './zt.ts';

const SHEET_VIEWS: { [S in System]: (sheet: SheetOf<S>, rules: HouseRules) => Embed } = {
  zt: ztSheetView,
  dbz: dbzSheetView,
  op: onePieceSheetView,
};

export function profileEmbed<S extends System>(
  profile: Profile<S>,
  { system, houseRules }: Campaign<S>,
): Embed {
  const { fields = [], ...body } = SHEET_VIEWS[system](profile.sheet, houseRules);
  const notes = profile.notes ? [{ name: 'Notes', value: plain(profile.notes) }] : [];
  return {
    ...body,
    title: plain(profile.name),
    color: COLORS.neutral,
    thumbnail: profile.portrait,
    fields: [...fields, ...notes],
  };
}

export function sheetEmbed(character: Character, campaign: Campaign): Embed {
  const game = GAMES[campaign.system];
  const embed = profileEmbed(character, campaign);
  const faults = character.approved ? [] : (game.faults?.(character.sheet, campaign.houseRules) ?? []);
  return {
    ...embed,
    fields: [...(embed.fields ?? []), ...listFields('Beyond a starting character', faults.map(plain))],
    footer: `${game.title} · ${standingOf(character)}`,
  };
}

/** All that a player may see of an NPC. */
export function npcEmbed({ name, portrait }: Character): Embed {
  return {
    title: plain(name),
    thumbnail: portrait,
    color: COLORS.hidden,
    description: 'An NPC. Only GMs see their numbers.',
  };
}

export function standingOf({ npc, approved }: Character): string {
  if (npc) return 'NPC';
  return approved ? 'approved' : 'waiting for approval';
}

export function changeText({ field, from, to }: Change): string {
  const shown = (value: number | string): string =>
    typeof value === 'number' ? formatNumber(value) : plain(clip(value, 120)) || 'none';
  return `${plain(field)}: ${shown(from)} → **${shown(to)}**`;
}
