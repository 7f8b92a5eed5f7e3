import { expect, test } from 'vitest';
import { labels, playOn, stateOf } from '../../support/duel-table.ts';
import { openTable } from '../../support/table.ts';

test.each(['easy', 'normal', 'hard'])(
  'a game against %s is played on one private panel, which tells every fight',
  async (level) => {
    const table = await openTable();
    const opened = await table.ana.command('matchups solo', { level });
    const told = [];
    const note = ({ embeds }) =>
      told.push(...embeds.flatMap(({ title }) => /^Turn (\d+)/.exec(title)?.slice(1) ?? []));
    note(opened);
    const last = await playOn(table.ana, opened, note);
    const { turn, step } = stateOf(table);
    expect(last).toMatchObject({
      id: opened.id,
      text: expect.stringContaining(step.outcome.winner === 0 ? 'You win' : 'You lose'),
    });
    expect(told).toEqual(Array.from({ length: turn }, (_, index) => String(index + 1)));
    expect(table.cy.sees()).toEqual([]);

    const { title, text } = await table.ana.command('matchups record');
    expect(title).toBe('Ana · 0 wins, 0 losses');
    expect(text.toLowerCase()).toContain(
      `${level} · ${step.outcome.winner === 0 ? '1 win, 0 losses' : '0 wins, 1 loss'}`,
    );
    expect((await table.ana.press(last, 'Rematch')).text.toLowerCase()).toContain(
      `duel 2 · ana vs scouter (${level})`,
    );
  },
);

test('a solo game resumes after a restart, even where the bot cannot post', async () => {
  const { ana, discord, restart } = await openTable();
  await discord.denyBot(discord.general, ['SendMessages']);
  const opened = await ana.command('matchups solo');
  await restart();
  const resumed = await ana.command('matchups hand');
  expect(labels(resumed)).toEqual(labels(opened));
  expect(labels(await playOn(ana, resumed))).toContain('Rematch');
});
