import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Db } from '../../src/store/db.ts';
import { groupCommits } from '../../src/store/group-commit.ts';

function ledger() {
  const statements = [];
  const db = new Db(new Sqlite(':memory:', { verbose: (sql) => statements.push(sql) }));
  db.sqlite.exec(
    `CREATE TABLE lines (id INTEGER PRIMARY KEY, after REFERENCES lines DEFERRABLE INITIALLY DEFERRED)`,
  );
  return {
    commit: groupCommits(db),
    write: (id, after = null) => db.insert('INSERT INTO lines VALUES (?, ?)', id, after),
    lines: () => db.column('SELECT id FROM lines'),
    commits: () => statements.filter((sql) => sql === 'COMMIT').length,
  };
}

test('work that arrives together runs in order, and none is answered before their one commit', async () => {
  const { commit, write, lines, commits } = ledger();
  const answers = [1, 2, 3].map((id) => commit(() => write(id) && lines()).then((seen) => [seen, commits()]));
  expect(await Promise.all(answers)).toEqual([
    [[1], 1],
    [[1, 2], 1],
    [[1, 2, 3], 1],
  ]);
});

test.each([
  ['throws', (write) => write(2) + write(2)],
  ['fails at the commit', (write) => write(2, 99)],
])('work that %s is undone, and the rest of its group stands', async (_, faulty) => {
  const { commit, write, lines } = ledger();
  const settled = await Promise.allSettled([() => write(1), () => faulty(write), () => write(3)].map(commit));
  expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(lines()).toEqual([1, 3]);
});
