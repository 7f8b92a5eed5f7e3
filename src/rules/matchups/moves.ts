import { type CardName, ofType, sorted } from './cards.ts';
import { cornerOf, playableBuffs, subsets } from './corner.ts';
import { other, WINNING_FIGHTERS } from './duel.ts';
import type { PlayerView } from './view.ts';

/** Recruits, then matches up: `send` spends a Transport and `face` a Manipulation; null leaves it to chance. */
export interface MatchUp {
  readonly type: 'matchUp';
  readonly recruit: CardName | null;
  readonly send: CardName | null;
  readonly face: CardName | null;
}

export type Move =
  | { readonly type: 'extra'; readonly card: CardName }
  | { readonly type: 'recover'; readonly card: CardName; readonly fighter: CardName }
  | MatchUp
  | { readonly type: 'commit'; readonly buffs: readonly CardName[] }
  | { readonly type: 'strategy'; readonly play: boolean }
  | { readonly type: 'discard'; readonly card: CardName };

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** The one list that the controls, the validation and the computer opponent all work from. */
export function legalMoves(view: PlayerView): Move[] {
  if (view.step === 'commit') return commitments(view);
  if (view.waitingFor !== view.seat) return [];
  if (view.step === 'prepare') return [...extras(view), ...recoveries(view), ...matchUps(view)];
  if (view.step === 'discard') return sorted(view.hand).map((card) => ({ type: 'discard', card }));
  const playable = view.drawn !== null && buffsInHand(view).includes(view.drawn);
  return (playable ? [true, false] : [false]).map((play) => ({ type: 'strategy', play }));
}

export function movesOf<Type extends Move['type']>(moves: readonly Move[], type: Type): MoveOf<Type>[] {
  return moves.filter((move): move is MoveOf<Type> => move.type === type);
}

export function sameMove(a: Move, b: Move): boolean {
  if (a.type === 'commit' && b.type === 'commit') {
    return a.buffs.length === b.buffs.length && a.buffs.every((name) => b.buffs.includes(name));
  }
  return Object.entries(a).every(([key, value]) => Reflect.get(b, key) === value);
}

function extras({ hand }: PlayerView): Move[] {
  return ofType(hand, 'Extra').map((card) => ({ type: 'extra', card }));
}

function recoveries({ hand, discard }: PlayerView): Move[] {
  return ofType(hand, 'Recovery').flatMap((card) =>
    ofType(discard, 'Fighter').map((fighter): Move => ({ type: 'recover', card, fighter })),
  );
}

function matchUps({ hand, lines, seat, options }: PlayerView): MatchUp[] {
  const held = ofType(hand, 'Fighter');
  return (held.length > 0 ? held : [null]).flatMap((recruit) => {
    const line = recruit ? [...lines[seat], recruit] : lines[seat];
    const fights = line.length > 0 && !(options.quick && line.length === WINNING_FIGHTERS);
    const sends = fights && ofType(hand, 'Transport').length > 0 ? line : [];
    const faces = fights && ofType(hand, 'Manipulation').length > 0 ? lines[other(seat)] : [];
    return [null, ...sends].flatMap((send) =>
      [null, ...faces].map((face): MatchUp => ({ type: 'matchUp', recruit, send, face })),
    );
  });
}

function commitments(view: PlayerView): Move[] {
  if (view.committed) return [];
  const buffs = buffsInHand(view);
  const passedAutomatically = buffs.length === 0 && view.seat !== view.active && !view.options.alwaysAsk;
  return passedAutomatically ? [] : subsets(buffs).map((chosen) => ({ type: 'commit', buffs: chosen }));
}

function buffsInHand({ fight, lines, seat, hand }: PlayerView): CardName[] {
  return fight ? playableBuffs(hand, cornerOf(fight, lines, seat)) : [];
}
