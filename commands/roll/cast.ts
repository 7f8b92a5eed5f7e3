import type { Context } from '../../src/app/context.ts';
import type { Cast } from '../../src/rules/roll/check.ts';
import { NO_CAST } from '../../src/rules/roll/parse.ts';
import { type Campaign, campaignAt } from '../../src/store/campaigns.ts';
import { type Character, charactersIn } from '../../src/store/characters.ts';
import type { Db } from '../../src/store/db.ts';
import { isGm, requireCampaign } from '../shared/campaign.ts';
import { actingCharacter, currentCharacter } from '../shared/characters.ts';

/** Who is rolling, and in which campaign. Dice need neither. */
export interface Setting {
  campaign?: Campaign;
  character?: Character;
  cast: Cast;
}

export function settingOf(ctx: Context, as: string | undefined): Setting {
  const campaign = as === undefined ? campaignAt(ctx.db, ctx.place) : requireCampaign(ctx);
  if (!campaign) return { cast: NO_CAST };
  const character = as === undefined ? currentCharacter(ctx, campaign) : actingCharacter(ctx, campaign, as);
  return settingFor(ctx.db, campaign, character, isGm(ctx, campaign));
}

export function settingFor(
  db: Db,
  campaign: Campaign,
  character: Character | undefined,
  byGm: boolean,
): Setting {
  const everyone = (): Character[] => charactersIn(db, campaign);
  return { campaign, character, cast: { rules: campaign.houseRules, actor: character, everyone, byGm } };
}
