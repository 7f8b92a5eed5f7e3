import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { examine as doctor } from '../../src/program/doctor.ts';
import { checkSettings } from '../../src/program/settings.ts';
import { expectRefusal, openHost } from './host.ts';

const KINDS = ['Message', 'Embed', 'Buttons', 'Picture', 'Dice', 'Edit', 'Thread'];

/** What the program would print and exit with, without the cost of starting it. */
async function examineHere(environment, channelId) {
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  const printed = ({ mock }) => mock.calls.map((line) => `${line}\n`).join('');
  try {
    await doctor(checkSettings(environment), channelId);
    return { code: process.exitCode ?? 0, stdout: printed(log), stderr: printed(error) };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}

async function openClinic({ asProgram = false } = {}) {
  const { discord, database, run } = await openHost();
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_PATH: database };
  async function examine({ id } = discord.general) {
    const { code, stdout, stderr } = await (asProgram
      ? run(['doctor', '--channel', id], env)
      : examineHere(env, id));
    expect(stderr).toBe('');
    const named = (verdict) =>
      [...stdout.matchAll(new RegExp(`^${verdict} +([\\w-]+):`, 'gm'))].map(([, name]) => name);
    return { code, stdout, passed: named('ok'), failed: named('FAIL') };
  }
  const left = () => discord.channels().flatMap((channel) => discord.messages(channel));
  return { discord, run, examine, left };
}

