import { expect, test } from 'vitest';
import { openDojo } from './dojo.ts';

test('the ledger says where each point and day came from and went, newest first', async () => {
  const { gm, ana } = await openDojo({ 'Combat XP': 150 });
  await gm.type('/gm downtime time:3w max-gravity:10');
  await ana.type('/train session gravity:4 time:2w');
  await ana.type('/train spend stat:Body points:30');
  const { text } = await ana.type('/train ledger');
  expect(text).toContain('**150 Combat XP** = 150 in − 0 out');
  expect(text).toContain('**50 Training XP** = 80 in − 30 out');
  expect(text).toContain('**7 days** = 21 in − 14 out');
  expect(text).toContain('The GM allows up to 10g.');
  expect(text).toMatch(
    /Bought Body \+30.*Body 20 → 50.*Trained 2 weeks at 4g.*−14 days.*Downtime granted.*Created/s,
  );
});

test('only the owner and the GMs see it, and privately', async () => {
  const { gm, ana, ben } = await openDojo();
  for (const seat of [ana, gm])
    expect(await seat.type('/train ledger as:Goku')).toMatchObject({ private: true, title: 'Ledger' });
  expect((await ben.type('/train ledger as:Goku')).text).toContain('not yours');
});

test('a long ledger is paged, with its totals on every page', async () => {
  const { gm, ana } = await openDojo();
  for (let n = 1; n <= 7; n++)
    await gm.command('gm award', { amount: '10', kind: 'combat', reason: `No. ${n} ${'*'.repeat(900)}` });
  const first = await ana.type('/train ledger');
  const second = await ana.press(first, 'Next');
  expect(first.text.match(/No\. \d/g)).toHaveLength(6);
  expect(second.text).toMatch(/70 in − 0 out.*No\. 1.*Page 2 of 2/s);
});
