import { type Dice, seededDice } from '../dice/dice.ts';
import { deal } from './deal.ts';
import type { DuelOptions, Seat } from './duel.ts';
import type { Move } from './moves.ts';
import { type Played, play } from './play.ts';

export interface MadeMove {
  readonly seat: Seat;
  readonly move: Move;
}

/** Move 0 is the deal. Each move has dice of its own, so a saved duel needs no generator state. */
export function diceForMove(seed: string, number: number): Dice {
  return seededDice(`${String(number).padStart(6, '0')}:${seed}`);
}

/** The deal, then the duel after each move. */
export function replay(seed: string, options: DuelOptions, moves: readonly MadeMove[]): Played[] {
  let latest = deal(options, diceForMove(seed, 0));
  const steps = [latest];
  for (const { seat, move } of moves) {
    latest = play(latest.duel, seat, move, diceForMove(seed, steps.length));
    steps.push(latest);
  }
  return steps;
}
