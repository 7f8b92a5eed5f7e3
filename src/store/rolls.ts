import { abridged } from '../rules/roll/abridge.ts';
import type { RollText } from '../rules/roll/parse.ts';
import type { Roll } from '../rules/roll/roll.ts';
import { clip } from '../rules/words.ts';
import type { Db } from './db.ts';
import { noteEffect } from './undo.ts';

export const VISIBILITIES = ['everyone', 'me', 'gm'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

// Together these hold a row under 32 KB. JSON takes up to six bytes for a character.
const LARGEST_ROLLS = 28_000;
const MOST_SEEDS = 50;
const LONGEST_ROLLER = 256;
const LONGEST_TITLE = 300;
const LONGEST_ACCOUNT = 4200;

const MOST_OPEN_PUSHES = 20;

/** What put an end to pushing a roll. */
export type Closing = 'keep' | 'roll' | 'scene' | 'rest' | 'end' | 'undo';

/** A `/roll` as it was typed. */
export interface Again extends RollText {
  visibility?: Visibility;
  /** It was for a numbered copy in a fight. */
  isCopy?: true;
}

/** One request in the roll log. Only its last roll can be pushed. */
export interface LoggedRoll {
  id: number;
  version: number;
  guildId: string | null;
  channelId: string;
  audienceId: string;
  campaignId: number | null;
  characterId: number | null;
  userId: string;
  /** The character's name, or without one the roller's. */
  roller: string;
  visibility: Visibility;
  at: number;
  /** The seed of the roll, then that of each push, up to `MOST_SEEDS` in all. */
  seeds: string[];
  rolls: Roll[];
  /** In place of `rolls`, for a step of a fight. Its title is plain text. */
  account?: { title: string; text: string };
  pushOpen: boolean;
  closedBy?: Closing;
  /** For as long as it offers Roll again. */
  again?: Again;
}

type NewRoll = Omit<LoggedRoll, 'id' | 'version'> & { parentId?: string | null };

type Row = Omit<LoggedRoll, 'seeds' | 'rolls' | 'account' | 'pushOpen' | 'closedBy' | 'again'> & {
  again: string | null;
  closedBy: Closing | null;
  account: string | null;
  seeds: string;
  rolls: string;
  pushOpen: number;
};

const selecting = (
  rolls: string,
): string => `SELECT id, version, guild_id AS guildId, channel_id AS channelId, audience_id AS audienceId,
  campaign_id AS campaignId, character_id AS characterId, user_id AS userId, roller, visibility, at, seeds,
  ${rolls} AS rolls, account, push_open AS pushOpen, closed_by AS closedBy, again FROM rolls`;
const LAST_ROLL = "json_array(rolls -> '$[#-1]')";

export function getRoll(db: Db, id: number): LoggedRoll | undefined {
  return db.all<Row>(`${selecting('rolls')} WHERE id = ?`, id).map(fromRow)[0];
}

/** Returns the roll whole, though the log may keep less of it. */
export function logRoll(db: Db, roll: NewRoll): LoggedRoll {
  const { guildId, channelId, audienceId, campaignId, characterId, userId, account, at } = roll;
  const roller = clip(roll.roller, LONGEST_ROLLER);
  const id = db.insert(
    `INSERT INTO rolls (visibility, seeds, rolls, push_open, guild_id, channel_id, audience_id, campaign_id,
       character_id, user_id, roller, at, parent_id, again, account) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...changeable(roll),
    ...[guildId, channelId, audienceId, campaignId, characterId, userId, roller, at, roll.parentId ?? null],
    roll.again && JSON.stringify(roll.again),
    account &&
      JSON.stringify({
        title: clip(account.title, LONGEST_TITLE),
        text: clip(account.text, LONGEST_ACCOUNT),
      }),
  );
  noteEffect(db, { kind: 'roll', id });
  return Object.assign({}, roll, { id, version: 1 });
}

export function saveRoll<R extends LoggedRoll>(db: Db, roll: R): R {
  db.run(
    'UPDATE rolls SET version = version + 1, visibility = ?, seeds = ?, rolls = ?, push_open = ?, closed_by = ? WHERE id = ?',
    ...changeable(roll),
    roll.closedBy,
    roll.id,
  );
  return { ...roll, version: roll.version + 1 };
}

export function spendAgain(db: Db, id: number): void {
  db.run('UPDATE rolls SET again = NULL WHERE id = ?', id);
}

/** The newest of them, oldest first. Each holds only the roll that can be pushed, so it must not be saved. */
export function openPushesOf(db: Db, userId: string, guildId: string | null): LoggedRoll[] {
  return db
    .all<Row>(
      `${selecting(LAST_ROLL)} INDEXED BY open_pushes_by_user WHERE push_open AND user_id = ? AND guild_id IS ? ORDER BY id DESC LIMIT ?`,
      userId,
      guildId,
      MOST_OPEN_PUSHES,
    )
    .map(fromRow)
    .reverse();
}

// Left to itself the planner may pick a history index, which holds the closed rolls too.
const OPEN_BY_CAMPAIGN = 'SELECT id FROM rolls INDEXED BY open_pushes_by_campaign WHERE push_open';
const OPEN_BY_USER = 'SELECT id FROM rolls INDEXED BY open_pushes_by_user WHERE push_open';
const CLOSE = 'UPDATE rolls SET push_open = 0, closed_by = ?, version = version + 1';

/** Returns those that it closed. */
export function keepOpenRolls(
  db: Db,
  campaignId: number,
  by: Closing,
  characterIds?: readonly number[],
): number[] {
  if (!characterIds) return close(db, by, `${OPEN_BY_CAMPAIGN} AND campaign_id = ?`, campaignId);
  const theirs = `${OPEN_BY_CAMPAIGN} AND campaign_id = ? AND character_id IN (SELECT value FROM json_each(?))`;
  return close(db, by, theirs, campaignId, JSON.stringify(characterIds));
}

/** Its action was undone. It stays in the log, but leaves the recap. */
export function strikeRoll(db: Db, id: number): void {
  db.run(
    "UPDATE rolls SET undone = 1, push_open = 0, closed_by = 'undo', version = version + 1 WHERE id = ?",
    id,
  );
}

/** What closed it was undone. It stays closed if its roller has rolled again there. */
export function reopenRoll(db: Db, id: number): void {
  // With every column of the index given, only the roller's later rolls are read.
  const later = (index: 'character' | 'user', who: string): string =>
    `EXISTS (SELECT 1 FROM rolls later INDEXED BY rolls_by_${index} WHERE ${who} AND later.audience_id = rolls.audience_id
       AND later.visibility IN ('everyone', 'me', 'gm') AND later.id > rolls.id
       AND later.channel_id = rolls.channel_id AND NOT later.undone)`;
  const hasMovedOn = `iif(character_id NOTNULL, ${later('character', 'later.character_id = rolls.character_id')},
    ${later('user', 'later.user_id = rolls.user_id AND later.campaign_id = rolls.campaign_id AND later.character_id ISNULL')})`;
  db.run(
    `UPDATE rolls SET push_open = NOT ${hasMovedOn}, closed_by = iif(${hasMovedOn}, 'roll', NULL), version = version + 1
     WHERE id = ? AND NOT undone`,
    id,
  );
}

/** Call before saving a push. */
export function rememberPush(db: Db, { id, seeds, rolls }: LoggedRoll): void {
  noteEffect(db, { kind: 'push', id, before: JSON.stringify({ seeds, rolls }) });
}

/** Puts the roll back as it was. The push stays in the log, as an entry of its own. */
export function unpush(db: Db, id: number, before: string): void {
  const pushed = getRoll(db, id);
  if (!pushed) return;
  strikeRoll(db, logRoll(db, pushed).id);
  const earlier = JSON.parse(before) as Pick<LoggedRoll, 'seeds' | 'rolls'>;
  saveRoll(db, { ...pushed, ...earlier, pushOpen: pushed.closedBy === undefined });
}

function close(db: Db, by: Closing, open: string, ...values: (string | number | null)[]): number[] {
  const ids = db.column<number>(open, ...values);
  for (const id of ids) {
    db.run(`${CLOSE} WHERE id = ?`, by, id);
    noteEffect(db, { kind: 'closing', id });
  }
  return ids;
}

/** A campaign's rolls stay for its recap, but can no longer be pushed. */
export function forgetRollsIn(db: Db, channelId: string): void {
  db.run('DELETE FROM rolls WHERE campaign_id IS NULL AND audience_id = ?', channelId);
  db.run(
    'DELETE FROM rolls INDEXED BY loose_rolls_by_parent WHERE campaign_id IS NULL AND parent_id = ?',
    channelId,
  );
  db.run(
    `${CLOSE} WHERE id IN (${OPEN_BY_USER} AND ? IN (channel_id, audience_id, parent_id))`,
    'end',
    channelId,
  );
}

/** Rolling again in a channel keeps the earlier roll of that character or, without one, of that person. */
export function closeEarlierPush(
  db: Db,
  { campaignId, characterId, userId, guildId, channelId }: NewRoll,
): number[] {
  if (characterId === null) {
    const persons = `${OPEN_BY_USER} AND user_id = ? AND guild_id IS ? AND channel_id = ? AND character_id IS NULL`;
    return close(db, 'roll', persons, userId, guildId, channelId);
  }
  const characters = `${OPEN_BY_CAMPAIGN} AND campaign_id = ? AND character_id = ? AND channel_id = ?`;
  return close(db, 'roll', characters, campaignId, characterId, channelId);
}

function changeable({ visibility, seeds, rolls, pushOpen, again }: NewRoll): (string | number)[] {
  const room = LARGEST_ROLLS - (again ? Buffer.byteLength(JSON.stringify(again)) : 0);
  const fits = (json: string): boolean => Buffer.byteLength(json) <= room;
  const whole = JSON.stringify(rolls);
  const kept = fits(whole) ? whole : JSON.stringify(abridged(rolls, (some) => fits(JSON.stringify(some))));
  return [visibility, JSON.stringify(seeds.slice(0, MOST_SEEDS)), kept, Number(pushOpen)];
}

function fromRow(row: Row): LoggedRoll {
  return {
    ...row,
    seeds: JSON.parse(row.seeds),
    rolls: JSON.parse(row.rolls),
    account: row.account === null ? undefined : JSON.parse(row.account),
    pushOpen: row.pushOpen === 1,
    closedBy: row.closedBy ?? undefined,
    again: row.again === null ? undefined : JSON.parse(row.again),
  };
}
