import type { FightGame } from '../../../fight/battle.ts';
import { rank } from '../../../fight/ranking.ts';
import { chooseActions } from '../auto/policy.ts';
import type { DbzRules } from '../house-rules.ts';
import { type DbzAction, FALLBACKS, withoutGmCalls } from './action.ts';
import type { DbzEvent } from './events.ts';
import { effectFields, fighterFields } from './fields.ts';
import { dismiss, perform } from './perform.ts';
import { startPhase, startTurn, stuck } from './phase.ts';
import {
  type DbzBattle,
  type DbzFight,
  type DbzFighter,
  dbzFightSchema,
  standing,
  stateSchema,
} from './state.ts';
import { modifiersOn, statsOf } from './stats.ts';
import { assemble, takeApart } from './storage.ts';
import { nextCopies } from './targets.ts';

export const dbzFight: FightGame<DbzBattle, DbzEvent, DbzRules, DbzFight> = {
  schema: dbzFightSchema,
  assemble,
  takeApart,
  draft: (battle) => ({
    ...battle,
    fighters: battle.fighters.map((fighter) => ({ ...fighter })),
    pending: battle.pending.map((effect) => ({ ...effect })),
  }),
  recruit(fighter): DbzFighter {
    const { hits, hitsLeft, powerLevel, kiLeft } = fighter.sheet;
    const pools = fighter.copy === null ? { hitsLeft, kiLeft } : { hitsLeft: hits, kiLeft: powerLevel };
    return Object.assign({}, fighter, stateSchema.parse({}), pools);
  },
  standing,
  arrange: (play) => rank<DbzFighter, DbzEvent>(play, (fighter) => statsOf(fighter).move),
  startPhase,
  startTurn,
  perform,
  repeated: withoutGmCalls,
  aimAgain: (battle, actors, action) =>
    'targets' in action ? { ...action, targets: nextCopies(battle, actors, action.targets) } : action,
  hopeForTurn(battle, fighter): void {
    if (!stuck(battle, fighter)) fighter.bonds = null;
  },
  fallbacks: FALLBACKS,
  atDeadline: (fighter) => [...preferred(fighter), { type: 'dodge' }],
  autoplay: chooseActions,
  modifiersOn: (fighter, action) =>
    modifiersOn(
      action && 'strength' in action && action.strength ? { ...fighter, boost: action.strength } : fighter,
    ),
  dismiss,
  fields: (play, fighter) => (fighter ? fighterFields(play, fighter) : effectFields(play)),
};

function preferred({ fallback, last }: DbzFighter): DbzAction[] {
  if (fallback === 'auto') return [];
  if (fallback === 'repeat') return last ? [last] : [];
  return [fallback === 'power-up' ? { type: fallback, points: 'max' } : { type: fallback }];
}
