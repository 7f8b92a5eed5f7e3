import { expect, test } from 'vitest';
import { formatPercent } from '../../../src/rules/odds/percent.ts';
import { chanceToReach } from '../../../src/rules/odds/three-d6.ts';

test('meeting the target succeeds', () => {
  expect([3, 14, 18, 19].map((target) => chanceToReach(5, target + 5))).toEqual([1, 35 / 216, 1 / 216, 0]);
});

test('only the impossible is 0% and only the certain 100%', () => {
  expect([0, 1e-30, 0.00009, 35 / 216, 0.99991, 1].map(formatPercent)).toEqual([
    '0%',
    '<0.01%',
    '<0.01%',
    '16.20%',
    '>99.99%',
    '100%',
  ]);
});
