import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { card, DECK, totalLevel } from '../../../src/rules/matchups/cards.ts';
import { randomMove } from '../../../src/rules/matchups/computer/index.ts';
import { deal } from '../../../src/rules/matchups/deal.ts';
import { legalMoves, movesOf } from '../../../src/rules/matchups/moves.ts';
import { abandon, play } from '../../../src/rules/matchups/play.ts';
import { diceForMove, replay } from '../../../src/rules/matchups/replay.ts';
import { playerView, publicView, waitingFor } from '../../../src/rules/matchups/view.ts';
import { scripted } from '../../support/dice.ts';
import { everyCard, matchedUp, position, STANDARD, selfPlay, withOtherSecrets } from '../../support/duels.ts';

const ALL_CARDS = DECK.map(({ name }) => name).sort();
const FIVE = ['Cell', 'Gurd', 'Butta', 'Jheese', 'Reacoom'];
const lines = [
  ['Goku', 'Krillin'],
  ['Frieza', 'Nappa', 'Hercule'],
];
const holding = (hand, more) => position({ lines, hands: [hand, []], ...more });
const moves = (duel, type) => movesOf(legalMoves(playerView(duel, 0)), type);
const matchUp = (duel, choice, ...faces) =>
  play(duel, 0, { type: 'matchUp', recruit: null, send: null, face: null, ...choice }, scripted(...faces));
const fightOut = (setting, ...faces) =>
  play(matchedUp(setting), 0, { type: 'commit', buffs: [] }, scripted(...faces)).duel;

describe('set-up', () => {
  const deals = Array.from({ length: 200 }, (_, seed) => deal(STANDARD, seededDice(`deal ${seed}.`)));

  test('each player gets four Fighters and four cards, and dealt non-Fighters stay in the discard', () => {
    for (const { duel } of deals) {
      expect(duel.lines.map((line) => line.map((name) => card(name).type))).toEqual(
        Array(2).fill(Array(4).fill('Fighter')),
      );
      expect([duel.hands[duel.active].length, duel.hands[1 - duel.active].length]).toEqual([4 + 3, 4]);
      expect(duel.discard.map((name) => card(name).type)).not.toContain('Fighter');
      expect(everyCard(duel)).toEqual(ALL_CARDS);
    }
  });

  test('a seed always gives the same deal, since saved duels are replayed from it', () => {
    expect(replay('saved', STANDARD, [])[0].duel.lines.join(' | ')).toMatchInlineSnapshot(
      `"Cell,Gotenks,Android 17,Saiyaman | Goz and Moz,Chi Chi,Chiaotzu,Hercule"`,
    );
  });

  test('the lower sum of printed levels goes first, and a tie is rolled off', () => {
    for (const { duel, events } of deals) {
      const [first, second] = [duel.active, 1 - duel.active];
      const gap = totalLevel(duel.lines[second]) - totalLevel(duel.lines[first]);
      const decider = events[0].rollOffs.at(-1);
      expect(decider === undefined).toBe(gap !== 0);
      expect(decider ? decider[first] - decider[second] : gap).toBeGreaterThan(0);
    }
    expect(deals.some(({ events }) => events[0].rollOffs.length > 0)).toBe(true);
  });
});

describe('drawing', () => {
  test.each(['Supreme Kai', 'Bulma', 'Tournament', 'Oolong'])('%s is discarded to draw two', (extra) => {
    const { duel } = play(
      holding([extra], { top: ['Pan', 'Wish'] }),
      0,
      { type: 'extra', card: extra },
      scripted(),
    );
    expect([duel.hands[0], duel.discard, duel.step.name]).toEqual([['Pan', 'Wish'], [extra], 'prepare']);
  });

  test.each(['King Yemma', 'Wish', 'Dragon Balls', 'Porunga', 'Shenron'])(
    '%s takes any Fighter from the discard',
    (recovery) => {
      const start = holding([recovery], { discard: ['Cell', 'Weapon', 'Pan'] });
      expect(moves(start, 'recover').map(({ fighter }) => fighter)).toEqual(['Cell', 'Pan']);
      const { duel } = play(start, 0, { type: 'recover', card: recovery, fighter: 'Cell' }, scripted());
      expect([duel.hands[0], duel.discard]).toEqual([['Cell'], ['Weapon', 'Pan', recovery]]);
    },
  );

  test('Recovery needs a Fighter in the discard', () => {
    expect(moves(holding(['Wish'], { discard: ['Weapon'] }), 'recover')).toEqual([]);
  });

  test('the discard is reshuffled when the deck runs out, mid-draw too', () => {
    const start = holding(['Bulma'], { discard: ['Cell'], deck: ['Pan'] });
    const { duel, events } = play(start, 0, { type: 'extra', card: 'Bulma' }, scripted(2));
    expect([duel.hands[0], duel.deck, duel.discard]).toEqual([['Pan', 'Cell'], ['Bulma'], []]);
    expect(events).toContainEqual({ type: 'reshuffle' });
  });
});

