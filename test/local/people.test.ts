import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { bareTable, button, row } from './bare-bot.ts';

const echoOptions = (interaction) => {
  const options = interaction.options.data[0]?.options ?? interaction.options.data;
  return interaction.reply(
    JSON.stringify(Object.fromEntries(options.map(({ name, value }) => [name, value]))),
  );
};

test('a pasted line becomes typed options, and bare text fills the first', async () => {
  const { ana, ben, bot, discord } = await bareTable();
  bot.answer = echoOptions;
  const read = async (line) => JSON.parse((await ana.type(line)).content);
  expect(await read('/echo op 5 note: 3 count:2 loud:true who:@ben pace:One day')).toEqual({
    text: 'op 5 note: 3',
    count: 2,
    loud: true,
    who: ben.id,
    pace: '1d',
  });
  expect(await read('/fight attack targets:Cell narration:My targets: you')).toEqual({
    targets: 'Cell',
    narration: 'My targets: you',
  });
  expect(discord.violations).toEqual([]);
});

test('what Discord’s client would not send never reaches the bot', async () => {
  const { ana, ben, bot } = await bareTable();
  for (const [line, reason] of [
    ['hello', /start with a slash/],
    ['/nope', /no command/],
    ['/admin', /for you here/],
    ['/fight', /Use \/fight attack/],
    ['/fight attack', /needs targets/],
    ['/echo count:0', /at least 1/],
    ['/echo count:1.5', /whole number/],
    ['/echo pace:never', /One day/],
    ['/echo who:Zed', /no person/],
    ['/echo a text:b', /option's name/],
    [`/echo ${'x'.repeat(51)}`, /at most 50/],
  ]) {
    await expect(ana.type(line)).rejects.toThrow(reason);
  }
  await expect(ana.inDm().type('/fight attack Cell')).rejects.toThrow(/for you here/);
  await expect(ana.asUserInstall().type('/fight attack Cell')).rejects.toThrow(/for you here/);
  expect(bot.handled).toHaveLength(0);
  expect((await ben.type('/admin')).content).toBe('ok');
});

test('commands work in DMs, as a user install and in a thread that the bot has not cached', async () => {
  const { ana, bot, discord } = await bareTable();
  bot.answer = (it) => it.reply(`${it.context} ${it.inCachedGuild()} ${it.channel?.parentId ?? 'none'}`);
  const foreign = discord.addChannel('far', { guild: discord.addGuild('Far', { bot: false }) });
  const thread = discord.addThread(discord.general, 'old', { cached: false });
  expect((await ana.inDm().type('/echo')).content).toBe('1 false none');
  expect((await ana.asUserInstall(foreign).type('/echo')).content).toBe('0 false none');
  expect(bot.client.channels.cache.has(thread.id)).toBe(false);
  expect((await ana.in(thread).type('/echo')).content).toBe(`0 true ${discord.general.id}`);
});

test('autocomplete gets the focused text and whichever other options make sense', async () => {
  const { ana, bot } = await bareTable();
  bot.answer = (it) =>
    it.respond([{ name: `${it.options.getFocused()} ${it.options.data.length}`, value: 'v' }]);
  expect(await ana.suggest('echo', 'text', 'fi', { count: 'x', loud: true })).toEqual([
    { name: 'fi 2', value: 'v' },
  ]);
});

test('an uploaded file can be downloaded, and a deferred answer waits for its edit', async () => {
  const { ana, bot } = await bareTable();
  bot.answer = async (interaction) => {
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    const text = await (await fetch(interaction.options.getAttachment('file').url)).text();
    await interaction.editReply({
      files: [{ name: 'out.txt', description: 'Loud', attachment: Buffer.from(`${text}!`) }],
    });
  };
  const seen = await ana.command('echo', { file: { name: 'é 1.txt', data: Buffer.from('hi') } });
  expect(seen).toMatchObject({
    private: true,
    files: [{ name: 'out.txt', description: 'Loud', data: Buffer.from('hi!') }],
  });
});

test('a private reply is seen and pressed by its seat alone', async () => {
  const { ana, ben, bot, discord } = await bareTable();
  bot.answer = (it) =>
    it.reply({ content: 'hand', components: [row(button('Play'))], flags: MessageFlags.Ephemeral });
  const hand = await ana.type('/echo');
  expect([ana.sees().length, ben.sees().length, discord.messages().length]).toEqual([1, 0, 0]);
  await expect(ben.press(hand, 'Play')).rejects.toThrow(/cannot see/);
});

test('a button is pressed on the snapshot, so an old one still reaches the bot', async () => {
  const { ana, bot, discord } = await bareTable();
  const buttons = row(button('Push it'), button('Keep it'), button('Off', { disabled: true }));
  bot.answer = (it) =>
    it.isButton() ? it.update({ content: it.customId, components: [] }) : it.reply({ components: [buttons] });
  const roll = await ana.type('/echo');
  await expect(ana.press(roll, 'it')).rejects.toThrow(/More than one/);
  await expect(ana.press(roll, 'Off')).rejects.toThrow(/disabled/);
  expect(await ana.press(roll, 'Push')).toMatchObject({ id: roll.id, updated: true, buttons: [] });
  await ana.press(roll, 'Keep');
  expect(discord.current(roll).content).toBe('Keep it');
});

test('a select takes labels, and two cards of one name are two choices', async () => {
  const { ana, ben, bot } = await bareTable();
  const options = ['a', 'b', 'c'].map((value) => ({ label: 'Punch', value }));
  const components = [
    row({ type: 3, custom_id: 'cards', options, max_values: 2 }),
    row({ type: 5, custom_id: 'who', placeholder: 'Who?' }),
  ];
  bot.answer = (it) => it.reply(it.isAnySelectMenu() ? it.values.join() : { components });
  const hand = await ana.type('/echo');
  expect((await ana.choose(hand, ['Punch', 'Punch'])).content).toBe('a,b');
  expect((await ana.choose(hand, ['Ben'], 'Who')).content).toBe(ben.id);
  await expect(ana.choose(hand, ['a', 'b', 'c'])).rejects.toThrow(/at most 2/);
});

test('a modal returns every kind of field, and can update the message that opened it', async () => {
  const { ana, bot, discord } = await bareTable();
  const label = (name, component) => ({
    type: 18,
    label: name,
    component: { custom_id: name, ...component },
  });
  const options = [
    { label: 'One', value: '1', default: true },
    { label: 'Two', value: '2' },
  ];
  const components = [
    label('Name', { type: 4, style: 1 }),
    label('Who', { type: 5 }),
    label('Sheet', { type: 19 }),
    label('Side', { type: 21, options }),
    label('Rules', { type: 22, options }),
  ];
  bot.answer = (it) => {
    if (it.isChatInputCommand()) return it.reply({ components: [row(button('Edit'))] });
    if (it.isButton()) return it.showModal({ custom_id: 'form', title: 'Form', components });
    const { fields } = it;
    const [who, sheet] = [fields.getSelectedUsers('Who').first(), fields.getUploadedFiles('Sheet').first()];
    const chosen = [fields.getRadioGroup('Side'), fields.getCheckboxGroup('Rules')];
    return it.update([fields.getTextInputValue('Name'), who.displayName, sheet.name, ...chosen].join(' '));
  };
  const form = await ana.press(await ana.type('/echo'), 'Edit');
  await expect(ana.submit(form, {})).rejects.toThrow('“Name” is required');
  const Sheet = { name: 's.txt', data: Buffer.from('x') };
  const seen = await ana.submit(form, { Name: 'Goku', Who: 'Ben', Sheet, Rules: ['One', 'Two'] });
  expect(seen).toMatchObject({ updated: true, content: 'Goku Ben s.txt 1 1,2' });
  expect(discord.violations).toEqual([]);
});
