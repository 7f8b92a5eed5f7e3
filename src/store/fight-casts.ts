import { refuse } from '../rules/refusal.ts';
import { formatNumber } from '../rules/words.ts';
import type { Db } from './db.ts';

/** What one action may read and save of several sheets, as one blast may of a whole fight's. */
export const MOST_SHEET_KILOBYTES = 400;

const NUMBERS = /(?<=":)-?\d+(?=[,}])/g;

const LARGEST_CAST = `SELECT max(bytes) FROM (
  SELECT total(octet_length(sheet)) AS bytes FROM characters JOIN (
    SELECT DISTINCT fights.id AS fight, seat.value ->> 'characterId' AS member
    FROM fights, json_each(state, '$.fighters') seat WHERE campaign_id = ? AND ended = 0
  ) ON id = member GROUP BY fight HAVING count(*) > 1 AND max(id = ?))`;

export function isFightLive(db: Db, id: number): boolean {
  return db.column('SELECT id FROM fights WHERE id = ? AND ended = 0', id).length > 0;
}

/** Call once a sheet is saved. Its numbers may always grow, or a full fight could neither heal nor pay XP. */
export function requireRoomInFights(
  db: Db,
  { id, campaignId, name }: { id: number; campaignId: number; name: string },
  before: string,
  after: string,
): void {
  const [was, is] = [before.replace(NUMBERS, ''), after.replace(NUMBERS, '')];
  if (Buffer.byteLength(is) <= Buffer.byteLength(was)) return;
  const kilobytes = Math.ceil((db.column<number | null>(LARGEST_CAST, campaignId, id)[0] ?? 0) / 1000);
  if (kilobytes > MOST_SHEET_KILOBYTES)
    refuse(
      `${name} is in a fight whose sheets would then hold ${formatNumber(kilobytes)} KB, and the limit is ${MOST_SHEET_KILOBYTES} KB. Add to this sheet after the fight, or take someone out of it first.`,
    );
}
