import { hash } from 'node:crypto';
import type { Db } from './db.ts';

const UNDO_DEPTH = 20;

/** The label of a change to a fight that is nobody else's business, such as orders. It is no step, and blocks none. */
export const ASIDE = 'Private plans';

/** These tables have `id` and `version` columns, and their rows are updated, never deleted, during play. */
export interface RowKey {
  table: 'characters' | 'fights' | 'campaigns' | 'counters' | 'marks';
  id: number;
}

/** Where play changes only a part of a row. */
const COLUMNS: Partial<Record<RowKey['table'], string>> = { campaigns: 'scene' };

interface Touch extends RowKey {
  campaignId: number;
  /** What the action was, in plain text that anyone may see. A step is named by all of its labels. */
  label: string;
  /** Pass true after inserting a row whose creation can be undone. */
  created?: boolean;
  /** The channel whose undo this belongs to, where that may not be the one that the action came from. */
  channelId?: string;
}

/** Something that goes with a step if there is one, but neither makes one nor stands in the way of undoing it. */
export interface Effect {
  kind: 'story' | 'message' | 'roll' | 'push' | 'closing';
  id: number;
  /** What a message showed, unless it is new, or the roll before a push. */
  before?: string | null;
}

interface Journal {
  touches: Touch[];
  rows: Map<string, Touch & { before: string | null }>;
  effects: Effect[];
  isForgone: boolean;
}

// Filled and emptied within one synchronous transaction.
const journals = new WeakMap<Db, Journal>();

/** Call before changing a row. */
export function remember(db: Db, touch: Touch): void {
  const journal = journals.get(db);
  if (!journal) return;
  journal.touches.push(touch);
  if (!journal.rows.has(keyOf(touch)))
    journal.rows.set(keyOf(touch), { before: touch.created ? null : imageOf(db, touch), ...touch });
}

export function noteEffect(db: Db, effect: Effect): void {
  journals.get(db)?.effects.push(effect);
}

/** What this tells, rolls and sends stands, even if the rest of the action is undone. */
export function beyondUndo<T>(db: Db, work: () => T): T {
  const effects = journals.get(db)?.effects ?? [];
  const { length } = effects;
  const result = work();
  effects.length = length;
  return result;
}

/** Leaves the running action out of undo. */
export function forgoUndo(db: Db): void {
  const journal = journals.get(db);
  if (journal) journal.isForgone = true;
}

/** Whether the running action has done anything that could be undone. */
export function isUndoable(db: Db): boolean {
  const journal = journals.get(db);
  return journal !== undefined && !journal.isForgone && journal.touches.some(isDeed);
}

/** Runs an action, and records whatever it remembered as one step of the channel's undo. */
export function recordingUndo<T>(db: Db, channelId: string, now: number, action: () => T): T {
  const journal: Journal = { touches: [], rows: new Map(), effects: [], isForgone: false };
  journals.set(db, journal);
  try {
    const result = action();
    if (journal.rows.size > 0) record(db, journal, channelId, now);
    return result;
  } finally {
    journals.delete(db);
  }
}

export function imageOf(db: Db, { table, id }: RowKey): string | null {
  const row = db.get<object>(`SELECT ${COLUMNS[table] ?? '*'} FROM ${table} WHERE id = ?`, id);
  return row ? JSON.stringify({ ...row, id: undefined, version: undefined }) : null;
}

export function hashOf(image: string | null): string {
  return hash('sha256', image ?? '', 'base64');
}

function record(db: Db, { touches, rows, effects, isForgone }: Journal, channelId: string, at: number): void {
  const deeds = touches.filter(isDeed);
  const done = new Set(deeds.map(keyOf));
  const changed = [...rows.values()]
    .filter((row) => !(isForgone && done.has(keyOf(row))))
    .map((row) => ({ after: imageOf(db, row), ...row }))
    .filter(({ before, after }) => before !== after);
  for (const row of changed.filter((one) => !done.has(keyOf(one)))) letPass(db, row, row.before, row.after);

  const images = changed.filter((row) => done.has(keyOf(row)));
  for (const campaignId of new Set(images.map((row) => row.campaignId))) {
    const own = deeds.filter((touch) => touch.campaignId === campaignId);
    const home = own.find((touch) => touch.channelId)?.channelId ?? channelId;
    const stepId = addStep(db, campaignId, home, namesOf(own), at);
    for (const { table, id, before, after } of images.filter((row) => row.campaignId === campaignId)) {
      const values = [stepId, table, id, before, hashOf(after)];
      db.run('INSERT INTO undo_images VALUES (?, ?, ?, ?, ?, NULL)', ...values);
    }
    for (const { kind, id, before } of effects.splice(0)) {
      if (kind === 'story') db.run('UPDATE story SET step_id = ? WHERE id = ?', stepId, id);
      else db.run('INSERT OR IGNORE INTO undo_effects VALUES (?, ?, ?, ?)', stepId, kind, id, before);
    }
  }
}

/** The row's latest step accepts the change, and keeps what it had left so that the change can be told from its own. */
function letPass(db: Db, { table, id }: RowKey, before: string | null, after: string | null): void {
  db.run(
    `UPDATE undo_images SET left_as = coalesce(left_as, ?), after_hash = ?
     WHERE table_name = ? AND row_id = ? AND after_hash = ?
       AND step_id = (SELECT max(step_id) FROM undo_images WHERE table_name = ? AND row_id = ?)`,
    ...[before, hashOf(after), table, id, hashOf(before), table, id],
  );
}

/** One deed saves several rows under one label, but a fight only once. */
function namesOf(touches: readonly Touch[]): string[] {
  const named = new Set<string>();
  const fought = new Set<string>();
  return touches.flatMap(({ table, label, created }) => {
    const isTurn = table === 'fights' && !created;
    const isNew = !named.has(label) || (isTurn && fought.has(label));
    named.add(label);
    if (isTurn) fought.add(label);
    return isNew ? [label] : [];
  });
}

function addStep(db: Db, campaignId: number, channelId: string, deeds: string[], at: number): number {
  const id = db.insert(
    'INSERT INTO undo_steps (campaign_id, channel_id, label, deeds, at) VALUES (?, ?, ?, ?, ?)',
    ...[campaignId, channelId, deeds[0], JSON.stringify(deeds), at],
  );
  db.run(
    `DELETE FROM undo_steps WHERE id IN
       (SELECT id FROM undo_steps WHERE campaign_id = ? AND channel_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${UNDO_DEPTH})`,
    campaignId,
    channelId,
  );
  return id;
}

function isDeed({ label }: Touch): boolean {
  return label !== ASIDE;
}

function keyOf({ table, id }: RowKey): string {
  return `${table} ${id}`;
}
