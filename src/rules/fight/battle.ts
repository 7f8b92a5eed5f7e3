import { z } from 'zod';
import type { Dice } from '../dice/dice.ts';
import { groupBy } from '../group-by.ts';
import { type Modifier, modifierSchema } from './modifiers.ts';

export const MOST_FIGHTERS = 100;
export const PHASES_IN_A_ROUND = 4;
export const SIDES = ['party', 'foes'] as const;
export const FLOWS = ['turns', 'together'] as const;

export type Flow = (typeof FLOWS)[number];

export const seatSchema = z.object({
  /** Unique within the fight, and never used again. */
  id: z.int(),
  characterId: z.int(),
  /** Its number, for a numbered copy of an NPC. */
  copy: z.int().nullable(),
  side: z.enum(SIDES),
  acted: z.boolean().default(false),
  /** The d6s rolled so far to break a tie for a place in the order. */
  rollOff: z.array(z.int()).default([]),
  modifiers: z.array(modifierSchema).optional(),
  /** Has waited in this phase, and so acts after those who have not. */
  waited: z.literal(true).optional(),
  /** Plays itself whenever it has no orders. */
  auto: z.literal(true).optional(),
});

/** What a fighter last did and means to do, in a game's own actions. */
export function plansSchema<A extends Action, F extends string>(
  action: z.ZodType<A>,
  fallback: z.ZodType<F>,
): PlansShape<A, F> {
  const orders = z.object({
    action: z.union([action, z.object({ type: z.literal('wait') })]),
    narration: z.string(),
    by: z.string().optional(),
  });
  return {
    last: action.nullable().default(null),
    orders: orders.nullable().default(null),
    later: z.array(orders).optional(),
    balked: z.string().nullable().default(null),
    fallback,
    overdue: z.literal(true).optional(),
  };
}

export const clockSchema = z.object({
  /** Counted from the start of the fight; 0 until it begins. */
  phase: z.int().min(0).default(0),
  turn: z.int().nullable().default(null),
  nextId: z.int().default(1),
  /** The latest phase in which a person, and not a deadline, took a turn. */
  attended: z.int().default(0),
  paused: z.boolean().default(false),
  /** Both sides have taken part, so allies never become opponents when the other side has gone. */
  contested: z.boolean().default(false),
  /** Absent for turns. */
  flow: z.literal('together').optional(),
});

/** What a fighter does with a turn. It is data so that it can be repeated, or queued as an order. */
export interface Action {
  type: string;
}

/** Puts the turn off until the end of the phase, and does not spend it. */
export interface Wait {
  type: 'wait';
}

export interface Orders<A = Action> {
  action: A | Wait;
  narration: string;
  /** The id of the person who gave them. */
  by?: string;
}

export interface Plans<A = Action, F = string> {
  last: A | null;
  /** For the next turn, and for those after it. `planOf` reads them as one list. */
  orders: Orders<A> | null;
  later?: Orders<A>[];
  /** Why the orders for this turn were not run. */
  balked: string | null;
  /** What they are left to do when a deadline passes. */
  fallback: F;
  /** The deadline has passed, so they take their fallback when the turn comes. */
  overdue?: true;
}

type PlansShape<A, F> = {
  [K in keyof Plans]-?: undefined extends Plans[K]
    ? z.ZodOptional<z.ZodType<Plans<A, F>[K]>>
    : z.ZodType<Plans<A, F>[K]>;
};

type Place = z.infer<typeof seatSchema>;
export type Seat<A = Action, F = string> = Place & Plans<A, F>;

export interface Character<S = unknown> {
  id: number;
  name: string;
  npc: boolean;
  sheet: S;
}

interface Person<S> extends Omit<Character<S>, 'id'> {
  /** The character's name, which its numbered copies answer to together. */
  squad: string;
}

/** What is stored of a fighter, joined to its character. `sheet` is the base, with no modifier applied. */
export type Fighter<S = unknown, A = Action, F = string> = Seat<A, F> & Person<S>;

/** A fight with its characters' sheets to hand. `fighters` is in the order of play. */
export interface Battle<F extends Fighter = Fighter> extends z.infer<typeof clockSchema> {
  fighters: F[];
}

export type FighterOf<B extends Battle> = B['fighters'][number];
type SheetIn<B extends Battle> = FighterOf<B>['sheet'];
/** In every game a fighter can pass. */
export type ActionIn<B extends Battle> = NonNullable<FighterOf<B>['last']> | { type: 'pass' };
export type MoveIn<B extends Battle> = ActionIn<B> | Wait;

export interface Referee<R = unknown> {
  dice: Dice;
  rules: R;
}

export type TrackerEvent =
  | { type: 'phase'; phase: number }
  | { type: 'roll-off'; fighters: { name: string; dice: number[] }[] }
  | { type: 'wore-off'; fighter: Fighter; effect: string }
  | { type: 'joined' | 'left' | 'skipped' | 'waited'; fighters: Fighter[] };

