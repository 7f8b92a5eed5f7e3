import type { Feature } from '../../src/app/feature.ts';
import { DAY } from '../../src/rules/duration.ts';
import { eraseFromRolls, forgetRollsIn, pruneRolls, rollsBy } from '../../src/store/rolls.ts';
import { rollCommand } from './command.ts';
import { notationHelp } from './help.ts';
import { look, reveal } from './hidden.ts';
import { closePushes, openPushes, pushControls } from './push.ts';
import { summary } from './wording.ts';

// Where only a user install is used, Discord never says that a server or a channel has gone.
const ABANDONED_AFTER = 365 * DAY;

export const rollFeature: Feature = {
  commands: [
    rollCommand('roll', 'Roll dice, or a roll from your sheet'),
    rollCommand('r', 'Short for /roll'),
  ],
  controls: [...pushControls, reveal, look],
  help: [notationHelp],
  waiting: openPushes,
  privacy: {
    export: ({ db, user }) => ({
      rolls: rollsBy(db, user.id).map(({ at, guildId, channelId, roller, visibility, rolls, account }) => ({
        at: new Date(at).toISOString(),
        guildId,
        channelId,
        roller,
        visibility,
        results: account ? [account.title] : rolls.map((roll) => summary(roll, 'anyone')),
      })),
    }),
    erase: ({ db, user }) => eraseFromRolls(db, user.id),
  },
  onCampaignChange(world, campaign): void {
    if (campaign.endedAt !== null) closePushes(world, campaign);
  },
  onChannelGone: ({ db }, channelId) => forgetRollsIn(db, channelId),
  prune: ({ db, now }) => pruneRolls(db, now - ABANDONED_AFTER),
};
