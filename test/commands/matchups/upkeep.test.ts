import { expect, test } from 'vitest';
import { matchupsFeature } from '../../../commands/matchups/index.ts';
import { command } from '../../../src/app/command.ts';
import { whisper } from '../../../src/app/outcome.ts';
import { secretsOf } from '../../../src/store/duels.ts';
import { boards, openDuel } from '../../support/duel-table.ts';

/** Runs the feature's privacy hooks as a command would, and keeps what they return. */
async function openWithHooks() {
  const results = [];
  const commands = ['export', 'erase'].map((name) =>
    command({
      name: `hook-${name}`,
      description: name,
      run: (ctx) => whisper(String(results.push(matchupsFeature.privacy[name](ctx)))),
    }),
  );
  return [await openDuel({ options: { pace: '1d' }, extra: [{ commands }] }), results];
}

test("an export holds a person's own hand, and nothing of the opponent's, the deck or the seed", async () => {
  const [table, results] = await openWithHooks();
  await table.ben.command('hook-export');
  const { seed, duel } = secretsOf(table.db, 1);
  expect(results[0].duels).toMatchObject([{ id: 1, opponent: 'Ana', hand: duel.hands[1] }]);
  for (const secret of [seed, table.ana.id, ...duel.hands[0], ...duel.deck]) {
    expect(JSON.stringify(results)).not.toContain(`"${secret}"`);
  }
});

test('deleting a person concedes their duels, and leaves their id and name in no row', async () => {
  const [{ ana, ben, cy, db }] = await openWithHooks();
  await ben.command('matchups solo');
  await ben.command('matchups challenge');
  await cy.command('matchups challenge', { opponent: ben });
  await ben.command('hook-erase');

  const [final] = boards(cy);
  expect(final.text).toContain('**Ana** wins: **A former player** conceded');
  expect((await ana.command('matchups record')).title).toBe('Ana · 1 win, 0 losses');
  expect((await ana.press(final, 'Rematch')).text).toContain('has left');
  const tables = db.column("SELECT name FROM sqlite_schema WHERE type = 'table'");
  expect(JSON.stringify(tables.map((name) => db.all(`SELECT * FROM ${name}`)))).not.toMatch(
    new RegExp(`${ben.id}|Ben\\b`),
  );
});
