import { command } from '../../src/app/command.ts';
import { whisper } from '../../src/app/outcome.ts';
import { bold, plain, prose } from '../../src/discord/markdown.ts';
import { LARGEST_CAMPAIGN_FILE } from '../../src/rules/import/campaign-file.ts';
import { refuse } from '../../src/rules/refusal.ts';
import type { StoryKind } from '../../src/rules/story.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import type { ToldEntry } from '../../src/store/story.ts';
import { requireCampaign } from '../shared/campaign.ts';
import { fileName } from '../shared/files.ts';
import { chronicle } from './chronicle.ts';

const MARKS: Partial<Record<StoryKind, string>> = { roll: '🎲', fight: '⚔️', award: '🏅', correction: '↩️' };

export const recapCommand = command({
  name: 'recap',
  description: 'The story so far, as a Markdown file',
  run(ctx) {
    const campaign = requireCampaign(ctx);
    const entries = chronicle(ctx, campaign);
    if (entries.length === 0)
      refuse('Nothing has happened yet. Posts made with /say, rolls, fights and awards go into the recap.');
    return whisper({
      content: `The story of ${bold(campaign.name)} so far, as you may see it.`,
      files: [{ name: fileName(`${campaign.name} recap`, 'md'), text: fittingRecap(campaign, entries) }],
    });
  },
});

function fittingRecap(campaign: Campaign, entries: readonly ToldEntry[]): string {
  let text = recap(campaign, entries, 'Scene 1');
  for (let kept = entries; Buffer.byteLength(text) > LARGEST_CAMPAIGN_FILE; ) {
    kept = kept.slice(Math.ceil(kept.length / 4));
    text = recap(campaign, kept, 'The oldest part does not fit in one file');
  }
  return text;
}

function recap({ name }: Campaign, entries: readonly ToldEntry[], opening: string): string {
  const heading = entries[0]?.kind === 'scene' ? '' : `\n## ${opening}\n`;
  const body = entries.map((entry, index) => {
    const continuesList = entry.kind in MARKS && (entries[index - 1]?.kind ?? '') in MARKS;
    return `${continuesList ? '' : '\n'}${paragraph(entry)}\n`;
  });
  return `# ${plain(name)}\n${heading}${body.join('')}`;
}

function paragraph({ kind, text, speaker, at }: ToldEntry): string {
  const said = plain(text);
  if (kind === 'scene') return `## ${said}\n\n_${new Date(at).toISOString().slice(0, 10)}_`;
  if (kind === 'post') return `${bold(speaker ?? 'Narrator')}\n${prose(text).replace(/^/gm, '> ')}`;
  return `- ${MARKS[kind]} ${speaker ? `${bold(speaker)}: ` : ''}${said.replaceAll('\n', '  \n  ')}`;
}
