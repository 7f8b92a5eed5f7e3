import { clip } from '../rules/words.ts';
import type { Embed } from './message.ts';

export const LIMITS = {
  content: 2000,
  embeds: 10,
  embedText: 6000,
  title: 256,
  description: 4096,
  fields: 25,
  fieldValue: 1024,
  footer: 2048,
  buttonsInRow: 5,
  buttonLabel: 80,
  options: 25,
  option: 100,
  placeholder: 150,
  alt: 1024,
  modalLabel: 45,
  modalText: 4000,
} as const;

// Discord refuses a blank field name or value.
const BLANK = '\u200b';

/** Shortens the longest texts first, and titles never below their own limit, so that results survive. */
export function fitEmbeds(embeds: readonly Embed[]): Embed[] {
  const shown = embeds.slice(0, LIMITS.embeds);
  for (let most: number = LIMITS.description; ; most = Math.floor(most * 0.9)) {
    const fitted = shown.map((embed) => fitEmbed(embed, most));
    if (fitted.reduce((total, embed) => total + embedLength(embed), 0) <= LIMITS.embedText) return fitted;
  }
}

export function embedLength({ title, description, footer, author, fields = [] }: Embed): number {
  const texts = [
    title,
    description,
    footer,
    author?.name,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ];
  return texts.reduce((total, text) => total + (text?.length ?? 0), 0);
}

function fitEmbed(embed: Embed, most: number): Embed {
  const fit = (text: string | undefined, limit: number): string | undefined =>
    text?.trim() ? clip(text, Math.min(limit, most)) : undefined;
  return {
    ...embed,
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
