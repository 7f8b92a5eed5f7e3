import { describe, expect, it } from 'vitest';
import { openFightTable } from '../../support/fight-table.ts';

async function fire(options) {
  const table = await openFightTable();
  await table.fight('Goku ki:800', 'Nappa');
  return (await table.ana.type(`/ki blast targets:Nappa ${options}`)).text;
}

describe('rapid 5', () => {
  it('is five extra blasts for 50 ki, and the reply counts all six', async () => {
    const text = await fire('points:600 effects:rapid 5');
    expect(text).toContain('6 blasts in all, of 100 each');
    expect(text).toContain('600 (Blast) + 50 (Rapid Fire +5) = 650');
  });

  it('shows both sizes when the points do not divide', async () => {
    expect(await fire('points:603 effects:rapid 5')).toContain('6 blasts in all, of 100 or 101 each');
  });

  it('is refused when written as “5 blasts”, which could mean either', async () => {
    expect(await fire('points:600 effects:rapid 5 blasts')).toMatch(/fires six in all/);
  });
});
