import { command, option, required } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { followedBy, reply, whisper } from '../../src/app/outcome.ts';
import { bold, lines } from '../../src/discord/markdown.ts';
import type { Message } from '../../src/discord/message.ts';
import {
  type CampaignFile,
  exportCampaign,
  LARGEST_CAMPAIGN_FILE,
  MOST_GMS,
  readCampaign,
} from '../../src/rules/import/campaign-file.ts';
import { plural } from '../../src/rules/words.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import {
  charactersIn,
  chooseCharacter,
  chosenCharacterId,
  createCharacter,
  retiredFrom,
} from '../../src/store/characters.ts';
import { replaceLog, sheetChanges } from '../../src/store/sheet-changes.ts';
import { tellStory } from '../../src/store/story.ts';
import { gmCampaign } from '../shared/campaign.ts';
import { fileName, uploadedText } from '../shared/files.ts';
import { chronicle, GMS_ONLY } from './chronicle.ts';
import { overview } from './overview.ts';
import { found } from './start.ts';

export const exportCommand = command({
  name: 'export',
  description: 'Get the whole campaign as a file',
  run: (ctx) => whisper(exportMessage(ctx, gmCampaign(ctx))),
});

export const importCommand = command({
  name: 'import',
  description: 'Open an exported campaign in this channel, with you as a GM',
  options: { file: required(option.file('The file from /campaign export')) },
  run(ctx, { file }) {
    const { characters, story, ...settings } = readCampaign(uploadedText(file, LARGEST_CAMPAIGN_FILE));
    const gmIds = [
      ...new Set(settings.gmIds.includes(ctx.user.id) ? settings.gmIds : [ctx.user.id, ...settings.gmIds]),
    ];
    const campaign = found(ctx, { ...settings, gmIds: gmIds.slice(0, MOST_GMS) });
    for (const character of characters) restoreCharacter(ctx, campaign, character);
    for (const { at, userId, audienceId, ...entry } of story) {
      const audience = audienceId === null || ctx.user.canRead(audienceId) ? audienceId : GMS_ONLY;
      tellStory({ db: ctx.db, now: at, user: userId ? { id: userId } : undefined }, campaign.id, {
        ...entry,
        audienceId: audience,
      });
    }
    const receipt = `Imported ${bold(campaign.name)} with ${plural(characters.length, 'character')}. \`/gm assign\` hands one to another player.`;
    return followedBy(whisper(receipt), reply(overview(ctx, campaign)));
  },
});

export function exportMessage(ctx: Context, campaign: Campaign): Message {
  const { text, isWhole } = exportCampaign(toFile(ctx, campaign));
  const isFighting = charactersIn(ctx.db, campaign).some(({ fightId }) => fightId !== null);
  return {
    content: lines(
      `Here is ${bold(campaign.name)}, for \`/campaign import\`. It holds the NPCs’ numbers, so keep it from your players.`,
      isFighting && 'A fight in progress is not in it, though each sheet’s Hits and ki are.',
      !isWhole &&
        'To fit in 10 MiB it leaves out the sheets’ change logs, and perhaps the oldest of the story.',
    ),
    files: [{ name: fileName(campaign.name, 'json'), text }],
  };
}

function toFile(ctx: Context, campaign: Campaign): CampaignFile {
  const { db } = ctx;
  const { id, name, system, houseRules, pace, scene, gmIds, channelId } = campaign;
  const everyone = [...charactersIn(db, campaign), ...retiredFrom(db, id)];
  const characters = everyone.map(
    ({ id: characterId, name, portrait, notes, sheet, ownerId, npc, approved, retired }) => {
      const chosen = ownerId !== null && chosenCharacterId(db, id, ownerId) === characterId;
      return {
        name,
        portrait,
        notes,
        sheet,
        ownerId,
        npc,
        approved,
        retired,
        chosen,
        log: sheetChanges(db, characterId),
      };
    },
  );
  // What was said in the campaign's own channel is for the whole table, wherever that is next.
  const story = chronicle(ctx, campaign).map(({ kind, text, speaker, audienceId, userId, at }) => {
    return { kind, text, speaker, audienceId: audienceId === channelId ? null : audienceId, userId, at };
  });
  return { name, system, houseRules, pace, scene, gmIds, characters, story };
}

function restoreCharacter(
  ctx: Context,
  campaign: Campaign,
  { log, chosen, ...held }: CampaignFile['characters'][number],
): void {
  const ownerId = held.npc ? null : held.ownerId;
  const character = createCharacter(ctx, { ...held, ownerId, campaignId: campaign.id }, 'Imported');
  if (log.length > 0) replaceLog(ctx.db, character.id, log);
  if (chosen && ownerId) chooseCharacter(ctx.db, ownerId, character);
}
