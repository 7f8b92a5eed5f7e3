import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { getRoll } from '../../../src/store/rolls.ts';
import { seedCampaign } from '../../support/campaign.ts';
import { openTable } from '../../support/table.ts';

const logged = (table) => table.db.column('SELECT count(*) FROM rolls')[0];
const roll = (seat, dice, options = {}) => seat.command('roll', { dice, ...options });

test.each([
  ['3D6+2', [1, 2, 3], '8', '[1, 2, 3] + 2 = **8**'],
  ['3d6−2', [1, 2, 3], '4', '[1, 2, 3] − 2 = **4**'],
  ['1d6 + -1', [4], '3', '[4] + −1 = **3**'],
  ['3d6 please hit', [1, 2, 3], '6', '**3d6**\n> please hit'],
  ['3d6 dodge', [1, 2, 3], '6', '**3d6**\n> dodge'],
  ['zt 30 ! punch', [2, 3, 4], '12', '**zt 30**\n> punch'],
  ['4d6r1!kh3', [1, 6, 2, 3, 2, 4], '15', '[~~1~~→6!+2, 3, ~~2~~, 4] = **15**'],
  ['3d6<=10', [1, 2, 3], '6 vs at most 10 · Success', '**3d6 vs at most 10**'],
  ['5d6>=3', [1, 2, 3, 4, 5], '15 vs 3 · Success', 'write 5d6t3'],
  ['2#d6 vs 4', [3, 4], '3, 4 · 1 of 2 succeeded', '\n3 vs 4 · Failure\n'],
  ['zt 30 vs heroic', [5, 4, 6, 6, 3], '27 vs 22 · Success', '[5, 4] + wild [6!+6!+3] + 3 = **27**'],
  ['zt 30 vs 8', [5, 4, 1], '8 vs 8 · Success · Complication', '([5, 4] + wild [1]) / 2 + 3 = **8**'],
  ['zt 0 vs zt 90', [6, 6, 6, 2], '20 · Critical Success', 'the defender does not roll'],
  ['dbz 50 vs dbz 50', [1, 2, 3, 3, 2, 1], '56 vs 56 · Failure', 'A tie goes to the defender'],
  ['op 5 vs 3', [3, 4, 5, 6, 1], '4 successes vs Urgency 3 · Hit', '[**3**, **4**, **5**, **6**, 1]'],
])('/roll %s shows its result, then every die', async (dice, faces, title, detail) => {
  const table = await openTable();
  table.loadDice(...faces);
  const seen = await roll(table.ana, dice);
  expect(seen).toMatchObject({ title, private: false, text: expect.stringContaining(detail) });
});

test.each([
  ['9999999d6', 'limit is 1,000'],
  ['d1!', 'never end'],
  ['3d6 + d', '3d6 + 👉d'],
  ['fighting', '/character create'],
])('/roll %s is refused privately, and not logged', async (dice, reason) => {
  const table = await openTable();
  expect(await roll(table.ana, dice)).toMatchObject({ private: true, text: expect.stringContaining(reason) });
  expect(logged(table)).toBe(0);
});

test('the largest roll with the longest comment and nickname is one message that keeps its totals', async () => {
  const table = await openTable();
  const seat = table.discord.addSeat('Long', { nickname: '*'.repeat(32) });
  for (const dice of ['1000d1000000', '20#50d1000000!500000*9000 vs 9000000b']) {
    const seen = await roll(seat, `${dice} # `.padEnd(500, '*'));
    expect(seen.followUps).toEqual([]);
    for (const { own } of getRoll(table.db, logged(table)).rolls)
      expect(seen.embeds[0].description).toContain(own.total.toLocaleString('en-US'));
  }
});

test('a comment pings nobody and stays text', async () => {
  const table = await openTable();
  const seen = await roll(table.ana, `3d6 # @everyone <@${table.ben.id}> **[a](https://example.com)**`);
  expect(seen.pinged).toEqual([]);
  expect(seen.text).toContain(String.raw`\*\*\[a\](https://example.com)\*\*`);
});

test('an interaction delivered twice is one roll and one log entry', async () => {
  const table = await openTable();
  await roll(table.ana, '3d6');
  await table.discord.redeliver();
  expect([logged(table), table.ana.sees().length]).toEqual([1, 1]);
});

