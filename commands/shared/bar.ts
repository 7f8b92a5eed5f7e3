import { formatNumber } from '../../src/rules/words.ts';

const CELLS = 10;

/** `▰▰▰▰▰▰▱▱▱▱ 120/200`. Only nothing looks empty, and only everything looks full. */
export function bar(left: number, most: number): string {
  const cells = Math.min(CELLS, Math.max(most, 1));
  const filled = left <= 0 ? 0 : left >= most ? cells : Math.min(cells - 1, Math.ceil((left / most) * cells));
  return `${'▰'.repeat(filled)}${'▱'.repeat(cells - filled)} ${formatNumber(left)}/${formatNumber(most)}`;
}
