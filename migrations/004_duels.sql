CREATE TABLE duels (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  audience_id TEXT NOT NULL,
  quick INTEGER NOT NULL,
  always_ask INTEGER NOT NULL,
  pace INTEGER,
  -- The computer's level, when it has seat 1.
  level TEXT,
  -- Both NULL while the duel is only a challenge.
  seed TEXT,
  state TEXT,
  events TEXT NOT NULL DEFAULT '[]',
  -- The last move that anyone could see.
  moved_at INTEGER NOT NULL,
  ended_at INTEGER,
  winner INTEGER,
  rematch_id INTEGER REFERENCES duels ON DELETE SET NULL
) STRICT;
CREATE INDEX duels_by_guild ON duels (guild_id, ended_at);
CREATE INDEX duels_by_rematch ON duels (rematch_id) WHERE rematch_id IS NOT NULL;

CREATE TABLE duel_seats (
  duel_id INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
  seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
  -- NULL for the computer, an open challenge's empty seat, and a person whose data was deleted.
  user_id TEXT,
  name TEXT NOT NULL,
  -- Each seat has its own version, so that one player's controls say nothing of the other's presses.
  panel INTEGER NOT NULL DEFAULT 0,
  -- Cards tapped on the panel but not yet played.
  draft TEXT NOT NULL DEFAULT '{}',
  PRIMARY KEY (duel_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX duel_seats_by_user ON duel_seats (user_id);

CREATE TABLE duel_moves (
  duel_id INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
  number INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  move TEXT NOT NULL,
  PRIMARY KEY (duel_id, number)
) STRICT, WITHOUT ROWID;
