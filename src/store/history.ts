import type { Db } from './db.ts';
import { VISIBILITIES, type Visibility } from './rolls.ts';

/** Which rolls someone is looking for, and what they may see. */
export interface HistoryQuery {
  campaignId: number | null;
  audienceIds: readonly string[];
  readerId: string;
  readerIsGm: boolean;
  userId?: string;
  characterId?: number;
}

export type Direction = 'older' | 'newer';

/** Every audience that has seen a roll of the campaign, found by skipping through the index. */
export function audiencesOf(db: Db, campaignId: number): string[] {
  const after = (last: string): string | null | undefined =>
    db.column<string | null>(
      'SELECT min(audience_id) FROM rolls WHERE campaign_id = ? AND audience_id > ?',
      campaignId,
      last,
    )[0];
  const audiences: string[] = [];
  for (let next = after(''); next; next = after(next)) audiences.push(next);
  return audiences;
}

/**
 * The ids of up to `count` rolls past `fromId`, nearest first. Each audience and visibility is read on its own
 * and the results merged, so that no query has to pass over rolls that the reader may not see.
 */
export function rollIds(
  db: Db,
  query: HistoryQuery,
  direction: Direction,
  fromId: number,
  count: number,
): number[] {
  const ids = query.audienceIds.flatMap((audienceId) =>
    VISIBILITIES.flatMap((visibility) => {
      const userId = isOpenTo(query, visibility) ? query.userId : query.readerId;
      if (query.userId !== undefined && userId !== query.userId) return [];
      const filters = [userId, query.characterId].filter((value) => value !== undefined);
      const sql = streamSql(userId !== undefined, query.characterId !== undefined, direction);
      return db.column<number>(sql, query.campaignId, audienceId, visibility, ...filters, fromId, count);
    }),
  );
  return ids.sort((a, b) => (direction === 'older' ? b - a : a - b)).slice(0, count);
}

function isOpenTo({ readerIsGm }: HistoryQuery, visibility: Visibility): boolean {
  return visibility === 'everyone' || (visibility === 'gm' && readerIsGm);
}

function streamSql(byUser: boolean, byCharacter: boolean, direction: Direction): string {
  const index = byCharacter ? 'rolls_by_character' : byUser ? 'rolls_by_user' : 'rolls_by_place';
  return `SELECT id FROM rolls INDEXED BY ${index} WHERE campaign_id IS ? AND audience_id = ? AND visibility = ?
    ${byUser ? 'AND user_id = ?' : ''} ${byCharacter ? 'AND character_id = ?' : ''}
    AND ${direction === 'older' ? 'id < ? ORDER BY id DESC' : 'id > ? ORDER BY id'} LIMIT ?`;
}
