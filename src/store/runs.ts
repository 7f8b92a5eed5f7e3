import { randomBytes } from 'node:crypto';
import type { Db } from './db.ts';

/**
 * A point in the database's history. A copy of the file knows the moments up to its making, and none that the
 * original went on to have, however it is put back.
 */
export interface Moment {
  /** Tells apart runs that began from the same copy. The first run has none. */
  tag: string;
  /** Rises with the time and with every id given out. A count of actions would betray a duellist's secret taps. */
  mark: number;
}

const runIds = new WeakMap<Db, number>();

/** Call in each action's transaction. Actions that share a commit share a moment. */
export function noteAction(db: Db, now: number): void {
  db.lastly(() => markMoment(db, now));
}

function markMoment(db: Db, now: number): void {
  const mark = now + (db.column<number>('SELECT total(seq) FROM sqlite_sequence')[0] ?? 0);
  // A new run also begins when the time is put back, so that no mark is used twice.
  const advance = 'UPDATE runs SET last_mark = ? WHERE id = ? AND last_mark <= ?';
  if (db.run(advance, mark, runIds.get(db), mark) > 0) return;
  const tag = latestMoment(db) ? randomBytes(3).toString('base64url') : '';
  runIds.set(db, db.insert('INSERT INTO runs VALUES (NULL, ?, ?, ?)', tag, mark, mark));
}

export function latestMoment(db: Db): Moment | undefined {
  return db.recall('SELECT tag, last_mark AS mark FROM runs ORDER BY id DESC LIMIT 1');
}

export function hasSeen(db: Db, { tag, mark }: Moment): boolean {
  const sql = 'SELECT 1 FROM runs WHERE tag = ? AND ? BETWEEN first_mark AND last_mark';
  return db.get(sql, tag, mark) !== undefined;
}
