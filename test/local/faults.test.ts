import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { bareTable, logIn, outcome } from './bare-bot.ts';

const hello = { content: 'hello' };

test('an interaction can arrive twice, or late', async () => {
  const { ana, bot, discord, clock } = await bareTable();
  const ages = [];
  bot.answer = (it) => ages.push(clock.now - it.createdTimestamp) && it.reply('ok');
  await ana.type('/echo');
  await discord.redeliver();
  discord.deliverNextLate(5000);
  await expect(ana.type('/echo')).rejects.toThrow(/did not respond/);
  expect(ages).toEqual([0, 0, 5000]);
  expect(bot.errors).toEqual([40060, 10062]);
});

test('discord.js retries through a 429 and a 5xx, and gives up on a code', async () => {
  const { send, discord } = await bareTable();
  discord.failNext({ match: /messages$/, status: 429 });
  discord.failNext({ match: /messages$/, status: 503, times: 2 });
  await send(hello);
  expect(discord.requests.filter((line) => line.endsWith('messages'))).toHaveLength(4);
  const callOff = discord.failNext({ code: 200000, times: Infinity });
  expect(await outcome(send(hello))).toBe(200000);
  callOff();
  expect(await outcome(send(hello))).toBe('ok');
});

test('a lost permission refuses sends and shows in app_permissions', async () => {
  const { send, discord, ana, bot } = await bareTable();
  const thread = discord.addThread(discord.general, 'side');
  bot.answer = (it) => it.reply(String(it.appPermissions.has('SendMessages')));
  await discord.denyBot(discord.general, ['SendMessages', 'EmbedLinks']);
  expect((await ana.type('/echo')).content).toBe('false');
  expect(await outcome(send(hello))).toBe(50013);
  expect(await outcome(send(hello, thread))).toBe('ok');
  expect(await outcome(send({ embeds: [{ title: 'a' }] }, thread))).toBe(50013);
  await discord.denyBot(discord.general, ['ViewChannel']);
  expect(await outcome(send(hello, thread))).toBe(50001);
  expect(discord.violations).toEqual([]);
});

test('an archived thread refuses edits until a send reopens it; a locked one refuses both', async () => {
  const { send, rest, discord } = await bareTable();
  const thread = discord.addThread(discord.general, 'side');
  const { id } = await send(hello, thread);
  const edit = () => outcome(rest.patch(Routes.channelMessage(thread.id, id), { body: hello }));
  await discord.archiveThread(thread);
  expect([await edit(), await outcome(send(hello, thread)), await edit()]).toEqual([50083, 'ok', 'ok']);
  await discord.lockThread(thread);
  expect([await edit(), await outcome(send(hello, thread))]).toEqual([50083, 160005]);
});

test('deleted messages and channels and closed DMs have their own codes', async () => {
  const { send, rest, discord, ana } = await bareTable();
  const { id } = await send(hello);
  discord.deleteMessage(discord.messages()[0]);
  expect(await outcome(rest.patch(Routes.channelMessage(discord.general.id, id), { body: hello }))).toBe(
    10008,
  );
  await discord.deleteChannel(discord.general);
  expect(await outcome(send(hello))).toBe(10003);
  const dm = await rest.post(Routes.userChannels(), { body: { recipient_id: ana.id } });
  await send(hello, dm);
  expect(ana.inDm().sees()).toMatchObject([{ content: 'hello', pinged: [ana.id] }]);
  discord.closeDms(ana);
  expect(await outcome(send(hello, dm))).toBe(50007);
});

test('after a dropped gateway the bot resumes and gets what it missed, once', async () => {
  const { ana, bot, discord } = await bareTable();
  await ana.type('/echo');
  discord.dropGateway();
  expect((await ana.type('/echo')).content).toBe('ok');
  expect(bot.handled).toHaveLength(2);
});

test('the bot can tell an outage of a server from its own removal', async () => {
  const { bot, discord } = await bareTable();
  const events = ['guildUnavailable', 'guildAvailable', 'guildDelete', 'guildCreate'];
  const heard = [];
  for (const name of events) bot.client.on(name, () => heard.push(name));
  for (const step of ['makeGuildUnavailable', 'restoreGuild', 'removeGuild', 'restoreGuild'])
    await discord[step](discord.guild);
  expect(heard).toEqual(events);
});

test('messages outlast the bot, and a new one can log in', async () => {
  const { ana, bot, discord } = await bareTable();
  await ana.type('/echo');
  await bot.client.destroy();
  await logIn(discord);
  await discord.ready();
  await ana.type('/echo');
  expect(discord.messages()).toHaveLength(2);
});
