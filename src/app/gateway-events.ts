import { type Client, Events, GatewayDispatchEvents, type GatewayThreadUpdateDispatchData } from 'discord.js';
import { pauseChannel } from '../store/channels.ts';
import { joinedServers, noteDeparture, noteMembership } from '../store/retention.ts';
import { act, type Stage } from './actions.ts';
import { loseChannel, resumeChannel } from './channels.ts';
import type { World } from './context.ts';

/** Follows what happens to servers, channels and threads. `guard` keeps a failure from ending the process. */
export function watchPlaces(client: Client, stage: Stage, guard: (work: () => void) => void): void {
  const record = (channelId: string, action: (world: World) => void): void =>
    guard(() => act(stage, channelId, action));

  client.once(Events.ClientReady, () => record('', (world) => reconcileServers(world, client)));
  client.on(Events.GuildCreate, ({ id }) => record('', ({ db }) => noteMembership(db, id)));
  // discord.js reports a server that is merely unavailable as another event.
  client.on(Events.GuildDelete, ({ id }) => record('', ({ db, now }) => noteDeparture(db, id, now)));

  // The raw events, because discord.js drops those for threads that it has not cached.
  for (const deletion of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
    client.ws.on(deletion, ({ id }: { id: string }) => record(id, (world) => loseChannel(world, id)));
  }
  client.ws.on(
    GatewayDispatchEvents.ThreadUpdate,
    ({ id, guild_id, thread_metadata }: GatewayThreadUpdateDispatchData) =>
      record(id, (world) =>
        thread_metadata?.locked
          ? pauseChannel(world.db, guild_id ?? null, id, world.now)
          : resumeChannel(world, id),
      ),
  );
}

// The bot may have been added or removed while it was down. Unavailable servers are in the cache too.
function reconcileServers({ db, now }: World, { guilds }: Client): void {
  for (const guildId of joinedServers(db)) if (!guilds.cache.has(guildId)) noteDeparture(db, guildId, now);
  for (const guildId of guilds.cache.keys()) noteMembership(db, guildId);
}
