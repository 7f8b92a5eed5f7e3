import type { Db } from './db.ts';

// A campaign's home is the channel that gets its notices. No control depends on it, so a move keeps the version.

export function homeAt(
  db: Db,
  { channelId, parentId }: { channelId: string; parentId?: string | null },
): { campaignId: number; channelId: string } | undefined {
  const sql = `SELECT id AS campaignId, campaigns.channel_id AS channelId FROM campaign_channels links
    JOIN campaigns ON id = campaign_id WHERE links.channel_id = ?`;
  return db.get(sql, channelId) ?? (parentId ? db.get(sql, parentId) : undefined);
}

/** The notices that waited for the old home go along. */
export function moveHome(db: Db, campaignId: number, from: string, to: string): void {
  db.run('UPDATE campaigns SET channel_id = ? WHERE id = ?', to, campaignId);
  db.run('UPDATE outbox SET channel_id = ? WHERE channel_id = ?', to, from);
}

/** A campaign that made its home in a forum post falls back on a linked channel when the post goes. */
export function leaveHome(db: Db, guildId: string | null, channelId: string): void {
  const links = 'SELECT channel_id FROM campaign_channels WHERE campaign_id = campaigns.id';
  db.run(
    `UPDATE campaigns SET channel_id = (${links})
     WHERE guild_id = ? AND channel_id = ? AND EXISTS (${links}) AND channel_id NOT IN (${links})`,
    ...[guildId, channelId],
  );
}
