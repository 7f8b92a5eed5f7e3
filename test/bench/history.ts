import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { historyPage } from '../../commands/history/page.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { DEFAULT_HOUSE_RULES } from '../../src/rules/house-rules.ts';
import { parseRolls } from '../../src/rules/roll/parse.ts';
import { rollChecks } from '../../src/rules/roll/roll.ts';
import { createCampaign } from '../../src/store/campaigns.ts';
import { openDatabase } from '../../src/store/open.ts';

const SIZES = [1000, 1_000_000];
const PAGES = 300;

/** The hard case: after the first 100, every roll is one that the reader may not see. */
function fill(db, campaignId: number, from: number, to: number): void {
  const rolls = rollChecks(parseRolls({ dice: '3d6' }), seededDice('bench'), DEFAULT_HOUSE_RULES);
  db.run(
    `WITH RECURSIVE n (i) AS (SELECT CAST(? AS INTEGER) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)
     INSERT INTO rolls (guild_id, channel_id, audience_id, campaign_id, user_id, roller, visibility, at, seeds, rolls, push_open)
     SELECT 'guild', 'here', iif(i < 100 OR i % 2, 'here', 'secret'), ?, 'player ' || (i % 5), 'Kale',
       iif(i < 100 OR NOT i % 2, 'everyone', 'gm'), i, '[]', ?, 0 FROM n`,
    ...[from, to, campaignId, JSON.stringify(rolls)],
  );
}

function medianPageTime(db): number {
  const user = { id: 'reader', canRead: () => false };
  const ctx = { db, user, place: { guildId: 'guild', channelId: 'here', audienceId: 'here' } };
  const times = Array.from({ length: PAGES }, (_, page) => {
    const start = performance.now();
    historyPage(ctx, page % 2 ? { userId: 'player 1' } : {}, 'older', Number.MAX_SAFE_INTEGER);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[PAGES / 2];
}

export async function benchHistory(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'scouter-'));
  const { db, close } = openDatabase(join(folder, 'bench.db'));
  try {
    const place = { guildId: 'guild', channelId: 'here' };
    const settings = {
      system: 'zt',
      name: 'Bench',
      houseRules: DEFAULT_HOUSE_RULES,
      pace: null,
      scene: 1,
      gmIds: [],
    };
    const { id } = createCampaign(db, { ...place, ...settings });
    const [small, large] = SIZES.map((size, at) => {
      fill(db, id, SIZES[at - 1] ?? 0, size);
      medianPageTime(db);
      return medianPageTime(db);
    });
    console.log(
      `History: a page takes ${(large / small).toFixed(2)} times as long at 1,000,000 rolls as at 1,000 (median ${large.toFixed(2)} ms against ${small.toFixed(2)} ms)`,
    );
  } finally {
    close();
    rmSync(folder, { recursive: true, force: true });
  }
}
