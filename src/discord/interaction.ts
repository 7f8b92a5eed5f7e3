import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  type Interaction,
  type Message,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { inviteLink } from './application.ts';
import type { OptionValue, Place, Request, TargetMessage, Visitor } from './request.ts';
import { isOutsideThread, takeThread } from './threads.ts';

const {
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  EmbedLinks,
  AttachFiles,
  CreatePublicThreads,
  ManageGuild,
  ManageWebhooks,
  Connect,
  ReadMessageHistory,
} = PermissionFlagsBits;

export function toRequest(interaction: Interaction): Request | undefined {
  if (!interaction.channelId) return undefined;
  const place = placeOf(interaction, interaction.channelId);
  const common = {
    id: interaction.id,
    createdAt: interaction.createdTimestamp,
    user: visitorOf(interaction, place),
    place,
  };

  if (interaction.isChatInputCommand()) {
    const options = Object.fromEntries(
      optionsOf(interaction).map((option) => [option.name, toValue(option)]),
    );
    return { kind: 'command', path: pathOf(interaction), options, ...common };
  }
  if (interaction.isMessageContextMenuCommand()) {
    const options = { message: targetOf(interaction.targetMessage) };
    return { kind: 'command', path: interaction.commandName, options, ...common };
  }
  if (interaction.isAutocomplete()) {
    const options = Object.fromEntries(
      optionsOf(interaction).map(({ name, value }) => [name, String(value ?? '')]),
    );
    const focused = optionsOf(interaction).find((option) => option.focused)?.name ?? '';
    return { kind: 'suggest', path: pathOf(interaction), focused, options, ...common };
  }
  if (!interaction.isMessageComponent() && !interaction.isModalSubmit()) return undefined;

  const isPrivate = interaction.message?.flags.has(MessageFlags.Ephemeral);
  return {
    kind: interaction.isModalSubmit() ? 'submit' : 'press',
    controlId: interaction.customId,
    message: interaction.message ? (isPrivate ? 'private' : 'public') : undefined,
    drawnAt: interaction.message?.editedTimestamp ?? interaction.message?.createdTimestamp,
    values: interaction.isAnySelectMenu() ? interaction.values : [],
    fields: interaction.isModalSubmit() ? fieldsOf(interaction) : {},
    ...common,
  };
}

function placeOf(interaction: Interaction, channelId: string): Place {
  const { channel, guild, guildId, appPermissions, authorizingIntegrationOwners } = interaction;
  const thread = takeThread(interaction);
  const installed = Boolean(authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall]);
  const needed: [string, bigint][] = [
    ['View Channel', ViewChannel],
    thread ? ['Send Messages in Threads', SendMessagesInThreads] : ['Send Messages', SendMessages],
    ['Embed Links', EmbedLinks],
  ];
  return {
    guildId,
    channelId,
    parentId: thread?.parentId ?? null,
    audienceId: thread?.isPrivate ? channelId : (thread?.parentId ?? channelId),
    botIsMember: guildId ? guild !== null : installed,
    serverInstalled: guildId !== null && installed,
    inviteLink: inviteLink(interaction.applicationId),
    botIsOutsideThread: isOutsideThread(interaction),
    missingPermissions: needed.filter(([, flag]) => !appPermissions.has(flag)).map(([name]) => name),
    canAttach: appPermissions.has(AttachFiles),
    canOpenThread:
      channel?.type === ChannelType.GuildText &&
      appPermissions.has([CreatePublicThreads, SendMessagesInThreads]),
    // A voice channel's history, in which a cut-off post is looked for, also needs Connect.
    canUseWebhooks: appPermissions.has([
      ManageWebhooks,
      ReadMessageHistory,
      ...(channel?.isVoiceBased() ? [Connect] : []),
    ]),
    isForum: (id) => guild?.channels.cache.get(id)?.isThreadOnly() ?? false,
  };
}

function visitorOf(interaction: Interaction, place: Place): Visitor {
  const { user, member, memberPermissions } = interaction;
  const visitor: Visitor = {
    id: user.id,
    name: nicknameOf(member) ?? user.displayName,
    isBot: user.bot,
    managesServer: memberPermissions?.has(ManageGuild) ?? false,
    canRead(audienceId): boolean {
      if (audienceId === place.audienceId) return true;
      if (!interaction.inCachedGuild()) return false;
      // Who is in a private thread is not known, so its words stay in it.
      const channel = interaction.guild.channels.cache.get(audienceId);
      return (
        channel !== undefined &&
        !channel.isThread() &&
        channel.permissionsFor(interaction.member).has(ViewChannel)
      );
    },
    channelNames(): Record<string, string> {
      const readable = interaction.guild?.channels.cache.filter(({ id, type, parentId }) =>
        visitor.canRead((type === ChannelType.PublicThread && parentId) || id),
      );
      return Object.fromEntries(readable?.map(({ id, name }) => [id, name]) ?? []);
    },
  };
  return visitor;
}

function targetOf({
  id,
  createdTimestamp,
  author,
  client,
  embeds,
  interactionMetadata,
}: Message): TargetMessage {
  const target = { messageId: id, createdAt: createdTimestamp };
  if (author.id !== client.user.id) return target;
  const [embed] = embeds;
  const user = interactionMetadata?.user;
  return {
    ...target,
    answers: user && { id: user.id, name: user.displayName, isBot: user.bot },
    embed: embed && {
      author: embed.author?.name,
      description: embed.description ?? undefined,
      footer: embed.footer?.text,
      thumbnail: embed.thumbnail?.url,
    },
  };
}

function nicknameOf(member: Interaction['member'] | CommandInteractionOption['member']): string | undefined {
  if (!member) return undefined;
  return ('nickname' in member ? member.nickname : member.nick) ?? undefined;
}

function pathOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string {
  const subcommand = options.getSubcommand(false);
  return subcommand ? `${commandName} ${subcommand}` : commandName;
}

function optionsOf({
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): readonly CommandInteractionOption[] {
  return options.getSubcommand(false) ? (options.data[0]?.options ?? []) : options.data;
}

function toValue({ type, user, member, attachment, value = '' }: CommandInteractionOption): OptionValue {
  // discord.js looks every value up among the users and files sent along, where `toString` finds something.
  if (type === ApplicationCommandOptionType.String) return value;
  if (user) return { id: user.id, name: nicknameOf(member) ?? user.displayName, isBot: user.bot };
  return attachment ? { name: attachment.name, size: attachment.size, url: attachment.url } : value;
}

function fieldsOf({ fields }: ModalSubmitInteraction): Record<string, string[]> {
  return Object.fromEntries(
    fields.fields.map((field, id) => [
      id,
      'values' in field ? [...field.values] : [String(field.value ?? '')],
    ]),
  );
}
