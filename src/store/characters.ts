import { z } from 'zod';
import { blankProfile, changesBetween, type Profile } from '../rules/character/profile.ts';
import { type System, sheetSchema } from '../rules/games/systems.ts';
import { checkedJson } from './checked-json.ts';
import type { Db, Writer } from './db.ts';
import { requireRoomInFights } from './fight-casts.ts';
import { logChanges } from './sheet-changes.ts';
import { remember } from './undo.ts';

// Room for the largest fight as it is and as it was, twice over.
const SHEETS = checkedJson(z.compile(sheetSchema), 1_600_000);

export interface Character<S extends System = System> extends Profile<S> {
  id: number;
  version: number;
  campaignId: number;
  /** Null for an NPC, and for a character whose player has left. */
  ownerId: string | null;
  npc: boolean;
  /** For an NPC: the players know of it. */
  approved: boolean;
  retired: boolean;
  fightId: number | null;
}

export type NewCharacter = Omit<Character, 'id' | 'version' | 'fightId'>;

type Flags = 'npc' | 'approved' | 'retired';
type Contents = Pick<Character, 'portrait' | 'notes' | 'sheet'>;
type Listing = Omit<Character, Flags | keyof Contents> & Record<Flags, number>;
type Listed = [number, number, number, string | null, string, number, number, number, number | null];
type Row = Listing & Omit<Contents, 'sheet'> & { sheet: string };

const LISTING = `id, version, campaign_id AS campaignId, user_id AS ownerId, name, npc, approved, retired,
  fight_id AS fightId`;

/** An NPC that is kept from the players, even by name, until it enters play or is revealed. */
export function isPrepared({ npc, approved }: Pick<Character, 'npc' | 'approved'>): boolean {
  return npc && !approved;
}

export function reveal(writer: Writer, id: number): void {
  const character = getCharacter(writer.db, id);
  if (character && isPrepared(character))
    saveCharacter(writer, { ...character, approved: true }, `Revealed ${character.name}`);
}

export function getCharacter(db: Db, id: number): Character | undefined {
  const row = rowOf(db, id);
  return row && fromRow(row);
}

function rowOf(db: Db, id: number): Row | undefined {
  return db.get(`SELECT ${LISTING}, portrait, notes, sheet FROM characters WHERE id = ?`, id);
}

/** Everyone who has not retired, oldest first. A campaign's characters all have its system. */
export function charactersIn<S extends System>(db: Db, campaign: { id: number; system: S }): Character<S>[] {
  return listCharacters(db, 'campaign_id = ? AND retired = 0', campaign.id) as Character<S>[];
}

/** The same people at half the cost, for a keystroke that needs no sheet. */
export function rosterOf(
  db: Db,
  campaignId: number,
): Pick<Character, 'name' | 'ownerId' | 'npc' | 'approved'>[] {
  return rowsListed(db, 'campaign_id = ? AND retired = 0', campaignId).map(
    ([, , , ownerId, name, npc, approved]) => ({ name, ownerId, npc: npc === 1, approved: approved === 1 }),
  );
}

export function retiredFrom(db: Db, campaignId: number): Character[] {
  return listCharacters(db, 'campaign_id = ? AND retired = 1', campaignId);
}

/** The character that the person has picked, and the newest of their own. */
export function charactersAtHand<S extends System>(
  db: Db,
  { id }: { id: number; system: S },
  userId: string,
): Character<S>[] {
  const picked = 'SELECT character_id FROM chosen_characters WHERE campaign_id = ? AND user_id = ?';
  const newest =
    'SELECT max(id) FROM characters INDEXED BY characters_listed WHERE campaign_id = ? AND retired = 0 AND user_id = ?';
  const where = `campaign_id = ? AND retired = 0 AND id IN ((${picked}), (${newest}))`;
  return listCharacters(db, where, id, id, userId, id, userId) as Character<S>[];
}

/** Retired or not, oldest first. */
export function charactersAmong(db: Db, campaignId: number, ids: readonly number[]): Character[] {
  const where = 'campaign_id = ? AND retired IN (0, 1) AND id IN (SELECT value FROM json_each(?))';
  return listCharacters(db, where, campaignId, JSON.stringify(ids));
}

