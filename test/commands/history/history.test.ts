import { expect, test } from 'vitest';
import { seedCampaign } from '../../support/campaign.ts';
import { openTable } from '../../support/table.ts';

const totals = ({ selects }) => selects[0]?.options.map(({ label }) => Number(label)) ?? [];
const history = async (seat, options = {}) => totals(await seat.command('history', options));
const roll = (seat, total, options = {}) => seat.command('roll', { dice: `d1*${total}`, ...options });

test('history is private, newest first, and pages both ways while rolls go on', async () => {
  const { ana } = await openTable();
  for (let total = 1; total <= 12; total += 1) await roll(ana, total);
  const first = await ana.command('history');
  expect(first.private).toBe(true);
  expect(totals(first)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  await roll(ana, 13);
  const older = await ana.press(first, 'Older');
  expect(totals(older)).toEqual([2, 1]);
  expect(older.buttons.map(({ disabled }) => disabled)).toEqual([false, true]);
  expect(totals(await ana.press(older, 'Newer'))).toEqual(totals(first));
});

test('a hidden roll shows only to those who may see it, whatever the filter', async () => {
  const table = await openTable();
  const { ana, ben, gm } = table;
  seedCampaign(table, 'zt').add(ana, 'Kale');
  await roll(ana, 1);
  await roll(ana, 2, { visibility: 'gm' });
  await roll(ana, 3, { visibility: 'me' });
  await roll(ben, 4);
  expect([await history(ana), await history(gm), await history(ben)]).toEqual([
    [4, 3, 2, 1],
    [4, 2, 1],
    [4, 1],
  ]);
  for (const filter of [{ player: ana }, { character: 'kale' }, { player: ana, character: 'kale' }])
    expect([await history(gm, filter), await history(ben, filter)]).toEqual([[2, 1], [1]]);
});

test('nothing crosses a server, a campaign, a DM or a channel that the reader cannot see', async () => {
  const table = await openTable();
  const { ana, ben, discord } = table;
  const [secret, other, plain] = ['secret', 'other', 'plain'].map((name) => discord.addChannel(name));
  const abroad = discord.addChannel('abroad', { guild: discord.addGuild('Abroad') });
  const { campaign } = seedCampaign(table, 'zt');
  seedCampaign(table, 'zt', { channel: other });
  table.db.run('INSERT INTO campaign_channels VALUES (?, ?)', secret.id, campaign.id);
  await discord.hideChannel(secret, [ben]);
  const places = [ana, ana.in(secret), ana.in(other), ana.in(plain), ana.in(abroad), ana.inDm()];
  for (const [at, seat] of places.entries()) await roll(seat, at + 1);
  const seen = [];
  for (const seat of [ben, ...places]) seen.push(await history(seat));
  expect(seen).toEqual([[1], [2, 1], [2, 1], [3], [4], [5], [6]]);
});

test('a hidden roll whose message is gone can be revealed from history', async () => {
  const { ana, ben } = await openTable();
  await roll(ana, 7, { visibility: 'me' });
  await ana.press(await ana.choose(await ana.command('history'), '7'), 'Reveal');
  expect(ben.sees().map(({ title }) => title)).toEqual(['7']);
});
