import { type Cursor, fail, peek, take } from '../dice/cursor.ts';
import { DIFFICULTY_WORDS } from '../zt/difficulties.ts';
import type { Side } from './check.ts';
import { oneSlipApart } from './phrase.ts';

type Trap = readonly [pattern: RegExp, advice: string];

const WORD = /[^\s;[]+/y;
const SEPARATOR = /[,:.](?=\s|$)/y;
const MARKER = /[#!]/y;
const LIKE_AN_EXPLOSION =
  /!\s*(?:$|;|[-+*/<>=]+\s*\d|vs\b|\d+\s*(?:$|;|vs\b|[-+])|(?:[kd][hl]?|ro?|t)\d)|(?<!\s)!/iy;
const AS_COMMENT = 'If this is a comment, put # before it.';
const LOOSE_NUMBER = 'What is this number for? Add it with +, or test against it with vs.';
const MODIFIERS =
  'Modifiers go straight after the dice: 4d6kh3 keeps, 4d6dl1 drops, 4d6r1 rerolls, 3d6! explodes and 5d6t3 counts.';

/** What an unmarked comment may not hold anywhere. */
const TRAPS: readonly Trap[] = [
  [
    /(?:[^\s;[]*?[^\p{L}\d\s;[])?\d*d(?:\d|%)|\d+df?(?![\p{L}\d])/iuy,
    'To add these dice, put + before them and move any words to the end. For a separate roll, put ; before them.',
  ],
  [
    /[^\s;[]*?[-+*×]\s*\(?\d|(?:\/|x|plus|minus|times)\s*\d/iy,
    'Arithmetic goes straight after the dice or the name, before any words: 3d6+2 dodge, fighting+2.',
  ],
  [/(?:[^\s;[<]*[>=≥≤]|[^\s;[]*<)\s*\d/y, 'Put a space before the comparison: 3d6 dodge >= 14.'],
  [
    /[("“'‘](?:vs\b|(?:huge\s+)?(?:adv|dis|disadv|(?:dis)?advantage|specialty)\b)/iy,
    'Write this without the marks around it.',
  ],
  [/(?:no|not|without)\s+(?:huge\s+)?(?:adv|dis|disadv)\b/iy, 'To roll without an edge, leave it out.'],
  [/(?:k[hl]?|d[hl]|ro?|[te])\d+(?![\p{L}\d])/iuy, MODIFIERS],
];

/** What it may not start with. */
const OPENING_TRAPS: readonly Trap[] = [
  [/[-+*×/^%=\\|&~\]]/y, 'This sign does not fit here. Plain dice take + - * / and ( ).'],
  [/(?!\d+(?:st|nd|rd|th)\b|<)[^\p{L}\p{N};[#]*\p{N}/iuy, LOOSE_NUMBER],
  [/(?:target|beat|over|under|add|bonus|mod|min|max)\s*\d+\s*(?:$|;|#)/iy, LOOSE_NUMBER],
  [/(?:twice|thrice|times)\s*(?:$|;|#)/iy, 'To repeat a roll, put the count first: 2#3d6.'],
  [/(?:sv|[bcf]s|v[acdwxz]|vss)\.?\s*\d/iy, 'Did you mean vs?'],
  [/(?!ssj)[a-z]{1,3}\d|(?:best|worst|highest|lowest|top)\s*\d/y, MODIFIERS],
  [/\)/y, 'This ) has no (. Remove it or add the other.'],
  [
    /(?:[dekrtx]|[kd][hl]|ro)(?=$|[\s;])|[dekrtx][a-z]?\d|(?:keep|drop|reroll)\s*(?:\d|(?:the\s+)?(?:high|low|best|worst|ones))|explod(?:e|ing)\s*(?:$|;|\d|on\s+\d|vs\b)/iy,
    MODIFIERS,
  ],
];

const EDGE_WORDS = ['advantage', 'disadvantage', 'disadv'];
const EDGE_SLIPS = /^(?:avd|dav|dsi|diss|disa|disad|adva|advan|advant|disadvan|disadvant|h(?:adv|dis))$/;

/** Whether `#` or `!` starts a comment here. */
export function takeMarker(cursor: Cursor, side: Side): boolean {
  if (side.game === 'plain' && cursor.remarks.length === 0 && peek(cursor, LIKE_AN_EXPLOSION)) {
    const advice =
      'That has two readings. To explode, put ! straight after the dice: 3d6!+2. To comment, put # before the comment.';
    fail(cursor, advice);
  }
  return take(cursor, MARKER) !== null;
}

export function takeSeparator(cursor: Cursor): boolean {
  return take(cursor, SEPARATOR) !== null;
}

/** Takes one word of an unmarked comment, unless it looks like a slip in the roll. */
export function takeWord(cursor: Cursor, side: Side, opening: boolean): string {
  const start = cursor.at;
  if (opening && /[^\s\]]/.test(cursor.text.charAt(start - 1)) && peek(cursor, /[\p{L}\d]/uy)) {
    const modifiers = side.game === 'plain' ? ` ${MODIFIERS}` : '';
    fail(cursor, `I cannot read this part.${modifiers} If this is a comment, put a space before it.`);
  }
  for (const [pattern, advice] of opening ? [...TRAPS, ...OPENING_TRAPS] : TRAPS) {
    if (peek(cursor, pattern)) fail(cursor, `${advice} ${AS_COMMENT}`);
  }
  const word = take(cursor, WORD)?.[0].toLowerCase() ?? '';
  const meant = slipFor(word, side, opening, peek(cursor, /\s*(?:$|;|#|vs\b)/iy) !== null);
  if (meant) fail(cursor, `Did you mean ${meant}? ${AS_COMMENT}`, start);
  return cursor.typed.slice(start, cursor.at);
}

function slipFor(word: string, side: Side, opening: boolean, last: boolean): string | undefined {
  if (EDGE_SLIPS.test(word) || EDGE_WORDS.some((edge) => oneSlipApart(word, edge))) return 'adv or dis';
  if (side.game === 'op') {
    if (word === 'huge' && opening && last) return 'huge adv or huge dis';
    return oneSlipApart(word, 'specialty') || (word === 'special' && opening && last)
      ? 'specialty'
      : undefined;
  }
  if (side.game === 'zt' && opening && last && DIFFICULTY_WORDS.has(word))
    return 'a difficulty, with vs before it';
  return undefined;
}
