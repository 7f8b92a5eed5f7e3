import { checked } from '../../../amount.ts';
import { pickByName } from '../../../names.ts';
import { refuse } from '../../../refusal.ts';
import { plural } from '../../../words.ts';
import type { DbzRules } from '../house-rules.ts';
import { punchDamage, skillBonus } from '../sheet.ts';
import type { ActionOf } from './action.ts';
import { batter, batterBonds, letGo } from './damage.ts';
import type { DbzPlay, Strike } from './events.ts';
import { exert, MOST_HASTE } from './ki.ts';
import { aimOf, evade, roll } from './rolls.ts';
import { captiveOf, type DbzFighter, pinned } from './state.ts';
import { statsOf } from './stats.ts';
import { isThere, type Mark } from './targets.ts';

export const GRAB_PENALTY = 10;

export function blowDamage(fighter: DbzFighter, rules: DbzRules, weaponBonus = 0): number {
  return punchDamage(statsOf(fighter), rules) + weaponBonus;
}

/** The fixed number that stops this attacker's blow. */
export function blockDifficulty(attacker: DbzFighter, armed: boolean): number {
  return skillBonus(statsOf(attacker), armed ? 'weapon' : 'fighting') + (armed ? 20 : 10);
}

export function checkEnoughBlows(blows: number, marks: Mark[]): void {
  if (marks.length <= blows) return;
  const haste = marks.length - 1 <= MOST_HASTE ? `, or add haste ${marks.length - 1}` : '';
  refuse(
    `That is ${plural(marks.length, 'target')} for ${plural(blows, 'attack')}. Name fewer, such as ${marks[0]?.fighter.name}${haste}.`,
  );
}

/** One fighter's blows. `next` gives each its target; returns the damage of one. */
export function attack(
  play: DbzPlay,
  by: DbzFighter,
  action: ActionOf<'attack'>,
  next: () => Mark | undefined,
): number {
  const weapon =
    action.weapon === undefined ? undefined : pickByName(action.weapon, by.sheet.weapons, 'weapon');
  exert(play, by, action);
  const damage = checked(blowDamage(by, play.rules, weapon?.bonus), 'The damage');
  const aim = aimOf(by, weapon ? 'weapon' : 'fighting', action.modifier);
  const strikes: Strike[] = [];
  const { physical, fighting } = statsOf(by);
  play.events.push({ type: 'melee', by, weapon, physical, fighting, strikes });
  for (let blow = 0; blow <= (action.haste ?? 0); blow++) {
    const mark = next();
    if (mark?.bonds) batterBonds(play, mark.fighter, damage);
    else if (mark) {
      const strike = swing(
        play,
        aim,
        blockDifficulty(by, weapon !== undefined),
        mark.fighter,
        action.unaware,
      );
      if (strike.result === 'hit') strike.harm = batter(play, mark.fighter, damage);
      strikes.push(strike);
    }
  }
  return damage;
}

export function grabbable(mark: Mark): boolean {
  return !mark.bonds && isThere(mark) && mark.fighter.heldBy === null;
}

export function grab(play: DbzPlay, by: DbzFighter, action: ActionOf<'grab'>, target: DbzFighter): void {
  letGo(play, by);
  exert(play, by, action);
  const aim = aimOf(by, 'fighting', action.modifier) - GRAB_PENALTY;
  const strike = swing(play, aim, blockDifficulty(by, false), target, action.unaware);
  play.events.push({ type: 'grab', by, strike });
  if (strike.result !== 'hit') return;
  target.heldBy = by.id;
  target.stance = null;
}

/** The fighter whom `by` is holding, unless the action names only others. */
export function stillHolding(
  play: DbzPlay,
  by: DbzFighter,
  { targets }: ActionOf<'grab'>,
): DbzFighter | undefined {
  const held = captiveOf(play.battle, by);
  return targets.length === 0 || targets.some(({ id }) => id === held?.id) ? held : undefined;
}

export function keepHold(play: DbzPlay, by: DbzFighter, action: ActionOf<'grab'>, target: DbzFighter): void {
  exert(play, by, action);
  const grip = roll(play.dice, statsOf(by).physical + by.modifier + (action.modifier ?? 0));
  const struggle = roll(play.dice, statsOf(target).physical);
  const kept = grip.total > struggle.total;
  if (!kept) target.heldBy = null;
  play.events.push({ type: 'hold', by, target, grip, struggle, kept });
}

function swing(play: DbzPlay, aim: number, against: number, target: DbzFighter, surprise = false): Strike {
  const unaware = surprise || target.unaware;
  const strike = evade(play.dice, roll(play.dice, aim), target, unaware);
  if (strike.result === 'hit' && target.stance === 'block' && !unaware && !pinned(target)) {
    strike.block = { roll: roll(play.dice, skillBonus(statsOf(target), 'fighting')), against };
    if (strike.block.roll.total >= against) strike.result = 'blocked';
  }
  if (strike.result === 'hit' && target.deflection > 0) {
    strike.deflection = { fate: 'broken', absorbed: 0 };
    target.deflection = 0;
  }
  return strike;
}
