import type { Db } from './db.ts';

export function pauseChannel(db: Db, guildId: string | null, channelId: string, now: number): void {
  db.run('INSERT OR IGNORE INTO paused_channels VALUES (?, ?, ?)', channelId, guildId, now);
}

export function pausedSince(db: Db, channelId: string): number | undefined {
  return db.column<number>('SELECT since FROM paused_channels WHERE channel_id = ?', channelId)[0];
}

export function unpauseChannel(db: Db, channelId: string): void {
  db.run('DELETE FROM paused_channels WHERE channel_id = ?', channelId);
}

export function forgetChannel(db: Db, channelId: string): void {
  for (const table of ['outbox', 'boards', 'waits', 'paused_channels', 'campaign_channels']) {
    db.run(`DELETE FROM ${table} WHERE channel_id = ?`, channelId);
  }
}
