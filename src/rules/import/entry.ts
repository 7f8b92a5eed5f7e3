/** One thing said in a typed sheet: `Physical: 20`, or with no `key` a line that has no such shape. */
export interface Entry {
  /** Such as "Line 4", for messages. */
  where: string;
  text: string;
  key?: string;
  value: string;
}

/** Whether a name is one of the sheet's fields. */
export type IsField = (name: string) => boolean;

const HEADING =
  /^(field|stat|key|attribute|characteristic|skill|trait|basic|detail|info|hits (&|and) defen[cs]e)s?(\W{1,99}(value|score|total)s?)?\W*$/i;

/** A line such as `Skills:` or `Stat, Value`, which says nothing of the character. */
export function isHeading(text: string): boolean {
  return HEADING.test(text);
}

/** Takes off bullets, numbering, a leading emoji, and the marks for headings, bold and code. */
export function unmarked(text: string): string {
  return text
    .replace(/[\u200b\u2060]/g, '')
    .replace(/\*\*|__|`/g, '')
    .replace(
      /^\s*(?:(?:#+|>|[-+*–—]|\d{1,2}[.)])\s+|(?:[•·▪◦●‣]|\p{Extended_Pictographic}(?:\ufe0f|\u200d|\p{Emoji_Modifier})*|<a?:\w+:\d+>|:[a-z_]+:)\s*|-(?=\p{L}))+/u,
      '',
    )
    .replace(/^([*_])([^*_]+)\1/, '$2')
    .trim();
}
