import { z } from 'zod';
import { DAY, MINUTE } from '../duration.ts';
import { GAMES, SYSTEMS } from '../games.ts';
import { houseRulesSchema } from '../house-rules.ts';
import { refuse } from '../refusal.ts';
import { profileSchema } from '../sheet/profile.ts';
import { amountSchema, checkedList, nameSchema } from '../sheet/values.ts';
import { STORY_KINDS } from '../story.ts';
import { parseJson, readExport, toExport } from './json.ts';

export const LARGEST_CAMPAIGN_FILE = 10 * 2 ** 20;
export const MOST_CHARACTERS = 500;
export const MOST_GMS = 10;

const discordId = z.string().regex(/^\d{17,20}$/);
const time = z.int().min(0).max(8.64e15);
const fieldValue = z.union([amountSchema, z.string()]);

const changeSchema = z.strictObject({
  userId: discordId.nullable(),
  at: time,
  reason: z.string(),
  changes: z.array(z.strictObject({ field: z.string(), from: fieldValue, to: fieldValue })),
});

const characterSchema = profileSchema.extend({
  ownerId: discordId.nullable(),
  npc: z.boolean(),
  approved: z.boolean(),
  retired: z.boolean(),
  /** Whether their player had picked them with `/character use`. */
  chosen: z.boolean(),
  log: z.array(changeSchema),
});

const entrySchema = z.strictObject({
  kind: z.enum(STORY_KINDS),
  text: z.string(),
  speaker: z.string().nullable(),
  audienceId: z.string().max(20).nullable(),
  userId: discordId.nullable(),
  at: time,
});

const campaignFileSchema = z.strictObject({
  name: nameSchema,
  system: z.enum(SYSTEMS),
  houseRules: houseRulesSchema,
  pace: z
    .int()
    .min(5 * MINUTE)
    .max(30 * DAY)
    .nullable(),
  scene: z.int().min(1).max(1e9),
  gmIds: z.array(discordId).max(MOST_GMS),
  characters: z.array(characterSchema),
  story: z.array(entrySchema),
});

export type CampaignFile = z.infer<typeof campaignFileSchema>;

/** A file too large to import is no use, so the sheets' logs and then the oldest of the story make way. */
export function exportCampaign(campaign: CampaignFile): { text: string; isWhole: boolean } {
  let kept = campaign;
  for (;;) {
    const text = toExport('scouter-campaign', kept, 0);
    if (Buffer.byteLength(text) <= LARGEST_CAMPAIGN_FILE) return { text, isWhole: kept === campaign };
    if (kept === campaign)
      kept = { ...kept, characters: kept.characters.map((character) => ({ ...character, log: [] })) };
    else if (kept.story.length > 0)
      kept = { ...kept, story: kept.story.slice(Math.ceil(kept.story.length / 4)) };
    else refuse('The sheets alone are over 10 MiB. Export them one at a time with /character export.');
  }
}

export function readCampaign(text: string): CampaignFile {
  const campaign = readExport(parseJson(text), 'scouter-campaign', campaignFileSchema);
  const stranger = campaign.characters.find(({ sheet }) => sheet.system !== campaign.system);
  if (stranger)
    refuse(`${stranger.name}’s sheet is not for ${GAMES[campaign.system].title}. Take it out of the file.`);
  checkedList(
    campaign.characters.filter(({ retired }) => !retired),
    'characters',
    MOST_CHARACTERS,
  );
  return campaign;
}
