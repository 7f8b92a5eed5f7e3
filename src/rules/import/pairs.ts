import type { IsField } from './entry.ts';

const SECTION = /^(?:stat|skill|attribute|characteristic)s ?: ?(?=\p{L}[\p{L} ]{1,30}[:= ] ?\d)/iu;
const BEFORE_KEY = /(?: {0,9}[,;|/\t]\s{0,9}| {1,40})(?=(\p{L}[\p{L} *]{1,30})[:=])/gu;
const AFTER_NUMBER = /(?<=\d[kmb]?)(?: {0,9}[,;|/] {0,9}| {1,9})(?=\p{L}{2})/iu;
const NAMED_NUMBER = /^\p{L}[\p{L} ]{1,30} \+?\d[\d,./]{0,25}[kmb]?$/iu;

/** The fields that share a line: `Name: Nail, Physical: 20` or `Body 3 Agility 4`. */
export function splitPairs(whole: string, isField: IsField): string[] {
  const line = whole.replace(SECTION, '');
  const numbers = line.split(AFTER_NUMBER);
  if (numbers.every((part) => NAMED_NUMBER.test(part))) return numbers;

  const parts: string[] = [];
  let start = 0;
  for (const { 0: gap, 1: key = '', index } of line.matchAll(BEFORE_KEY)) {
    const part = line.slice(start, index);
    const [, value, more] = part.split(/[:=]/, 3);
    // "Notes: his rival has PL: 9000, Physical: 50" is all one note.
    if (more !== undefined) break;
    if (value === undefined || !endsValue(value, gap, isField(key))) continue;
    parts.push(part);
    start = index + gap.length;
  }
  return [...parts, line.slice(start)];
}

function endsValue(value: string, gap: string, beforeField: boolean): boolean {
  if (/^\s{0,3}\d[\d,./kmb]{0,25}$/i.test(value)) return true;
  return value.trim() !== '' && (beforeField ? gap !== ' ' : /[|\t]| {3}/.test(gap));
}
