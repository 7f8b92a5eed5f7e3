-- Times are milliseconds since 1970. Discord's ids are TEXT, and people's ids stand only in columns.

CREATE TABLE facts (
  name TEXT PRIMARY KEY,
  value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE seen_interactions (
  id TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- An open modal, kept so that a refusal can hand back what was typed.
CREATE TABLE forms (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id TEXT NOT NULL,
  guild_id TEXT,
  control_id TEXT NOT NULL,
  modal TEXT NOT NULL,
  at INTEGER NOT NULL,
  UNIQUE (user_id, control_id)
) STRICT;

CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  errand TEXT NOT NULL,
  subject TEXT NOT NULL,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  message TEXT,
  nonce TEXT NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  due_at INTEGER NOT NULL DEFAULT 0,
  UNIQUE (errand, subject)
) STRICT;
CREATE INDEX outbox_by_channel ON outbox (channel_id, id);

CREATE TABLE boards (
  errand TEXT NOT NULL,
  subject TEXT NOT NULL,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  message_id TEXT NOT NULL,
  -- Raised to ask for the board to be posted anew at the foot of the channel.
  buried INTEGER NOT NULL DEFAULT 0,
  at INTEGER NOT NULL,
  PRIMARY KEY (errand, subject)
) STRICT, WITHOUT ROWID;

-- While a channel is listed here its outbox and its deadlines stand still.
CREATE TABLE paused_channels (
  channel_id TEXT PRIMARY KEY,
  guild_id TEXT,
  since INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE waits (
  turn TEXT NOT NULL,
  subject INTEGER NOT NULL,
  user_id TEXT NOT NULL,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  stamp TEXT NOT NULL,
  since INTEGER NOT NULL,
  pace INTEGER,
  deadline INTEGER,
  -- The next reminder, then the deadline, then NULL.
  alarm INTEGER,
  owed TEXT CHECK (owed IN ('ping', 'reminder')),
  PRIMARY KEY (turn, subject, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX waits_by_user ON waits (user_id, guild_id);
CREATE INDEX waits_by_alarm ON waits (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE preferences (
  user_id TEXT PRIMARY KEY,
  away INTEGER NOT NULL,
  reminders TEXT NOT NULL CHECK (reminders IN ('channel', 'dm', 'off'))
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
  guild_id TEXT PRIMARY KEY,
  left_at INTEGER
) STRICT, WITHOUT ROWID;
