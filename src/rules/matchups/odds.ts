import { sum } from '../amount.ts';
import { withKeyword } from './cards.ts';
import { type Corner, type Luck, luckOf, strength, subsets } from './corner.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** Of 36 pairs of d6s, how many leave each face standing. */
const WAYS: Record<Luck, (face: number) => number> = {
  plain: () => 6,
  cancelled: () => 6,
  speed: (face) => 2 * face - 1,
  stunned: (face) => 13 - 2 * face,
};

/** The exact chance that `mine` wins: every Evade, roll and tie-break counted, Strategy draws left out. */
export function winChance(mine: Corner, theirs: Corner): number {
  const left = afterEvades(mine, theirs);
  const right = afterEvades(theirs, mine);
  const chances = left.flatMap((a) =>
    right.map((b) => rollChance(strength(a) - strength(b), luckOf(a, b), luckOf(b, a))),
  );
  return sum(chances) / chances.length;
}

/** The chance of winning from `lead` ahead before the dice. A tie-break is even. */
function rollChance(lead: number, mine: Luck, theirs: Luck): number {
  let ways = 0;
  for (const face of FACES) {
    for (const against of FACES) {
      ways += (WAYS[mine](face) * WAYS[theirs](against) * (Math.sign(lead + face - against) + 1)) / 2;
    }
  }
  return ways / 36 ** 2;
}

/** Each equally likely corner that the opponent's Evades can leave. */
function afterEvades(corner: Corner, opponent: Corner): Corner[] {
  const evades = withKeyword(opponent.buffs, 'Evade').length;
  if (evades === 0) return [corner];
  const kept = Math.max(0, corner.buffs.length - evades);
  return subsets(corner.buffs)
    .filter((buffs) => buffs.length === kept)
    .map((buffs) => ({ ...corner, buffs }));
}
