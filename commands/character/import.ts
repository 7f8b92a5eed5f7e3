import { command, option } from '../../src/app/command.ts';
import { anyone, control } from '../../src/app/control.ts';
import { openModal } from '../../src/app/outcome.ts';
import { slowly } from '../../src/app/slow.ts';
import { LARGEST_SHEET_FILE } from '../../src/rules/import/sheet-file.ts';
import { refuse } from '../../src/rules/refusal.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { loadCampaign, requireCampaign } from '../shared/campaign.ts';
import { requireSmallEnough } from '../shared/files.ts';
import { requireNpcRight } from '../shared/sheet/enrol.ts';
import { readJob } from './import-file.ts';
import { offer, pasted, sourceOf } from './preview.ts';

export const importCommand = command({
  name: 'import',
  description: 'Bring in a sheet from a file, or paste one',
  options: {
    file: option.file('An export, text or CSV. Leave it out to paste text'),
    npc: option.boolean('One NPC or several, whose numbers only GMs see'),
  },
  run(ctx, { file, npc }) {
    const campaign = requireCampaign(ctx);
    requireNpcRight(ctx, campaign, npc ?? false);
    if (file) {
      requireSmallEnough(file, LARGEST_SHEET_FILE);
      const source = sourceOf(ctx, campaign, file.data, npc);
      return slowly('whisper', async (steps) => {
        const upload = await steps.job(readJob, source);
        return steps.act((later) => {
          const still = requireCampaign(later);
          if (still.id !== campaign.id) refuse(`${campaign.name} has just ended, so nothing was imported.`);
          return offer(later, still, upload, npc);
        });
      });
    }
    return openModal({
      id: pasteForm.id(campaign, npc === undefined ? '' : String(npc)),
      title: 'Paste a sheet',
      fields: [
        {
          id: 'sheet',
          kind: 'paragraph',
          label: 'Sheet',
          hint: `One field per line, such as Name: Piccolo${npc ? '. Each further Name begins another NPC' : ''}`,
        },
      ],
    });
  },
});

export const pasteForm = control<Campaign>({
  name: 'import-form',
  load: loadCampaign,
  allow: anyone,
  run(ctx, campaign, { arg, field }) {
    const npc = arg === '' ? undefined : arg === 'true';
    return offer(ctx, campaign, pasted(ctx, campaign, field('sheet'), npc), npc);
  },
});
