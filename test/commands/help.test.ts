import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

test('/help lists every registered command and subcommand, and every guide opens', async () => {
  const { ana, discord } = await openTable();
  const start = await ana.inDm().type('/help');
  const pages = [];
  for (const { placeholder, options } of start.selects) {
    for (const { label } of options) pages.push((await ana.inDm().choose(start, label, placeholder)).text);
  }
  const paths = discord.commands.flatMap(({ name, options = [] }) =>
    options.some(({ type }) => type === 1) ? options.map((sub) => `/${name} ${sub.name}`) : `/${name}`,
  );
  const text = pages.join('\n');
  expect(paths.filter((path) => !text.includes(`\`${path}`))).toEqual([]);
  const mentioned = [...text.matchAll(/`(\/[a-z-]+(?: [a-z-]+)?)/g)].map(([, path]) => path);
  expect(
    mentioned.filter(
      (path) => !paths.some((real) => `${path} `.startsWith(`${real} `) || real.startsWith(`${path} `)),
    ),
  ).toEqual([]);
});

test('a topic is found by its name or its summary, and an unknown one lists the guides', async () => {
  const { ana } = await openTable();
  expect((await ana.type('/help one piece')).title).toBe('One Piece D6');
  expect((await ana.type('/help knitting')).content).toContain('Choose start, campaigns');
});

test.each([
  ['push', 'One Piece D6'],
  ['dragon ball', 'Dragonball ZT'],
])('a word that is no topic’s name, such as %s, finds the guide that explains it', async (topic, title) => {
  const { ana } = await openTable();
  expect((await ana.command('help', { topic })).title).toBe(title);
});