test('a roll in a thread that the bot has not cached is answered there, from the campaign’s sheet', async () => {
  const table = await openTable();
  seedCampaign(table, 'zt').add(table.ana, 'Kale', { Fighting: 30 });
  const thread = table.discord.addThread(table.discord.general, 'old scene', { cached: false });
  expect(await roll(table.ana.in(thread), 'fighting')).toMatchObject({
    channelId: thread.id,
    text: expect.stringContaining('Fighting 30'),
  });
});

test('/r works in a DM and as a user install, with the vs and edge options', async () => {
  const table = await openTable();
  for (const seat of [table.ana.inDm(), table.ana.asUserInstall()]) {
    table.loadDice(2, 2);
    const seen = await seat.command('r', { dice: 'op 2', vs: '2', edge: 'adv' });
    expect(seen.title).toBe('2 successes vs Urgency 2 · Partial Hit');
  }
});

test('the logged seed replays the roll', async () => {
  const table = await openTable();
  const { title } = await roll(table.ana, 'd1000000');
  const [seed] = getRoll(table.db, 1).seeds;
  expect(seededDice(seed).roll(1_000_000).toLocaleString('en-US')).toBe(title);
});

test('a sheet roll follows the house rules, and only a GM rolls as someone else’s character', async () => {
  const table = await openTable();
  seedCampaign(table, 'zt', { houseRules: { 'wild-one': 'total' } }).add(table.ana, 'Kale', { Fighting: 30 });
  table.loadDice(5, 4, 1);
  expect((await roll(table.gm, 'fighting', { as: 'kale' })).title).toBe('6 · Complication');
  expect((await roll(table.ben, 'fighting', { as: 'kale' })).text).toContain('not yours to play');
});

describe('hidden rolls', () => {
  test('a roll for me is private until I reveal it, once', async () => {
    const table = await openTable();
    const hidden = await roll(table.ana, 'd1000000', { visibility: 'me' });
    expect(table.ben.sees()).toEqual([]);
    await table.restart();
    await table.ana.press(hidden, 'Reveal');
    await table.ana.press(hidden, 'Reveal');
    expect(table.ben.sees().map(({ title }) => title)).toEqual([hidden.title]);
  });

  test('a roll for the GM leaves a stub, from which only a GM or the roller can look', async () => {
    const table = await openTable();
    seedCampaign(table, 'zt');
    const hidden = await roll(table.ana, 'd1000000 pick the lock', { visibility: 'gm' });
    const [stub] = table.ben.sees();
    expect(stub.text).toBe('**Ana** made a hidden roll for the GM.');
    expect((await table.ben.press(stub, 'Look')).text).toContain('Only the person who rolled and the GMs');
    const looked = await table.gm.press(stub, 'Look');
    expect(looked).toMatchObject({ private: true, title: hidden.title });
    await table.gm.press(looked, 'Reveal');
    expect(table.ben.sees().at(-1).title).toBe(hidden.title);
  });
});

describe('an NPC’s numbers', () => {
  async function facingAnNpc() {
    const table = await openTable();
    const { add } = seedCampaign(table, 'dbz');
    add(table.ana, 'Piccolo', { Fighting: 30, Evasion: 20, Combat: 20 });
    add(undefined, 'Android 17', { Fighting: 770, Evasion: 770, Combat: 7 });
    table.loadDice(2, 2, 2, 2, 2, 2);
    return table;
  }

  test('stay out of a roll against it, its Look and history, for all but a GM', async () => {
    const { ana, gm } = await facingAnNpc();
    const seen = await roll(ana, 'fighting+2 vs Android 17 evasion');
    expect(seen.title).toBe('58 vs ? · Failure');
    const history = await ana.command('history');
    const views = [seen, await ana.press(seen, 'Look'), history, await ana.choose(history, '1')];
    expect(
      JSON.stringify(views.map(({ embeds, selects }) => [embeds, selects])).replace(
        /<t:\d+|"color":\d+/g,
        '',
      ),
    ).not.toMatch(/777|783/);
    expect(await gm.press(seen, 'Look')).toMatchObject({ private: true, title: '58 vs 783 · Failure' });
  });

  test('stay out of its own public roll', async () => {
    const { gm } = await facingAnNpc();
    const seen = await roll(gm, 'fighting vs Piccolo evasion', { as: 'Android 17' });
    expect(seen).toMatchObject({ private: false, title: '? vs 46 · Success' });
    expect(seen.text).not.toMatch(/777|783/);
  });

  test('make its roll with no target a hidden one, whose reveal shows the total alone', async () => {
    const { ana, gm } = await facingAnNpc();
    const hidden = await roll(gm, 'fighting', { as: 'Android 17' });
    expect(hidden).toMatchObject({ private: true, text: expect.stringContaining('777') });
    await gm.press(hidden, 'Reveal');
    expect(ana.sees().at(-1)).toMatchObject({ title: '783', text: expect.not.stringMatching(/777|2, 2/) });
  });

  test('cannot be measured by unseen rolls or by odds', async () => {
    const { ana, gm } = await facingAnNpc();
    const dice = 'dbz 770 vs Android 17 evasion';
    expect((await roll(ana, dice, { visibility: 'me' })).text).toContain('The GM must be able to see');
    expect((await ana.command('odds', { dice })).text).toContain('only GMs see');
    expect(await gm.command('odds', { dice })).toMatchObject({ private: true, title: '3.59% to win' });
  });
});

