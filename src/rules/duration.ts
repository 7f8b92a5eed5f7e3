import { checked, parseAmount, sum } from './amount.ts';
import { attempt, Refusal, refuse } from './refusal.ts';
import { plural, quoted } from './words.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

type Units = [name: string, spelling: RegExp, size: number][];

const REAL_TIME: Units = [
  ['week', /^w(ks?|eeks?)?$/, 7 * DAY],
  ['day', /^d(ays?)?$/, DAY],
  ['hour', /^h(rs?|ours?)?$/, HOUR],
  ['minute', /^m(ins?|inutes?)?$/, MINUTE],
];

const GAME_TIME: Units = [
  ['year', /^y(rs?|ears?)?$/, 52 * 7],
  ['week', /^w(ks?|eeks?)?$/, 7],
  ['day', /^d(ays?)?$/, 1],
];

/** The time allowed for a turn, in milliseconds, or null for no deadline. */
export function parsePace(typed: string): number | null {
  if (/^\s*(off|none|no|0)\s*$/i.test(typed)) return null;
  const pace = parseSpan(
    typed,
    REAL_TIME,
    'Give a pace such as 30m, 1h 30m or 2d, in whole numbers, or off.',
  );
  if (pace < 5 * MINUTE || pace > 30 * DAY) refuse('A pace can be from 5 minutes to 30 days, or off.');
  return pace;
}

export function formatPace(pace: number): string {
  return formatSpan(pace, REAL_TIME);
}

/** Time in the story, in days. A year is 52 weeks. */
export function parseDays(typed: string): number {
  return parseSpan(typed, GAME_TIME, 'Give a time such as 6d, 2w, 1y or 2w 3d, in whole numbers.');
}

export function formatDays(days: number): string {
  return formatSpan(days, GAME_TIME) || '0 days';
}

function parseSpan(typed: string, units: Units, advice: string): number {
  const unreadable = (): never => refuse(`I could not read ${quoted(typed)} as a length of time. ${advice}`);
  const part = /(\d[\d,.]*(?: \d{3})*(?:[km](?=\s*[wdy]))?)\s*([a-z]+)(?:[\s,]|and)*/gy;
  const text = typed.trim().toLowerCase();
  const parts = [...text.matchAll(part)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== text) unreadable();
  const sizes = parts.map(([, count = '', word = '']) => {
    const [, , size] = units.find(([, spelling]) => spelling.test(word)) ?? unreadable();
    const amount = attempt(() => parseAmount(count));
    return amount instanceof Refusal ? unreadable() : amount * size;
  });
  return checked(sum(sizes), 'That length of time');
}

function formatSpan(span: number, units: Units): string {
  let left = span;
  const parts = units.flatMap(([name, , size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count > 0 ? [plural(count, name)] : [];
  });
  return parts.join(' ');
}
