import { randomBytes } from 'node:crypto';
import type { Db } from './db.ts';

export interface Intent {
  errand: string;
  subject: string;
  guildId: string | null;
  channelId: string;
  message?: string | null;
}

export interface OutboxRow extends Intent {
  id: number;
  nonce: string;
  attempts: number;
}

/** The same errand and subject, asked for twice before it is sent, is sent once. */
export function enqueue(db: Db, { errand, subject, guildId, channelId, message }: Intent): void {
  db.run(
    'INSERT OR REPLACE INTO outbox (errand, subject, guild_id, channel_id, message, nonce) VALUES (?, ?, ?, ?, ?, ?)',
    errand,
    subject,
    guildId,
    channelId,
    message,
    randomBytes(12).toString('hex'),
  );
}

/** The oldest row of each channel, where it is due and the channel is not paused. It steps from channel to channel, past any backlog. */
export function dueRows(db: Db, now: number): OutboxRow[] {
  return db.all(
    `WITH RECURSIVE heads (id, channel) AS (
       SELECT NULL, '' UNION ALL
       SELECT o.id, o.channel_id FROM heads JOIN outbox o
         ON o.id = (SELECT id FROM outbox WHERE channel_id > heads.channel ORDER BY channel_id, id LIMIT 1))
     SELECT id, errand, subject, guild_id AS guildId, channel_id AS channelId, message, nonce, attempts
     FROM heads CROSS JOIN outbox USING (id)
     WHERE due_at <= ? AND NOT EXISTS (SELECT 1 FROM paused_channels WHERE channel_id = channel) ORDER BY id`,
    now,
  );
}

export function countRows(db: Db): number {
  return db.column<number>('SELECT count(*) FROM outbox')[0] ?? 0;
}

export function hasRows(db: Db, channelId: string): boolean {
  return db.get('SELECT 1 FROM outbox WHERE channel_id = ?', channelId) !== undefined;
}

/** Whether the channel is paused, or waits to try an errand again. */
export function isBehind(db: Db, channelId: string): boolean {
  const sql = `SELECT 1 FROM outbox WHERE channel_id = ?
    AND (attempts > 0 OR channel_id IN (SELECT channel_id FROM paused_channels))`;
  return db.get(sql, channelId) !== undefined;
}

/** Cancels an errand that has yet to start, and gives its message. */
export function takeBackRow(db: Db, errand: string, subject: string): string | undefined {
  const sql = 'DELETE FROM outbox WHERE errand = ? AND subject = ? RETURNING message';
  return db.column<string>(sql, errand, subject)[0];
}

/** Every row enqueued from now on has a greater id. */
export function lastRowId(db: Db): number {
  return db.recall<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'outbox'")?.seq ?? 0;
}

/** Keeps a later request from replacing the row, whose nonce is about to be used and must be used by any retry. */
export function pinRow(db: Db, row: OutboxRow): void {
  db.run('UPDATE outbox SET subject = ? WHERE id = ?', `${subjectOf(row)} #${row.id}`, row.id);
}

/** As it was asked for, though the row may have been pinned. */
export function subjectOf({ subject }: OutboxRow): string {
  return subject.replace(/ #\d+$/, '');
}

export function finishRow(db: Db, id: number): void {
  db.run('DELETE FROM outbox WHERE id = ?', id);
}

export function retryAllNow(db: Db): void {
  db.run('UPDATE outbox SET due_at = 0 WHERE due_at > 0');
}

export function postponeRow(db: Db, id: number, dueAt: number): void {
  db.run('UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?', dueAt, id);
}
