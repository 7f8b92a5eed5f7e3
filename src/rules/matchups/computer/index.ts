import type { Dice } from '../../dice/dice.ts';
import { legalMoves, type Move } from '../moves.ts';
import { pick } from '../table.ts';
import type { PlayerView } from '../view.ts';
import { hardMove } from './hard.ts';
import { normalMove } from './normal.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The computer sees what a person in its seat would, and rolls dice that are not the duel's. */
export function computerMove(level: Level, view: PlayerView, dice: Dice): Move {
  if (level === 'hard') return hardMove(view, dice);
  const careful = level === 'normal' || dice.roll(3) === 1;
  return careful ? normalMove(view) : randomMove(view, dice);
}

/** Picks a kind of move evenly, then a move of that kind. */
export function randomMove(view: PlayerView, dice: Dice): Move {
  const moves = legalMoves(view);
  const kind = pick([...new Set(moves.map(({ type }) => type))], dice);
  const ofKind = moves.filter(({ type }) => type === kind);
  return pick(ofKind, dice);
}