describe('doctor --channel', () => {
  test('sends each kind, deletes its messages, and says that the thread is only closed', async () => {
    const { discord, examine, left } = await openClinic({ asProgram: true });
    const files = [];
    discord.world.events.on('message', (message) => files.push(...message.files));
    const { code, stdout, passed } = await examine();
    expect(passed).toEqual(['Settings', 'Database', 'Discord', 'Channel', ...KINDS]);
    expect(files[0].data.toString('latin1', 1, 4)).toBe('PNG');
    expect(stdout).toMatch(/note +Clean-up: The thread .* is closed but still there/);
    expect(discord.channels(discord.general)).toMatchObject([{ thread: { archived: true } }]);
    expect({ code, left: left(), pings: discord.pings }).toEqual({ code: 0, left: [], pings: [] });
    expect(discord.requests).not.toContain('GET /gateway/bot');
  });

  test('uploads the dice faces once and leaves them, or says why dice will be text', async () => {
    const { discord, examine } = await openClinic();
    discord.failNext({ match: /^POST .*emojis$/, code: 30008 });
    expect((await examine()).stdout).toMatch(/FAIL +Dice: .*30008.*as text.*Developer Portal/);
    expect((await examine()).stdout).toMatch(/ok +Dice: sent with their faces, 30 of which are new/);
    expect((await examine()).stdout).toMatch(/ok +Dice: sent with their faces\./);
    expect(discord.world.emojis.size).toBe(30);
  });

  test('with Manage Threads, deletes the thread too', async () => {
    const { discord, examine } = await openClinic();
    await discord.grantBot(discord.general, ['ManageThreads']);
    expect((await examine()).passed.at(-1)).toBe('Clean-up');
    expect(discord.channels(discord.general)).toEqual([]);
  });

  test('posts as a character where it may, in a thread too, and otherwise names the permission', async () => {
    const { discord, examine, left } = await openClinic();
    expect((await examine()).stdout).toMatch(/note +Character post: .*embeds.*Manage Webhooks/);
    await discord.grantBot(discord.general, ['ManageWebhooks']);
    const { code, stdout } = await examine(discord.addThread(discord.general, 'A scene'));
    expect(stdout).toMatch(/ok +Character post: sent.*\nok +Message commands: none is registered/);
    expect([code, left(), discord.general.webhooks]).toEqual([0, [], []]);
  });

  test('in a thread, opens no other and leaves nothing', async () => {
    const { discord, examine, left } = await openClinic();
    const { code, stdout } = await examine(discord.addThread(discord.general, 'A scene'));
    expect(stdout).toMatch(/note +Thread: not tried.*\nok +Clean-up/);
    expect({ code, left: left() }).toEqual({ code: 0, left: [] });
  });

  test.each([
    ['AttachFiles', ['Picture'], 'Attach Files'],
    ['EmbedLinks', ['Embed', 'Picture', 'Dice'], 'Embed Links'],
    ['SendMessages', KINDS.slice(0, -1), 'Send Messages in this channel'],
    ['CreatePublicThreads', ['Thread'], 'Create Public Threads'],
    ['SendMessagesInThreads', ['Thread'], 'Send Messages in Threads'],
    ['ViewChannel', ['Channel'], 'View Channels.*oauth2'],
  ])('without %s, fails only %j and names the cure', async (permission, kinds, cure) => {
    const { discord, examine, left } = await openClinic();
    await discord.denyBot(discord.general, [permission]);
    const { code, stdout, failed } = await examine();
    expect(stdout).toMatch(new RegExp(`FAIL +${kinds[0]}: .*${cure}`));
    expect({ code, failed, left: left() }).toEqual({ code: 1, failed: kinds, left: [] });
  });

  test('names AutoMod, limited uploads, an outage, and a message that it could not delete', async () => {
    const { discord, examine, left } = await openClinic();
    discord.failNext({ match: /^POST .*messages$/, code: 200000 });
    discord.failNext({ match: /^POST .*messages$/, times: 2 });
    discord.failNext({ match: /^POST .*messages$/, code: 400001 });
    discord.failNext({ match: /^PATCH .*messages/, status: 503, times: 4 });
    discord.failNext({ match: /^DELETE .*messages/, code: 50001 });
    const { stdout, failed } = await examine();
    expect(failed).toEqual(['Message', 'Picture', 'Edit', 'Clean-up']);
    expect(stdout).toMatch(/Message: .*200000.*AutoMod.*Picture: .*limited uploads.*Edit: Could not reach/s);
    expect(left()).toHaveLength(1);
    expect(stdout).toContain(`Could not delete message ${left()[0].id}`);
  });

  test('a forum, a wrong id and a missing token are named, and nothing is sent', async () => {
    const { discord, run, examine } = await openClinic();
    expect((await examine(discord.addChannel('tales', { forum: true }))).stdout).toContain(
      '#tales holds no messages',
    );
    expect((await examine(discord.guild)).stdout).toContain('Discord has no channel');
    const { code, stdout } = await run(['doctor', '--channel', discord.general.id]);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL +Discord: DISCORD_TOKEN is not set/)]);
    expect(discord.requests.filter((line) => !line.startsWith('GET'))).toEqual([]);
  });
});

test('where npm skipped SQLite’s install script, doctor and the bot both give the cure', async () => {
  const { discord, folder, start } = await openHost();
  const installed = realpathSync('node_modules/better-sqlite3');
  const unbuilt = join(folder, 'node_modules', 'better-sqlite3');
  mkdirSync(unbuilt, { recursive: true });
  for (const part of ['package.json', 'lib'])
    cpSync(join(installed, part), join(unbuilt, part), { recursive: true });
  symlinkSync(join(installed, '..', 'bindings'), join(unbuilt, '..', 'bindings'));
  // Whoever imports SQLite is given that copy, which has everything but the compiled part.
  writeFileSync(
    join(folder, 'unbuilt.cjs'),
    `const unbuilt = require('better-sqlite3');
    const id = require.resolve(${JSON.stringify(join(installed, 'lib', 'database.js'))});
    require.cache[id] = { id, loaded: true, exports: unbuilt };`,
  );
  const env = { NODE_OPTIONS: '--require ./unbuilt.cjs', DISCORD_TOKEN: discord.token };
  const { code, stdout } = await start(['doctor'], env).ended;
  expect(stdout).toMatch(/FAIL +Database: SQLite was not built.*npm rebuild better-sqlite3/);
  expect(code).toBe(1);
  expectRefusal(await start([], env).ended, 'SQLite was not built');
});
