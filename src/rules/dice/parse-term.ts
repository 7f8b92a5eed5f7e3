import { formatNumber } from '../words.ts';
import { atRollEnd, type Cursor, fail, peek, take } from './cursor.ts';
import { type DiceTerm, spellTerm } from './expression.ts';
import { DICE_LIMITS } from './limits.ts';

type Draft = { -readonly [Key in keyof DiceTerm]: DiceTerm[Key] };

const DICE = /(\d{1,3}(?:,\d{3})+|\d*)d([1-9]\d{0,2}(?:,\d{3})+(?![\dd])|\d+|%|f)/iy;
const MODIFIER = /(k[hl]?|d[hl]?|ro?|[!et])(\d*)/iy;
// A run of modifiers counts only as a whole word, so “dodge” and “t-rex” never lose their first letters.
const WORD_END = String.raw`(?=$|[\s;#[)+*×/<>=≤≥,]|-(?!\p{L}{2})|(?<![ke])x\s*[\d(]|vs)`;
const RUN = String.raw`(?:(?:k[hl]?|d[hl]|[!e])\d*|(?:d|ro?|t)\d+)+${WORD_END}`;
const JOINED_RUN = new RegExp(RUN, 'iuy');
const SPACED_RUN = new RegExp(String.raw`\s+(?=[kd][hl](?!\s+\d)|[!dekrt]o?\d|!\s*(?:$|;))(?=${RUN})`, 'iuy');
const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];

/** Reads `4d6r1kh3` and its like, if that is what comes next. */
export function parseTerm(cursor: Cursor): DiceTerm | undefined {
  const start = cursor.at;
  const match = take(cursor, DICE);
  if (!match) return undefined;
  const [, count = '', sides = ''] = match;
  const term: Draft = { kind: 'dice', count: count === '' ? 1 : digits(count), sides: sidesOf(sides) };
  checkSize(cursor, term, start);
  while (!atRollEnd(cursor)) {
    const end = cursor.at + (peek(cursor, JOINED_RUN)?.[0].length ?? 0);
    while (cursor.at < end) addModifier(cursor, term);
    if (!take(cursor, SPACED_RUN)) break;
  }
  checkItEnds(cursor, term, start);
  return term;
}

/** How many throws the term takes on average, rerolls and explosions included. */
export function expectedThrows({ count, sides, reroll, explodeFrom }: DiceTerm): number {
  if (sides === 'F') return count;
  const low = (reroll?.upTo ?? 0) / sides;
  const perFace = reroll?.once ? 1 + low : 1 / (1 - low);
  const calm = (explodeFrom ?? sides + 1) - 1;
  const calmAtOnce = Math.max(0, calm / sides - low);
  const stops = reroll?.once ? calmAtOnce + (low * calm) / sides : calmAtOnce / (1 - low);
  return (count * perFace) / stops;
}

function digits(text: string): number {
  return Number(text.length > 4 ? text.replaceAll(',', '') : text);
}

function sidesOf(text: string): number | 'F' {
  if (text === '%') return 100;
  return text === 'f' || text === 'F' ? 'F' : digits(text);
}

function checkSize(cursor: Cursor, { count, sides }: DiceTerm, start: number): void {
  if (count < 1) fail(cursor, 'Roll at least one die, such as 1d6.', start);
  if (count > DICE_LIMITS.dice)
    fail(cursor, `That is too many dice. The limit is ${formatNumber(DICE_LIMITS.dice)}.`, start);
  if (sides === 0) fail(cursor, 'A die needs at least one side. For percentile dice, write d100.', start);
  if (sides !== 'F' && sides > DICE_LIMITS.sides)
    fail(cursor, `That is too many sides. The limit is ${formatNumber(DICE_LIMITS.sides)}.`, start);
}

function checkItEnds(cursor: Cursor, term: DiceTerm, start: number): void {
  const cleared = term.reroll && !term.reroll.once ? term.reroll.upTo : 0;
  if (cleared === term.sides)
    fail(cursor, 'Every face would be rerolled, so this roll would never end. Use ro to reroll once.', start);
  if (term.explodeFrom !== undefined && term.explodeFrom <= cleared + 1)
    fail(
      cursor,
      'Every face would explode, so this roll would never end. Leave a face that stops it.',
      start,
    );
}

function addModifier(cursor: Cursor, term: Draft): void {
  const start = cursor.at;
  const [, letters = '', typed = ''] = take(cursor, MODIFIER) ?? [];
  const name = letters.toLowerCase();
  const number = typed === '' ? undefined : Number(typed);
  const fault = /^[kd]/.test(name) ? addKeep(term, name, number ?? 1) : addFaceRule(term, name, number);
  if (fault) fail(cursor, fault, start);
}

/** Returns what is wrong, if anything is. */
function addKeep(term: Draft, name: string, number: number): string | undefined {
  if (name === 'd' && (number >= term.count || COMMON_DICE.includes(number))) {
    const dice = spellTerm(term);
    return `That has two readings. To add a die, write ${dice}+d${number}. To drop the lowest ${number}, write ${dice}dl${number}.`;
  }
  if (term.keep) return 'Keep or drop only once for each set of dice, such as 4d6kh3.';
  const kept = name[0] === 'k' ? number : term.count - number;
  if (kept < 1) return `That would leave none of ${spellTerm(term)}. Keep at least one die.`;
  if (kept > term.count) return `${spellTerm(term)} has too few dice for that. Keep ${term.count} or fewer.`;
  term.keep = { end: name === 'kl' || name === 'dh' ? 'lowest' : 'highest', count: kept };
  return undefined;
}

/** Returns what is wrong, if anything is. */
function addFaceRule(term: Draft, name: string, number: number | undefined): string | undefined {
  if (term.sides === 'F') return 'Fate dice can only be kept or dropped, such as 5dFkh4.';
  const face = number ?? term.sides;
  if (face < 1 || face > term.sides) return `A d${term.sides} has no such face. Use 1 to ${term.sides}.`;
  if (name === 't') {
    if (term.successFrom) return 'Give t once: 5d6t3 counts the dice showing 3 or more.';
    term.successFrom = face;
  } else if (name[0] === 'r') {
    if (term.reroll) return 'Give r once: 4d6r2 rerolls both 1s and 2s.';
    term.reroll = { upTo: face, once: name === 'ro' };
  } else {
    if (term.explodeFrom) return 'Give ! once: 3d6! keeps exploding, and 3d6!5 explodes on 5 or more.';
    term.explodeFrom = face;
  }
  return undefined;
}
