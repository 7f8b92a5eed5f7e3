import { expect, test } from 'vitest';
import { command, option } from '../../src/app/command.ts';
import { board, post } from '../../src/app/errands.ts';
import { whisper } from '../../src/app/outcome.ts';
import { turn } from '../../src/app/turns.ts';
import { DAY, HOUR, MINUTE } from '../../src/rules/duration.ts';
import { openTable } from '../support/table.ts';

/** A game of one move, to try the spine's waiting apart from any real game. */
async function waitingGame({ pace = DAY, inThread = false } = {}) {
  const expired = [];
  const move = turn({
    name: 'move',
    prompt: () => ({ text: 'your move.', buttons: [] }),
    onDeadline: ({ now }) => expired.push(now),
  });
  const score = board('score', ({ now }) => ({ content: `Board ${now}` }));
  const begin = command({
    name: 'begin',
    description: 'begin',
    options: { stamp: option.text('stamp'), subject: option.integer('subject') },
    run(ctx, { stamp = '', subject = 1 }) {
      score.refresh(ctx, subject, ctx.place);
      move.wait(ctx, { subject, stamp, userIds: [ctx.user.id], address: ctx.place, pace });
      return whisper('ok');
    },
  });
  const speak = command({
    name: 'speak',
    description: 'speak',
    run(ctx) {
      for (const word of ['one', 'two', 'three']) post(ctx, ctx.place, { content: word });
      return whisper('ok');
    },
  });
  const table = await openTable({ extra: [{ commands: [begin, speak], turns: [move], errands: [score] }] });
  const { discord } = table;
  const channel = inThread ? discord.addThread(discord.general, 'game') : discord.general;
  const start = table.now();
  const hours = (times) => times.map((at) => Math.round(((at - start) / HOUR) * 10) / 10);
  return {
    table,
    discord,
    channel,
    ana: table.ana.in(channel),
    pings: () => hours(discord.pings.map(({ at }) => at)),
    expiries: () => hours(expired),
    said: () => discord.messages(channel).map(({ content }) => content),
  };
}

test('a turn brings one ping, two reminders and one deadline, and then silence', async () => {
  const { table, ana, pings, expiries } = await waitingGame();
  await ana.type('/begin');
  await table.advance(HOUR);
  await ana.type('/begin');
  expect((await ana.type('/turns')).text).toMatch(/your move\. Due <t:\d+:R>/);
  await table.advance(9 * DAY);
  expect([pings(), expiries()]).toEqual([[0, 12, 21.6], [24]]);
});

test('with no pace nothing nags', async () => {
  const { table, ana, pings, expiries } = await waitingGame({ pace: null });
  await ana.type('/begin');
  await table.advance(60 * DAY);
  expect([pings(), expiries()]).toEqual([[0], []]);
});

test('a day’s outage is given back, and each overdue thing happens once', async () => {
  const { table, ana, pings, expiries } = await waitingGame();
  await ana.type('/begin');
  await table.advance(10 * HOUR);
  await table.restart({ downFor: DAY });
  await table.advance(3 * DAY);
  expect([pings(), expiries()]).toEqual([[0, 36, 45.6], [48]]);
});

test('someone away is named but not pinged, and their deadline still passes', async () => {
  const { table, ana, pings, expiries, said } = await waitingGame();
  await ana.press(await ana.type('/settings'), 'I am away');
  await ana.type('/begin');
  await table.advance(2 * DAY);
  expect([pings(), expiries()]).toEqual([[], [24]]);
  expect(said().filter((text) => text.includes('(away)'))).toHaveLength(1);
});

test('reminders go by DM for those who ask, and to the channel once their DMs are closed', async () => {
  const { table, discord, ana, said } = await waitingGame();
  await ana.choose(await ana.type('/settings'), 'Remind me by DM');
  await ana.type('/begin');
  const reminders = (texts) => texts.filter((text) => text.startsWith('⏰')).length;
  await table.advance(13 * HOUR);
  discord.closeDms(ana);
  await table.advance(DAY);
  expect([
    reminders(
      ana
        .inDm()
        .sees()
        .map(({ content }) => content),
    ),
    reminders(said()),
  ]).toEqual([1, 1]);
});

test('a locked thread stops its deadline until it is reopened', async () => {
  const { table, discord, channel, ana, expiries } = await waitingGame({ inThread: true });
  await ana.type('/begin');
  await table.advance(2 * HOUR);
  await discord.lockThread(channel);
  await table.advance(3 * DAY);
  await discord.reopenThread(channel);
  await table.advance(3 * DAY);
  expect(expiries()).toEqual([96]);
});

