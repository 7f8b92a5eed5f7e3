import seedrandom from 'seedrandom';

export function seededRandom(seed: string) {
  const next = seedrandom(`monkey ${seed}.`);
  const below = (count: number) => Math.floor(next() * count);
  return {
    below,
    chance: (share: number) => next() < share,
    pick: (items) => items[below(items.length)],
    some: (items, count: number) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .slice(0, count)
        .map(({ item }) => item),
  };
}
