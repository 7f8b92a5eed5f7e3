import type { Level } from '../rules/matchups/computer/index.ts';
import {
  type BySeat,
  bySeat,
  type Duel,
  type DuelOptions,
  SEATS,
  type Seat,
} from '../rules/matchups/duel.ts';
import type { DuelEvent } from '../rules/matchups/events.ts';
import type { MadeMove } from '../rules/matchups/replay.ts';
import { duelSchema, eventsSchema, moveSchema } from '../rules/matchups/schemas.ts';
import { checkedJson } from './checked-json.ts';
import type { Db } from './db.ts';

// Room for a few dozen duels in play.
const EVENTS = checkedJson(eventsSchema, 200_000);
const STATES = checkedJson(duelSchema, 60_000);

export interface Player {
  /** Null for the computer, an open challenge's empty seat, and a person whose data was deleted. */
  userId: string | null;
  name: string;
}

/** Everything about a duel that anyone may know. Seat 0 is the challenger. */
export interface Match {
  id: number;
  guildId: string | null;
  channelId: string;
  audienceId: string;
  /** Whether its channel is a thread that was opened for it. */
  hasThread: boolean;
  options: DuelOptions;
  pace: number | null;
  /** The computer's level, when it has seat 1. */
  level: Level | null;
  players: BySeat<Player>;
  /** Empty while the duel is only a challenge. */
  events: DuelEvent[];
  movedAt: number;
  endedAt: number | null;
  rematchId: number | null;
}

/** Enough to list a duel, without reading what happened in it. */
export type Billing = Pick<Match, 'id' | 'guildId' | 'channelId' | 'audienceId' | 'level' | 'players'>;

export type Terms = Pick<
  Match,
  'guildId' | 'channelId' | 'audienceId' | 'options' | 'pace' | 'level' | 'players'
>;

export interface Secrets {
  seed: string;
  duel: Duel;
}

type Row = Omit<Match, 'options' | 'players' | 'events' | 'hasThread'> & {
  hasThread: number;
  quick: number;
  alwaysAsk: number;
  events: string;
};

export function createMatch(db: Db, terms: Terms, now: number): Match {
  const { guildId, channelId, audienceId, options, pace, level, players } = terms;
  const id = db.insert(
    'INSERT INTO duels (guild_id, channel_id, audience_id, quick, always_ask, pace, level, moved_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    guildId,
    channelId,
    audienceId,
    Number(options.quick),
    Number(options.alwaysAsk),
    pace,
    level,
    now,
  );
  for (const seat of SEATS) seatPlayer(db, id, seat, players[seat]);
  return { ...terms, id, hasThread: false, events: [], movedAt: now, endedAt: null, rematchId: null };
}

export function seatPlayer(db: Db, id: number, seat: Seat, { userId, name }: Player): void {
  db.run(
    `INSERT INTO duel_seats (duel_id, seat, user_id, name) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET user_id = excluded.user_id, name = excluded.name`,
    id,
    seat,
    userId,
    name,
  );
}

export function getMatch(db: Db, id: number): Match | undefined {
  const row = db.get<Row>(
    `SELECT id, guild_id AS guildId, channel_id AS channelId, audience_id AS audienceId, quick, always_ask AS alwaysAsk, pace, level, events,
       has_thread AS hasThread, moved_at AS movedAt, ended_at AS endedAt, rematch_id AS rematchId FROM duels WHERE id = ?`,
    id,
  );
  if (!row) return undefined;
  const { quick, alwaysAsk, events, ...same } = row;
  return {
    options: { quick: quick === 1, alwaysAsk: alwaysAsk === 1 },
    players: playersIn(db, id),
    events: EVENTS.read(events),
    ...same,
    hasThread: row.hasThread === 1,
  };
}

export function playersIn(db: Db, id: number): BySeat<Player> {
  const seated = db.all<Player>(
    'SELECT user_id AS userId, name FROM duel_seats WHERE duel_id = ? ORDER BY seat',
    id,
  );
  return bySeat((seat) => seated[seat] ?? { userId: null, name: '' });
}

export function saveMatch(
  db: Db,
  { id, channelId, hasThread, events, movedAt, endedAt, rematchId }: Match,
): void {
  const winner = events.find((event) => event.type === 'end')?.outcome.winner;
  db.run(
    'UPDATE duels SET channel_id = ?, has_thread = ?, events = ?, moved_at = ?, ended_at = ?, winner = ?, rematch_id = ? WHERE id = ?',
    channelId,
    Number(hasThread),
    EVENTS.write(events),
    movedAt,
    endedAt,
    winner,
    rematchId,
    id,
  );
}

export function deleteMatch(db: Db, id: number): void {
  db.run('DELETE FROM duels WHERE id = ?', id);
}

export function secretsOf(db: Db, id: number): Secrets {
  const row = db.get<{ seed: string; state: string }>(
    'SELECT seed, state FROM duels WHERE id = ? AND state NOTNULL',
    id,
  );
  if (!row) throw new Error(`Duel ${id} has not been dealt`);
  return { seed: row.seed, duel: STATES.read(row.state) };
}

export function saveSecrets(db: Db, id: number, { seed, duel }: Secrets): void {
  db.run('UPDATE duels SET seed = ?, state = ? WHERE id = ?', seed, STATES.write(duel), id);
}

/** Returns the move's number, counted from 1. */
export function logMove(db: Db, id: number, { seat, move }: MadeMove): number {
  const [number = 1] = db.column<number>('SELECT count(*) + 1 FROM duel_moves WHERE duel_id = ?', id);
  db.run(
    'INSERT INTO duel_moves VALUES (?, ?, ?, ?)',
    id,
    number,
    seat,
    JSON.stringify(moveSchema.parse(move)),
  );
  return number;
}

export function movesIn(db: Db, id: number): MadeMove[] {
  return db
    .all<{ seat: Seat; move: string }>(
      'SELECT seat, move FROM duel_moves WHERE duel_id = ? ORDER BY number',
      id,
    )
    .map(({ seat, move }) => ({ seat, move: moveSchema.parse(JSON.parse(move)) }));
}
