import { embedLength } from '@discordjs/builders';
import type { APIEmbed } from 'discord.js';
import { clip } from '../rules/words.ts';
import { type FaceEmojis, hasFaces, showFaces, withoutFaces } from './faces.ts';
import { LIMITS } from './limits.ts';
import type { Embed } from './message.ts';
import { lastingLink } from './portrait.ts';

// Discord refuses a blank field name or value.
const BLANK = '\u200b';

/** Embeds show their dice as faces, from the first on, while that costs no word of the message. */
export function showDice(embeds: readonly Embed[], emojis: FaceEmojis | undefined): readonly Embed[] {
  if (!embeds.some(hasDice)) return embeds;
  const asText = embeds.map((embed) => rewritten(embed, withoutFaces));
  if (!emojis) return asText;
  let room = asText.reduce<number>((left, embed) => left - lengthOf(embed), LIMITS.embedText);
  return asText.map((text, at) => {
    const faced = rewritten(embeds[at] ?? text, (markdown) => showFaces(markdown, emojis));
    const growth = lengthOf(faced) - lengthOf(text);
    const { description = '', fields = [] } = faced;
    const isWhole =
      description.length <= LIMITS.description &&
      fields.every(({ value }) => value.length <= LIMITS.fieldValue);
    if (growth > room || !isWhole) return text;
    room -= growth;
    return faced;
  });
}

function hasDice({ description, fields = [] }: Embed): boolean {
  return hasFaces(description) || fields.some(({ value }) => hasFaces(value));
}

/** Rewrites the only texts of an embed in which Discord draws emojis and commands. */
export function rewritten(embed: Embed, rewrite: (markdown: string) => string): Embed {
  const copy = { ...embed };
  if (embed.description) copy.description = rewrite(embed.description);
  if (embed.fields) copy.fields = embed.fields.map((field) => ({ ...field, value: rewrite(field.value) }));
  return copy;
}

/** Shortens the longest texts first, and titles never below their own limit, so that results survive. */
export function fitEmbeds(embeds: readonly Embed[]): Embed[] {
  const shown = embeds.slice(0, LIMITS.embeds);
  for (let most: number = LIMITS.description; ; most = Math.floor(most * 0.9)) {
    const fitted = shown.map((embed) => fitEmbed(embed, most));
    if (fitted.reduce((total, embed) => total + lengthOf(embed), 0) <= LIMITS.embedText) return fitted;
  }
}

export function lengthOf({ title, description, fields, author, footer = '' }: Embed): number {
  return embedLength({ title, description, fields, author, footer: { text: footer } });
}

function fitEmbed(embed: Embed, most: number): Embed {
  const fit = (text: string | undefined, limit: number): string | undefined =>
    text?.trim() ? clip(text, Math.min(limit, most)) : undefined;
  return {
    color: embed.color,
    thumbnail: embed.thumbnail,
    image: embed.image,
    title: embed.title ? clip(embed.title, LIMITS.title) : undefined,
    description: fit(embed.description, LIMITS.description),
    footer: fit(embed.footer, LIMITS.footer),
    author: embed.author && { ...embed.author, name: fit(embed.author.name, LIMITS.title) ?? BLANK },
    fields: embed.fields?.slice(0, LIMITS.fields).map(({ name, value, inline }) => ({
      name: fit(name, LIMITS.title) ?? BLANK,
      value: fit(value, LIMITS.fieldValue) ?? BLANK,
      inline,
    })),
  };
}

export function toEmbed({
  title,
  description,
  color,
  fields,
  footer,
  author,
  thumbnail,
  image,
}: Embed): APIEmbed {
  return {
    title,
    description,
    color,
    fields,
    footer: footer ? { text: footer } : undefined,
    author: author && { name: author.name, icon_url: author.icon ? lastingLink(author.icon) : undefined },
    thumbnail: thumbnail ? { url: lastingLink(thumbnail) } : undefined,
    image: image ? { url: pictureAt(image) } : undefined,
  };
}

export function isLink(image = ''): boolean {
  return /^https:/i.test(image);
}

function pictureAt(image: string): string {
  return isLink(image) ? lastingLink(image) : `attachment://${image}`;
}
