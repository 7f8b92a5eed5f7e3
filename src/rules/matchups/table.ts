import type { Dice } from '../dice/dice.ts';
import type { CardName } from './cards.ts';
import { without } from './corner.ts';
import { type BySeat, bySeat, type Duel, type Seat } from './duel.ts';
import type { DuelEvent } from './events.ts';

/** The working copy of a duel while one move is played out. Its lists are replaced, never changed in place. */
export interface Table {
  readonly duel: Duel;
  readonly dice: Dice;
  readonly events: DuelEvent[];
}

export function tableFor(duel: Duel, dice: Dice): Table {
  return { duel: { ...duel, lines: [...duel.lines], hands: [...duel.hands] }, dice, events: [] };
}

export function pick<T>(items: readonly T[], dice: Dice): T {
  const item = items[items.length === 1 ? 0 : dice.roll(items.length) - 1];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

export function sample<T>(items: readonly T[], count: number, dice: Dice): T[] {
  const left = [...items];
  const taken: T[] = [];
  while (taken.length < count && left.length > 0) {
    taken.push(...left.splice(left.length === 1 ? 0 : dice.roll(left.length) - 1, 1));
  }
  return taken;
}

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  return sample(items, items.length, dice);
}

/** Both roll a d6 until they differ. */
export function rollOff(dice: Dice): { rolls: BySeat<number>[]; winner: Seat } {
  const rolls: BySeat<number>[] = [];
  for (;;) {
    const faces = bySeat(() => dice.roll(6));
    rolls.push(faces);
    if (faces[0] !== faces[1]) return { rolls, winner: faces[0] > faces[1] ? 0 : 1 };
  }
}

export function takeTopCard({ duel, dice, events }: Table): CardName {
  if (duel.deck.length === 0) {
    duel.deck = shuffled(duel.discard, dice);
    duel.discard = [];
    events.push({ type: 'reshuffle' });
  }
  const top = duel.deck.at(-1);
  if (top === undefined) throw new Error('Lines and hands cannot hold the whole deck');
  duel.deck = duel.deck.slice(0, -1);
  return top;
}

export function addToHand({ duel }: Table, seat: Seat, name: CardName): void {
  duel.hands[seat] = [...duel.hands[seat], name];
}

export function draw(table: Table, seat: Seat, count: number): void {
  for (let drawn = 0; drawn < count; drawn++) addToHand(table, seat, takeTopCard(table));
}

export function discardFromHand({ duel }: Table, seat: Seat, name: CardName): void {
  duel.hands[seat] = without(duel.hands[seat], [name]);
  duel.discard = [...duel.discard, name];
}
