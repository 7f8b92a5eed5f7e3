import { expect, test } from 'vitest';
import { seedCampaign } from '../../support/campaign.ts';
import { read } from '../../support/sheets.ts';
import { openTable } from '../../support/table.ts';

async function withTien() {
  const table = await openTable();
  const tien = seedCampaign(table, 'zt').add(table.ana, 'Tien', { Mental: 0 });
  const setMental = (value, seat = table.gm) =>
    seat.command('gm set', { character: 'Tien', field: 'mental', value: String(value) });
  return { table, gm: table.gm, mental: () => tien().sheet.mental, setMental };
}

test('a correction is public; undo shows what it will reverse, then does it once, in public', async () => {
  const { table, gm, mental, setMental } = await withTien();
  await setMental(5);
  expect(await setMental(9)).toMatchObject({ private: false, content: expect.stringContaining('5 → **9**') });
  expect((await table.ana.type('/gm undo')).content).toContain('Only a GM');
  const preview = await gm.type('/gm undo');
  expect([preview.private, mental()]).toEqual([true, 9]);
  expect(read(preview)).toContain('Mental: 9 → 5');

  await table.restart();
  expect((await gm.press(preview, 'Undo')).followUps).toMatchObject([
    { private: false, content: expect.stringContaining('undid') },
  ]);
  await gm.press(preview, 'Undo');
  expect(mental()).toBe(5);
});

test('undo goes back twenty actions and no further', async () => {
  const { gm, mental, setMental } = await withTien();
  for (let value = 1; value <= 22; value++) await setMental(value);
  let panel = await gm.type('/gm undo');
  while (panel.buttons.length > 0) panel = await gm.press(panel, 'Undo');
  expect(mental()).toBe(2);
});

test('undo names a later action that stands on the same sheet, and works once that is undone', async () => {
  const { table, gm, mental, setMental } = await withTien();
  const aside = gm.in(table.discord.addThread(table.discord.general, 'aside'));
  await setMental(5);
  await aside.type('/gm set character:Tien field:Cooking value:20');
  expect((await gm.type('/gm undo')).text).toMatch(
    new RegExp(`Set Tien’s Cooking[^]*<#${aside.channel.id}>`),
  );
  await aside.press(await aside.type('/gm undo'), 'Undo');
  await gm.press(await gm.type('/gm undo'), 'Undo');
  expect(mental()).toBe(0);
});

test('a preview that has been overtaken undoes nothing', async () => {
  const { gm, mental, setMental } = await withTien();
  await setMental(5);
  const preview = await gm.type('/gm undo');
  await setMental(7);
  expect((await gm.press(preview, 'Undo')).content).toContain('Something newer');
  expect(mental()).toBe(7);
});