describe('recruiting and matching up', () => {
  test('a player holding Fighters must recruit exactly one', () => {
    expect(moves(holding(['Pan', 'Weapon', 'Cell']), 'matchUp').map(({ recruit }) => recruit)).toEqual([
      'Pan',
      'Cell',
    ]);
  });

  test('each side is rolled for among its whole line, the recruit included', () => {
    const { duel } = matchUp(holding(['Pan']), { recruit: 'Pan' }, 3, 2);
    expect([duel.step.fight.fighters, duel.hands[0]]).toEqual([['Pan', 'Nappa'], []]);
  });

  test.each(['Snake Way', 'Transport Capsule', 'Instant Transmission', 'Back Up'])(
    '%s picks your own Fighter',
    (transport) => {
      const { duel } = matchUp(holding([transport]), { send: 'Krillin' }, 1);
      expect([duel.step.fight.fighters, duel.discard]).toEqual([['Krillin', 'Frieza'], [transport]]);
    },
  );

  test.each(['Distress Call', 'Switcheroo'])("%s picks the opponent's Fighter", (manipulation) => {
    const { duel } = matchUp(holding([manipulation]), { face: 'Hercule' }, 1);
    expect([duel.step.fight.fighters, duel.discard]).toEqual([['Goku', 'Hercule'], [manipulation]]);
  });

  test('picking needs the card, and spends only one', () => {
    expect(() => matchUp(holding(['Switcheroo']), { send: 'Goku' }, 1)).toThrow('cannot make that move');
    expect(matchUp(holding(['Back Up', 'Snake Way']), { send: 'Goku' }, 1).duel.hands[0]).toEqual([
      'Snake Way',
    ]);
  });

  test('only the active player may play Transport, Manipulation, Extra or Recovery', () => {
    const duel = position({
      lines,
      hands: [[], ['Back Up', 'Switcheroo', 'Bulma', 'Wish']],
      discard: ['Pan'],
    });
    expect(legalMoves(playerView(duel, 1))).toEqual([]);
  });
});

describe('the end of a turn', () => {
  const big = ['Wish', 'Bulma', 'Oolong', 'Pan', 'Videl', 'Yakon'];

  test('the active player discards down to four, and then the opponent draws three', () => {
    let duel = fightOut({ lines, hands: [big, []] }, 1, 6);
    for (const name of ['Pan', 'Wish'])
      duel = play(duel, 0, { type: 'discard', card: name }, scripted()).duel;
    expect(publicView(duel)).toMatchObject({ handSizes: [4, 3], active: 1, turn: 2, step: 'prepare' });
  });

  test('the defender keeps a hand over the limit', () => {
    expect(fightOut({ lines, hands: [[], big] }, 1, 6).hands[1]).toHaveLength(6 + 3);
  });
});

describe('victory', () => {
  test('six Fighters win at the start of your own turn, before drawing', () => {
    const duel = fightOut(
      {
        lines: [
          ['Goku', 'Pan'],
          [...FIVE, 'Nappa'],
        ],
      },
      1,
      6,
    );
    expect([duel.step.outcome, duel.hands[1]]).toEqual([{ winner: 1, reason: 'six' }, []]);
  });

  test("six Fighters must outlast the opponent's turn", () => {
    expect(
      fightOut(
        {
          lines: [
            [...FIVE, 'Nappa'],
            ['Goku', 'Pan'],
          ],
        },
        6,
        1,
      ).step.name,
    ).toBe('prepare');
  });

  test('a quick duel is won on recruiting the sixth', () => {
    const start = position({
      lines: [FIVE, ['Goku']],
      hands: [['Pan', 'Back Up'], []],
      options: { quick: true },
    });
    expect(moves(start, 'matchUp')).toHaveLength(1);
    expect(matchUp(start, { recruit: 'Pan' }).duel.step.outcome).toEqual({ winner: 0, reason: 'six' });
  });

  test('a player whose last Fighter falls in defence has a turn to recruit', () => {
    expect(fightOut({ lines: [['Cell'], ['Hercule']] }, 1, 1)).toMatchObject({
      active: 1,
      step: { name: 'prepare' },
    });
  });

  test('with no Fighter there is no fight, and the opponent wins as their turn starts', () => {
    const { duel, events } = matchUp(position({ lines: [[], ['Goku']], hands: [['Back Up'], []] }), {});
    expect(events.map(({ type }) => type)).toEqual(['recruit', 'noFight', 'end']);
    expect(duel.step.outcome).toEqual({ winner: 1, reason: 'wipeout' });
  });

  test('a finished duel takes no move and no second ending', () => {
    const { duel } = abandon(holding([]), { winner: 1, reason: 'conceded' });
    expect(() => matchUp(duel, {})).toThrow('is over');
    expect(() => abandon(duel, { winner: 0, reason: 'conceded' })).toThrow('is over');
  });
});

describe('self-play', () => {
  const VARIANTS = [STANDARD, { quick: true, alwaysAsk: false }, { quick: false, alwaysAsk: true }];

  test.each(VARIANTS)(
    'reloaded from JSON at every step, a duel keeps 93 cards, ends and replays: %o',
    (options) => {
      for (let game = 0; game < 25; game++) {
        const seed = `game ${game}`;
        const choices = seededDice(seed);
        const made = [];
        let { duel } = deal(options, diceForMove(seed, 0));
        for (let seat = waitingFor(duel); seat !== null; seat = waitingFor(duel)) {
          const saved = JSON.stringify(duel);
          const loaded = JSON.parse(saved);
          const move = randomMove(playerView(loaded, seat), choices);
          made.push({ seat, move });
          duel = play(loaded, seat, move, diceForMove(seed, made.length)).duel;
          expect(JSON.stringify(loaded)).toBe(saved);
          expect(everyCard(duel).join()).toBe(ALL_CARDS.join());
          expect(made.length).toBeLessThan(2000);
        }
        expect(replay(seed, options, made).at(-1).duel).toEqual(duel);
      }
    },
  );

  test("a player's view does not change with the cards they may not see", () => {
    const dice = seededDice('secrets');
    for (const duel of VARIANTS.flatMap((options) => selfPlay('views', undefined, options))) {
      const other = withOtherSecrets(duel, 0, dice);
      expect(other).not.toEqual(duel);
      expect(playerView(other, 0)).toEqual(playerView(duel, 0));
    }
  });
});
