import { expect, test } from 'vitest';
import { secretsOf } from '../../../src/store/duels.ts';
import { boards, openDuel } from '../../support/duel-table.ts';

test("an export holds a person's own hand, and nothing of the opponent's, the deck or the seed", async () => {
  const table = await openDuel();
  const text = String((await table.ben.command('privacy export')).files[0].data);
  const { seed, duel } = secretsOf(table.db, 1);
  expect(JSON.parse(text).duels).toMatchObject([{ id: 1, opponent: 'Ana', hand: duel.hands[1] }]);
  for (const secret of [seed, table.ana.id, ...duel.hands[0], ...duel.deck]) {
    expect(text).not.toContain(`"${secret}"`);
  }
});

test('deleting a person concedes their duels, and leaves their id and name in no row', async () => {
  const { ana, ben, cy, db } = await openDuel({ options: { pace: '1d' } });
  await ben.command('matchups solo');
  await ben.command('matchups challenge');
  await cy.command('matchups challenge', { opponent: ben });
  await ben.press(await ben.command('privacy delete'), 'Delete my data');

  const [final] = boards(cy);
  expect(final.text).toContain('**Ana** wins: **A former player** conceded');
  expect((await ana.command('matchups record')).title).toBe('Ana · 1 win, 0 losses');
  expect((await ana.press(final, 'Rematch')).text).toContain('has left');
  const tables = db.column("SELECT name FROM sqlite_schema WHERE type = 'table'");
  expect(JSON.stringify(tables.map((name) => db.all(`SELECT * FROM ${name}`)))).not.toMatch(
    new RegExp(`${ben.id}|Ben\\b`),
  );
});
