import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Partials, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/local/stand-in.ts';

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

export const commands = [
  {
    name: 'echo',
    description: 'Echo',
    integration_types: [0, 1],
    options: [
      option(3, 'text', { autocomplete: true, max_length: 50 }),
      option(4, 'count', { min_value: 1 }),
      option(5, 'loud'),
      option(6, 'who'),
      option(11, 'file'),
      option(3, 'pace', { choices: [{ name: 'One day', value: '1d' }] }),
    ],
  },
  {
    name: 'fight',
    description: 'Fight',
    contexts: [0],
    options: [
      option(1, 'attack', { options: [option(3, 'targets', { required: true }), option(3, 'narration')] }),
    ],
  },
  { name: 'admin', description: 'Admin', default_member_permissions: '32' },
];

export const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: label, ...more });
export const row = (...components) => ({ type: 1, components });

/** A discord.js client whose answer to every interaction is whatever `bot.answer` is at the time. */
export async function logIn(discord) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    rest: { api: discord.apiUrl },
  });
  const bot = { client, errors: [], handled: [], answer: (interaction) => interaction.reply('ok') };
  client.on(Events.InteractionCreate, (interaction) => {
    bot.handled.push(
      (async () => bot.answer(interaction))().catch((error) => bot.errors.push(error.code ?? error)),
    );
  });
  discord.settle = async () => void (await Promise.all(bot.handled));
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: commands });
  return bot;
}

export async function bareTable(options = {}) {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const discord = await startStandIn({ now: () => clock.now, ...options });
  onTestFinished(() => discord.close());
  const [ana, ben] = [discord.addSeat('Ana'), discord.addSeat('Ben', { managesServer: true })];
  const bot = await logIn(discord);
  const { rest } = bot.client;
  const send = (body, channel = discord.general, files = undefined) =>
    rest.post(Routes.channelMessages(channel.id), { body, files });
  return { discord, clock, ana, ben, bot, rest, send };
}

/** Discord's error code for a request, or `ok`. */
export const outcome = (request) =>
  request.then(
    () => 'ok',
    (error) => error.code ?? error.status,
  );
