import { sum } from '../../amount.ts';
import type { Dice } from '../../dice/dice.ts';
import { type CardName, card, DECK, highestFirst, ofType, withKeyword } from '../cards.ts';
import { type Corner, cornerOf, playableBuffs, strength, subsets, without } from '../corner.ts';
import { type Fight, other, WINNING_FIGHTERS } from '../duel.ts';
import { legalMoves, type MatchUp, type Move, movesOf } from '../moves.ts';
import { winChance } from '../odds.ts';
import { sample } from '../table.ts';
import type { PlayerView } from '../view.ts';
import { best } from './best.ts';
import { buffsToGetAhead } from './normal.ts';
import { logistic, prospectOf, punchOf, WEIGHTS, worthOf } from './prospects.ts';

// These bound a decision to milliseconds, whatever the hand.
const GUESSED_HANDS = 16;
const BUFFS_WEIGHED = 6;
const RECRUITS_WEIGHED = 2;

/** Picks the move with the best prospects, weighing each fight's odds against the cards it would cost. */
export function hardMove(view: PlayerView, dice: Dice): Move {
  const { fight, hand, lines, seat } = view;
  const moves = legalMoves(view);
  if (view.step === 'discard') {
    return best(movesOf(moves, 'discard'), (move) => -worthOf(move.card, hand, lines[seat]));
  }
  if (!fight) return prepare(view, moves);
  if (!view.drawn) return { type: 'commit', buffs: chooseBuffs(view, fight, dice) };

  const { drawn } = view;
  const mine = cornerOf(fight, lines, seat);
  const theirs = cornerOf(fight, lines, other(seat));
  return best(movesOf(moves, 'strategy'), ({ play }) => {
    const buffed = play ? { ...mine, buffs: [...mine.buffs, drawn] } : mine;
    return afterFight(view, hand, buffed, theirs, winChance(buffed, theirs));
  });
}

function prepare(view: PlayerView, moves: readonly Move[]): Move {
  const [extra] = movesOf(moves, 'extra');
  if (extra) return extra;
  const recruits = highestFirst(ofType(view.hand, 'Fighter')).slice(0, RECRUITS_WEIGHED);
  const toBeat = Math.max(-1, ...recruits.map(punchOf));
  const upgrades = movesOf(moves, 'recover').filter(({ fighter }) => punchOf(fighter) > toBeat);
  if (upgrades.length > 0) return best(upgrades, ({ fighter }) => punchOf(fighter));
  const matchUps = movesOf(moves, 'matchUp').filter(({ recruit }) => !recruit || recruits.includes(recruit));
  return matchUps.length === 1 ? best(matchUps, () => 0) : best(matchUps, (move) => afterMatchUp(view, move));
}

function afterMatchUp(view: PlayerView, { recruit, send, face }: MatchUp): number {
  const line = recruit ? [...view.lines[view.seat], recruit] : view.lines[view.seat];
  if (view.options.quick && line.length === WINNING_FIGHTERS) return 1;
  const opposing = view.lines[other(view.seat)];
  const hand = without(view.hand, [
    ...line,
    ...ofType(view.hand, 'Transport').slice(0, send ? 1 : 0),
    ...ofType(view.hand, 'Manipulation').slice(0, face ? 1 : 0),
  ]);
  const prospects = (send ? [send] : line).flatMap((fighter) =>
    (face ? [face] : opposing).map((foe) =>
      roughFight(view, hand, { fighter, line, buffs: [] }, { fighter: foe, line: opposing, buffs: [] }),
    ),
  );
  return sum(prospects) / prospects.length;
}

/** There are too many pairings to work each out exactly, so a curve stands in for the dice. */
function roughFight(view: PlayerView, hand: readonly CardName[], mine: Corner, theirs: Corner): number {
  const keywordEdge = ({ fighter }: Corner): number => punchOf(fighter) - card(fighter).level;
  const expected = WEIGHTS.theirBuffs * view.handSizes[other(view.seat)];
  const lead = strength(mine) + keywordEdge(mine) - strength(theirs) - keywordEdge(theirs) - expected;
  const playable = highestFirst(playableBuffs(hand, mine));
  const plans = [[], playable.slice(0, 1), playable].slice(0, playable.length + 1);
  return Math.max(
    ...plans.map((buffs) => {
      const chance = logistic((lead + sum(buffs.map(punchOf))) / WEIGHTS.spread);
      return afterFight(view, hand, { ...mine, buffs }, theirs, chance);
    }),
  );
}

function chooseBuffs(view: PlayerView, fight: Fight, dice: Dice): CardName[] {
  const mine = cornerOf(fight, view.lines, view.seat);
  const theirs = cornerOf(fight, view.lines, other(view.seat));
  const playable = highestFirst(playableBuffs(view.hand, mine)).slice(0, BUFFS_WEIGHED);
  if (playable.length === 0) return [];
  const answers = guessAnswers(view, mine, theirs, dice);
  return best(subsets(playable), (buffs) => {
    const buffed = { ...mine, buffs };
    const chance = sum(answers.map((answer) => winChance(buffed, answer))) / answers.length;
    return afterFight(view, view.hand, buffed, theirs, chance);
  });
}

/** Deals the opponent hands from the unseen cards; half are played thriftily and half all out. */
function guessAnswers(view: PlayerView, mine: Corner, theirs: Corner, dice: Dice): Corner[] {
  const seen = new Set([...view.hand, ...view.discard, ...view.lines.flat()]);
  const unseen = DECK.map(({ name }) => name).filter((name) => !seen.has(name));
  return Array.from({ length: GUESSED_HANDS }, (_, guess) => {
    const hand = sample(unseen, view.handSizes[other(view.seat)], dice);
    const buffs = guess % 2 === 0 ? buffsToGetAhead(hand, theirs, mine) : playableBuffs(hand, theirs);
    return { ...theirs, buffs: buffs.slice(0, BUFFS_WEIGHED) };
  });
}

function afterFight(
  view: PlayerView,
  held: readonly CardName[],
  mine: Corner,
  theirs: Corner,
  chance: number,
): number {
  const hand = without(held, mine.buffs);
  const saved = withKeyword(mine.buffs, 'Save').length > 0 ? [mine.fighter] : [];
  const won = prospectOf(view, mine.line, without(theirs.line, [theirs.fighter]), hand);
  const lost = prospectOf(view, without(mine.line, [mine.fighter]), theirs.line, [...hand, ...saved]);
  return chance * won + (1 - chance) * lost;
}
