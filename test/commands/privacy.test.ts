import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY } from '../../src/rules/duration.ts';
import { PICCOLO, paste } from '../support/sheets.ts';
import { openTable } from '../support/table.ts';

const stored = ({ databasePath }) =>
  [databasePath, `${databasePath}-wal`]
    .filter(existsSync)
    .map((file) => readFileSync(file, 'latin1'))
    .join();

async function busyTable() {
  const table = await openTable();
  const { ana, ben } = table;
  await ana.type('/campaign start dbz');
  await paste(ben, PICCOLO);
  await paste(ana, PICCOLO.replace('Piccolo', 'Zanzibar'));
  const lines = [
    '/gm approve Piccolo',
    '/roll fighting',
    '/roll op 3 vs 9',
    '/say Farewell',
    '/gm ask 3d6',
    '/fight start',
    '/fight join',
    '/character import',
  ];
  for (const line of lines) await ana.type(line);
  await ben.type('/fight join');
  await ana.type('/fight begin');
  await ana.press(await ana.type('/settings'), 'away');
  await ana.inDm().type('/roll 1d6');
  await ana.type('/matchups solo');
  const challenge = await ana.type('/matchups challenge opponent:Ben');
  await ben.press(
    challenge.buttons.length > 0
      ? challenge
      : table.discord.messages().findLast(({ buttons }) => buttons.some(({ label }) => label === 'Accept')),
    'Accept',
  );
  return table;
}

test('a person sees and exports their own data, and nobody else’s', async () => {
  const { ana, cy } = await busyTable();
  expect((await ana.inDm().type('/privacy show')).text).toMatch(/characters: \*\*1.*duels: \*\*2/s);
  const held = JSON.parse((await ana.type('/privacy export')).files[0].data);
  expect(held).toMatchObject({ userId: ana.id, characters: [{ name: 'Zanzibar' }], settings: [{ away: 1 }] });
  expect(held.rolls).toHaveLength(4);
  expect((await cy.type('/privacy show')).text).toContain('Nothing.');
});

test('deleting leaves no trace of the id in the files, concedes duels, hands over the campaign and clears undo', async () => {
  const table = await busyTable();
  const { ana, ben } = table;
  expect(stored(table)).toContain(ana.id);
  await ana.press(await ana.type('/privacy delete'), 'Delete my data');
  expect(stored(table)).not.toContain(ana.id);
  expect(stored(table)).not.toContain('Farewell');

  expect((await ben.type('/gm undo')).content).toContain('nothing to undo');
  expect((await ben.type('/matchups record')).text).toMatch(/1 win/);
  expect((await ben.type('/fight status')).text).not.toContain('Zanzibar');
  expect((await ana.type('/privacy show')).text).toContain('Nothing.');
});

test('a server’s data goes 30 days after the bot is removed, but not while it is unavailable or if it returns', async () => {
  const table = await busyTable();
  const { discord } = table;
  const campaigns = () => table.db.all('SELECT id FROM campaigns').length;
  await discord.makeGuildUnavailable(discord.guild);
  await table.restart();
  await table.advance(40 * DAY);
  await discord.restoreGuild(discord.guild);
  await discord.removeGuild(discord.guild);
  await table.advance(29 * DAY);
  await discord.restoreGuild(discord.guild);
  await table.advance(5 * DAY);
  expect(campaigns()).toBe(1);

  await discord.removeGuild(discord.guild);
  await table.advance(31 * DAY);
  await table.stop();
  expect(stored(table)).not.toContain(discord.guild.id);
  expect(stored(table)).not.toContain('Piccolo');
});
