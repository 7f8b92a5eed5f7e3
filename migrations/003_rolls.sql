CREATE TABLE rolls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL DEFAULT 1,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  audience_id TEXT NOT NULL,
  -- A thread's channel. Discord announces no deletion for the threads that go with a channel.
  parent_id TEXT,
  campaign_id INTEGER REFERENCES campaigns ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE SET NULL,
  user_id TEXT NOT NULL,
  -- The character's name, or without one the roller's.
  roller TEXT NOT NULL,
  visibility TEXT NOT NULL CHECK (visibility IN ('everyone', 'me', 'gm')),
  at INTEGER NOT NULL,
  -- JSON: the seed of the roll, then that of each push.
  seeds TEXT NOT NULL,
  rolls TEXT NOT NULL,
  push_open INTEGER NOT NULL
) STRICT;
-- Each ends in the row id, so a page of history is read straight off one of them.
CREATE INDEX rolls_by_place ON rolls (campaign_id, audience_id, visibility);
CREATE INDEX rolls_by_user ON rolls (user_id, campaign_id, audience_id, visibility);
CREATE INDEX rolls_by_character ON rolls (character_id, audience_id, visibility) WHERE character_id IS NOT NULL;
CREATE INDEX loose_rolls_by_server ON rolls (guild_id, at) WHERE campaign_id IS NULL;
CREATE INDEX loose_rolls_by_parent ON rolls (parent_id) WHERE campaign_id IS NULL AND parent_id IS NOT NULL;
CREATE INDEX open_pushes_by_campaign ON rolls (campaign_id, character_id) WHERE push_open;
CREATE INDEX open_pushes_by_user ON rolls (user_id, guild_id, channel_id) WHERE push_open;

-- A GM's call for a roll.
CREATE TABLE asks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  audience_id TEXT NOT NULL,
  -- JSON: the dice text and its options, as the GM typed them.
  text TEXT NOT NULL,
  -- JSON: the call as it read for one character.
  sample TEXT NOT NULL,
  open INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX asks_by_campaign ON asks (campaign_id, open);

CREATE TABLE asked_characters (
  ask_id INTEGER NOT NULL REFERENCES asks ON DELETE CASCADE,
  character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  roll_id INTEGER REFERENCES rolls ON DELETE CASCADE,
  PRIMARY KEY (ask_id, character_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX asked_characters_by_character ON asked_characters (character_id);
CREATE INDEX asked_characters_by_roll ON asked_characters (roll_id);
