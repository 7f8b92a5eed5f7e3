import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  ActionRowBuilder,
  ButtonBuilder,
  type MessageActionRowComponentBuilder,
  StringSelectMenuBuilder,
  UserSelectMenuBuilder,
} from '@discordjs/builders';
import {
  type APISelectMenuOption,
  ButtonStyle,
  type RawFile,
  type REST,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { clip } from '../rules/words.ts';
import { fitEmbeds, isLink, showDice, toEmbed } from './embed.ts';
import { faceEmojisOf } from './emojis.ts';
import { LIMITS } from './limits.ts';
import type { Button, File, Message, Row, Select, SelectOption } from './message.ts';
import { pngOf } from './picture.ts';

export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

const BUTTON_STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** Every part is always given, so that an edit leaves nothing of the old message behind. Dice have the faces of the app behind `rest`. */
export async function toPayload(
  { content = '', embeds = [], rows = [], files = [], ping = [] }: Message,
  rest?: REST,
): Promise<Payload> {
  return {
    body: {
      content: clip(content, LIMITS.content),
      embeds: fitEmbeds(showDice(embeds, rest && faceEmojisOf(rest))).map(toEmbed),
      components: rows
        .flatMap(toRows)
        .map((row) => new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(row).toJSON()),
      attachments: files.map(({ name, alt }, id) => ({
        id,
        filename: name,
        description: alt ? clip(alt, LIMITS.alt) : undefined,
      })),
      allowed_mentions: { parse: [], users: [...new Set(ping)].slice(0, 100) },
    },
    files: await Promise.all(files.map(toRawFile)),
  };
}

export function withoutFiles(message: Message): Message {
  return { ...withoutPictures(message), files: [] };
}

export function withoutPictures(message: Message): Message {
  return {
    ...message,
    files: message.files?.filter((file) => 'text' in file),
    embeds: message.embeds?.map((embed) => (isLink(embed.image) ? embed : { ...embed, image: undefined })),
  };
}

export function toSelectOptions(options: readonly SelectOption[]): APISelectMenuOption[] {
  return options.slice(0, LIMITS.options).map(({ label, value, description, selected }) => ({
    label: clip(label, LIMITS.option),
    value,
    description: description ? clip(description, LIMITS.option) : undefined,
    default: selected,
  }));
}

async function toRawFile(file: File): Promise<RawFile> {
  return { name: file.name, data: await ('svg' in file ? pngOf(file) : bytesOf(file.text)) };
}

/** Taking ten megabytes from a job, encoding them and uploading them would together be too long for one turn. */
async function bytesOf(text: string): Promise<Buffer> {
  await nextTurn();
  return nextTurn(Buffer.from(text));
}

function toRows(row: Row): MessageActionRowComponentBuilder[][] {
  if (!Array.isArray(row)) return row.options.length > 0 ? [[toSelect(row)]] : [];
  return Array.from({ length: Math.ceil(row.length / LIMITS.buttonsInRow) }, (_, index) =>
    row.slice(index * LIMITS.buttonsInRow, (index + 1) * LIMITS.buttonsInRow).map(toButton),
  );
}

function toButton({ id, label, style, disabled }: Button): ButtonBuilder {
  return new ButtonBuilder({ disabled })
    .setCustomId(id)
    .setLabel(clip(label, LIMITS.buttonLabel))
    .setStyle(style ? BUTTON_STYLES[style] : ButtonStyle.Secondary);
}

function toSelect({ id, placeholder, options, min = 1, max = 1 }: Select): MessageActionRowComponentBuilder {
  const most = Math.min(max, LIMITS.options, options === 'users' ? max : options.length);
  const select =
    options === 'users'
      ? new UserSelectMenuBuilder()
      : new StringSelectMenuBuilder().addOptions(toSelectOptions(options));
  return select
    .setCustomId(id)
    .setPlaceholder(clip(placeholder, LIMITS.placeholder))
    .setMinValues(Math.min(min, most))
    .setMaxValues(most);
}
