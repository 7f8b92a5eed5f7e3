import type { Change } from '../rules/sheet/profile.ts';
import type { Db, Writer } from './db.ts';

export interface SheetChange {
  userId: string | null;
  at: number;
  reason: string;
  changes: Change[];
}

export function logChanges(
  { db, now, user }: Writer,
  characterId: number,
  reason: string,
  changes: Change[],
): void {
  db.run(
    'INSERT INTO sheet_changes (character_id, user_id, at, reason, changes) VALUES (?, ?, ?, ?, ?)',
    characterId,
    user?.id,
    now,
    reason,
    JSON.stringify(changes),
  );
}

/** Oldest first. The first entry holds the values that the character began with. */
export function sheetChanges(db: Db, characterId: number): SheetChange[] {
  return db
    .all<Omit<SheetChange, 'changes'> & { changes: string }>(
      'SELECT user_id AS userId, at, reason, changes FROM sheet_changes WHERE character_id = ? ORDER BY id',
      characterId,
    )
    .map((row) => ({ ...row, changes: JSON.parse(row.changes) as Change[] }));
}

export function replaceLog(db: Db, characterId: number, log: readonly SheetChange[]): void {
  db.run('DELETE FROM sheet_changes WHERE character_id = ?', characterId);
  for (const { userId, at, reason, changes } of log) {
    logChanges({ db, now: at, user: userId ? { id: userId } : undefined }, characterId, reason, changes);
  }
}
