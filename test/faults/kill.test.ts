import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { InteractionType } from 'discord-api-types/v10';
import { afterAll, expect, test } from 'vitest';
import { duelTurn } from '../../commands/matchups/waiting.ts';
import { replay } from '../../src/rules/matchups/replay.ts';
import { Db } from '../../src/store/db.ts';
import { getMatch, movesIn, secretsOf } from '../../src/store/duels.ts';
import { setFact } from '../../src/store/facts.ts';
import { inspectDatabase } from '../../src/store/inspect.ts';
import { openDatabase } from '../../src/store/open.ts';
import { countRows } from '../../src/store/outbox.ts';
import { openHost } from '../program/host.ts';
import { createMonkey } from './monkey.ts';
import { REGULARS } from './regulars.ts';
import { campaignScene, duelScene, FIGHTING, withFight } from './scenes.ts';

// docs/hosting.md has the long form. Each game has a database of its own, so that the checks stay small.
const KILLS = Number(process.env.KILLS || 5);
const PER_GAME = Math.min(KILLS, 25);
const first = Number(process.env.KILL_SEED || 1);
const seeds = Array.from({ length: Math.ceil(KILLS / PER_GAME) }, (_, game) => first + game);

const UNDRAWN = new URL('undrawn.js', import.meta.url).href;

const total = {};
function count(figures) {
  for (const [name, figure] of Object.entries(figures)) total[name] = (total[name] ?? 0) + figure;
}

afterAll(() => {
  if (process.env.KILLS) console.log(total);
});

function withDatabase(path: string, work) {
  const { db, close } = openDatabase(path);
  return Promise.resolve(db).then(work).finally(close);
}

function expectWholeGames(db) {
  for (const id of db.column('SELECT id FROM duels WHERE state NOTNULL')) {
    const { seed, duel } = secretsOf(db, id);
    const { options, endedAt, events } = getMatch(db, id);
    const steps = replay(seed, options, movesIn(db, id));
    const played = steps.flatMap((step) => step.events);
    expect(events.slice(0, played.length)).toEqual(played);
    if (endedAt !== null) continue;
    expect(duel).toEqual(steps.at(-1).duel);
    expect(db.column('SELECT 1 FROM waits WHERE turn = ? AND subject = ?', duelTurn.name, id)).not.toEqual(
      [],
    );
  }
  const strays = 'SELECT id FROM characters WHERE fight_id NOT IN (SELECT id FROM fights)';
  expect(db.column(strays)).toEqual([]);
}

async function outboxEmpties(path: string) {
  const sqlite = new Sqlite(path, { readonly: true });
  const db = new Db(sqlite);
  await expect.poll(() => countRows(db), { timeout: 60_000 }).toBe(0);
  sqlite.close();
}

test.each(seeds)(
  `game %i loses nothing shown and doubles nothing in ${PER_GAME} kills at random moments`,
  { timeout: (PER_GAME + 2) * 30_000 },
  async (seed) => {
    const { discord, database, ana, startBot } = await openHost();
    const [gm, ben, cy] = ['GM', 'Ben', 'Cy'].map((name) => discord.addSeat(name));
    const table = { discord, gm, ana, ben, cy, now: Date.now };
    const start = () => startBot({ RATE_LIMIT: 'off', NODE_OPTIONS: `--import ${UNDRAWN}` });
    const [regulars, scenes] = await withDatabase(database, (db) => [
      REGULARS.map((seat) => ({ ...seat({ ...table, db }), kept: 0 })),
      [
        ['dbz', FIGHTING],
        ['dbz', /^(fight (?!end|remove|start)|ki|say)/],
        ['dbz', /^(train|gm)/],
        ['op', /^(roll|gm|character|say)/],
      ].map(([system, favours]) => campaignScene({ ...table, db }, system, favours)),
    ]);

    async function setUp() {
      const [duel] = await Promise.all([
        duelScene(table),
        withFight(scenes[0]),
        withFight(scenes[1], 'together'),
        ...regulars.map(({ begin }) => begin?.()),
      ]);
      scenes.push(duel);
    }

    for (let kill = 0; kill < PER_GAME; kill++) {
      const bot = await start();
      if (kill === 0) await setUp();
      discord.world.interactions.clear();

      const monkey = createMonkey(discord, `kill ${seed} ${kill}`, { awkwardness: 0.02 });
      const players = [
        ...regulars.map(({ act }) => act),
        ...monkey.random.some(scenes, 2).map((scene) => () => monkey.step(scene)),
      ];
      let isAlive = true;
      const acts = players.map(() => 0);
      const playing = players.map(async (act, index) => {
        for (; isAlive; acts[index]++) await act().catch((error) => expect(isAlive, error.stack).toBe(false));
      });
      // Each regular in turn is let finish a few acts, so that a busy machine plays as much as an idle one.
      const wanted = 3 + monkey.random.below(5);
      while (acts[kill % regulars.length] < wanted) await Promise.race([...playing, sleep(5)]);
      await sleep(monkey.random.below(100));
      isAlive = false;
      const { stderr } = await bot.stop('SIGKILL');
      discord.dropGateway({ resumable: false });
      await sleep(50);
      const sent = [...discord.world.interactions.values()].filter(
        ({ type }) => type !== InteractionType.ApplicationCommandAutocomplete,
      );
      for (const interaction of discord.world.interactions.values()) interaction.notify?.('Killed');
      await Promise.all(playing);
      expect(stderr).not.toMatch(/"level":[56]0/);

      inspectDatabase(database, { check: 'thorough' });
      await withDatabase(database, (db) => {
        // So many kills in a row would make the next start wait.
        setFact(db, 'unstopped starts', 0);
        const isKept = ({ id }) => db.get('SELECT 1 FROM seen_interactions WHERE id = ?', id) !== undefined;
        const isShown = ({ responseType, original }) => responseType && !original?.loading;
        // A file that finds the queue busy is turned away before anything is written.
        const isSkipped = ({ original }) => original?.content.startsWith('I am still working on your last');
        expect(sent.filter((one) => isShown(one) && !isKept(one) && !isSkipped(one))).toEqual([]);
        const kept = sent.filter(isKept);
        for (const regular of regulars) {
          regular.kept += kept.filter(({ userId }) => regular.seats.some(({ id }) => id === userId)).length;
          regular.killed(db, regular.kept);
        }
        expectWholeGames(db);
        const answered = sent.filter(isShown).length;
        count({ kills: 1, answered, cutOff: sent.length - answered, keptUnshown: kept.length - answered });
      });
    }

    const bot = await start();
    await outboxEmpties(database);
    expect((await bot.stop()).stderr).not.toMatch(/"level":[56]0/);
    await withDatabase(database, (db) => {
      for (const regular of regulars) count(regular.settled(db));
    });
    const { keptUnshown, champions, ...played } = total;
    for (const [name, figure] of Object.entries(played)) expect(figure, name).toBeGreaterThan(0);
  },
);
