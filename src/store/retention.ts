import { DAY, HOUR } from '../rules/duration.ts';
import type { Db } from './db.ts';

export const GRACE = 30 * DAY;

/** Returns whether that is news. */
export function noteMembership(db: Db, guildId: string): boolean {
  const sql =
    'INSERT INTO servers VALUES (?, NULL) ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at NOTNULL';
  return db.run(sql, guildId) > 0;
}

export function noteDeparture(db: Db, guildId: string, now: number): void {
  db.run('UPDATE servers SET left_at = ? WHERE guild_id = ? AND left_at IS NULL', now, guildId);
}

export function joinedServers(db: Db): string[] {
  return db.column('SELECT guild_id FROM servers WHERE left_at IS NULL');
}

/** Deletes what nobody can reach any more. */
export function prune(db: Db, now: number): void {
  db.run('DELETE FROM seen_interactions WHERE at < ?', now - HOUR);
  db.run('DELETE FROM forms WHERE at < ?', now - GRACE);
  // Every locked thread is heard of, though few hold a game.
  db.run(
    'DELETE FROM paused_channels WHERE channel_id NOT IN (SELECT channel_id FROM waits UNION SELECT channel_id FROM outbox)',
  );
  // A board that is still wanted after this long is simply posted anew.
  db.run('DELETE FROM boards WHERE at < ?', now - 6 * GRACE);
  db.run('DELETE FROM campaigns WHERE ended_at < ?', now - GRACE);
  for (const guildId of db.column<string>('SELECT guild_id FROM servers WHERE left_at <= ?', now - GRACE)) {
    for (const table of tablesWith(db, 'guild_id'))
      db.run(`DELETE FROM ${table} WHERE guild_id = ?`, guildId);
  }
}

// Asked of the schema, so that a new table cannot be forgotten.
function tablesWith(db: Db, column: string): string[] {
  return db.column(
    `SELECT tables.name FROM sqlite_schema tables, pragma_table_info(tables.name) columns
     WHERE tables.type = 'table' AND columns.name = ?`,
    column,
  );
}
