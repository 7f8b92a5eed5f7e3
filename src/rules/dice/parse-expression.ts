import { parseAmount } from '../amount.ts';
import { attempt, Refusal } from '../refusal.ts';
import { atRollEnd, type Cursor, fail, peek, skipGaps, take } from './cursor.ts';
import { diceTerms, type Expression, spell } from './expression.ts';
import { DICE_LIMITS } from './limits.ts';
import { parseTerm } from './parse-term.ts';

// Spaces group digits only where no word follows: “+5 100 ki” is not 5,100.
const NUMBER =
  /[1-9]\d{0,2}(?: \d{3})+(?=\s*(?:$|[-+*×/);#[<>=≤≥]|vs))|\d+(?:[.,]\d+)*(?:[kmb](?![\p{L}\d]))?/iuy;
const SHORT_DIGITS = /^\d{1,15}$/;
const TIMES = /[*×/]|x(?=\s*(?:[\d(]|d[\d%]))/iy;
const HALF_A_DIE = /(\d*) ?d(?![\p{L}\d%'’])\s*(\d*)/iuy;

/** Reads arithmetic on dice and numbers, and stops at the first thing that is neither. */
export function parseExpression(cursor: Cursor, depth = 0): Expression {
  let left = parseProduct(cursor, depth);
  for (;;) {
    const operator = cursor.text[cursor.at];
    if (operator !== '+' && operator !== '-') return left;
    cursor.at += 1;
    left = { kind: 'arithmetic', operator, left, right: parseProduct(cursor, depth) };
  }
}

export function parseNumber(cursor: Cursor): number | undefined {
  const start = cursor.at;
  const typed = take(cursor, NUMBER)?.[0];
  if (typed === undefined) return undefined;
  if (SHORT_DIGITS.test(typed)) return Number(typed);
  const amount = attempt(() => parseAmount(typed, 'This'));
  return amount instanceof Refusal ? fail(cursor, amount.message, start) : amount;
}

function parseProduct(cursor: Cursor, depth: number): Expression {
  let left = parseSigned(cursor, depth);
  for (;;) {
    skipGaps(cursor);
    const start = cursor.at;
    const sign = take(cursor, TIMES)?.[0];
    if (!sign) return left;
    const right = parseSigned(cursor, depth);
    if ((sign === 'x' || sign === 'X') && left.kind === 'number' && diceTerms(right).length > 0) {
      const dice = spell(right);
      const advice = `That has two readings. To roll ${left.value} times, write ${left.value}#${dice}. To multiply, write ${left.value}*${dice}.`;
      fail(cursor, advice, start);
    }
    left = { kind: 'arithmetic', operator: sign === '/' ? '/' : '*', left, right };
  }
}

function parseSigned(cursor: Cursor, depth: number): Expression {
  skipGaps(cursor);
  const sign = cursor.text[cursor.at];
  if (sign !== '-' && sign !== '+') return parseOperand(cursor, depth);
  cursor.at += 1;
  skipGaps(cursor);
  const inner = parseOperand(cursor, depth);
  return sign === '-' ? { kind: 'negation', inner } : inner;
}

function parseOperand(cursor: Cursor, depth: number): Expression {
  if (cursor.text[cursor.at] === '(') return parseGroup(cursor, depth + 1);
  const term = parseTerm(cursor);
  if (term) return term;
  const half = peek(cursor, HALF_A_DIE);
  if (half) fail(cursor, `A die needs its sides straight after the d, such as ${half[1]}d${half[2] || 6}.`);
  const value = parseNumber(cursor);
  if (value !== undefined) return { kind: 'number', value };
  const comment = atRollEnd(cursor) ? '' : ' To add a comment, put # before it.';
  return fail(cursor, `A number or dice should come here, such as 2 or 1d6.${comment}`);
}

function parseGroup(cursor: Cursor, depth: number): Expression {
  const start = cursor.at;
  if (depth > DICE_LIMITS.depth) fail(cursor, `Parentheses can go ${DICE_LIMITS.depth} deep at most.`);
  cursor.at += 1;
  const inner = parseExpression(cursor, depth);
  if (atRollEnd(cursor)) fail(cursor, 'This ( is never closed. Add a ).', start);
  if (cursor.text[cursor.at] !== ')') fail(cursor, 'A ) or one of + - * / should come here.');
  cursor.at += 1;
  return { kind: 'group', inner };
}
