import { facesOf, withFaces } from '../../../src/discord/faces.ts';
import { bold, plain } from '../../../src/discord/markdown.ts';
import { type Fighter, roundOf, squads } from '../../../src/rules/fight/battle.ts';
import { groupBy } from '../../../src/rules/group-by.ts';
import { formatNumber, listed } from '../../../src/rules/words.ts';

/** Plain text, with copies run together: "Goku and Saibaman 1–3, 5". */
export function names(fighters: readonly Fighter[]): string {
  const unique = groupBy(fighters, ({ id }) => id).map(([fighter]) => fighter);
  return listed(
    squads(unique).map((squad) => (squad.length === 1 ? squad[0].name : `${squad[0].squad} ${runs(squad)}`)),
    'and',
    6,
  );
}

function runs(squad: readonly Fighter[]): string {
  const numbers = squad.map(({ copy }) => copy ?? 1).sort((a, b) => a - b);
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`))
    .join(', ');
}

export function clock(absolutePhase: number): string {
  const { round, phase } = roundOf(absolutePhase);
  return `Round ${formatNumber(round)} · Phase ${phase}`;
}

interface Sum {
  bonus: number;
  dice: number[];
  doubled?: 'dice' | 'total';
  total: number;
}

export function diceText(dice: readonly number[]): string {
  return withFaces(plain(`[${dice.join(', ')}]`), facesOf('plain', dice));
}

/** An NPC's total is called out, but not the bonus behind it. */
export function rollSum({ bonus, dice, doubled, total }: Sum, roller?: Fighter): string {
  const shown = bold(formatNumber(total));
  if (!roller || roller.npc) return shown;
  const working = `${formatNumber(bonus)} + ${diceText(dice)}`;
  return `${doubled === 'total' ? `(${working})` : working}${doubled ? ' × 2' : ''} = ${shown}`;
}
