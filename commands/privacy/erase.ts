import type { Context } from '../../src/app/context.ts';
import { post } from '../../src/app/errands.ts';
import { bold, mention } from '../../src/discord/markdown.ts';
import { type Campaign, campaignsRunBy, getCampaign, saveCampaign } from '../../src/store/campaigns.ts';
import { charactersIn, charactersOwnedBy } from '../../src/store/characters.ts';
import { erasePerson } from '../../src/store/people.ts';
import { forgoUndo } from '../../src/store/undo.ts';
import { endCampaign } from '../campaign/end.ts';
import { announceChange } from '../shared/campaign.ts';

export function erase(ctx: Context): void {
  const { db, user } = ctx;
  const run = campaignsRunBy(db, user.id);
  const campaignIds = [
    ...new Set([
      ...run.map(({ id }) => id),
      ...charactersOwnedBy(db, user.id).map(({ campaignId }) => campaignId),
    ]),
  ];

  forgoUndo(db);
  for (const campaign of run) handOver(ctx, campaign);
  for (const feature of ctx.features) feature.privacy?.erase(ctx);
  erasePerson(db, user.id, campaignIds);
  for (const campaign of campaignIds.flatMap((id) => getCampaign(db, id) ?? []))
    announceChange(ctx, campaign);
  db.scrubAfterCommit();
}

/** To the first co-GM, else the player who has been there longest. With nobody left, the campaign ends. */
function handOver(ctx: Context, campaign: Campaign): void {
  const isOther = (id: string | null): id is string => id !== null && id !== ctx.user.id;
  const coGms = campaign.gmIds.filter(isOther);
  const players = charactersIn(ctx.db, campaign)
    .map(({ ownerId }) => ownerId)
    .filter(isOther);
  const gmIds = coGms.length > 0 || campaign.endedAt !== null ? coGms : players.slice(0, 1);
  const saved = saveCampaign(ctx.db, { ...campaign, gmIds });
  const [heir] = gmIds;
  if (campaign.endedAt !== null || heir === campaign.gmIds[0]) return;
  if (heir)
    post(ctx, campaign, {
      content: `The GM has left, so ${mention(heir)} now runs ${bold(campaign.name)}.`,
      ping: [heir],
    });
  else endCampaign(ctx, saved);
}
