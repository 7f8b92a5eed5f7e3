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

/** Takes off bullets, numbering, and the marks for headings, bold and code. */
export function unmarked(text: string): string {
  return text
    .replace(/[\u200b\u2060]/g, '')
    .replace(/\*\*|__|`/g, '')
    .replace(/^\s*(?:(?:#+|>|[-+*–—]|\d{1,2}[.)])\s+|[•·▪◦●‣]\s*|-(?=\p{L}))+/u, '')
    .replace(/^([*_])([^*_]+)\1/, '$2')
    .trim();
}
