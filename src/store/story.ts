import type { StoryKind } from '../rules/story.ts';
import type { Db, Writer } from './db.ts';

/** Something that happened in public, in plain text, for the recap. */
export interface StoryEntry {
  kind: StoryKind;
  text: string;
  speaker?: string | null;
  /** The place's `audienceId`. Null is the whole campaign. */
  audienceId: string | null;
}

export interface ToldEntry extends StoryEntry {
  speaker: string | null;
  userId: string | null;
  at: number;
}

export function tellStory({ db, now, user }: Writer, campaignId: number, entry: StoryEntry): void {
  db.run(
    'INSERT INTO story (campaign_id, audience_id, user_id, at, kind, speaker, text) VALUES (?, ?, ?, ?, ?, ?, ?)',
    campaignId,
    entry.audienceId,
    user?.id,
    now,
    entry.kind,
    entry.speaker,
    entry.text,
  );
}

export function storyOf(db: Db, campaignId: number): ToldEntry[] {
  return db.all(
    'SELECT audience_id AS audienceId, user_id AS userId, at, kind, speaker, text FROM story WHERE campaign_id = ? ORDER BY id',
    campaignId,
  );
}
