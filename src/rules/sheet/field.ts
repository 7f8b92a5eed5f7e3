import { parseText } from './values.ts';

/** One line of a sheet, as it is set, imported and logged. */
export interface Field<S> {
  name: string;
  aliases?: readonly string[];
  /** `story` fields stay the player's after approval; `gm` fields are never the player's to set. */
  keeper?: 'story' | 'gm';
  /** Play uses it up and a rest gives it back, so it is no part of the build. */
  refills?: true;
  /** A list or free text, which a typed sheet may spread over several lines. */
  multiline?: true;
  read(sheet: S): number | string;
  write(sheet: S, typed: string): S;
}

export function storyField<S extends Record<K, string>, K extends keyof S>(
  key: K,
  name: string,
  ...aliases: string[]
): Field<S> {
  return {
    name,
    aliases,
    keeper: 'story',
    multiline: true,
    read: (sheet) => sheet[key],
    write: (sheet, typed) => ({ ...sheet, [key]: /^\s*none\s*$/i.test(typed) ? '' : parseText(typed, name) }),
  };
}
