import { type System, sheetSchema } from '../rules/games.ts';
import { blankProfile, changesBetween, type Profile } from '../rules/sheet/profile.ts';
import type { Db, Writer } from './db.ts';
import { logChanges } from './sheet-changes.ts';
import { remember } from './undo.ts';

export interface Character<S extends System = System> extends Profile<S> {
  id: number;
  version: number;
  campaignId: number;
  /** Null for an NPC, and for a character whose player has left. */
  ownerId: string | null;
  npc: boolean;
  approved: boolean;
  retired: boolean;
  fightId: number | null;
}

export type NewCharacter = Omit<Character, 'id' | 'version' | 'fightId'>;

type Row = Omit<Character, 'npc' | 'approved' | 'retired' | 'sheet'> &
  Record<'npc' | 'approved' | 'retired', number> & { sheet: string };

const CHARACTERS = `SELECT id, version, campaign_id AS campaignId, user_id AS ownerId, name, npc, approved, retired,
  portrait, notes, sheet, fight_id AS fightId FROM characters`;

export function getCharacter(db: Db, id: number): Character | undefined {
  return db.all<Row>(`${CHARACTERS} WHERE id = ?`, id).map(fromRow)[0];
}

/** Everyone who has not retired, oldest first. A campaign's characters all have its system. */
export function charactersIn<S extends System>(db: Db, campaign: { id: number; system: S }): Character<S>[] {
  return db
    .all<Row>(`${CHARACTERS} WHERE campaign_id = ? AND NOT retired ORDER BY id`, campaign.id)
    .map(fromRow) as Character<S>[];
}

export function retiredFrom(db: Db, campaignId: number): Character[] {
  return db.all<Row>(`${CHARACTERS} WHERE campaign_id = ? AND retired ORDER BY id`, campaignId).map(fromRow);
}

export function charactersOwnedBy(db: Db, userId: string): Character[] {
  return db.all<Row>(`${CHARACTERS} WHERE user_id = ? ORDER BY id`, userId).map(fromRow);
}

export function createCharacter(writer: Writer, character: NewCharacter, reason: string): Character {
  const id = writer.db.insert(
    `INSERT INTO characters (user_id, name, npc, approved, retired, portrait, notes, sheet, campaign_id)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...toValues(character),
    character.campaignId,
  );
  logChanges(writer, id, reason, changesBetween(blankProfile(character.sheet.system), character));
  return { ...character, id, version: 1, fightId: null };
}

/**
 * Saves, logs what changed, and makes it undoable. `reason` is plain text that may be shown to
 * anyone, so it must hold no NPC's numbers.
 */
export function saveCharacter<C extends Character>(writer: Writer, character: C, reason: string): C {
  const { db } = writer;
  const before = getCharacter(db, character.id);
  if (!before) throw new Error(`Character ${character.id} does not exist`);
  remember(db, { table: 'characters', id: character.id, campaignId: character.campaignId, label: reason });
  db.run(
    `UPDATE characters SET version = version + 1, user_id = ?, name = ?, npc = ?, approved = ?, retired = ?, portrait = ?,
       notes = ?, sheet = ?, fight_id = ? WHERE id = ?`,
    ...toValues(character),
    character.fightId,
    character.id,
  );
  logDifference(writer, before, character, reason);
  return { ...character, version: before.version + 1 };
}

export function logDifference(writer: Writer, before: Character, after: Character, reason: string): void {
  const changes = changesBetween(before, after);
  const standingChanged = (['approved', 'retired', 'ownerId'] as const).some(
    (key) => before[key] !== after[key],
  );
  const sheetChanged = JSON.stringify(before.sheet) !== JSON.stringify(after.sheet);
  if (changes.length > 0 || standingChanged || sheetChanged) logChanges(writer, after.id, reason, changes);
}

export function chosenCharacterId(db: Db, campaignId: number, userId: string): number | undefined {
  return db.column<number>(
    'SELECT character_id FROM chosen_characters WHERE campaign_id = ? AND user_id = ?',
    campaignId,
    userId,
  )[0];
}

export function chooseCharacter(db: Db, userId: string, character: Character): void {
  db.run(
    'INSERT OR REPLACE INTO chosen_characters VALUES (?, ?, ?)',
    character.campaignId,
    userId,
    character.id,
  );
}

function toValues({
  ownerId,
  name,
  npc,
  approved,
  retired,
  portrait,
  notes,
  sheet,
}: NewCharacter): (string | number | null)[] {
  return [
    ownerId,
    name,
    Number(npc),
    Number(approved),
    Number(retired),
    portrait,
    notes,
    JSON.stringify(sheetSchema.parse(sheet)),
  ];
}

function fromRow(row: Row): Character {
  const sheet = sheetSchema.parse(JSON.parse(row.sheet));
  return { ...row, npc: row.npc === 1, approved: row.approved === 1, retired: row.retired === 1, sheet };
}

/** The character as an undo step's before-image holds it. */
export function characterIn(image: string, { id, version, campaignId }: Character): Character {
  const { user_id, fight_id, ...same } = JSON.parse(image) as Row & {
    user_id: string | null;
    fight_id: number | null;
  };
  return fromRow({ ...same, id, version, campaignId, ownerId: user_id, fightId: fight_id });
}
