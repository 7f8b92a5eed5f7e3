import { MessageFlags, REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { bareTable, button, commands, outcome, row } from './bare-bot.ts';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const select = (values, more) => ({
  type: 3,
  custom_id: 's',
  options: values.map((value) => ({ label: 'a', value })),
  ...more,
});
const file = (name) => ({ name, data: Buffer.from(name) });
const ephemeral = { flags: MessageFlags.Ephemeral };

test('a message at every limit is accepted', async () => {
  const { send, discord } = await bareTable();
  await send({
    content: x(2000),
    embeds: [{ description: x(4096) }, { title: x(256), footer: { text: x(1648) } }],
    components: times(5, (r) =>
      row(...times(5, (b) => button(x(80), { custom_id: r + b + x(98), emoji: { name: '⚔️' } }))),
    ),
  });
  expect(discord.violations).toEqual([]);
});

test('a message that Discord would refuse gets the same code, and is a violation', async () => {
  const { send, discord } = await bareTable();
  const illegal = [
    { content: x(2001) },
    { content: '🐉'.repeat(1001) },
    { content: 'cut \ud83d' },
    { embeds: [{}] },
    { embeds: [{ description: x(4096) }, { description: x(1905) }] },
    { embeds: [{ fields: [{ name: 'a', value: ' ' }] }] },
    { embeds: [{ image: { url: 'attachment://missing.png' } }] },
    { components: times(6, (id) => row(button(id))) },
    { components: [row(...times(6, button))] },
    { components: [row(button('a')), row(button('a', { disabled: true }))] },
    { components: [row(button('a', { emoji: { name: '→' } }))] },
    { components: [row(button('a', { style: 5, url: 'https://example.com' }))] },
    { components: [row(button('a'), select(['1']))] },
    { components: [row(select(['1', '1']))] },
    { components: [row(select(['1'], { max_values: 2 }))] },
    { content: 'a', allowed_mentions: { parse: ['users'], users: [discord.botId] } },
    { content: 'a', nonce: x(26) },
    { content: 'a', ...ephemeral },
  ];
  for (const body of illegal) expect(await outcome(send(body)), JSON.stringify(body)).toBe(50035);
  expect(await outcome(send({ content: ' ' }))).toBe(50006);
  expect(await outcome(send({}, discord.general, times(11, file)))).toBe(30015);
  expect(discord.violations).toHaveLength(illegal.length + 2);
  expect(discord.messages()).toEqual([]);
});

test('an unknown route is a violation, and a wrong token gets 401', async () => {
  const { rest, discord } = await bareTable();
  await expect(rest.get('/guilds/1/bans')).rejects.toMatchObject({ status: 404 });
  expect(discord.violations).toEqual([expect.stringContaining('GET /guilds/1/bans')]);
  const stranger = new REST({ api: discord.apiUrl }).setToken('wrong');
  await expect(stranger.get(Routes.gatewayBot())).rejects.toMatchObject({ status: 401 });
});

test('commands are registered by Discord’s rules, and keep their ids', async () => {
  const { rest, discord } = await bareTable();
  const put = (body) => rest.put(Routes.applicationCommands(discord.botId), { body });
  const option = (name, more) => ({ type: 3, name, description: 'd', ...more });
  const choices = times(25, (id) => ({ name: x(98) + id, value: x(98) + id }));
  for (const options of [
    [option('Upper')],
    [option('a'), option('a')],
    [option('a'), option('b', { required: true })],
    [option('a'), option('b', { type: 1 })],
    [option('a', { type: 1, options: [option('b', { type: 1 })] })],
    [option('a', { choices, autocomplete: true })],
    [option('a', { choices }), option('b', { choices })],
    times(26, option),
  ]) {
    expect(await outcome(put([{ name: 'c', description: 'd', options }]))).toBe(50035);
  }
  const ids = discord.commands.map(({ id }) => id);
  expect((await put(commands)).map(({ id }) => id)).toEqual(ids);
});

test('only the content of a new public message pings, as far as allowed_mentions lets it', async () => {
  const { send, rest, discord, ana, ben, bot } = await bareTable();
  const content = `<@${ana.id}> <@${ben.id}>`;
  const { id } = await send({ content, allowed_mentions: { users: [ben.id] } });
  await send({ content: `${content} @everyone`, allowed_mentions: { parse: [] } });
  await send({ embeds: [{ description: content }] });
  await rest.patch(Routes.channelMessage(discord.general.id, id), { body: { content } });
  bot.answer = (it) => it.reply({ content, ...ephemeral });
  await ana.type('/echo');
  expect(discord.pings).toMatchObject([{ userId: ben.id, messageId: id }]);
  await send({ content: '@everyone' });
  expect(discord.messages().at(-1).pinged).toEqual([ana.id, ben.id]);
});

test('on an edit, attachments lists the files that stay', async () => {
  const { send, rest, discord } = await bareTable();
  const { id, attachments } = await send({ content: 'board' }, discord.general, [file('1.png')]);
  const edit = async (body, files) =>
    (await rest.patch(Routes.channelMessage(discord.general.id, id), { body, files })).attachments.map(
      (a) => a.filename,
    );
  expect(await edit({}, [file('2.png')])).toEqual(['1.png', '2.png']);
  expect(await edit({ attachments: [{ id: 0 }] }, [file('3.png')])).toEqual(['3.png']);
  expect(await edit({ attachments: [] })).toEqual([]);
  expect((await fetch(attachments[0].url)).status).toBe(404);
});

test('an enforced nonce posts once, for a few minutes', async () => {
  const { send, discord, clock } = await bareTable();
  const body = { content: 'turn', nonce: 'n', enforce_nonce: true };
  discord.failNext({ match: 'POST /channels', status: 502, afterEffect: true });
  await send(body);
  expect(discord.messages()).toHaveLength(1);
  clock.now += 10 * 60_000;
  await send(body);
  expect(discord.messages()).toHaveLength(2);
});

test('a token takes one first response within 3 seconds, and then lasts 15 minutes', async () => {
  const { ana, bot, clock, rest } = await bareTable();
  bot.answer = (it) => {
    clock.now += 3001;
    return it.reply('late');
  };
  await expect(ana.type('/echo')).rejects.toThrow(/did not respond/);
  bot.answer = async (it) => {
    await it.reply('first');
    const again = { body: { type: 4, data: { content: 'second' } } };
    bot.errors.push(await outcome(rest.post(Routes.interactionCallback(it.id, it.token), again)));
    clock.now += 15 * 60_000;
    await it.followUp('in time');
    clock.now += 1;
    await it.editReply('too late');
  };
  expect(await ana.type('/echo')).toMatchObject({ content: 'first', followUps: [{ content: 'in time' }] });
  expect(bot.errors).toEqual([10062, 40060, 50027]);
});

test('the first follow-up after a public defer is public, whatever its flag says', async () => {
  const { ana, bot, discord } = await bareTable();
  bot.answer = (it) => it.deferReply().then(() => it.followUp({ content: 'hand', ...ephemeral }));
  expect(await ana.type('/echo')).toMatchObject({ content: 'hand', private: false });
  expect(discord.violations).toHaveLength(1);
});

test('the channel route cannot reach a private reply', async () => {
  const { ana, bot, rest } = await bareTable();
  bot.answer = (it) => it.reply({ content: 'hand', ...ephemeral });
  const { id, channelId } = await ana.type('/echo');
  expect(await outcome(rest.patch(Routes.channelMessage(channelId, id), { body: { content: 'x' } }))).toBe(
    10008,
  );
});

test('a modal cannot answer a modal, nor a user install follow up six times', async () => {
  const { ana, bot, rest } = await bareTable();
  const data = { custom_id: 'm', title: 'T', components: [{ type: 10, content: 'Sure?' }] };
  bot.answer = (it) => rest.post(Routes.interactionCallback(it.id, it.token), { body: { type: 9, data } });
  await expect(ana.submit(await ana.type('/echo'))).rejects.toThrow(/Modal cannot answer/);
  bot.answer = async (it) => {
    await it.reply('0');
    for (const content of '123456') await it.followUp(content);
  };
  expect((await ana.asUserInstall().type('/echo')).followUps).toHaveLength(5);
  expect(bot.errors).toEqual([50035, 40094]);
});

test('a message has one thread, and a forum takes posts rather than messages', async () => {
  const { send, rest, discord } = await bareTable();
  const { id } = await send({ content: 'duel' });
  const start = (channel, message, more) =>
    outcome(rest.post(Routes.threads(channel.id, message), { body: { name: 'T', ...more } }));
  expect([await start(discord.general, id), await start(discord.general, id)]).toEqual(['ok', 160004]);
  const forum = discord.addChannel('forum', { forum: true });
  expect(await outcome(send({ content: 'a' }, forum))).toBe(40058);
  await start(forum, undefined, { message: { content: 'first' } });
  expect(discord.messages(discord.channels(forum)[0])).toMatchObject([{ content: 'first' }]);
});
