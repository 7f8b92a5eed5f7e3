import type { Context } from '../../src/app/context.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { storyOf, type ToldEntry } from '../../src/store/story.ts';
import { isGm } from '../shared/campaign.ts';

/** The audience of an imported entry whose own channel is out of reach. */
export const GMS_ONLY = 'gms';

/** The story and the open rolls, in order, as far as this person could have read them where they happened. */
export function chronicle(ctx: Context, campaign: Campaign): ToldEntry[] {
  const mayRead = ({ audienceId }: ToldEntry): boolean =>
    audienceId === null || (audienceId === GMS_ONLY ? isGm(ctx, campaign) : ctx.user.canRead(audienceId));
  const told = ctx.features.flatMap((feature) => feature.story?.(ctx, campaign) ?? []);
  return [...storyOf(ctx.db, campaign.id), ...told].filter(mayRead).sort((a, b) => a.at - b.at);
}
