import { sum } from '../amount.ts';
import { type DiceTerm, type Expression, faceValue, type Operator } from '../dice/expression.ts';
import { explosionChance, isLargeAndFair, longestChain } from './expression.ts';

/** What working out a distribution would take, and enough of its shape to cost the next step. */
interface Forecast {
  /** In multiply-and-adds. */
  readonly work: number;
  /** How many totals are left once the tails are cut. */
  readonly size: number;
  /** No total is further from 0. */
  readonly reach: number;
  /** Whether the totals are consecutive, which makes adding them cheap. */
  readonly isRun: boolean;
}

interface DieForecast extends Forecast {
  /** Roughly its standard deviation. */
  readonly spread: number;
}

/** The cost of a total in a run, of one in a tally, and of a binomial chance. */
const COST = { run: 12, tally: 120, binomial: 150 } as const;
/** Both tails of a bell curve are negligible outside this many standard deviations. */
const BELL_WIDTH = 17;

/** About how many operations `distributionOf` would take, found without doing any of them. */
export function workFor(expression: Expression): number {
  const { work, size } = forecast(expression);
  return work + size * COST.run;
}

function forecast(expression: Expression): Forecast {
  switch (expression.kind) {
    case 'number':
      return { work: 0, size: 1, reach: expression.value, isRun: true };
    case 'group':
      return forecast(expression.inner);
    case 'negation': {
      const inner = forecast(expression.inner);
      return { ...inner, work: inner.work + inner.size * COST.run };
    }
    case 'arithmetic':
      return combined(expression.operator, forecast(expression.left), forecast(expression.right));
    case 'dice':
      return ofTerm(expression);
  }
}

function combined(operator: Operator, a: Forecast, b: Forecast): Forecast {
  const adds = operator === '+' || operator === '-';
  const reach = adds ? a.reach + b.reach : operator === '*' ? a.reach * b.reach : a.reach;
  const pairs = a.size * b.size;
  if (adds && a.isRun && b.isRun) {
    const size = a.size + b.size - 1;
    return { work: a.work + b.work + pairs + size * COST.run, size, reach, isRun: true };
  }
  const isRun = pairs === 1 || (operator === '/' && a.isRun && b.size === 1);
  return { work: a.work + b.work + pairs * COST.tally, size: Math.min(pairs, 2 * reach + 1), reach, isRun };
}

function ofTerm(term: DiceTerm): Forecast {
  const { count } = term;
  const die = ofDie(term);
  const kept = term.keep?.count ?? count;
  const shape = { reach: kept * die.reach, isRun: true };
  if (kept < count) return { ...shape, work: die.work + keepingWork(die, kept), size: kept * die.size };
  const work = isLargeAndFair(term) ? count * die.size * (count + COST.run) : summingWork(die, count);
  return { ...shape, work: die.work + work, size: sizeOfSum(die, count) };
}

function ofDie(term: DiceTerm): DieForecast {
  const { sides, explodeFrom, successFrom } = term;
  if (sides === 'F') return { work: 0, size: 3, reach: 1, isRun: true, spread: 1 };
  const top = faceValue(term, sides);
  const size = successFrom ? 2 : sides;
  const calm = { work: sides * COST.run, size, reach: top, isRun: true, spread: size / Math.sqrt(12) };
  if (!explodeFrom) return calm;
  const chance = explosionChance(term, sides);
  const reach = longestChain(chance) * top;
  const work = calm.work + reach * (top - faceValue(term, explodeFrom) + 1 + COST.run);
  const spread = Math.hypot(calm.spread, (top * Math.sqrt(chance)) / (1 - chance));
  return { work, size: reach + 1, reach, isRun: true, spread };
}

function sizeOfSum({ size, spread }: DieForecast, count: number): number {
  return Math.min(count * (size - 1) + 1, size + BELL_WIDTH * spread * Math.sqrt(count));
}

function summingWork(die: DieForecast, count: number): number {
  if (count === 1) return 0;
  const half = Math.floor(count / 2);
  const size = sizeOfSum(die, count);
  return summingWork(die, half) + sizeOfSum(die, half) ** 2 + size * (COST.run + (count % 2) * die.size);
}

function keepingWork({ size }: DieForecast, kept: number): number {
  const steps = Array.from({ length: kept }, (_, n) => (kept - n + 1) * (2 * n * size + COST.binomial));
  return size * sum(steps);
}
