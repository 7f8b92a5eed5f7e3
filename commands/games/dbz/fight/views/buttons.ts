import { controlId } from '../../../../../src/app/control.ts';
import type { Button, Row } from '../../../../../src/discord/message.ts';
import { fighterById } from '../../../../../src/rules/fight/battle.ts';
import { describeEffects } from '../../../../../src/rules/games/dbz/effects.ts';
import type { ActionOf, DbzAction } from '../../../../../src/rules/games/dbz/fight/action.ts';
import { collisionCouldHurt, collisionDice } from '../../../../../src/rules/games/dbz/fight/gm.ts';
import { raisable, spendable } from '../../../../../src/rules/games/dbz/fight/ki.ts';
import { stuck } from '../../../../../src/rules/games/dbz/fight/phase.ts';
import { captiveOf, type DbzBattle } from '../../../../../src/rules/games/dbz/fight/state.ts';
import { formsOpen } from '../../../../../src/rules/games/dbz/fight/transform.ts';
import { clip, formatNumber, plural } from '../../../../../src/rules/words.ts';
import { actionName, repeatButtons, turnButton } from '../../../../fight/views/buttons.ts';
import { names } from '../../../../fight/views/words.ts';
import type { LoadedFight, Offering } from '../../../../shared/fight.ts';
import { strikesIn, type Told } from './strikes.ts';

type Options<T extends DbzAction['type']> = Partial<Omit<ActionOf<T>, 'type'>>;
type Details = Pick<DbzAction, 'type'> & Options<'attack'> & Options<'blast'> & Options<'fly'>;

export const COLLIDE = 'fight-collide';

export function turnButtons(offering: Offering<DbzBattle>): Button[] {
  const { battle } = offering.fight;
  const [up] = offering.actors;
  const button = (offered: boolean, arg: string, label: string, style?: Button['style']): Button[] =>
    offered ? [turnButton(offering, arg, label, style)] : [];
  if (stuck(battle, up)) return button(true, 'pass', 'Pass');
  const holding = captiveOf(battle, up) !== undefined;
  const [free, hasKi] = [up.heldBy === null, spendable(up) > 0];
  // That an NPC has a form is a secret until it is taken.
  const transforms = (offering.forGm || !up.npc) && formsOpen(up).length > 0;
  // An action with a one-tap button of its own needs no second.
  const repeats =
    up.last && ('targets' in up.last ? !(holding && up.last.type === 'grab') : up.last.type === 'deflect');
  return [
    ...button(holding, 'hold', 'Keep hold', 'success'),
    ...(repeats ? repeatButtons(offering, (action) => aimedName(battle, action)) : []),
    ...button(true, 'attack', 'Attack', 'primary'),
    ...button(hasKi, 'blast', 'Blast', 'primary'),
    ...button(transforms, 'transform', 'Transform', up.form ? undefined : 'primary'),
    ...button(raisable(up) > 0, 'power-up', 'Power up'),
    ...button(free, 'dodge', 'Dodge'),
    ...button(free, 'block', 'Block'),
    ...button(hasKi, 'deflect', 'Deflect'),
    ...button(!holding, 'grab', 'Grab'),
    ...button(true, 'pass', 'Pass'),
  ];
}

export function knockedBack(events: readonly Told[]): number[] {
  const flung = strikesIn(events).filter(({ harm }) => harm?.knockback);
  return [...new Set(flung.map(({ target }) => target.id))];
}

/** A collision for whoever was knocked back far enough for it to hurt. */
export function collisionRow(fight: LoadedFight<DbzBattle>, struck: readonly number[]): Row {
  const options = fight.battle.fighters
    .filter((fighter) => struck.includes(fighter.id) && collisionCouldHurt(fighter))
    .map(({ id, name, knockback }) => ({
      value: `${id}:${knockback}`,
      label: `${clip(name, 40)}, ${collisionDice(knockback)}d6`,
    }));
  const idFor = (arg?: string): string => controlId(COLLIDE, { id: fight.id }, arg);
  return options.length > 1
    ? { id: idFor(), placeholder: 'Collision (GM)', options, max: options.length }
    : options.map(({ value, label }) => ({ id: idFor(value), label: `Collision: ${label} (GM)` }));
}

/** Plain text with no numbers in it, such as "attack Nappa". */
function aimedName(battle: DbzBattle, action: DbzAction): string {
  if (action.type === 'transform') return `transform into ${action.form}`;
  if (!('targets' in action)) return actionName(action);
  const targets = action.targets.flatMap(({ id }) => fighterById(battle, id) ?? []);
  if (action.type === 'grab' && action.targets.length === 0) return 'keep the hold';
  const bonds = action.targets.every((target) => target.bonds) ? '’s bonds' : '';
  const verb = action.type === 'blast' && action.technique ? `${action.technique} at` : action.type;
  return `${verb} ${names(targets)}${bonds}`.trim();
}

/** Plain text such as "attack Nappa (Power Pole, haste +2)". */
export function orderText(battle: DbzBattle, action: DbzAction): string {
  const { points, effects, weapon, strength, haste, modifier, unaware, mach, minutes }: Details = action;
  const details = [
    points !== undefined && (points === 'max' ? 'max points' : plural(points, 'point')),
    effects && describeEffects(effects),
    weapon,
    strength && `strength +${formatNumber(strength)}`,
    haste && `haste +${haste}`,
    modifier && `${modifier > 0 ? '+' : ''}${formatNumber(modifier)} to hit`,
    unaware && 'unaware',
    minutes && `${mach ? `Mach ${formatNumber(mach)}` : 'below Mach 1'} for ${plural(minutes, 'minute')}`,
  ].filter((detail) => detail);
  const fires = action.type === 'blast' && action.technique ? 'fire ' : '';
  return fires + aimedName(battle, action) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}
