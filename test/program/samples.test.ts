import { expect, test } from 'vitest';
import { dealSamples } from '../../src/program/samples.ts';
import { openTable } from '../support/table.ts';

test('the sample campaigns are made with no refusal, and the rolls that they suggest work', async () => {
  const table = await openTable();
  const channels = Object.fromEntries(
    ['zt', 'dbz', 'onePiece'].map((name) => [name, table.discord.addChannel(name)]),
  );
  await dealSamples({ seats: table, channels });
  for (const channel of Object.values(channels)) {
    expect(table.ana.sees(channel).filter((seen) => seen.private)).toEqual([]);
    const [, suggested] = /Try (\/roll [^,]+?)(?: as Ana)?,/.exec(
      table.discord
        .messages(channel)
        .map(({ text }) => text)
        .join(),
    );
    expect((await table.ana.in(channel).type(suggested)).title).toMatch(/ vs /);
    expect((await table.gm.in(channel).type('/character list')).text.match(/approved|NPC/g)).toEqual([
      'approved',
      'approved',
      'NPC',
    ]);
  }
});
