import { hash } from 'node:crypto';
import type { Db } from './db.ts';

const UNDO_DEPTH = 20;

/** These tables have `id` and `version` columns, and their rows are updated, never deleted, during play. */
export interface RowKey {
  table: 'characters' | 'fights';
  id: number;
}

interface Touch extends RowKey {
  campaignId: number;
  /** What the action was, in plain text that anyone may see. An action's first label names its step. */
  label: string;
  /** Pass true after inserting a row whose creation can be undone. */
  created?: boolean;
  /** The channel whose undo this belongs to, where that may not be the one that the action came from. */
  channelId?: string;
}

export interface UndoStep {
  id: number;
  campaignId: number;
  channelId: string;
  label: string;
  at: number;
}

export interface Image extends RowKey {
  before: string | null;
  afterHash: string;
}

const STEPS = 'SELECT id, campaign_id AS campaignId, channel_id AS channelId, label, at FROM undo_steps';

// Filled and emptied within one synchronous transaction.
const journals = new WeakMap<Db, (Touch & { before: string | null })[]>();

/** Call before changing a row. */
export function remember(db: Db, touch: Touch): void {
  const journal = journals.get(db);
  if (!journal || journal.some(({ table, id }) => table === touch.table && id === touch.id)) return;
  journal.push({ ...touch, before: touch.created ? null : imageOf(db, touch) });
}

/** Runs an action, and records whatever it remembered as one step of the channel's undo. */
export function recordingUndo<T>(db: Db, channelId: string, now: number, action: () => T): T {
  const journal: (Touch & { before: string | null })[] = [];
  journals.set(db, journal);
  try {
    const result = action();
    const changed = journal
      .map((touch) => ({ ...touch, after: imageOf(db, touch) }))
      .filter(({ before, after }) => before !== after);
    for (const campaignId of new Set(changed.map((touch) => touch.campaignId))) {
      const own = journal.filter((touch) => touch.campaignId === campaignId);
      const home = own.find((touch) => touch.channelId)?.channelId ?? channelId;
      const stepId = addStep(db, { campaignId, channelId: home, label: own[0]?.label ?? '', at: now });
      for (const { table, id, before, after } of changed.filter((touch) => touch.campaignId === campaignId)) {
        db.run('INSERT INTO undo_images VALUES (?, ?, ?, ?, ?)', stepId, table, id, before, hashOf(after));
      }
    }
    return result;
  } finally {
    journals.delete(db);
  }
}

/** Leaves the running action out of undo. */
export function forgoUndo(db: Db): void {
  journals.delete(db);
}

export function latestStep(db: Db, campaignId: number, channelId: string): UndoStep | undefined {
  return db.get(
    `${STEPS} WHERE campaign_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1`,
    campaignId,
    channelId,
  );
}

export function getStep(db: Db, id: number): UndoStep | undefined {
  return db.get(`${STEPS} WHERE id = ?`, id);
}

export function imagesOf(db: Db, stepId: number): Image[] {
  return db.all(
    'SELECT table_name AS "table", row_id AS id, before, after_hash AS afterHash FROM undo_images WHERE step_id = ?',
    stepId,
  );
}

/** The latest step that changed one of this step's rows after it. */
export function laterStepOn(db: Db, stepId: number): UndoStep | undefined {
  return db.get(
    `${STEPS} WHERE id = (SELECT max(later.step_id) FROM undo_images own JOIN undo_images later USING (table_name, row_id)
       WHERE own.step_id = ? AND later.step_id > own.step_id)`,
    stepId,
  );
}

export function isAsLeft(db: Db, image: Image): boolean {
  return hashOf(imageOf(db, image)) === image.afterHash;
}

/** Puts the rows back. Their versions still rise, so that no old control comes back to life. */
export function revertStep(db: Db, stepId: number): void {
  for (const { table, id, before } of imagesOf(db, stepId)) {
    if (before === null) {
      db.run(`DELETE FROM ${table} WHERE id = ?`, id);
      continue;
    }
    const row = JSON.parse(before) as Record<string, string | number | null>;
    const assignments = Object.keys(row).map((column) => `"${column}" = ?`);
    db.run(
      `UPDATE ${table} SET version = version + 1, ${assignments.join(', ')} WHERE id = ?`,
      ...Object.values(row),
      id,
    );
  }
  db.run('DELETE FROM undo_steps WHERE id = ?', stepId);
}

function addStep(db: Db, { campaignId, channelId, label, at }: Omit<UndoStep, 'id'>): number {
  const id = db.insert(
    'INSERT INTO undo_steps (campaign_id, channel_id, label, at) VALUES (?, ?, ?, ?)',
    campaignId,
    channelId,
    label,
    at,
  );
  db.run(
    `DELETE FROM undo_steps WHERE id IN
       (SELECT id FROM undo_steps WHERE campaign_id = ? AND channel_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${UNDO_DEPTH})`,
    campaignId,
    channelId,
  );
  return id;
}

function imageOf(db: Db, { table, id }: RowKey): string | null {
  const row = db.get<object>(`SELECT * FROM ${table} WHERE id = ?`, id);
  return row ? JSON.stringify({ ...row, id: undefined, version: undefined }) : null;
}

function hashOf(image: string | null): string {
  return hash('sha256', image ?? '', 'base64');
}
