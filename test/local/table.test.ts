import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { openLocalTable } from '../../src/local/table.ts';
import { button, logIn, row } from './bare-bot.ts';

function freshStateFile() {
  const folder = mkdtempSync(join(tmpdir(), 'scouter-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'table');
}

async function open(stateFile = undefined) {
  const table = await openLocalTable({ stateFile });
  onTestFinished(() => table.discord.close());
  return table;
}

const statusOf = (url, headers) =>
  new Promise((resolve, reject) =>
    get(url, { headers }, (reply) => resolve(reply.resume().statusCode)).on('error', reject),
  );

const upgrade = (url, headers) =>
  new Promise((resolve) => {
    const socket = new WebSocket(url, { headers });
    socket.on('open', () => resolve('open')).on('error', (error) => resolve(error.message));
  });

test('messages, files and the bot’s threads survive a restart, and old buttons still work', async () => {
  const stateFile = freshStateFile();
  const first = await openLocalTable({ stateFile });
  const bot = await logIn(first.discord);
  const files = [{ name: 'a.txt', attachment: Buffer.from('kept') }];
  bot.answer = (it) => it.reply({ components: [row(button('Push'))], files });
  const roll = await first.seats.ana.type('/echo');
  await bot.client.rest.post(Routes.threads(roll.channelId, roll.id), { body: { name: 'Duel' } });
  await bot.client.destroy();
  await first.discord.close();

  const second = await open(stateFile);
  expect([first.isNew, second.isNew]).toEqual([true, false]);
  expect(second.discord.channels(second.channels.general)).toMatchObject([{ name: 'Duel' }]);
  (await logIn(second.discord)).answer = async (it) =>
    it.update(`${it.user.id} ${await (await fetch(it.message.attachments.first().url)).text()}`);
  const pushed = await second.seats.ana.press(second.seats.ana.sees()[0], 'Push');
  expect(pushed).toMatchObject({ id: roll.id, content: `${first.seats.ana.id} kept` });
});

test('an unreadable state file is set aside, and the table opens empty', async () => {
  const stateFile = freshStateFile();
  writeFileSync(stateFile, 'not a table');
  expect((await open(stateFile)).isNew).toBe(true);
  expect(existsSync(`${stateFile}.unreadable`)).toBe(true);
});

test('a request or a WebSocket from another origin or for another host is refused', async () => {
  const { url } = (await open()).discord;
  const { port } = new URL(url);
  const foreign = [
    { origin: 'http://elsewhere.test' },
    { origin: 'null' },
    { host: `elsewhere.test:${port}` },
  ];
  for (const headers of foreign) {
    for (const path of ['/', '/api/v10/gateway/bot', '/attachments/1/a'])
      expect(await statusOf(url + path, headers)).toBe(403);
    for (const path of ['/table', '/gateway']) expect(await upgrade(url + path, headers)).toMatch(/403/);
  }
  expect(await statusOf(`${url}/regular.ttf`, { host: `localhost:${port}` })).toBe(200);
  expect(await upgrade(`${url}/table`, { origin: url })).toBe('open');
  expect(await statusOf(`${url}/package.json`, {})).toBe(404);
});
