import { option } from '../../src/app/command.ts';
import { formatPace, parsePace } from '../../src/rules/duration.ts';
import { attempt, Refusal } from '../../src/rules/refusal.ts';

const COMMON_PACES = ['15m', '1h', '12h', '1d', '2d', '1w', 'off'];

/** Read its value with `parsePace`. */
export const paceOption = option.text('Time allowed for a turn, such as 12h or 2d', (_ctx, typed) => {
  const guesses = /^\d+$/.test(typed) ? ['m', 'h', 'd'].map((unit) => typed + unit) : [typed];
  return [...new Set([...guesses, ...COMMON_PACES])].flatMap((value) => {
    const pace = attempt(() => parsePace(value));
    return pace instanceof Refusal ? [] : [{ label: pace === null ? 'off' : formatPace(pace), value }];
  });
});
