import { expect, test } from 'vitest';
import { winChance } from '../../../src/rules/matchups/odds.ts';
import { play } from '../../../src/rules/matchups/play.ts';
import { matchedUp } from '../../support/duels.ts';

const corner = ([fighter, ...buffs]) => ({ fighter, line: [fighter], buffs });

/** Plays the real fight down every branch of the dice. A tie-break is cut short: it is even. */
function enumerate([attacker, ...mine], [defender, ...theirs], faces = []) {
  const start = matchedUp({
    lines: [[attacker], [defender]],
    hands: [mine, theirs],
    options: { alwaysAsk: true },
  });
  const asked = [];
  const dice = { roll: (sides) => faces[asked.push(sides) - 1] ?? 1 + (asked.length % 2) };
  const { duel } = play(start, 0, { type: 'commit', buffs: mine }, dice);
  const [{ winner, tieBreaks }] = play(duel, 1, { type: 'commit', buffs: theirs }, dice).events;
  if (faces.length === asked.length - 2 * tieBreaks.length) return tieBreaks.length > 0 ? 0.5 : 1 - winner;
  const sides = asked[faces.length];
  let total = 0;
  for (let face = 1; face <= sides; face++)
    total += enumerate([attacker, ...mine], [defender, ...theirs], [...faces, face]);
  return total / sides;
}

test.each([
  [['Goku'], ['Vegeta'], 1 / 2],
  [['Pan'], ['Goku'], 47 / 72],
  [['Cell'], ['Goku'], 71 / 72],
  [['Cell'], ['Krillin'], 1],
])('%s beats %s with chance %f', (mine, theirs, chance) => {
  expect(winChance(corner(mine), corner(theirs))).toBeCloseTo(chance, 12);
});

test.each([
  [['Goku', 'Combo Attack'], ['Yakon']],
  [['Pan', 'Immobilize'], ['Dabura']],
  [['Pan', 'Super Speed'], ['Dabura']],
  [
    ['Goku', 'Dodge', 'Spirit Bomb'],
    ['Pan', 'Flying', 'Immobilize', 'Dende'],
  ],
  [
    ['Goku', 'Dodge', 'Flying'],
    ['Pan', 'Super Speed', 'Super Saiyan', 'Weapon'],
  ],
])('the odds of %j against %j are those of the real fight', (mine, theirs) => {
  expect(winChance(corner(mine), corner(theirs))).toBeCloseTo(enumerate(mine, theirs), 12);
});
