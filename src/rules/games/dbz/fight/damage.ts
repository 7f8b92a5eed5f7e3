import { LARGEST_NUMBER } from '../../../amount.ts';
import type { DbzPlay, Harm } from './events.ts';
import { captiveOf, conditionsSchema, type DbzFighter, standing } from './state.ts';
import { statsOf } from './stats.ts';
import { setForm } from './transform.ts';

/** Damage that moves nobody: an After Effect, a hazard or a collision. */
export function wound(
  play: DbzPlay,
  target: DbzFighter,
  damage: number,
  defense = statsOf(target).defense,
): Harm {
  const taken = Math.max(0, damage - defense);
  target.hitsLeft = Math.max(0, target.hitsLeft - taken);
  if (target.npc) {
    const seen = target.seen ?? { defense: 0, taken: 0 };
    target.seen = {
      defense: Math.min(taken > 0 ? defense : Math.max(seen.defense, damage), LARGEST_NUMBER),
      taken: Math.min(seen.taken + taken, LARGEST_NUMBER),
    };
  }
  if (!standing(target)) knockOut(play, target);
  return { damage, defense, taken, hitsLeft: target.hitsLeft, knockback: 0, knockedDown: false };
}

/** A blow or a blast, which also knocks back. */
export function batter(play: DbzPlay, target: DbzFighter, damage: number): Harm {
  const { physical, defense } = statsOf(target);
  const harm = wound(play, target, damage, defense);
  harm.knockback = Math.max(0, harm.taken - physical);
  harm.knockedDown = harm.knockback > physical;
  if (standing(target)) {
    target.knockback = Math.max(target.knockback, harm.knockback);
    target.down ||= harm.knockedDown;
  }
  return harm;
}

/** An Immobilizing effect cannot evade and has no Defense. */
export function batterBonds(play: DbzPlay, target: DbzFighter, damage: number): void {
  if (!target.bonds) return;
  const total = Math.min(target.bonds.damage + damage, LARGEST_NUMBER);
  const broken = total > target.bonds.strength * 10;
  target.bonds = broken ? null : { ...target.bonds, damage: total };
  play.events.push({ type: 'bonds-hit', target, damage, broken });
}

export function letGo(play: DbzPlay, holder: DbzFighter): void {
  const target = captiveOf(play.battle, holder);
  if (!target) return;
  target.heldBy = null;
  play.events.push({ type: 'released', by: holder, target });
}

/** Everything that a fighter was keeping up, or that was on them, ends. */
export function knockOut(play: DbzPlay, fighter: DbzFighter): void {
  letGo(play, fighter);
  setForm(fighter, undefined);
  Object.assign(fighter, conditionsSchema.parse({}), { orders: null });
  delete fighter.modifiers;
  delete fighter.pace;
  clearEffectsOn(play, fighter);
}

export function clearEffectsOn({ battle }: DbzPlay, { id }: DbzFighter): void {
  battle.pending = battle.pending.filter((effect) => {
    if (effect.kind !== 'volley') return effect.target !== id;
    effect.shots = effect.shots
      .map((shot) => ({ ...shot, targets: shot.targets.filter((target) => target.id !== id) }))
      .filter(({ targets }) => targets.length > 0);
    return effect.shots.length > 0;
  });
}
