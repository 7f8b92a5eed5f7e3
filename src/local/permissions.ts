import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import type { Channel, Person, World } from './world.ts';

export type Permission = keyof typeof Can;

export const everyonePermissions =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.CreatePublicThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.MentionEveryone |
  Can.UseApplicationCommands |
  Can.UseExternalApps;

/** What Discord grants an app where it is not a member: in DMs, and as a user install. */
export const guestPermissions =
  Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;

export function botPermissions(world: World, channel: Channel): bigint {
  const denied = (world.channels.get(channel.parentId ?? '') ?? channel).denied ?? 0n;
  return denied & Can.ViewChannel ? 0n : everyonePermissions & ~denied;
}

export function personPermissions(person: Person): bigint {
  return everyonePermissions | (person.managesServer ? Can.ManageGuild : 0n);
}
