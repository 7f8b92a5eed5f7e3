import { ChannelType } from 'discord-api-types/v10';
import { wireChannel, wireGuild } from './wire.ts';
import { type Channel, type Guild, guildOf, type World } from './world.ts';

type ThreadState = NonNullable<Channel['thread']>;

function announce(world: World, channel: Channel, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
  if (guildOf(world, channel)?.bot === 'present' && channel.thread?.cached !== false) {
    world.events.emit(
      'dispatch',
      `${channel.thread ? 'THREAD' : 'CHANNEL'}_${change}`,
      wireChannel(world, channel),
    );
  }
  world.events.emit('layout');
}

export function openChannel(world: World, channel: Channel): Channel {
  world.channels.set(channel.id, channel);
  announce(world, channel, 'CREATE');
  return channel;
}

export interface ThreadOptions {
  /** Whether the gateway tells the bot of it. */
  cached?: boolean;
  private?: boolean;
}

export function openThread(
  world: World,
  parent: Channel,
  id: string,
  name: string,
  options: ThreadOptions = {},
): Channel {
  const thread = { archived: false, locked: false, cached: options.cached ?? true };
  const type = options.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
  return openChannel(world, { id, name, type, guildId: parent.guildId, parentId: parent.id, thread });
}

export function changeChannel(world: World, channel: Channel, changes: Partial<Channel>): void {
  Object.assign(channel, changes);
  announce(world, channel, 'UPDATE');
}

export function changeThread(world: World, channel: Channel, changes: Partial<ThreadState>): void {
  if (!channel.thread) throw new Error(`#${channel.name} is not a thread.`);
  changeChannel(world, channel, { thread: { ...channel.thread, ...changes } });
}

/** A channel's threads go with it, and Discord sends no event for them. */
export function deleteChannel(world: World, channel: Channel): void {
  for (const each of world.channels.values()) {
    if (each !== channel && each.parentId !== channel.id) continue;
    world.channels.delete(each.id);
    world.messages.delete(each.id);
  }
  announce(world, channel, 'DELETE');
}

export function setBotInGuild(world: World, guild: Guild, bot: Guild['bot']): void {
  guild.bot = bot;
  if (bot === 'present') world.events.emit('dispatch', 'GUILD_CREATE', wireGuild(world, guild));
  else
    world.events.emit('dispatch', 'GUILD_DELETE', {
      id: guild.id,
      ...(bot === 'unavailable' && { unavailable: true }),
    });
}
