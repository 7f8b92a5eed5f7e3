import type { CardName } from '../rules/matchups/cards.ts';
import type { Seat } from '../rules/matchups/duel.ts';
import type { MatchUp } from '../rules/matchups/moves.ts';
import type { Db } from './db.ts';

/** What a player has tapped but not yet played. */
export type Draft = Partial<Omit<MatchUp, 'type'>> & { buffs?: CardName[]; discards?: CardName[] };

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
  return { version: row?.panel ?? 0, draft: JSON.parse(row?.draft ?? '{}') as Draft };
}

export function saveDraft(db: Db, id: number, seat: Seat, draft: Draft): void {
  db.run('UPDATE duel_seats SET draft = ? WHERE duel_id = ? AND seat = ?', JSON.stringify(draft), id, seat);
}

/** Makes the controls on every panel that this player has been shown so far stale. */
export function retirePanels(db: Db, id: number, seat: Seat): void {
  db.run('UPDATE duel_seats SET panel = panel + 1 WHERE duel_id = ? AND seat = ?', id, seat);
}
