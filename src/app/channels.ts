import type { Place } from '../discord/request.ts';
import { refuse } from '../rules/refusal.ts';
import { listed } from '../rules/words.ts';
import { forgetChannel, pausedIn, pausedSince, pauseServer, unpauseChannel } from '../store/channels.ts';
import { noteDeparture, noteMembership } from '../store/retention.ts';
import { timedWaits } from '../store/waits.ts';
import { putBack } from './clock.ts';
import type { World } from './context.ts';

/** Call when a game that needs boards and pings starts. */
export function requirePosting(place: Place): void {
  const obstacle = postingObstacle(place);
  if (obstacle) refuse(obstacle);
}

export function postingObstacle({ botIsMember, missingPermissions }: Place): string | undefined {
  if (!botIsMember) return 'I need to be a member of this server to post here. Ask an admin to invite me.';
  if (missingPermissions.length === 0) return undefined;
  return `I cannot post boards or turn pings here. Ask an admin to give me ${listed(missingPermissions)} in this channel.`;
}

export function resumeChannel(world: World, channelId: string): void {
  const since = pausedSince(world.db, channelId);
  if (since === undefined) return;
  unpauseChannel(world.db, channelId);
  putBack(world, timedWaits(world.db, channelId), since);
}

export function loseChannel(world: World, channelId: string): void {
  for (const feature of world.features) feature.onChannelGone?.(world, channelId);
  forgetChannel(world.db, channelId);
}

/** Its games stand still: the bot may be invited back, or another process may have taken over its shard. */
export function leaveServer({ db, now }: World, guildId: string): void {
  noteDeparture(db, guildId, now);
  pauseServer(db, guildId, now);
}

export function joinServer(world: World, guildId: string): void {
  if (!noteMembership(world.db, guildId)) return;
  for (const channelId of pausedIn(world.db, guildId)) resumeChannel(world, channelId);
}
