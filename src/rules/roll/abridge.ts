import type { Check, GameSide, PlainSide, Side, Target } from '../check/check.ts';
import { isFixed, isPlain } from '../check/check.ts';
import { spell } from '../dice/expression.ts';
import { termTotal } from '../dice/roll-expression.ts';
import { clipProse } from '../spoilers.ts';
import { clip } from '../words.ts';
import type { Result, Roll } from './roll.ts';

interface Detail {
  /** How many dice of each set are kept. At 0 the arithmetic goes too. */
  dice: number;
  /** The longest that any one text may be. */
  words: number;
}

/** From the fullest down. */
const DETAILS: readonly Detail[] = [
  { dice: 100, words: Infinity },
  { dice: 20, words: Infinity },
  { dice: 3, words: Infinity },
  { dice: 0, words: 200 },
  { dice: 0, words: 50 },
];
const BAREST: Detail = { dice: 0, words: 10 };

/** The fullest shortening that `fits`. Every total and verdict stays, and so does all that a push needs. */
export function abridged(rolls: readonly Roll[], fits: (rolls: readonly Roll[]) => boolean): readonly Roll[] {
  for (const detail of DETAILS) {
    const shorter = rolls.map((roll) => shortRoll(roll, detail));
    if (fits(shorter)) return shorter;
  }
  return rolls.map((roll) => shortRoll(roll, BAREST));
}

function shortRoll({ check, own, opposing }: Roll, detail: Detail): Roll {
  return {
    check: detail.dice > 0 ? check : shortCheck(check, detail.words),
    own: shortResult(own, detail.dice),
    opposing: opposing && shortResult(opposing, detail.dice),
    abridged: true,
  };
}

function shortResult(result: Result, most: number): Result {
  if (result.game !== 'plain') return result;
  if (most === 0) return { game: 'plain', total: result.total, terms: [] };
  const subtotals = result.subtotals ?? result.terms.map(termTotal);
  return { ...result, terms: result.terms.map((dice) => dice.slice(0, most)), subtotals };
}

function shortCheck({ side, target, comment, spoiler }: Check, words: number): Check {
  return {
    side: shortSide(side, words),
    target: target && { ...target, against: shortOpposition(target.against, words) },
    comment: clipProse(comment, words),
    spoiler,
  };
}

function shortOpposition(against: Target['against'], words: number): Target['against'] {
  return isFixed(against) ? against : shortSide(against, words);
}

function shortSide(side: Side, words: number): Side {
  return isPlain(side) ? spelt(side, words) : shortGameSide(side, words);
}

function spelt({ expression, source, spelling }: PlainSide, words: number): PlainSide {
  return {
    game: 'plain',
    expression: { kind: 'number', value: 0 },
    spelling: clip(spelling ?? spell(expression, source?.npc ? 'name' : 'both'), words),
    source: source && { ...source, character: clip(source.character, words) },
  };
}

function shortGameSide({ source, edges, ...side }: GameSide, words: number): GameSide {
  return {
    ...side,
    edges: [...new Set(edges.map(({ edge }) => edge))].map((edge) => ({ edge })),
    source: source && { ...source, character: clip(source.character, words), roll: clip(source.roll, words) },
  };
}
