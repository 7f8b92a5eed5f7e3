/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  const item = items[scores.indexOf(Math.max(...scores))];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}
