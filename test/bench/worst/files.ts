import { blankProfile } from '../../../src/rules/character/profile.ts';
import { DEFAULT_HOUSE_RULES } from '../../../src/rules/games/systems.ts';
import { seedCampaign } from '../../support/campaign.ts';
import { filled, longText, numbered } from '../../support/crowd.ts';
import { asFile, paste } from '../../support/sheets.ts';

const MEBIBYTE = 2 ** 20;
const BLANK = blankProfile('dbz');

const campaignFile = (contents) =>
  JSON.stringify({
    ...{
      format: 'scouter-campaign',
      version: 1,
      name: 'Saga',
      system: 'dbz',
      houseRules: DEFAULT_HOUSE_RULES,
    },
    ...{ pace: null, scene: 1, gmIds: [], characters: [], story: [], ...contents },
  });

const sheets = (count: number, changed) =>
  numbered('Extra', count).map((name) => ({
    ...{ ...BLANK, name, ownerId: null, npc: true, approved: true, retired: false, chosen: false, log: [] },
    ...changed,
  }));

/** Uploads at their largest, sound and unsound. */
export async function files(stage) {
  const { gm, ana, discord, use, size, fill } = stage;
  await stage.seed((table) => seedCampaign(table, 'dbz'));

  const post = { kind: 'post', text: longText(80), speaker: 'Kale', audienceId: null, userId: null, at: 0 };
  const refused = /^(?!Imported)./;
  const campaigns = [
    ['300,000 × {}', campaignFile({ story: Array(size(300_000)).fill({}) }), refused],
    ['10 MB of [', fill('[', 10 * MEBIBYTE), refused],
    ['10 MB of {}', campaignFile({ story: Array(size(3_400_000)).fill({}) }), refused],
    ['10 MB of escapes', campaignFile({ name: fill('\n', 5 * MEBIBYTE - 999) }), refused],
    ['3,500 retired', campaignFile({ characters: sheets(size(3500), { retired: true }) }), /./],
    [
      '500 sheets in 10 MB',
      campaignFile({ characters: sheets(size(500), { sheet: filled(BLANK.sheet, 0.5) }) }),
      /Imported/,
    ],
    ['50,000 posts', campaignFile({ story: Array(size(50_000)).fill(post) }), /Imported/],
  ];
  for (const [note, text, expected] of campaigns) {
    const seat = gm.in(discord.addChannel('import'));
    await use(seat, 'campaign import', { file: asFile(text, 'saga.json') }, expected, note);
  }

  const sequence = `\u001b]${fill('#;', 120_000)}`;
  const characters = [
    ['an escape', `Name: Kale\nNotes: ${sequence}`, 'txt'],
    ['an escape in JSON', JSON.stringify({ name: 'Kale', notes: sequence }), 'json'],
    ['1 MB of [', fill('[', MEBIBYTE), 'json'],
    ['1 MB of {}', `[${fill('{},', MEBIBYTE - 4)}{}]`, 'json'],
    ['1 MB of lines', `Name: Kale\n${fill(`Weapons: ${'Axe 1, '.repeat(75)}\n`, MEBIBYTE - 20)}`, 'txt'],
    ['1 MB of cells', fill(`${'a,'.repeat(300)}\n`, MEBIBYTE), 'csv'],
    ['1 MB of spaces', `Name: Kale\n${fill(`a${' '.repeat(19_000)}b\n`, MEBIBYTE - 20)}`, 'txt'],
  ];
  for (const [note, text, ending] of characters)
    await use(ana, 'character import', { file: asFile(text, `sheet.${ending}`) }, /./, note);

  const doubtful = `Name: Kale\n${numbered('Physicl', size(590))
    .map((name) => `${name}: 1 (x)`)
    .join('\n')}`;
  const preview = await use(ana, 'character import', { file: asFile(doubtful) }, /saved yet/, '590 doubts');
  await stage.measure('[Fix], 590 doubts', /saved yet/, async () =>
    ana.submit(await ana.press(preview, 'Fix'), {}),
  );
  // What is pasted is read on the main thread.
  for (const line of ['Traits: x\n', 'Move: x (y)\n', 'a,b\nc\n', 'Weapons: a\n', `${'_a'.repeat(195)}\n`])
    await stage.measure(`A paste of ${JSON.stringify(line.slice(0, 12))}`, /./, () =>
      paste(ana, `Name: Kale\n${fill(line, 3900)}`),
    );

  const crowded = gm.in(discord.addChannel('crowded'));
  const extras = asFile(campaignFile({ characters: sheets(size(440), {}) }), 'saga.json');
  await stage.unmeasured(() => crowded.command('campaign import', { file: extras }));
  const foes = numbered('Foe', 25).map((name) => `Name: ${name}\nPhysical: 9\nNotes: ${longText(900)}`);
  const file = asFile(foes.join('\n'));
  await use(crowded, 'character import', { file, npc: true }, /25 NPCs/, '25 NPCs');
  await stage.press(
    crowded,
    await use(crowded, 'character import', { file }, /25 NPCs/, '25 namesakes'),
    'Save all',
    /ready/,
  );
  await use(
    crowded,
    'character copy',
    { character: 'Foe 1', name: 'Twin', changes: 'physical x2' },
    /copy of/,
  );
}
