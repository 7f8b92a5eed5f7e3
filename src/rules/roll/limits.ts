import { sum } from '../amount.ts';
import { diceTerms } from '../dice/expression.ts';
import { DICE_LIMITS } from '../dice/limits.ts';
import { expectedThrows } from '../dice/parse-term.ts';
import { TOO_MANY_THROWS } from '../dice/roll-expression.ts';
import { HIGHEST_RANK } from '../one-piece/sheet.ts';
import { refuse } from '../refusal.ts';
import { formatNumber } from '../words.ts';
import { type Cast, type Check, type GameSide, isSecret, poolFor, type Side } from './check.ts';

const LARGEST_NPC_BONUS = 100;

/** Refuses, before any die is thrown, what asks for too many. */
export function checkLimits(checks: readonly Check[], cast: Cast): void {
  let [asked, throws] = [0, 0];
  for (const check of checks) {
    for (const side of sidesOf(check)) asked += diceIn(side, cast);
    throws += throwsIn(check);
  }
  if (asked > DICE_LIMITS.dice)
    refuse(`That is too many dice at once. The limit is ${formatNumber(DICE_LIMITS.dice)}.`);
  if (throws > DICE_LIMITS.throws) refuse(TOO_MANY_THROWS);
}

/** The throws that a check's plain dice take on average. */
export function throwsIn(check: Check): number {
  let throws = 0;
  for (const side of sidesOf(check)) {
    if (side.game === 'plain') throws += sum(diceTerms(side.expression).map(expectedThrows));
  }
  return throws;
}

function sidesOf({ side, target }: Check): Side[] {
  return target && target.against.game !== 'fixed' ? [side, target.against] : [side];
}

function diceIn(side: Side, { byGm }: Cast): number {
  if (side.game === 'plain') return sum(diceTerms(side.expression).map(({ count }) => count));
  const known = isSecret(side) && !byGm ? withoutSecrets(side) : side;
  return side.game === 'op' ? poolFor(known).size : 3;
}

/** Whether a limit is passed must not tell a player anything about an NPC's numbers. */
function withoutSecrets(side: GameSide): GameSide {
  if (Math.abs(side.bonus) > LARGEST_NPC_BONUS)
    refuse(`Only a GM can change an NPC’s roll by more than ${LARGEST_NPC_BONUS}.`);
  return { ...side, rating: HIGHEST_RANK, specialty: 'star' };
}
