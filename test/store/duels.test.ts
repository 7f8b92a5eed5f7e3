import { expect, test } from 'vitest';
import { panelState } from '../../src/store/duel-panels.ts';
import { getMatch, movesIn, saveSecrets, secretsOf } from '../../src/store/duels.ts';
import { openDuel } from '../support/duel-table.ts';

test.each([
  ['state', `UPDATE duels SET state = json_set(state, '$.deck[0]', 'Broly')`, secretsOf],
  ['event', `UPDATE duels SET events = json_set(events, '$[0].first', 2)`, getMatch],
  ['move', `INSERT INTO duel_moves VALUES (1, 1, 0, '{"type":"extra"}')`, movesIn],
  ['draft', `UPDATE duel_seats SET draft = '{"buffs":"Dodge"}'`, (db, id) => panelState(db, id, 0)],
])('a stored %s that breaks its schema is not played on', async (_part, damage, load) => {
  const { db } = await openDuel();
  expect(load(db, 1)).toBeDefined();
  db.run(damage);
  expect(() => load(db, 1)).toThrow(/invalid/i);
});

test('a duel that breaks its schema is not saved', async () => {
  const { db } = await openDuel();
  const secrets = secretsOf(db, 1);
  expect(() => saveSecrets(db, 1, { ...secrets, duel: { ...secrets.duel, active: 2 } })).toThrow(/invalid/i);
  expect(secretsOf(db, 1)).toEqual(secrets);
});
