import { z } from 'zod';
import type { Seat } from '../rules/matchups/duel.ts';
import { cardSchema } from '../rules/matchups/schemas.ts';
import type { Db } from './db.ts';

const draftSchema = z
  .strictObject({
    recruit: cardSchema.nullable(),
    send: cardSchema.nullable(),
    face: cardSchema.nullable(),
    buffs: z.array(cardSchema),
    discards: z.array(cardSchema),
  })
  .partial();

/** What a player has tapped but not yet played. */
export type Draft = z.infer<typeof draftSchema>;

export interface PanelState {
  version: number;
  draft: Draft;
}

export function panelState(db: Db, id: number, seat: Seat): PanelState {
  const row = db.get<{ panel: number; draft: string }>(
    'SELECT panel, draft FROM duel_seats WHERE duel_id = ? AND seat = ?',
    id,
    seat,
  );
  return { version: row?.panel ?? 0, draft: draftSchema.parse(JSON.parse(row?.draft ?? '{}')) };
}

export function saveDraft(db: Db, id: number, seat: Seat, draft: Draft): void {
  db.run(
    'UPDATE duel_seats SET draft = ? WHERE duel_id = ? AND seat = ?',
    JSON.stringify(draftSchema.parse(draft)),
    id,
    seat,
  );
}

/** Makes the controls on every panel that this player has been shown so far stale. */
export function retirePanels(db: Db, id: number, seat: Seat): void {
  db.run('UPDATE duel_seats SET panel = panel + 1 WHERE duel_id = ? AND seat = ?', id, seat);
}
