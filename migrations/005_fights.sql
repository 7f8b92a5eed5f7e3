CREATE TABLE fights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL DEFAULT 1,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  parent_id TEXT,
  audience_id TEXT NOT NULL,
  -- An ended fight keeps its row, so that ending it can be undone.
  ended INTEGER NOT NULL DEFAULT 0,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX fights_by_campaign ON fights (campaign_id, ended);
CREATE INDEX fights_by_channel ON fights (channel_id, ended);

-- Turn buttons and deadlines go by this version. It rises when the turn moves, by undo too, but not when
-- someone joins or queues orders, so those leave the buttons on a ping working.
CREATE TABLE fight_turns (
  fight_id INTEGER PRIMARY KEY REFERENCES fights ON DELETE CASCADE,
  version INTEGER NOT NULL,
  turn TEXT NOT NULL
) STRICT;
