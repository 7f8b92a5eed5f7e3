import type { HouseRules, System } from '../rules/games/systems.ts';
import { houseRulesSchema } from '../rules/games/systems.ts';
import type { Db } from './db.ts';
import { homeAt } from './homes.ts';

export interface Campaign<S extends System = System> {
  id: number;
  version: number;
  guildId: string;
  /** Its home, which gets its notices: at first, where it was started. */
  channelId: string;
  system: S;
  name: string;
  houseRules: HouseRules;
  /** Milliseconds allowed for a turn. */
  pace: number | null;
  scene: number;
  endedAt: number | null;
  /** The GM, then any co-GMs. */
  gmIds: string[];
}

export type NewCampaign = Omit<Campaign, 'id' | 'version' | 'endedAt'>;

type Row = Omit<Campaign, 'houseRules' | 'gmIds'> & { houseRules: string };

export function getCampaign(db: Db, id: number): Campaign | undefined {
  const row = db.get<Row>(
    `SELECT id, version, guild_id AS guildId, channel_id AS channelId, system, name, house_rules AS houseRules, pace,
       scene, ended_at AS endedAt FROM campaigns WHERE id = ?`,
    id,
  );
  if (!row) return undefined;
  const gmIds = db.column<string>('SELECT user_id FROM gms WHERE campaign_id = ? ORDER BY seat', id);
  return { gmIds, ...row, houseRules: houseRulesSchema.parse(JSON.parse(row.houseRules)) };
}

/** The campaign of this very channel or thread, else that of its parent. */
export function campaignAt(
  db: Db,
  place: { channelId: string; parentId?: string | null },
): Campaign | undefined {
  const home = homeAt(db, place);
  return home && getCampaign(db, home.campaignId);
}

/** Those that have not ended. */
export function campaignsIn(db: Db, guildId: string | null): Campaign[] {
  const ids = db.column<number>('SELECT id FROM campaigns WHERE guild_id = ? AND ended_at IS NULL', guildId);
  return ids.flatMap((id) => getCampaign(db, id) ?? []);
}

export function campaignsRunBy(db: Db, userId: string): Campaign[] {
  return db
    .column<number>('SELECT campaign_id FROM gms WHERE user_id = ?', userId)
    .flatMap((id) => getCampaign(db, id) ?? []);
}

/** Those that this person ran, the last to end first. */
export function endedCampaigns(db: Db, guildId: string | null, userId: string, most: number): Campaign[] {
  const ids = db.column<number>(
    `SELECT id FROM campaigns JOIN gms ON campaign_id = id WHERE guild_id = ? AND user_id = ? AND ended_at NOTNULL
     ORDER BY ended_at DESC, id DESC LIMIT ?`,
    ...[guildId, userId, most],
  );
  return ids.flatMap((id) => getCampaign(db, id) ?? []);
}

export function createCampaign(db: Db, campaign: NewCampaign): Campaign {
  return openCampaign(db, reserveCampaign(db, campaign, 0));
}

/** Until it is opened it counts as ended, with no GM and no channel. So one that is never opened is pruned. */
export function reserveCampaign(db: Db, campaign: NewCampaign, now: number): Campaign {
  const { guildId, channelId, system, name, houseRules, pace, scene } = campaign;
  const id = db.insert(
    'INSERT INTO campaigns (guild_id, channel_id, system, name, house_rules, pace, scene, ended_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ...[guildId, channelId, system, name, JSON.stringify(houseRules), pace, scene, now],
  );
  return { ...campaign, id, version: 1, endedAt: now };
}

export function openCampaign(db: Db, campaign: Campaign): Campaign {
  const { id, name, channelId, gmIds } = campaign;
  db.run('UPDATE campaigns SET name = ?, ended_at = NULL WHERE id = ?', name, id);
  seatGms(db, id, gmIds);
  linkChannel(db, id, channelId);
  return { ...campaign, endedAt: null };
}

export function saveCampaign(db: Db, campaign: Campaign): Campaign {
  const { id, channelId, name, houseRules, pace, scene, endedAt, gmIds } = campaign;
  db.run(
    `UPDATE campaigns SET version = version + 1, channel_id = ?, name = ?, house_rules = ?, pace = ?, scene = ?, ended_at = ?
     WHERE id = ?`,
    channelId,
    name,
    JSON.stringify(houseRules),
    pace,
    scene,
    endedAt,
    id,
  );
  seatGms(db, id, gmIds);
  return { ...campaign, version: campaign.version + 1 };
}

export function channelsOf(db: Db, campaignId: number): string[] {
  return db.column('SELECT channel_id FROM campaign_channels WHERE campaign_id = ?', campaignId);
}

export function linkChannel(db: Db, campaignId: number, channelId: string): void {
  db.run('INSERT INTO campaign_channels VALUES (?, ?)', channelId, campaignId);
}

export function unlinkChannel(db: Db, channelId: string): void {
  db.run('DELETE FROM campaign_channels WHERE channel_id = ?', channelId);
}

function seatGms(db: Db, campaignId: number, userIds: readonly string[]): void {
  db.run('DELETE FROM gms WHERE campaign_id = ?', campaignId);
  for (const [seat, userId] of userIds.entries())
    db.run('INSERT INTO gms VALUES (?, ?, ?)', campaignId, userId, seat);
}
