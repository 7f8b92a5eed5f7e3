import { sum } from '../../amount.ts';
import { bestFighter, type CardName, card, type Keyword } from '../cards.ts';
import { levelInLine, obstacleTo } from '../corner.ts';
import { HAND_LIMIT, WINNING_FIGHTERS } from '../duel.ts';
import type { PlayerView } from '../view.ts';

/** Tuned by self-play. The first three are in log-odds of winning; the rest in points of Buff. */
export const WEIGHTS = {
  race: 0.85,
  lineLevel: 0.48,
  hand: 0.066,
  firstFighter: 2,
  firstFighterLevel: 0.42,
  spareFighterLevel: 0.2,
  keyword: 1.15,
  aiming: 1.5,
  recovery: 4,
  defendingHand: 0.7,
  theirBuffs: 0.55,
  spread: 1.7,
};

const KEYWORD_WORTH: Record<Keyword, number> = { Stun: 1, Speed: 1, Evade: 1.2, Strategy: 0.8, Save: 0.5 };
const USUAL_HAND = 9;
const RECRUIT_CHANCE = 0.94;
const ATTACKER_CHANCE = 0.55;
const RACES = { standard: solveRace(false), quick: solveRace(true) };

/**
 * An estimate of the chance to win the duel if this turn ends with these lines and this hand:
 * the race to six Fighters, shifted by the quality of the cards.
 */
export function prospectOf(
  view: PlayerView,
  mine: readonly CardName[],
  theirs: readonly CardName[],
  hand: readonly CardName[],
): number {
  const myTurnNext = view.active !== view.seat;
  const race = RACES[view.options.quick ? 'quick' : 'standard'];
  const even = myTurnNext
    ? raceChance(race, mine.length, theirs.length)
    : 1 - raceChance(race, theirs.length, mine.length);
  if (even === 0 || even === 1) return even;

  const worths = hand.map((name) => worthOf(name, hand, mine)).sort((a, b) => b - a);
  const kept = myTurnNext ? WEIGHTS.defendingHand * sum(worths) : sum(worths.slice(0, HAND_LIMIT));
  return logistic(
    WEIGHTS.race * Math.log(even / (1 - even)) +
      WEIGHTS.lineLevel * (meanLevel(mine) - meanLevel(theirs)) +
      WEIGHTS.hand * (kept - USUAL_HAND),
  );
}

/** What keeping a card is worth, in points of Buff. */
export function worthOf(name: CardName, hand: readonly CardName[], line: readonly CardName[]): number {
  const { type, level } = card(name);
  if (type === 'Buff') {
    const takers = line.filter((fighter) => !obstacleTo(name, { fighter, line }));
    return (punchOf(name) * takers.length) / Math.max(1, line.length);
  }
  if (type !== 'Fighter') return type === 'Recovery' || type === 'Extra' ? WEIGHTS.recovery : WEIGHTS.aiming;
  return bestFighter(hand) === name
    ? WEIGHTS.firstFighter + WEIGHTS.firstFighterLevel * level
    : WEIGHTS.spareFighterLevel * level;
}

/** A card's level or bonus, with its keyword counted as so many points more. */
export function punchOf(name: CardName): number {
  const { level, keyword } = card(name);
  return level + (keyword ? WEIGHTS.keyword * KEYWORD_WORTH[keyword] : 0);
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function meanLevel(line: readonly CardName[]): number {
  return sum(line.map((fighter) => levelInLine(fighter, line))) / Math.max(1, line.length);
}

type Race = readonly (readonly number[])[];

/** The chance that the player whose turn begins wins, from the sizes of the two lines alone. */
function raceChance(race: Race, mover: number, waiter: number): number {
  if (mover >= WINNING_FIGHTERS || waiter === 0) return 1;
  return race[mover]?.[waiter] ?? 0.5;
}

/** Value iteration over line sizes, with every fight and recruit at its usual chance. */
function solveRace(quick: boolean): Race {
  const sizes = Array.from({ length: WINNING_FIGHTERS + 1 }, (_, size) => size);
  let race: Race = [];
  const afterRecruit = (mover: number, waiter: number): number => {
    if (quick && mover === WINNING_FIGHTERS) return 1;
    if (mover === 0) return 0;
    const won = 1 - raceChance(race, waiter - 1, mover);
    return ATTACKER_CHANCE * won + (1 - ATTACKER_CHANCE) * (1 - raceChance(race, waiter, mover - 1));
  };
  for (let round = 0; round < 100; round++) {
    race = sizes.map((mover) =>
      sizes.map(
        (waiter) =>
          RECRUIT_CHANCE * afterRecruit(mover + 1, waiter) +
          (1 - RECRUIT_CHANCE) * afterRecruit(mover, waiter),
      ),
    );
  }
  return race;
}
