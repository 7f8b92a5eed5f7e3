import type { Feature } from '../../src/app/feature.ts';
import { deleteRollsBy, forgetChannel, rollsBy } from '../../src/store/rolls.ts';
import { rollCommand } from './command.ts';
import { notationHelp } from './help.ts';
import { look, reveal } from './hidden.ts';
import { closePushes, openPushes, pushControls } from './push.ts';
import { summary } from './wording.ts';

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
      rolls: rollsBy(db, user.id).map(({ at, guildId, channelId, roller, visibility, rolls }) => ({
        at: new Date(at).toISOString(),
        guildId,
        channelId,
        roller,
        visibility,
        results: rolls.map((roll) => summary(roll, 'anyone')),
      })),
    }),
    erase: ({ db, user }) => deleteRollsBy(db, user.id),
  },
  onCampaignChange(world, campaign): void {
    if (campaign.endedAt !== null) closePushes(world, campaign);
  },
  onChannelGone: ({ db }, channelId) => forgetChannel(db, channelId),
};
