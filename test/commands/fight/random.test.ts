import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY } from '../../../src/rules/duration.ts';
import { openFightTable } from '../../support/fight-table.ts';
import { randomMoves } from '../../support/random-fight.ts';

const KI = ['blast', 'power-up', 'deflect'];
const TITAN = {
  'Power Level': '900t',
  Physical: '1t',
  Fighting: '2t',
  Evasion: '2t',
  Power: '2t',
  'Ki Control': '5t',
  Hits: '800t',
};

/** Plays a move as the GM for whoever is up. */
async function play(table, { type, options }) {
  if (type === 'late') return table.advance(DAY);
  const { fighters, turn } = table.state();
  if (turn === null) return table.gm.type('/gm senzu targets:all');
  const { characterId } = fighters.find(({ id }) => id === turn);
  const as = Object.values(table.sheets)
    .map((read) => read())
    .find(({ id }) => id === characterId).name;
  const given = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return table.gm.command(`/${KI.includes(type) ? 'ki' : 'fight'} ${type}`, {
    ...Object.fromEntries(given),
    as,
  });
}

it('undo restores every step of a random fight exactly, across a restart', async () => {
  const table = await openFightTable({ pace: DAY });
  await table.fight('Goku ki:max', 'Piccolo ki:max', 'Nappa ki:max', 'Saibaman count:3 ki:max');
  const snapshot = () =>
    JSON.stringify([table.state(), Object.values(table.sheets).map((read) => ({ ...read(), version: 0 }))]);
  let undone = 0;
  for (const moves of fc.sample(randomMoves(['Goku', 'Piccolo', 'Nappa', 'Saibaman 2'], 18, 130), 3)) {
    const history = [snapshot()];
    for (const move of moves) {
      await play(table, move);
      if (snapshot() !== history.at(-1)) history.push(snapshot());
    }
    await table.restart();
    for (const before of history.slice(0, -1).reverse()) {
      await table.undo();
      expect(snapshot()).toBe(before);
      undone += 1;
    }
  }
  expect(undone).toBeGreaterThan(20);
}, 60_000);

// The stand-in fails the test on any payload that Discord would refuse.
it('every message is legal with 100 fighters, the longest names and numbers in the trillions', async () => {
  const named = (number) => `${number}${'*_😀'.repeat(30)}`.slice(0, 78).toWellFormed();
  const party = Array.from({ length: 40 }, (_, index) => [
    'ana',
    named(index + 10),
    { ...TITAN, Move: index % 3 },
  ]);
  const table = await openFightTable({ pace: DAY, cast: [...party, [null, 'Horde', { ...TITAN, Move: 9 }]] });
  const { gm, ana } = table;
  await table.fight('Horde count:60 ki:max', ...party.map(([, name]) => `${name} ki:max`));
  const shown = [
    await gm.command('/ki blast', {
      targets: 'all',
      points: '20t',
      effects: 'area 1, homing 1, rapid 1',
      narration: '*'.repeat(1000),
    }),
    await gm.command('/gm hazard', { targets: 'all', dice: '20', phases: '9' }),
    await ana.submit(await ana.press(table.ping(), 'Blast'), {
      Targets: 'all',
      Effects: 'area 1, rapid 99, immobilizing 9',
    }),
  ];
  expect(shown.map((message) => message.private)).toEqual([false, false, false]);
  expect(shown[0].title).toMatch(/of 4,800 hit for [\d,]{15,}/);
  for (const move of fc.sample(randomMoves(['Horde', 'Horde 7', named(11)], 25, 9e12), 1)[0])
    await play(table, move);
  expect((await gm.press(await gm.type('/fight status'), 'Next')).text).toMatch(/Page 2 of/);
  expect((await ana.suggest('/fight attack', 'targets')).length).toBe(25);
  expect((await gm.type('/fight end')).selects).toHaveLength(3);
}, 120_000);
