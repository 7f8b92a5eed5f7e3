import type { Db } from './db.ts';
import type { Intent } from './outbox.ts';

export interface PostedBoard extends Intent {
  messageId: string;
  buried: number;
}

const BOARDS =
  'SELECT errand, subject, guild_id AS guildId, channel_id AS channelId, message_id AS messageId, buried FROM boards';

export function findBoard(db: Db, errand: string, subject: string): PostedBoard | undefined {
  return db.get(`${BOARDS} WHERE errand = ? AND subject = ?`, errand, subject);
}

/** `answered` is how many requests to repost it this posting has met; any made since then still stand. */
export function saveBoard(db: Db, board: Intent, messageId: string, answered: number, now: number): void {
  db.run(
    `INSERT INTO boards (errand, subject, guild_id, channel_id, message_id, at) VALUES (?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET channel_id = excluded.channel_id, message_id = excluded.message_id, at = excluded.at,
       buried = buried - ?`,
    board.errand,
    board.subject,
    board.guildId,
    board.channelId,
    messageId,
    now,
    answered,
  );
}

export function buryBoard(db: Db, errand: string, subject: string): void {
  db.run('UPDATE boards SET buried = buried + 1 WHERE errand = ? AND subject = ?', errand, subject);
}

export function forgetBoard(db: Db, errand: string, subject: string): void {
  db.run('DELETE FROM boards WHERE errand = ? AND subject = ?', errand, subject);
}
