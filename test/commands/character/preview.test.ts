import { expect, test } from 'vitest';
import { asFile, PICCOLO, PIP, paste, read } from '../../support/sheets.ts';
import { openTable } from '../../support/table.ts';

const TYPO = `${PICCOLO}\nEvasoin: 25`;
const FOES = 'Name: Grunt\nPhysical: 771\n\nName: Chief\nPhysical: 772\nMove: 9';
const labels = ({ buttons }) => buttons.filter(({ disabled }) => !disabled).map(({ label }) => label);

async function campaign(system = 'dbz') {
  const table = await openTable();
  await table.gm.command('campaign start', { system });
  return { ...table, table, roster: async () => read(await table.gm.type('/character list')) };
}

test('a doubtful sheet waits for Save, across a restart, and is saved once', async () => {
  const { table, ana, roster } = await campaign();
  const preview = await ana.command('character import', { file: asFile(TYPO) });
  expect([preview.private, preview.title, labels(preview)]).toEqual([
    true,
    'Piccolo',
    ['Save', 'Fix', 'Cancel'],
  ]);
  expect(preview.content).toMatch(/Line 7: “Evasoin: 25” fits no field. Did you mean Evasion/);
  expect(await roster()).toContain('Nobody yet');
  await table.restart();
  const saved = await ana.press(preview, 'Save');
  expect(saved).toMatchObject({
    buttons: [],
    followUps: [{ private: false, title: 'Piccolo' }, { private: true }],
  });
  expect(read(await ana.type('/character show'))).toContain('Evasoin: 25');
  expect((await ana.press(preview, 'Save')).content).toContain('no longer exists');
});

test('Fix reads the mended text again, and saves it once it is clean', async () => {
  const { ana } = await campaign();
  const first = await paste(ana, TYPO);
  const second = await ana.submit(await ana.press(first, 'Fix'), { Sheet: `${TYPO}\nMove: fast` });
  expect(second.content).toContain('Line 8: Move must be');
  expect((await ana.press(first, 'Save')).followUps[0].content).toContain('out of date');
  const saved = await ana.submit(await ana.press(second, 'Fix'), { Sheet: TYPO.replace('soin', 'sion') });
  expect(read(saved)).toBe('Imported Piccolo.');
  expect(read(await ana.type('/character show'))).toContain('Evasion 25');
});

test('a Fix that is refused comes back with its text, until it is saved', async () => {
  const { ana } = await campaign();
  const nameless = 'Physical: 12\nMove: 7';
  const refused = await ana.submit(await ana.press(await paste(ana, TYPO), 'Fix'), { Sheet: nameless });
  const [refusal] = refused.followUps;
  expect([refusal.private, refusal.content]).toEqual([true, expect.stringContaining('Name')]);
  const again = await ana.press(refusal, 'Edit and try again');
  expect(again.modal.fields[0].value).toBe(nameless);
  expect(read(await ana.submit(again, { Sheet: `Name: Nail\n${nameless}` }))).toMatch(/^Imported Nail/);
  expect((await ana.press(refusal, 'Edit and try again')).content).toContain('no longer exists');
});

test('a Fix that is cancelled while it is read saves nothing', async () => {
  const { ana, roster } = await campaign();
  const preview = await paste(ana, TYPO);
  const form = await ana.press(preview, 'Fix');
  const [fixed] = await Promise.all([ana.submit(form, { Sheet: PICCOLO }), ana.press(preview, 'Cancel')]);
  const [refusal] = fixed.followUps;
  expect(refusal.content).toContain('has just been saved or cancelled');
  expect(await roster()).toContain('Nobody yet');
});

test('a long text is fixed in parts that lose nothing, and a longer one says why it cannot be', async () => {
  const { ana } = await campaign();
  const long = (rules) => asFile(`${TYPO}\n${`${'='.repeat(99)}\n`.repeat(rules)}Move: 77`);
  const form = await ana.press(await ana.command('character import', { file: long(90) }), 'Fix');
  expect(read(await ana.submit(form, {}))).toMatch(/Evasoin.*Move 77/s);
  const longer = await ana.command('character import', { file: long(130) });
  expect([labels(longer), longer.content]).toEqual([['Save', 'Cancel'], expect.stringContaining('too long')]);
});

test('a doubtful sheet that is over budget can only be fixed or dropped', async () => {
  const { ana, roster } = await campaign('op');
  const preview = await paste(ana, `${PIP.replace('Body: 2', 'Body: 9')}\nTraits: Teleport`);
  expect([labels(preview), preview.content]).toEqual([
    ['Fix', 'Cancel'],
    expect.stringContaining('than the 24'),
  ]);
  await ana.press(preview, 'Cancel');
  expect(await roster()).toContain('Nobody yet');
});

test('saved over a namesake, it still asks, and adds its stray lines to the old Notes once', async () => {
  const { ana } = await campaign();
  await paste(ana, `${PICCOLO}\nNotes: Likes water\nAge: 4`);
  const question = await ana.press(await paste(ana, `${TYPO}\nAge: 4`), 'Save');
  await ana.press(question, 'Replace');
  const { character } = JSON.parse((await ana.type('/character export')).files[0].data);
  expect(character.notes).toBe('Likes water\nAge: 4\nEvasoin: 25');
});

test('a doubt in the creation form is previewed too, with its name and portrait', async () => {
  const { ana } = await campaign();
  const Portrait = 'https://example.com/a.png';
  const preview = await ana.submit(await ana.type('/character create'), {
    Name: 'Nail',
    Sheet: 'Move: fast',
    Portrait,
  });
  await ana.press(preview, 'Save');
  const { character } = JSON.parse((await ana.type('/character export')).files[0].data);
  expect(character).toMatchObject({ name: 'Nail', portrait: Portrait, notes: 'Move: fast' });
});

test('a GM pastes several NPCs at once, in private, and none replaces a namesake', async () => {
  const { gm, discord, roster } = await campaign();
  expect(read(await paste(gm, FOES, { npc: true }))).toMatch(/^2 NPCs are ready.*Grunt.*Chief/s);
  const again = await paste(gm, FOES, { npc: true });
  expect(again.content).toContain('Grunt 2 and Chief 2');
  const next = await gm.press(again, 'Next');
  expect(read(next)).toMatch(/Chief 2.*Physical 772/s);
  await gm.press(next, 'Save all 2');
  expect(await roster()).toMatch(/Grunt · NPC\nChief · NPC\nGrunt 2 · NPC\nChief 2 · NPC/);
  expect(discord.messages().filter((one) => !one.private && /Grunt|Chief/.test(one.text))).toEqual([]);
});

test('several need a GM who means NPCs, at most 25, and are saved all or none', async () => {
  const { gm, ana, roster } = await campaign();
  expect((await paste(gm, FOES)).content).toContain('I found 2 NPCs');
  expect((await paste(ana, FOES)).content).toContain('Line 4: This looks like a second character');
  expect((await paste(gm, `${FOES}\n`.repeat(13), { npc: true })).content).toContain('at most 25 NPCs');
  expect((await paste(gm, FOES.replace('Chief', 'All'), { npc: true })).content).toContain('means everyone');
  expect(await roster()).toContain('Nobody yet');
});
