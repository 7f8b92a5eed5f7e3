import { checked } from '../amount.ts';
import { refuse } from '../refusal.ts';
import { formatNumber } from '../words.ts';

export type Operator = '+' | '-' | '*' | '/';

/** Modifiers apply in the order listed, whatever order they were typed in. */
export interface DiceTerm {
  readonly kind: 'dice';
  readonly count: number;
  readonly sides: number | 'F';
  readonly reroll?: { readonly upTo: number; readonly once: boolean };
  readonly explodeFrom?: number;
  readonly keep?: { readonly end: 'highest' | 'lowest'; readonly count: number };
  readonly successFrom?: number;
}

/** The one tree that is both rolled and read for its odds. */
export type Expression =
  | DiceTerm
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'negation' | 'group'; readonly inner: Expression }
  | {
      readonly kind: 'arithmetic';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    };

const SIGNS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '/' };

export function calculate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return checked(left + right);
  if (operator === '-') return checked(left - right);
  if (operator === '*') return checked(left * right) || 0;
  if (right === 0) refuse('That can divide by zero. Divide by something that is never 0.');
  return Math.floor(left / right) || 0;
}

/** Dice terms are visited left to right, here and in `spell` and `diceTerms`. */
export function evaluate(expression: Expression, termValue: (term: DiceTerm) => number): number {
  switch (expression.kind) {
    case 'dice':
      return termValue(expression);
    case 'number':
      return expression.value;
    case 'group':
      return evaluate(expression.inner, termValue);
    case 'negation':
      return 0 - evaluate(expression.inner, termValue);
    case 'arithmetic':
      return calculate(
        expression.operator,
        evaluate(expression.left, termValue),
        evaluate(expression.right, termValue),
      );
  }
}

export function spell(expression: Expression, termText: (term: DiceTerm) => string = spellTerm): string {
  switch (expression.kind) {
    case 'dice':
      return termText(expression);
    case 'number':
      return formatNumber(expression.value);
    case 'group':
      return `(${spell(expression.inner, termText)})`;
    case 'negation':
      return `−${spell(expression.inner, termText)}`;
    case 'arithmetic':
      return `${spell(expression.left, termText)} ${SIGNS[expression.operator]} ${spell(expression.right, termText)}`;
  }
}

export function spellTerm({ count, sides, reroll, explodeFrom, keep, successFrom }: DiceTerm): string {
  let text = `${count}d${sides}`;
  if (reroll) text += `${reroll.once ? 'ro' : 'r'}${reroll.upTo}`;
  if (explodeFrom !== undefined) text += explodeFrom === sides ? '!' : `!${explodeFrom}`;
  if (keep) text += `${keep.end === 'highest' ? 'kh' : 'kl'}${keep.count}`;
  return successFrom === undefined ? text : `${text}t${successFrom}`;
}

export function diceTerms(expression: Expression, found: DiceTerm[] = []): DiceTerm[] {
  if (expression.kind === 'arithmetic') return diceTerms(expression.right, diceTerms(expression.left, found));
  if (expression.kind === 'dice') found.push(expression);
  else if (expression.kind !== 'number') diceTerms(expression.inner, found);
  return found;
}

export function replaceTerm(expression: Expression, old: DiceTerm, next: DiceTerm): Expression {
  if (expression.kind === 'dice') return expression === old ? next : expression;
  if (expression.kind === 'number') return expression;
  const replaced = (branch: Expression): Expression => replaceTerm(branch, old, next);
  if (expression.kind !== 'arithmetic') return { ...expression, inner: replaced(expression.inner) };
  return { ...expression, left: replaced(expression.left), right: replaced(expression.right) };
}

/** What one face adds to its die: itself, or a success or none. */
export function faceValue({ successFrom }: DiceTerm, face: number): number {
  return successFrom === undefined ? face : Number(face >= successFrom);
}

/** `+ 2` or `− 1`, to follow another number. */
export function signed(bonus: number): string {
  return `${bonus < 0 ? '−' : '+'} ${formatNumber(Math.abs(bonus))}`;
}
