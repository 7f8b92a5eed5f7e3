import { expect, test } from 'vitest';
import { DAY, formatDays, HOUR, MINUTE, parseDays, parsePace } from '../../src/rules/duration.ts';

test.each([
  ['6d', 6],
  ['2w', 14],
  ['1y', 364],
  ['2 Weeks and 3 days', 17],
  ['1w2d', 9],
  ['1,000,000w', 7e6],
  ['1m weeks', 7e6],
])('%s of downtime is %d days', (typed, days) => expect(parseDays(typed)).toBe(days));

test.each([
  ['30m', 30 * MINUTE],
  ['1h 30min', 1.5 * HOUR],
  ['2 days', 2 * DAY],
  ['Off', null],
])('a pace of %s is %s', (typed, pace) => {
  expect(parsePace(typed)).toBe(pace);
});

test.each(['', '5', '2 months', '-1w', '1.5w', 'w', '2w soon'])('%j is no length of downtime', (typed) => {
  expect(() => parseDays(typed)).toThrow(/length of time/);
});

test.each(['1m', '31d'])('a pace of %s is out of range', (typed) =>
  expect(() => parsePace(typed)).toThrow('5 minutes to 30 days'),
);

test('days are said in the largest units', () => {
  expect([0, 372].map(formatDays)).toEqual(['0 days', '1 year 1 week 1 day']);
});