export interface Stepped<B, E> {
  battle: B;
  events: (E | TrackerEvent)[];
}

/** A step in progress. Its battle is a draft: the rules set fields on it and on its fighters. */
export interface Play<B, E, R = unknown> extends Stepped<B, E>, Referee<R> {}

/** One piece of a fight's state, bound to a `Play`, that the GM can set by name. */
export interface StateField {
  name: string;
  /** The value would tell the players an NPC's numbers. */
  secret?: boolean;
  /** It can be negative, so a sign is part of the value rather than an adjustment to it. */
  signed?: boolean;
  read(): number | string;
  write(typed: string): void;
}

/** What the tracker needs from a game. */
export interface FightGame<B extends Battle, E, R = unknown, Stored = unknown> {
  schema: z.ZodType<Stored>;
  /** Joins a stored fight to its characters. */
  assemble(fight: Stored, cast: readonly Character<SheetIn<B>>[]): B;
  /** The reverse: the fight to store, and the sheets that it has changed, by character. */
  takeApart(battle: B): { fight: Stored; sheets: Map<number, SheetIn<B>> };
  /** A copy that `Play` may change without touching the original. */
  draft(battle: B): B;
  recruit(fighter: Place & Person<SheetIn<B>>): FighterOf<B>;
  standing(fighter: FighterOf<B>): boolean;
  /** Puts the fighters in order, rolling for whoever has no place yet. */
  arrange(play: Play<B, E, R>): void;
  startPhase(play: Play<B, E, R>): void;
  /** False if the fighter loses this turn. */
  startTurn(play: Play<B, E, R>, fighter: FighterOf<B>): boolean;
  /** Carries out an action for fighters whose turn it is, and returns those who took part. */
  perform(play: Play<B, E, R>, actors: FighterOf<B>[], action: ActionIn<B>): FighterOf<B>[];
  /** The action as it would be repeated, or null if it cannot be. */
  repeated(action: ActionIn<B>): ActionIn<B> | null;
  /** An action chosen earlier, turned from any target that has fallen since to the next of its copies. */
  aimAgain?(battle: B, actors: readonly FighterOf<B>[], action: ActionIn<B>): ActionIn<B>;
  /** For trying an action beforehand: clears from a draft whatever would lose the fighter the turn altogether. */
  hopeForTurn?(battle: B, fighter: FighterOf<B>): void;
  fallbacks: readonly FighterOf<B>['fallback'][];
  /** What to try for a fighter whose deadline has passed, in order. If all are refused, they pass. */
  atDeadline(fighter: FighterOf<B>): ActionIn<B>[];
  /** What a fighter who plays itself would try, in order. */
  autoplay?(battle: B, fighter: FighterOf<B>, rules: R): ActionIn<B>[];
  /** All that lie on a fighter, with any that `action` brings while it is taken. */
  modifiersOn(fighter: FighterOf<B>, action?: ActionIn<B>): Modifier[];
  /** Clears up after a fighter who is leaving. */
  dismiss(play: Play<B, E, R>, fighter: FighterOf<B>): void;
  /** The game's own state on a fighter or, with none, on the fight. */
  fields(play: Play<B, E, R>, fighter?: FighterOf<B>): StateField[];
}

export function seated<T extends Place, S>(seat: T, { name, npc, sheet }: Character<S>): T & Person<S> {
  return Object.assign({}, seat, { name: copyName(name, seat.copy), squad: name, npc, sheet });
}

/** A fighter whose character no longer exists is left out. */
export function seatAll<T extends Place, S>(seats: T[], cast: readonly Character<S>[]): (T & Person<S>)[] {
  const characters = new Map(cast.map((character) => [character.id, character]));
  return seats.flatMap((seat) => {
    const character = characters.get(seat.characterId);
    return character ? [seated(seat, character)] : [];
  });
}

export function setFlow(battle: Pick<Battle, 'flow'>, flow: Flow): void {
  if (flow === 'together') battle.flow = flow;
  else delete battle.flow;
}

export function copyName(name: string, copy: number | null): string {
  return copy === null ? name : `${name} ${copy}`;
}

export function roundOf(phase: number): { round: number; phase: number } {
  return { round: Math.ceil(phase / PHASES_IN_A_ROUND), phase: ((phase - 1) % PHASES_IN_A_ROUND) + 1 };
}

export function fighterById<B extends Battle>(battle: B, id: number | null): FighterOf<B> | undefined {
  return battle.fighters.find((fighter) => fighter.id === id);
}

export function current<B extends Battle>(battle: B): FighterOf<B> | undefined {
  return fighterById(battle, battle.turn);
}

/** A character and its numbered copies share one place in the order. */
export function squads<F extends Fighter>(fighters: readonly F[]): [F, ...F[]][] {
  return groupBy(fighters, ({ characterId }) => characterId);
}
