import { z } from 'zod';
import type { Context } from '../../src/app/context.ts';
import { control } from '../../src/app/control.ts';
import { type Answer, openModal, update, whisper } from '../../src/app/outcome.ts';
import { slowly } from '../../src/app/slow.ts';
import { fitLines, fitPages } from '../../src/discord/fit.ts';
import { LIMITS } from '../../src/discord/limits.ts';
import { bold, plain } from '../../src/discord/markdown.ts';
import type { Button, Message } from '../../src/discord/message.ts';
import { profileSchema } from '../../src/rules/character/profile.ts';
import { gameOf } from '../../src/rules/games/systems.ts';
import { remarksOn } from '../../src/rules/import/reading.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { cleanTyped } from '../../src/rules/sheet/control-codes.ts';
import { listed } from '../../src/rules/words.ts';
import type { Campaign } from '../../src/store/campaigns.ts';
import { drafts } from '../../src/store/drafts.ts';
import { isGm } from '../shared/campaign.ts';
import { draftLoader, MOST_PENDING, type OpenDraft, requireAuthor } from '../shared/drafts.ts';
import { paging } from '../shared/pages.ts';
import { sheetEmbed } from '../shared/sheet/embed.ts';
import { readJob, readUpload, type Source, type Upload } from './import-file.ts';
import { textSchema } from './namesake.ts';
import { faultsOf, freeNames, saveImport } from './save-import.ts';

/** More boxes than this are no pleasure to edit on a phone. */
const MOST_PARTS = 3;

const previewSchema = z.strictObject({
  sheets: z.array(z.strictObject({ profile: profileSchema, doubts: z.array(z.string()), ...textSchema })),
  notes: z.array(z.string()),
  npc: z.boolean().optional(),
  /** The text as the boxes of the form that fixes it. None if it would not fit. */
  parts: z.array(z.string()),
});
type Preview = OpenDraft<z.infer<typeof previewSchema>>;
const previews = drafts('import-preview', previewSchema, MOST_PENDING);
const loadPreview = draftLoader(previews);

export function sourceOf(
  ctx: Context,
  campaign: Campaign,
  data: Source['data'],
  npc: boolean | undefined,
): Source {
  return { data, system: campaign.system, several: npc !== false && isGm(ctx, campaign) };
}

export function pasted(ctx: Context, campaign: Campaign, text: string, npc: boolean | undefined): Upload {
  return readUpload(ctx.db, sourceOf(ctx, campaign, text, npc));
}

/** Saves what is clean, and shows anything else as it was read. `fixed` is the preview that this text mends. */
export function offer(
  ctx: Context,
  campaign: Campaign,
  { text, notes, sheets }: Upload,
  npc: boolean | undefined,
  fixed?: Preview,
): Answer {
  const doubtful = sheets.findIndex(({ doubts }) => doubts.length > 0);
  const isRenamed = (name: string, at: number): boolean => name !== sheets[at]?.profile.name;
  const isSure = sheets.length === 1 || (npc === true && !freeNames(ctx, campaign, sheets).some(isRenamed));
  if (doubtful < 0 && isSure) {
    if (fixed) previews.delete(ctx.db, fixed.id);
    return saveImport(ctx, campaign, { sheets, notes, npc }, fixed !== undefined);
  }
  const state = { sheets, notes, npc, parts: partsOf(text) };
  if (fixed) return update(shown(ctx, { ...previews.save(ctx.db, { ...fixed, state }), campaign }, doubtful));
  const draft = previews.add(ctx.db, campaign.id, ctx.user.id, state);
  return whisper(shown(ctx, { ...draft, campaign }, doubtful));
}

