import { type Cursor, fail } from '../dice/cursor.ts';
import { choices, fold, type Named, sameName } from '../names.ts';
import { LONGEST_NAME } from '../sheet/values.ts';

interface Phrase {
  readonly typed: string;
  readonly key: string;
  readonly end: number;
}

/** The words from here to the end of the roll, its target or a marked comment. */
export const TO_THE_END = /[^;#[]*?(?=\s*(?:$|[;#[]|\bvs\b))/iy;

const PIECE = /[\p{L}\p{M}\p{N}]+|[^\s'’]|['’](?!\p{L})/gu;

/** “So small!” and “Hand-to-hand” can be typed without their punctuation. */
export function keyOf(name: string): string {
  const folded = fold(name);
  return folded.replace(/[.!?,'"]/g, '').replace(/-(?=\p{L})/gu, ' ') || folded;
}

/** Every run of whole words from the cursor that could be a name, longest first. */
export function phrasesAt({ typed, at }: Cursor): Phrase[] {
  const ahead = typed.slice(at, at + LONGEST_NAME * 2);
  return Array.from(ahead.matchAll(PIECE), ({ 0: piece, index }) => {
    const phrase = ahead.slice(0, index + piece.length);
    return { typed: phrase, key: keyOf(phrase), end: at + phrase.length };
  }).reverse();
}

export function longestName<T extends Named>(
  phrases: readonly Phrase[],
  candidates: readonly T[],
): { match: T; end: number } | undefined {
  const keys = candidates.map(({ name }) => keyOf(name));
  for (const { typed, key, end } of phrases) {
    const matches = candidates.filter((_, index) => keys[index] === key);
    const match = matches.find(({ name }) => sameName(name, typed)) ?? matches[0];
    if (match) return { match, end };
  }
  return undefined;
}

/** Takes the longest whole name at the cursor, or else the start of just one name, or its last words. */
export function takeName<T extends Named>(cursor: Cursor, candidates: readonly T[]): T | undefined {
  const phrases = phrasesAt(cursor);
  // “Sai” means Saibaman, though it begins the names of his numbered copies too.
  const originals = candidates.filter((one) => !('isCopy' in one));
  const found =
    longestName(phrases, candidates) ??
    uniquePart(cursor, phrases, originals, (name, typed) => name.startsWith(typed)) ??
    uniquePart(
      cursor,
      phrases,
      originals,
      (name, typed) => /^\p{L}{3}/u.test(typed) && name.endsWith(` ${typed}`),
    );
  if (found) cursor.at = found.end;
  return found?.match;
}

function uniquePart<T extends Named>(
  cursor: Cursor,
  phrases: readonly Phrase[],
  candidates: readonly T[],
  fits: (name: string, typed: string) => boolean,
): { match: T; end: number } | undefined {
  const keys = candidates.map(({ name }) => keyOf(name));
  for (const { key, end } of phrases) {
    if (key.length < 2 || key.endsWith(' ')) continue;
    const matches = candidates.filter((_, index) => fits(keys[index] ?? '', key));
    const [match, rival] = matches;
    if (rival) fail(cursor, `That could be ${choices(matches)}. Type more of the name.`);
    if (match) return { match, end };
  }
  return undefined;
}

/** Whether two words differ by exactly one letter added, lost, changed or swapped with its neighbour. */
export function oneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const sameFrom = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameFrom(2, 2);
  return swapped || sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1);
}
