import type { Db } from './db.ts';

/** What is held about a person in the tables that all games share, under the names that they are shown. */
const HELD = {
  'GM seats':
    'SELECT name AS campaign, guild_id AS server FROM gms JOIN campaigns ON id = campaign_id WHERE user_id = ?',
  'sheet changes': 'SELECT at, reason FROM sheet_changes WHERE user_id = ?',
  'story entries': 'SELECT at, kind, speaker, text FROM story WHERE user_id = ?',
  drafts: 'SELECT kind, state FROM drafts WHERE user_id = ?',
  'unsent forms': 'SELECT at, modal FROM forms WHERE user_id = ?',
  'turns waiting': 'SELECT turn, channel_id AS channel, since, deadline FROM waits WHERE user_id = ?',
  settings: 'SELECT away, reminders FROM preferences WHERE user_id = ?',
};

export function heldAbout(db: Db, userId: string): Record<string, unknown[]> {
  return Object.fromEntries(Object.entries(HELD).map(([name, sql]) => [name, db.all(sql, userId)]));
}

/** Hand over their GM seats and take their characters out of fights first. */
export function erasePerson(db: Db, userId: string, campaignIds: readonly number[]): void {
  // Before-images are copies of rows, and so hold both their id and their sheets.
  db.run(
    `DELETE FROM undo_steps WHERE campaign_id IN (SELECT value FROM json_each(?))
       OR campaign_id IN (SELECT campaign_id FROM undo_steps JOIN undo_images ON id = step_id WHERE instr(before, ?))`,
    JSON.stringify(campaignIds),
    userId,
  );
  // What they did as a GM to others' sheets and stories stays, without their name on it.
  db.run("DELETE FROM story WHERE user_id = ? AND kind IN ('post', 'roll')", userId);
  for (const table of ['story', 'sheet_changes'])
    db.run(`UPDATE ${table} SET user_id = NULL WHERE user_id = ?`, userId);
  for (const table of ['characters', 'chosen_characters', 'gms', 'drafts', 'forms', 'waits', 'preferences']) {
    db.run(`DELETE FROM ${table} WHERE user_id = ?`, userId);
  }
  db.run('UPDATE story SET text = replace(text, ?, ?) WHERE instr(text, ?)', userId, '0', userId);
  db.run('DELETE FROM outbox WHERE instr(message, ?)', userId);
}
