import { sum } from '../../../amount.ts';
import { fighterById } from '../../../fight/battle.ts';
import { refuse } from '../../../refusal.ts';
import { formatNumber } from '../../../words.ts';
import { MOST_BLASTS } from '../effects.ts';
import { skillBonus } from '../sheet.ts';
import { batter, batterBonds, letGo } from './damage.ts';
import type { DbzPlay, Roll, Strike } from './events.ts';
import { evade, roll } from './rolls.ts';
import { type DbzFighter, type Pending, standing, type Volley } from './state.ts';
import { statsOf } from './stats.ts';
import { isThere, type Mark, markOf, targetOf } from './targets.ts';

export type Shot = Volley['shots'][number];

const MOST_PENDING = 200;

/** Like shots are counted rather than listed, so that a waiting volley is small to store. */
export function countShot(shots: Map<string, Shot>, marks: Mark[], points: number): void {
  let key = String(points);
  for (const { fighter, bonds } of marks) key += `${bonds ? 'b' : 'f'}${fighter.id}`;
  const alike = shots.get(key);
  if (alike) alike.count += 1;
  else shots.set(key, { targets: marks.map(targetOf), points, count: 1 });
}

/** Rolls a volley now, or leaves it to wait out its Delay. */
export function launch(play: DbzPlay, volley: Volley): void {
  if (volley.wait + volley.retries + volley.burns.length > 0) checkRoom([...play.battle.pending, volley]);
  if (volley.wait > 0) play.battle.pending.push(volley);
  else resolve(play, volley, 'now');
}

/** Counts what each effect may yet become, so that no later phase can pass a limit. */
export function checkRoom(pending: Pending[]): void {
  const volleys = pending.filter((effect) => effect.kind === 'volley');
  const burns = volleys.map(({ burns, shots }) => {
    return burns.length * new Set(shots.flatMap(({ targets }) => targets.map(({ id }) => id))).size;
  });
  const waiting = volleys.flatMap(({ shots }) => shots.map(({ targets, count }) => targets.length * count));
  if (pending.length + sum(burns) > MOST_PENDING || sum(waiting) > MOST_BLASTS) {
    refuse(
      `A fight holds at most ${MOST_PENDING} pending effects and ${formatNumber(MOST_BLASTS)} waiting blasts. Wait for some to end, or use nothing that lasts into a later phase.`,
    );
  }
}

/** Rolls every shot of a volley that is not in `pending`, and puts back whatever Homing will try again. */
export function resolve(play: DbzPlay, volley: Volley, when: 'now' | 'delayed' | 'homing'): void {
  const by = fighterById(play.battle, volley.by);
  const event = { type: 'volley' as const, by, technique: volley.technique, when, strikes: [], chasing: 0 };
  play.events.push(event);
  const misses = new Map<string, Shot>();
  for (const { targets, points, count } of volley.shots) {
    const marks = targets.flatMap((target) => markOf(play.battle, target) ?? []);
    for (let shot = 0; shot < count; shot++) {
      const missed = shoot(play, volley, marks, points, event.strikes);
      if (missed.length > 0 && volley.retries > 0) countShot(misses, missed, points);
    }
  }
  const shots = [...misses.values()]
    .map((shot) => ({ ...shot, targets: shot.targets.filter((target) => markOf(play.battle, target)) }))
    .filter(({ targets }) => targets.length > 0);
  if (shots.length === 0) return;
  event.chasing = sum(shots.map(({ count }) => count));
  play.battle.pending.push({
    ...volley,
    shots,
    wait: 1,
    retries: volley.retries - 1,
    homingIn: true,
    unaware: false,
  });
}

/** The victim's Physical + Body against the effect's strength + Power. A tie frees the victim. */
export function struggle(
  play: DbzPlay,
  target: DbzFighter,
  bonds: { strength: number; power: number },
  when: 'hit' | 'turn',
): boolean {
  const grip = roll(play.dice, bonds.strength + bonds.power);
  const effort = roll(play.dice, skillBonus(statsOf(target), 'body'));
  const free = effort.total >= grip.total;
  play.events.push({ type: 'struggle', target, when, grip, struggle: effort, free });
  return free;
}

/** One attack roll, which each target evades alone. Returns those who did. */
function shoot(play: DbzPlay, volley: Volley, marks: Mark[], points: number, strikes: Strike[]): Mark[] {
  let attack: Roll | undefined;
  const missed: Mark[] = [];
  for (const mark of marks) {
    if (!isThere(mark)) continue;
    if (mark.bonds) {
      batterBonds(play, mark.fighter, points);
      continue;
    }
    attack ??= roll(play.dice, volley.aim, volley.effects.homing > 0 ? play.rules.homing : undefined);
    const unaware = volley.unaware || mark.fighter.unaware;
    const strike = evade(play.dice, attack, mark.fighter, unaware);
    strike.points = points;
    strikes.push(strike);
    if (strike.result === 'hit') land(play, volley, strike, points, unaware);
    else missed.push(mark);
  }
  return missed;
}

function land(play: DbzPlay, volley: Volley, strike: Strike, points: number, unaware: boolean): void {
  const { target } = strike;
  const barrier = unaware ? 0 : Math.max(0, target.deflection - volley.effects.deadly);
  if (points <= barrier) {
    strike.result = 'deflected';
    strike.deflection = { fate: 'held', absorbed: points };
    return;
  }
  const absorbed = play.rules.deflection === 'excess' ? barrier : 0;
  if (target.deflection > 0) strike.deflection = { fate: barrier > 0 ? 'broken' : 'bypassed', absorbed };
  if (barrier > 0) target.deflection = 0;
  strike.harm = batter(play, target, points - absorbed);
  if (standing(target) && !volley.reached.includes(target.id)) takeHold(play, volley, target);
}

function takeHold(play: DbzPlay, volley: Volley, target: DbzFighter): void {
  volley.reached = [...volley.reached, target.id];
  for (const burn of volley.burns) {
    play.battle.pending.push({ kind: 'burn', target: target.id, ...burn });
    play.events.push({ type: 'burning', target, ...burn });
  }
  const bonds = { strength: volley.effects.immobilizing, power: volley.power, damage: 0, struggled: 0 };
  if (bonds.strength === 0 || struggle(play, target, bonds, 'hit')) return;
  if (bonds.strength >= (target.bonds?.strength ?? 0)) target.bonds = bonds;
  target.stance = null;
  letGo(play, target);
}
