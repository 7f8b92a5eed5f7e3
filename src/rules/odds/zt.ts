import type { HouseRules } from '../house-rules.ts';
import { readActionTotal } from '../zt/roll.ts';
import { addTo, type Distribution, fromTally, NEGLIGIBLE } from './distribution.ts';

/** Of three sixes, and likewise of three ones. */
export const CRITICAL_CHANCE = 1 / 216;

const FACES = [1, 2, 3, 4, 5, 6];
const CALM = FACES.slice(0, 5).map((face) => [face]);
const ONE_EXPLOSION = CALM.map((last) => [6, ...last]);

/** Every Action Total, and apart from that those that no critical decides, whose chances sum to 214/216. */
export function actionTotals(
  modifier: number,
  rules: HouseRules,
): { totals: Distribution; ordinary: Distribution } {
  const pairs = FACES.flatMap((first) => FACES.map((second) => [first, second] as const));
  const totalsOf = (wilds: number[][], withCriticals: boolean): Map<number, number> => {
    const tally = new Map<number, number>();
    for (const wild of wilds) {
      for (const plain of pairs) {
        const { total, critical } = readActionTotal(plain, wild, modifier, rules);
        if (withCriticals || !critical) addTo(tally, total, 6 ** -(2 + wild.length));
      }
    }
    return tally;
  };
  const distribution = (withCriticals: boolean): Distribution => {
    const tally = totalsOf(CALM, withCriticals);
    // Each further six adds 6 and is a sixth as likely.
    for (const [total, first] of totalsOf(ONE_EXPLOSION, withCriticals)) {
      for (let sixes = 0; 6 ** -sixes > NEGLIGIBLE; sixes += 1)
        addTo(tally, total + 6 * sixes, first / 6 ** sixes);
    }
    return fromTally(tally, { highest: Infinity });
  };
  return { totals: distribution(true), ordinary: distribution(false) };
}
