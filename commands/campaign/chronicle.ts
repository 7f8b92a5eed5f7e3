import type { Context } from '../../src/app/context.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { rollsIn } from '../../src/store/rolls.ts';
import { storyOf, type ToldEntry } from '../../src/store/story.ts';
import { summary } from '../roll/wording.ts';
import { isGm } from '../shared/campaign.ts';

/** The audience of an imported entry whose own channel is out of reach. */
export const GMS_ONLY = 'gms';

/** The story and the public rolls, in order, as far as this person could have read them where they happened. */
export function chronicle(ctx: Context, campaign: Campaign): ToldEntry[] {
  const mayRead = ({ audienceId }: ToldEntry): boolean =>
    audienceId === null || (audienceId === GMS_ONLY ? isGm(ctx, campaign) : ctx.user.canRead(audienceId));
  // A fight's steps are in the story already.
  const rolled = rollsIn(ctx.db, campaign.id)
    .filter(({ visibility, account }) => visibility === 'everyone' && !account)
    .map(({ rolls, roller, audienceId, userId, at }): ToldEntry => {
      const text = rolls.map((roll) => summary(roll, 'anyone')).join('\n');
      return { kind: 'roll', text, speaker: roller, audienceId, userId, at };
    });
  return [...storyOf(ctx.db, campaign.id), ...rolled].filter(mayRead).sort((a, b) => a.at - b.at);
}
