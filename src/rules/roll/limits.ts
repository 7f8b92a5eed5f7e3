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
  let asked = 0;
  let throws = 0;
  for (const side of checks.flatMap(sidesOf)) {
    if (side.game === 'plain') {
      for (const term of diceTerms(side.expression)) {
        asked += term.count;
        throws += expectedThrows(term);
      }
    } else {
      asked += diceIn(isSecret(side) && !cast.byGm ? withoutSecrets(side) : side);
    }
  }
  if (asked > DICE_LIMITS.dice)
    refuse(`That is too many dice at once. The limit is ${formatNumber(DICE_LIMITS.dice)}.`);
  if (throws > DICE_LIMITS.throws) refuse(TOO_MANY_THROWS);
}

function sidesOf({ side, target }: Check): Side[] {
  return target && target.against.game !== 'fixed' ? [side, target.against] : [side];
}

function diceIn(side: GameSide): number {
  return side.game === 'op' ? poolFor(side).size : 3;
}

/** Whether a limit is passed must not tell a player anything about an NPC's numbers. */
function withoutSecrets(side: GameSide): GameSide {
  if (Math.abs(side.bonus) > LARGEST_NPC_BONUS)
    refuse(`Only a GM can change an NPC’s roll by more than ${LARGEST_NPC_BONUS}.`);
  return { ...side, rating: HIGHEST_RANK, specialty: 'star' };
}
