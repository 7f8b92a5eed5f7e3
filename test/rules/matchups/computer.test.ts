import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { computerMove, LEVELS } from '../../../src/rules/matchups/computer/index.ts';
import { playerView, waitingFor } from '../../../src/rules/matchups/view.ts';
import { matchedUp, position, selfPlay, withOtherSecrets } from '../../support/duels.ts';

const player = (level) => (view, dice) => computerMove(level, view, dice);
const choice = (level, duel, seat = 0) => computerMove(level, playerView(duel, seat), seededDice('own'));

describe.each(LEVELS)('%s', (level) => {
  test.each([
    { quick: false, alwaysAsk: true },
    { quick: true, alwaysAsk: false },
  ])('plays a whole duel of legal moves: %o', (options) => {
    expect(selfPlay(level, [player(level), player(level)], options).at(-1).step.name).toBe('over');
  });

  test('chooses the same whatever the hidden cards are', () => {
    const dice = seededDice('secrets');
    for (const duel of selfPlay('cheating').slice(0, -1)) {
      const seat = waitingFor(duel);
      expect(choice(level, withOtherSecrets(duel, seat, dice), seat)).toEqual(choice(level, duel, seat));
    }
  });
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s wins more seat-swapped games than %s', (better, worse) => {
  let wins = 0;
  for (let game = 0; game < 80; game++) {
    const seat = game % 2;
    const players = [0, 1].map((side) => player(side === seat ? better : worse));
    if (selfPlay(`ladder ${game >> 1}`, players).at(-1).step.outcome.winner === seat) wins++;
  }
  expect(wins).toBeGreaterThan(44);
});

describe('normal', () => {
  const lines = [
    ['Goku', 'Yakon'],
    ['Frieza', 'Hercule'],
  ];
  const preparing = (hand) =>
    choice('normal', position({ lines, hands: [hand, []], discard: ['Gurd', 'Cell'] }));
  const buffs = (foe, hand) =>
    choice('normal', matchedUp({ lines: [['Goku'], [foe]], hands: [hand, []] })).buffs;

  test('plays every Extra first', () => {
    expect(preparing(['Pan', 'Wish', 'Bulma'])).toEqual({ type: 'extra', card: 'Bulma' });
  });

  test('recovers the best Fighter only when holding fewer than two', () => {
    expect(preparing(['Pan', 'Wish'])).toMatchObject({ type: 'recover', fighter: 'Cell' });
    expect(preparing(['Pan', 'Videl', 'Wish']).type).toBe('matchUp');
  });

  test("recruits the highest, and sends its best against the opponent's weakest", () => {
    expect(preparing(['Videl', 'Pan', 'Back Up', 'Switcheroo'])).toMatchObject({
      recruit: 'Pan',
      send: 'Yakon',
      face: 'Hercule',
    });
  });

  test('adds its largest Buffs until 5 ahead', () => {
    expect(buffs('Nappa', ['Weapon', 'Dende', 'Spirit Bomb'])).toEqual(['Spirit Bomb', 'Dende']);
  });

  test('adds none if all together leave it more than 3 behind', () => {
    expect([buffs('Cell', ['Weapon']), buffs('Cell', ['Dende'])]).toEqual([[], ['Dende']]);
  });
});

describe('hard', () => {
  test('spends everything on a fight that decides the duel', () => {
    const hand = ['Spirit Bomb', 'Dende', 'Weapon'];
    const lines = [
      ['Goku', 'Pan'],
      ['Cell', 'Gurd', 'Butta', 'Jheese', 'Reacoom', 'Nappa'],
    ];
    expect(choice('hard', matchedUp({ lines, hands: [hand, []] })).buffs).toEqual(hand);
  });

  test('keeps its Buffs when the fight is already won', () => {
    const lines = [
      ['Cell', 'Goku'],
      ['Hercule', 'Pan'],
    ];
    expect(choice('hard', matchedUp({ lines, hands: [['Ultimate Attack'], []] })).buffs).toEqual([]);
  });
});
