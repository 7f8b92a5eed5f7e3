import { checked } from '../../../amount.ts';
import { pickByName } from '../../../names.ts';
import { refuse } from '../../../refusal.ts';
import { formatNumber, plural } from '../../../words.ts';
import {
  checkedEffects,
  describeEffect,
  EFFECTS,
  effectCosts,
  effectsCost,
  MOST_BLASTS,
} from '../effects.ts';
import type { DbzRules } from '../house-rules.ts';
import { type Effects, NO_EFFECTS, type Technique } from '../technique.ts';
import type { ActionOf } from './action.ts';
import type { Cost, DbzPlay } from './events.ts';
import { hasteCost, spend, spendable } from './ki.ts';
import { aimOf } from './rolls.ts';
import type { DbzFighter, Volley } from './state.ts';
import { statsOf } from './stats.ts';
import { isThere, type Mark } from './targets.ts';
import { countShot, launch, type Shot } from './volley.ts';

export type Blast = Omit<ActionOf<'blast'>, 'type' | 'targets'>;

/** A blast as one fighter would fire it, with a technique's permanent effects counted in. */
export interface Loaded {
  technique: Technique | undefined;
  points: number;
  effects: Effects;
  burns: Volley['burns'];
  /** Haste fires the whole blast again, at its full price. */
  casts: number;
  costs: Cost[];
}

/** The most points that a fighter can fire with these effects; 0 if the extras alone cost too much. */
export function mostPoints(
  fighter: DbzFighter,
  { technique, effects = NO_EFFECTS, haste = 0 }: Omit<Blast, 'points'>,
): number {
  const affordable = Math.floor((spendable(fighter) - hasteCost(haste)) / (haste + 1)) - effectsCost(effects);
  return Math.max(0, Math.min(affordable, techniqueOf(fighter, technique)?.size ?? affordable));
}

export function load(fighter: DbzFighter, blast: Blast): Loaded {
  const { effects: added = NO_EFFECTS, haste = 0 } = blast;
  const technique = techniqueOf(fighter, blast.technique);
  const points = blast.points === 'max' ? Math.max(1, mostPoints(fighter, blast)) : blast.points;
  if (points < 1) refuse('A blast needs at least 1 point.');
  if (technique && points > technique.size) {
    refuse(
      `${technique.name} holds at most ${plural(technique.size, 'point')}. Fire it at that or less, or fire a plain blast.`,
    );
  }
  const permanent = technique ? firedAt(technique, points) : NO_EFFECTS;
  const [casts, prices] = [haste + 1, effectCosts(added)];
  return {
    technique,
    points,
    effects: checkedEffects(combined(permanent, added)),
    burns: [permanent.afterEffect, added.afterEffect].filter(({ damage, phases }) => damage * phases > 0),
    casts,
    costs: [
      { name: casts > 1 ? `${casts} blasts` : 'Blast', ki: points * casts },
      ...EFFECTS.map((effect) => ({ name: describeEffect(added, effect), ki: prices[effect] * casts })),
      { name: `Haste +${haste}`, ki: hasteCost(haste) },
    ],
  };
}

/** Checks that `firers` fighters have enough blasts for the marks, and not more than can be rolled. */
export function checkSpread({ effects, casts }: Loaded, firers: number, marks: Mark[]): void {
  const blasts = (effects.rapidFire + 1) * casts * firers;
  if (effects.area === 0 && marks.length > blasts) {
    refuse(
      `That is ${plural(marks.length, 'target')} for ${plural(blasts, 'blast')}. Name fewer, or add an effect: area 1 catches them all, and rapid ${marks.length - 1} gives each a blast.`,
    );
  }
  const rolls = blasts * (effects.area > 0 ? marks.length : 1);
  if (rolls > MOST_BLASTS) {
    refuse(
      `That is ${formatNumber(rolls)} blasts, counting haste and each target of an Area, and a volley holds at most ${formatNumber(MOST_BLASTS)}. Use less Rapid Fire.`,
    );
  }
}

/** One fighter's blast. Returns the points in its largest single shot. */
export function fire(
  play: DbzPlay,
  by: DbzFighter,
  action: ActionOf<'blast'>,
  marks: Mark[],
  next: () => Mark | undefined,
): number {
  const { technique, points, effects, burns, casts, costs } = load(by, action);
  const name = technique?.name ?? null;
  spend(play, by, costs, (ki) => {
    const most = mostPoints(by, action);
    if (most > 0) return `The largest blast that would work is ${plural(most, 'point')}.`;
    return ki > 0 ? `A plain blast of ${plural(ki, 'point')} would work.` : '';
  });
  const sizes = shotSizes(points, effects.rapidFire + 1, play.rules);
  const targets = marks.map(({ fighter }) => fighter);
  play.events.push({ type: 'fired', by, targets, technique: name, points, effects, sizes, casts });
  for (let cast = 0; cast < casts && marks.some(isThere); cast++) {
    launch(play, {
      kind: 'volley',
      by: by.id,
      technique: name,
      aim: aimOf(by, 'power', action.modifier),
      power: statsOf(by).power,
      effects,
      burns,
      shots: dealShots(sizes, () => (effects.area > 0 ? marks : alone(next()))),
      wait: effects.delay,
      retries: effects.homing,
      homingIn: false,
      unaware: action.unaware ?? false,
      reached: [],
    });
  }
  return sizes[0] ?? 0;
}

function techniqueOf({ sheet }: DbzFighter, name: string | undefined): Technique | undefined {
  if (name === undefined) return undefined;
  // Asked several times for each of up to 100 copies, and nearly always by the name as the sheet has it.
  return sheet.techniques.find((one) => one.name === name) ?? pickByName(name, sheet.techniques, 'technique');
}

/** Below its full size, a technique's Deadly and After Effect shrink with it. */
export function firedAt({ size, effects }: Technique, points: number): Effects {
  const scaled = Number((BigInt(effects.afterEffect.damage) * BigInt(points)) / BigInt(size));
  return {
    ...effects,
    deadly: Math.min(effects.deadly, points),
    afterEffect: { ...effects.afterEffect, damage: Math.min(scaled, points) },
  };
}

function combined(permanent: Effects, added: Effects): Effects {
  const effects = { ...(added.afterEffect.phases > 0 ? added : permanent) };
  for (const effect of EFFECTS) {
    if (effect !== 'afterEffect') effects[effect] = checked(permanent[effect] + added[effect], 'That effect');
  }
  return effects;
}

function shotSizes(points: number, blasts: number, rules: DbzRules): number[] {
  if (rules['rapid-fire'] === 'copy') return Array.from({ length: blasts }, () => points);
  if (points < blasts) {
    refuse(
      `${plural(blasts, 'blast')} share the points and each needs one. Fire at least ${formatNumber(blasts)}, or use less Rapid Fire.`,
    );
  }
  const [each, spare] = [Math.floor(points / blasts), points % blasts];
  return Array.from({ length: blasts }, (_, index) => each + (index < spare ? 1 : 0));
}

function alone(mark: Mark | undefined): Mark[] {
  return mark ? [mark] : [];
}

function dealShots(sizes: number[], aim: () => Mark[]): Shot[] {
  const shots = new Map<string, Shot>();
  for (const points of sizes) countShot(shots, aim(), points);
  return [...shots.values()];
}
