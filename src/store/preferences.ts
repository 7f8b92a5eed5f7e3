import type { Db } from './db.ts';

export interface Preferences {
  away: boolean;
  reminders: 'channel' | 'dm' | 'off';
}

export function preferencesOf(db: Db, userId: string): Preferences {
  const row = db.get<{ away: number; reminders: Preferences['reminders'] }>(
    'SELECT away, reminders FROM preferences WHERE user_id = ?',
    userId,
  );
  return { away: row?.away === 1, reminders: row?.reminders ?? 'channel' };
}

export function notAway(db: Db, userIds: readonly string[]): string[] {
  return userIds.filter((userId) => !preferencesOf(db, userId).away);
}

export function savePreferences(db: Db, userId: string, { away, reminders }: Preferences): void {
  db.run('INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)', userId, Number(away), reminders);
}
