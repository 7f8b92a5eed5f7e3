import { type Character, seatAll } from '../../../fight/battle.ts';
import type { DbzSheet } from '../sheet.ts';
import { type DbzBattle, type DbzFight, dbzFightSchema } from './state.ts';
import { formOf, peakOf } from './stats.ts';

export function assemble(fight: DbzFight, cast: readonly Character<DbzSheet>[]): DbzBattle {
  // A sheet can be edited in mid-fight, so the pools are fitted to it each time.
  const fighters = seatAll(fight.fighters, cast).map(({ pools, ...fighter }) => {
    const { sheet } = fighter;
    const hitsLeft = Math.min((pools ?? sheet).hitsLeft, sheet.hits);
    const kiLeft = Math.min((pools ?? sheet).kiLeft, sheet.powerLevel);
    return Object.assign(fighter, { hitsLeft, kiLeft, raised: Math.min(fighter.raised, kiLeft) });
  });
  for (const fighter of fighters) {
    if (!fighters.some(({ id, hitsLeft }) => id === fighter.heldBy && hitsLeft > 0)) fighter.heldBy = null;
    if (fighter.form && !formOf(fighter)) delete fighter.form;
  }
  return { ...fight, fighters };
}

export function takeApart(battle: DbzBattle): { fight: DbzFight; sheets: Map<number, DbzSheet> } {
  const sheets = new Map<number, DbzSheet>();
  const fighters = battle.fighters.map((fighter) => {
    const { characterId, copy, sheet, hitsLeft, kiLeft } = fighter;
    if (copy !== null) return Object.assign({}, fighter, peakOf(fighter), { pools: { hitsLeft, kiLeft } });
    if (hitsLeft !== sheet.hitsLeft || kiLeft !== sheet.kiLeft)
      sheets.set(characterId, { ...sheet, hitsLeft, kiLeft });
    return { ...fighter, ...peakOf(fighter) };
  });
  return { fight: dbzFightSchema.parse({ ...battle, fighters }), sheets };
}
