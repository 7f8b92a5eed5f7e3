/** `16.20%`. Only the impossible is `0%` and only the certain `100%`. */
export function formatPercent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance < 0.0001) return '<0.01%';
  return chance > 0.9999 ? '>99.99%' : `${(chance * 100).toFixed(2)}%`;
}
