CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL DEFAULT 1,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  system TEXT NOT NULL,
  name TEXT NOT NULL,
  house_rules TEXT NOT NULL,
  pace INTEGER,
  scene INTEGER NOT NULL DEFAULT 1,
  ended_at INTEGER
) STRICT;
CREATE INDEX campaigns_by_guild ON campaigns (guild_id);

CREATE TABLE campaign_channels (
  channel_id TEXT PRIMARY KEY,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX campaign_channels_by_campaign ON campaign_channels (campaign_id);

CREATE TABLE gms (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  user_id TEXT NOT NULL,
  seat INTEGER NOT NULL,
  PRIMARY KEY (campaign_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX gms_by_user ON gms (user_id);

CREATE TABLE characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL DEFAULT 1,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  -- NULL for an NPC, and for a character whose player has left.
  user_id TEXT,
  name TEXT NOT NULL,
  npc INTEGER NOT NULL,
  approved INTEGER NOT NULL,
  retired INTEGER NOT NULL DEFAULT 0,
  portrait TEXT NOT NULL,
  notes TEXT NOT NULL,
  sheet TEXT NOT NULL,
  fight_id INTEGER
) STRICT;
CREATE INDEX characters_by_campaign ON characters (campaign_id);
CREATE INDEX characters_by_user ON characters (user_id);

CREATE TABLE chosen_characters (
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  user_id TEXT NOT NULL,
  character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  PRIMARY KEY (campaign_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE sheet_changes (
  id INTEGER PRIMARY KEY,
  character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  user_id TEXT,
  at INTEGER NOT NULL,
  reason TEXT NOT NULL,
  changes TEXT NOT NULL
) STRICT;
CREATE INDEX sheet_changes_by_character ON sheet_changes (character_id, id);

-- Work in progress: a character being built, an import or a purchase waiting for a yes.
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL DEFAULT 1,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  user_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX drafts_by_campaign ON drafts (campaign_id, kind);

CREATE TABLE story (
  id INTEGER PRIMARY KEY,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  audience_id TEXT,
  user_id TEXT,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  speaker TEXT,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX story_by_campaign ON story (campaign_id, id);

CREATE TABLE undo_steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  label TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX undo_steps_by_channel ON undo_steps (campaign_id, channel_id, id);

CREATE TABLE undo_images (
  step_id INTEGER NOT NULL REFERENCES undo_steps ON DELETE CASCADE,
  table_name TEXT NOT NULL,
  row_id INTEGER NOT NULL,
  -- NULL if the step created the row.
  before TEXT,
  after_hash TEXT NOT NULL,
  PRIMARY KEY (step_id, table_name, row_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX undo_images_by_row ON undo_images (table_name, row_id, step_id);