test('a reminder wakes an archived thread', async () => {
  const { table, discord, channel, ana, pings } = await waitingGame({ inThread: true });
  await ana.type('/begin');
  await discord.archiveThread(channel);
  await table.advance(13 * HOUR);
  expect(pings()).toEqual([0, 12]);
});

test('a lost permission is named to the next player, is not retried, and costs nobody their turn', async () => {
  const { table, discord, channel, ana, pings, expiries } = await waitingGame();
  await discord.denyBot(channel, ['SendMessages']);
  await ana.type('/begin');
  await table.advance(2 * DAY);
  expect(discord.requests.filter((request) => request.startsWith('POST /channels'))).toHaveLength(1);
  expect((await ana.type('/roll 3d6')).followUps).toMatchObject([
    { private: true, content: expect.stringContaining('Send Messages') },
  ]);
  await discord.denyBot(channel, []);
  await ana.type('/roll 3d6');
  await table.advance(2 * DAY);
  expect([pings()[0], expiries()]).toEqual([48, [72]]);
});

test.each([
  ['while the bot is up', false],
  ['while the bot is down', true],
])('a channel deleted %s stops its timers', async (_when, isDown) => {
  const { table, discord, channel, ana, expiries } = await waitingGame({ inThread: true });
  await ana.type('/begin');
  if (isDown) await table.stop();
  await discord.deleteChannel(channel);
  await table.restart();
  await table.advance(2 * DAY);
  expect(expiries()).toEqual([]);
  expect((await table.ana.type('/turns')).content).toContain('Nothing');
});

test.each([
  ['while the bot is up', false],
  ['while the bot is down', true],
])('a server’s games stand still from the bot’s removal to its return %s', async (_when, isDown) => {
  const { table, discord, ana, pings, expiries } = await waitingGame();
  await ana.type('/begin');
  await table.advance(2 * HOUR);
  for (const change of ['removeGuild', 'restoreGuild']) {
    if (isDown) await table.stop();
    await discord[change](discord.guild);
    await table.restart({ downFor: HOUR });
    await table.advance(3 * DAY);
  }
  expect([pings(), expiries()]).toEqual([[0, 86, 95.6], [98]]);
});

test('a copy of the database that carries one shard plays only that shard’s servers, and in time drops the rest', async () => {
  const { table, discord, ana } = await waitingGame();
  const [even, odd] = [2n ** 60n, 2n ** 60n + 2n ** 22n].map((id) =>
    discord.addChannel('game', { guild: discord.addGuild('Server', { id: String(id) }) }),
  );
  await ana.in(even).type('/begin');
  await ana.in(odd).type('/begin subject:2');
  await table.restart({ shards: { ids: [1], count: 2 } });
  discord.pings.length = 0;
  await table.advance(31 * DAY);
  expect(discord.pings.map(({ channelId }) => channelId)).toEqual([odd.id, odd.id]);
  expect(table.db.column('SELECT channel_id FROM waits')).toEqual([odd.id]);
});

test('a locked thread with no game in it is forgotten', async () => {
  const { table, discord, channel, ana } = await waitingGame({ inThread: true });
  await ana.type('/begin');
  for (const thread of [channel, discord.addThread(discord.general, 'chat')])
    await discord.lockThread(thread);
  await table.advance(2 * HOUR);
  expect(table.db.column('SELECT channel_id FROM paused_channels')).toEqual([channel.id]);
});

test('a slow answer still comes before the posts that follow from it, however busy the bot is', async () => {
  const { table, discord, ana } = await waitingGame();
  const elsewhere = table.ben.in(discord.addChannel('elsewhere'));
  discord.failNext({ match: 'callback', delay: 300 });
  await Promise.all([ana.type('/speak'), elsewhere.type('/roll 3d6')]);
  expect(ana.sees().map(({ content }) => content)).toEqual(['ok', 'one', 'two', 'three']);
});

test('a board is edited in place, and reposted when its message is deleted', async () => {
  const { discord, ana, said } = await waitingGame();
  await ana.type('/begin');
  await ana.type('/begin');
  const boards = () => said().filter((text) => text.startsWith('Board'));
  expect(boards()).toHaveLength(1);
  discord.deleteMessage(discord.messages()[0]);
  await ana.type('/begin');
  expect(boards()).toHaveLength(1);
});

test.each([
  ['5xx replies', { status: 502, times: 6 }],
  ['a 5xx after the message was made', { status: 500, afterEffect: true }],
  ['a 429', { status: 429 }],
])('posts arrive once and in order through %s and a restart', async (_fault, mishap) => {
  const { table, discord, ana, said } = await waitingGame();
  discord.failNext({ match: 'POST /channels', ...mishap });
  await ana.type('/speak');
  await table.restart();
  await table.advance(MINUTE);
  expect(said()).toEqual(['one', 'two', 'three']);
});
