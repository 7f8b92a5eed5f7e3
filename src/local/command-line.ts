import { ClientError } from './errors.ts';
import type { CommandOption } from './payloads/command.ts';

/** Something that can be run: a plain command, or one subcommand. */
export interface Runnable {
  /** Such as `fight attack`. */
  path: string;
  description: string;
  options: CommandOption[];
}

export interface TypedOption {
  name: string;
  value: string;
  /** Where its `name:`, or its bare text, starts in the line. */
  start: number;
  end: number;
}

// Spelt out, because the page shares this file and should not carry all of discord-api-types.
const lastNestingType = 2;

export function runnablesOf({ name, description, options = [] }: Omit<CommandOption, 'type'>): Runnable[] {
  if (!options.some((option) => option.type <= lastNestingType))
    return [{ path: name, description, options }];
  return options.flatMap(runnablesOf).map((inner) => ({ ...inner, path: `${name} ${inner.path}` }));
}

/** The runnable that a line starts with, and where the rest of the line begins. */
export function matchRunnable<T extends Runnable>(
  runnables: readonly T[],
  line: string,
): [T, number] | undefined {
  for (const runnable of runnables) {
    const start = new RegExp(`^\\s*/${runnable.path.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(line);
    if (start) return [runnable, start[0].length];
  }
  return undefined;
}

/** Splits at each option's first `name:`. Text before any of them belongs to the first option. */
export function typedOptions({ path, options }: Runnable, line: string, from: number): TypedOption[] {
  const unseen = new Set(options.map((option) => option.name));
  const marks = [...line.matchAll(/(?<=\s)([-\p{L}\p{N}_']+):/gu)].filter(
    (mark) => mark.index >= from && unseen.delete(mark[1] ?? ''),
  );
  const named = marks.map(({ 0: mark, 1: name = '', index: start }, place) => {
    const end = marks[place + 1]?.index ?? line.length;
    return { name, value: line.slice(start + mark.length, end).trim(), start, end };
  });
  const end = marks[0]?.index ?? line.length;
  const value = line.slice(from, end).trim();
  if (!value) return named;
  const name = options[0]?.name;
  if (!name) throw new ClientError(`/${path} takes no options.`);
  if (!unseen.has(name)) throw new ClientError(`Put an option's name before “${value}”, or take it out.`);
  return [{ name, value, start: line.indexOf(value, from), end }, ...named];
}
