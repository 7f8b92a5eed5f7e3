import { describe, expect, it } from 'vitest';
import { waitsOn } from '../../../src/store/waits.ts';
import { openFightTable } from '../../support/fight-table.ts';

const WORDS = 'The ground splits';

const exported = async (seat) => String((await seat.type('/privacy export')).files[0].data);
const erase = async (seat) => seat.press(await seat.type('/privacy delete'), 'Delete my data');
const holdMessages = ({ discord }) =>
  discord.failNext({ match: /^POST \/channels/, status: 503, times: 1000 });

function tablesHolding({ db }, text) {
  return db
    .column("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .filter((name) => JSON.stringify(db.all(`SELECT * FROM ${name}`)).includes(text));
}

/** Goku is up, and then Nappa, Piccolo and Krillin. */
async function openOrders(author, as, options = {}) {
  const table = await openFightTable();
  await table.fight('Goku', as, 'Krillin');
  await table[author].command('fight orders', { as, action: 'attack', narration: WORDS, ...options });
  return table;
}

describe.each([
  ['a player', 'ben', 'Piccolo'],
  ['a GM, for an NPC', 'gm', 'Nappa'],
  ['a GM, for a player’s character', 'gm', 'Piccolo'],
])('orders from %s', (_, author, as) => {
  it('are in their export alone, and go with their deletion unrun', async () => {
    const table = await openOrders(author, as, { targets: 'Goku' });
    await table.gm.type('/fight add character:Saibaman');
    await table.cy.type('/fight orders deadline:block');
    expect(tablesHolding(table, WORDS)).toEqual(['fights', 'undo_images']);
    for (const seat of ['ana', 'ben', 'gm'])
      expect((await exported(table[seat])).includes(WORDS)).toBe(seat === author);
    await erase(table[author]);
    expect(tablesHolding(table, WORDS)).toEqual([]);
    expect(tablesHolding(table, table[author].id)).toEqual([]);
  });

  it('stay theirs when someone else’s action runs them', async () => {
    const table = await openOrders(author, as, { action: 'improvise', dice: 'd6 # a war cry' });
    await table.ana.type('/fight pass');
    expect(await exported(table.ana)).not.toMatch(/ground splits|war cry/);
    await erase(table.ana);
    expect(await exported(table[author])).toContain(WORDS);
    expect(table.db.column("SELECT user_id FROM rolls WHERE instr(rolls, 'war cry')")).toEqual([
      table[author].id,
    ]);
    await erase(table[author]);
    expect(tablesHolding(table, WORDS)).toEqual([]);
  });

  it('leave the outbox with their deletion', async () => {
    const table = await openOrders(author, as, { targets: 'Goku' });
    holdMessages(table);
    await table.ana.type('/fight pass');
    expect(tablesHolding(table, WORDS)).toContain('outbox');
    await erase(table[author]);
    expect(tablesHolding(table, WORDS)).toEqual([]);
  });
});

it.each([
  ['ben', 'Piccolo'],
  ['gm', 'Nappa'],
])('orders stored with no author count as those of %s, who plays %s', async (author, as) => {
  const table = await openOrders(author, as, { targets: 'Goku' });
  table.db.run('UPDATE fights SET state = replace(state, ?, ?)', `,"by":"${table[author].id}"`, '');
  expect(await exported(table[author])).toContain(WORDS);
  await erase(table[author]);
  expect(tablesHolding(table, WORDS)).toEqual([]);
});

it('orders that mention someone outlast that person’s deletion, without the mention', async () => {
  const table = await openFightTable();
  await table.fight('Goku', 'Nappa');
  await table.gm.command('fight orders', { as: 'Nappa', action: 'pass', narration: `Hi <@${table.ben.id}>` });
  await erase(table.ben);
  expect(await exported(table.gm)).toContain('Hi <@0>');
});

describe('a long chain of orders', () => {
  async function openChain() {
    const table = await openFightTable();
    await table.fight('Goku', 'Saibaman count:40', 'Krillin');
    for (let copy = 1; copy <= 40; copy++)
      await table.gm.command('fight orders', {
        as: `Saibaman ${copy}`,
        action: 'dodge',
        narration: `Cry ${copy}`,
      });
    return table;
  }
  const cries = (table) => table.channel().flatMap(({ content }) => /^Cry (\d+)/.exec(content)?.[1] ?? []);
  const everyCry = Array.from({ length: 40 }, (_, index) => String(index + 1));

  it('runs to its end in order, and calls only whoever is up after it', async () => {
    const table = await openChain();
    const before = table.channel().length;
    await table.ana.type('/fight pass');
    expect(cries(table)).toEqual(everyCry);
    expect(
      table
        .channel()
        .slice(before)
        .flatMap(({ pinged }) => pinged),
    ).toEqual([table.cy.id]);
  });

  it('runs in parts, waits for nobody between them, and goes on after a restart', async () => {
    const table = await openChain();
    const recover = holdMessages(table);
    await table.ana.type('/fight pass');
    expect(table.state().fighters.filter(({ orders }) => orders)).toHaveLength(39);
    expect(waitsOn(table.db, 'fight', 1)).toEqual([]);
    recover();
    await table.restart({ downFor: 600_000 });
    expect(cries(table)).toEqual(everyCry);
  });

  it.each([
    [50, ['Goku dodges']],
    [51, []],
  ])('in a fight of %i, the answer to orders that are due holds the results %j', async (size, results) => {
    const table = await openFightTable();
    await table.fight('Goku', `Saibaman count:${size - 1}`);
    const { embeds } = await table.ana.command('fight orders', { action: 'dodge', narration: 'Cry 1' });
    expect(embeds.map(({ title }) => title).filter((title) => /dodges/.test(title))).toEqual(results);
    expect(cries(table)).toEqual(['1']);
  });
});