/** What the sheets take as stored, found without reading them. */
export function sheetBytes(db: Db, characters: readonly { id: number }[]): number {
  const sql =
    'SELECT total(octet_length(sheet)) FROM characters WHERE id IN (SELECT value FROM json_each(?))';
  return db.column<number>(sql, JSON.stringify(characters.map(({ id }) => id)))[0] ?? 0;
}

/**
 * A character's sheet, notes and portrait are read when first used, and spreading it uses them.
 * So pick from a list by name or standing before looking at sheets, and keep no list beyond its action.
 */
export function listCharacters(db: Db, where: string, ...values: (string | number)[]): Character[] {
  return rowsListed(db, where, ...values).map(
    ([id, version, campaignId, ownerId, name, npc, approved, retired, fightId]) => {
      let read: Contents | undefined;
      function contents(): Contents {
        read ??= getCharacter(db, id);
        if (!read) throw new Error(`Character ${id} was deleted before its sheet was read`);
        return read;
      }
      return {
        id,
        version,
        campaignId,
        ownerId,
        name,
        npc: npc === 1,
        approved: approved === 1,
        retired: retired === 1,
        fightId,
        get portrait(): string {
          return contents().portrait;
        },
        get notes(): string {
          return contents().notes;
        },
        get sheet(): Contents['sheet'] {
          return contents().sheet;
        },
      };
    },
  );
}

// One JSON text crosses from SQLite faster than 500 rows do.
function rowsListed(db: Db, where: string, ...values: (string | number)[]): Listed[] {
  const sql = `SELECT json_group_array(json_array(id, version, campaign_id, user_id, name, npc, approved, retired, fight_id))
    FROM characters WHERE ${where}`;
  const rows: Listed[] = JSON.parse(db.column<string>(sql, ...values)[0] ?? '[]');
  return rows.sort(([one], [other]) => one - other);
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
  const row = rowOf(db, character.id);
  if (!row) throw new Error(`Character ${character.id} does not exist`);
  // A fight saves a hundred characters at its end, mostly with their sheets as they were.
  const isSameSheet = JSON.stringify(character.sheet) === row.sheet;
  const before = fromRow(row, isSameSheet ? character.sheet : undefined);
  const sheet = isSameSheet ? row.sheet : SHEETS.write(character.sheet);
  const label = isPrepared(character) ? 'Changed an NPC that is not yet in play' : reason;
  remember(db, { table: 'characters', id: character.id, campaignId: character.campaignId, label });
  db.run(
    `UPDATE characters SET version = version + 1, user_id = ?, name = ?, npc = ?, approved = ?, retired = ?, portrait = ?,
       notes = ?, sheet = ?, fight_id = ? WHERE id = ?`,
    ...toValues(character, sheet),
    character.fightId,
    character.id,
  );
  if (!isSameSheet) requireRoomInFights(db, character, row.sheet, sheet);
  logDifference(writer, before, character, reason);
  return { ...character, version: before.version + 1 };
}

export function logDifference(writer: Writer, before: Character, after: Character, reason: string): void {
  const isAlike = (['name', 'portrait', 'notes', 'sheet'] as const).every(
    (key) => before[key] === after[key],
  );
  const changes = isAlike ? [] : changesBetween(before, after);
  const standingChanged = (['approved', 'retired', 'ownerId'] as const).some(
    (key) => before[key] !== after[key],
  );
  const sheetChanged = (): boolean =>
    !isAlike && JSON.stringify(before.sheet) !== JSON.stringify(after.sheet);
  if (changes.length > 0 || standingChanged || sheetChanged()) logChanges(writer, after.id, reason, changes);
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

function toValues(
  { ownerId, name, npc, approved, retired, portrait, notes, sheet }: NewCharacter,
  stored = SHEETS.write(sheet),
): (string | number | null)[] {
  return [ownerId, name, Number(npc), Number(approved), Number(retired), portrait, notes, stored];
}

function fromRow(row: Row, sheet = SHEETS.read(row.sheet)): Character {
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