describe('autocomplete', () => {
  const values = async (...args) =>
    (await args[0].suggest('roll', ...args.slice(1))).map(({ value }) => value);

  test('keeps what was typed first, then offers sheet rolls, difficulties and opponents', async () => {
    const table = await openTable();
    const { add } = seedCampaign(table, 'zt');
    add(table.ana, 'Kale', { Fighting: 30 });
    add(undefined, 'Hermit', { Poison: 77 });
    expect(await values(table.ana, 'dice', 'fi')).toEqual(['fi', 'Fighting']);
    expect(await values(table.ana, 'dice', 'fighting vs her')).toEqual(
      expect.arrayContaining(['fighting vs Heroic', 'fighting vs Hermit Mental']),
    );
    expect(await values(table.ana, 'vs', 'hermit')).toEqual(['hermit', 'Hermit Mental']);
    expect(await values(table.gm, 'vs', 'hermit')).toContain('Hermit Poison');
    expect(await values(table.ana, 'dice', 'fi', { as: 'nobody' })).toEqual(['fi']);
    expect(await values(table.ana, 'dice', '3d6 # '.padEnd(101, 'a'))).toEqual([]);
  });

  test('offers the features that give an edge, and each can be rolled', async () => {
    const table = await openTable();
    seedCampaign(table, 'op').add(table.ana, 'Leo', { Race: 'Dwarf', Agility: 2, Specialty: 'Thief' });
    expect(await values(table.ana, 'dice', 'agility so s')).toEqual(['agility so s', 'agility So Small']);
    expect((await values(table.ana, 'edge', '')).slice(0, 2)).toEqual(['Specialty', 'So Small']);
    for (const dice of await values(table.ana, 'dice', 'agility'))
      expect((await roll(table.ana, dice)).private).toBe(false);
  });
});

test('a roll by name offers to start a campaign where there is none, and could be one', async () => {
  const { ana } = await openTable();
  expect((await ana.press(await ana.type('/roll fighting'), 'Start DBZ RPG')).content).toContain(
    'A campaign begins',
  );
  expect((await ana.type('/roll fighting')).buttons).toEqual([]);
  expect((await ana.inDm().type('/roll fighting')).buttons).toEqual([]);
});

test('Gullible is offered to whoever could lie to a Dwarf they know of, and gives them advantage', async () => {
  const table = await openTable();
  const { gm, ana, ben } = table;
  const { add } = seedCampaign(table, 'op');
  const offers = async (seat) =>
    (await seat.suggest('roll', 'edge', 'gul')).map(({ value }) => value).includes('Gullible');
  add(ana, 'Liar', { Charisma: 2 });
  add(undefined, 'Spy', { Race: 'Dwarf' });
  expect([await offers(ana), await offers(gm)]).toEqual([false, true]);
  add(ben, 'Leo', { Race: 'Dwarf', Brains: 1 });
  expect(await offers(ana)).toBe(true);
  table.loadDice(2, 2, 2);
  expect((await ana.type('/roll charisma vs Leo brains edge:Gullible')).title).toBe(
    '2 successes vs Urgency 0 · Hit',
  );
});