export const previewButton = control<Preview>({
  name: 'import-preview',
  load: loadPreview,
  allow: requireAuthor,
  refresh: (ctx, draft) => shown(ctx, draft, 0),
  run(ctx, draft, { arg }) {
    if (arg === 'fix') {
      const fields = draft.state.parts.map((value, at) => ({
        id: `part${at}`,
        kind: 'paragraph' as const,
        label: at === 0 ? 'Sheet' : `Part ${at + 1}`,
        optional: at > 0,
        value,
      }));
      return openModal({ id: fixForm.id(draft), title: 'Fix the sheet', fields });
    }
    if (arg !== 'save' && arg !== 'cancel') return update(shown(ctx, draft, Number(arg)));
    previews.delete(ctx.db, draft.id);
    return arg === 'save'
      ? saveImport(ctx, draft.campaign, draft.state, true)
      : update('Nothing was imported.');
  },
});

export const fixForm = control<Preview>({
  name: 'import-fix',
  load: loadPreview,
  allow: requireAuthor,
  run(ctx, { id, campaign, state: { npc } }, { field }) {
    const text = Array.from({ length: MOST_PARTS }, (_, at) => field(`part${at}`)).join('\n');
    const source = sourceOf(ctx, campaign, text.trimEnd(), npc);
    return slowly('update', async (steps) => {
      const upload = await steps.job(readJob, source);
      return steps.act((later) => {
        const draft =
          loadPreview(later, String(id)) ?? refuse('That import has just been saved or cancelled.');
        return offer(later, draft.campaign, upload, npc, draft);
      });
    });
  },
});

function partsOf(text: string): string[] {
  if (text.length > MOST_PARTS * LIMITS.modalText) return [];
  const parts = fitPages(cleanTyped(text).trimEnd().split('\n'), LIMITS.modalText);
  return parts.length > MOST_PARTS || parts.some((part) => part.length > LIMITS.modalText) ? [] : parts;
}

function shown(ctx: Context, draft: Preview, wanted: number): Message {
  const { campaign, state } = draft;
  const { sheets, notes, parts } = state;
  const { skip, footer, buttons } = paging(sheets.length, 1, wanted, (page) => previewButton.id(draft, page));
  const sheet = sheets[skip];
  if (!sheet) throw new Error('A preview has no sheet');
  const isOne = sheets.length === 1;
  const names = isOne ? [sheet.profile.name] : freeNames(ctx, campaign, sheets);
  const profile = { ...sheet.profile, name: names[skip] ?? '' };
  const faults = faultsOf(ctx, campaign, sheet);
  const others = names.filter((_, at) => at !== skip && sheets[at]?.doubts.length);
  const renamed = names.filter((name, at) => name !== sheets[at]?.profile.name);
  const remarks = [
    ...faults.map((fault) => `To be fixed first: ${fault}`),
    ...(renamed.length > 0 ? [`A name that is taken gets a number: ${listed(renamed, 'and', 4)}.`] : []),
    ...(others.length > 0 ? [`Look also at ${listed(others, 'and', 4)}.`] : []),
    ...(parts.length === 0 ? ['It is too long to fix here. Mend the file, or use /character set.'] : []),
    ...notes,
    ...remarksOn(sheet),
    ...gameOf(profile.sheet).gaps(profile.sheet),
  ];
  const opening = isOne ? 'This is how I read' : `I found ${sheets.length} NPCs. This is how I read`;
  const choices: Button[] = [
    {
      id: previewButton.id(draft, 'save'),
      label: isOne ? 'Save' : `Save all ${sheets.length}`,
      style: 'success',
      disabled: faults.length > 0,
    },
    ...(parts.length > 0 ? [{ id: previewButton.id(draft, 'fix'), label: 'Fix' }] : []),
    { id: previewButton.id(draft, 'cancel'), label: 'Cancel' },
  ];
  return {
    content: fitLines(
      [`${opening} ${bold(profile.name)}. Nothing is saved yet.`, ...remarks.map((one) => `- ${plain(one)}`)],
      LIMITS.content,
    ),
    embeds: [{ ...sheetEmbed(ctx, profile, campaign), footer }],
    rows: [choices, buttons],
  };
}
