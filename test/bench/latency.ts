import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { nextButton } from '../support/duels.ts';
import { median, openRig, quantile, ratio, timed } from './rig.ts';

const DUELS = 20;
const TAP_EVERY = 1000;
const ROLLS_A_SECOND = 100;
const SECONDS = 10;
const ROUNDS = 5;
const CAST = {
  Ash: 'brawler',
  Birch: 'blaster',
  Cedar: 'speedster',
  Dogwood: 'tank',
  Ogre: 'tank',
  Imp: 'brawler',
};

/** Rolls are sent by the clock, whether or not the last was answered. */
async function rollSteadily(seat): Promise<number[]> {
  const start = performance.now();
  const rolls = [];
  for (let roll = 0; roll < ROLLS_A_SECOND * SECONDS; roll++) {
    await sleep(Math.max(0, start + (1000 * roll) / ROLLS_A_SECOND - performance.now()));
    rolls.push(timed(() => seat.command('roll', { dice: '3d6+5' })));
  }
  return Promise.all(rolls);
}

/** Makes one tap each time it is called, and starts again when the duel is over. Odd ones play the computer. */
function duellist(discord, number: number) {
  const channel = discord.addChannel(`duel-${number}`);
  const seats = ['A', 'B'].map((name) => discord.addSeat(`${name}${number}`).in(channel));
  const isSolo = number % 2 === 1;
  let seat = seats[0];
  let panel;

  async function begin() {
    if (isSolo) return seat.command('matchups solo', { level: 'hard' });
    await seats[1].press(await seats[0].command('matchups challenge', { opponent: seats[1] }), 'Accept');
    return seat.command('matchups hand');
  }

  function next() {
    const has = (start: string) => panel.buttons.some(({ label }) => label.startsWith(start));
    if (!panel || panel.buttons.length === 0 || has('Rematch')) return begin();
    if (!has('Refresh')) return seat.press(panel, nextButton(panel).customId);
    seat = seats.find((other) => other !== seat);
    return seat.command('matchups hand');
  }

  return async () => {
    panel = await next();
  };
}

/** A GM with four heroes and five foes. Returns what asks for a forecast. */
async function forecaster(discord) {
  const gm = discord.addSeat('GM').in(discord.addChannel('campaign'));
  await gm.command('campaign start', { system: 'dbz' });
  for (const [Name, style] of Object.entries(CAST))
    await gm.submit(await gm.command('character create', { style, npc: true }), { Name });
  const sides = { party: 'Ash, Birch, Cedar, Dogwood', foes: 'Ogre, Imp x4' };
  return () => timed(() => gm.command('gm forecast', sides));
}

async function whileDuelling(duellists, work) {
  let isOn = true;
  const taps = [];
  const playing = duellists.map(async (tap, number) => {
    await sleep((TAP_EVERY * number) / DUELS);
    while (isOn) {
      const start = performance.now();
      await Promise.all([sleep(TAP_EVERY), tap().then(() => taps.push(performance.now() - start))]);
    }
  });
  const rolls = await work();
  isOn = false;
  await Promise.all(playing);
  return { rolls, taps };
}

/** The slow end of /roll while duels are drawn, the computer thinks and a fight is forecast, beside none of that. */
export async function benchLatency(): Promise<void> {
  // Collecting the stand-in's garbage would take both cores from the bot every few seconds, as Discord does not.
  setFlagsFromString('--heap-growing-percent=1000');
  const { discord, start, close } = await openRig();
  const roller = discord.addSeat('Roller');
  const duellists = Array.from({ length: DUELS }, (_, number) => duellist(discord, number));
  const pictures = new Set();
  discord.world.events.on('message', ({ files }) => files[0] && pictures.add(files[0].id));
  await start();
  const forecast = await forecaster(discord);

  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const quiet = await rollSteadily(roller);
    pictures.clear();
    const { rolls, taps } = await whileDuelling(duellists, () => rollSteadily(roller));
    assert.ok(pictures.size > 0);
    const drawn = pictures.size;
    const both = await whileDuelling(duellists, () => Promise.all([rollSteadily(roller), forecast()]));
    if (round > 0) rounds.push({ quiet, rolls, forecasting: both.rolls[0], taps, pictures: drawn });
    await sleep(1000);
  }

  const [busy, forecasting, quiet] = ['rolls', 'forecasting', 'quiet'].map((side) =>
    rounds.map((round) => quantile(round[side], 0.99)),
  );
  const slowest = Math.max(...rounds.flatMap(({ rolls, taps }) => [...rolls, ...taps]));
  const drawn = median(rounds.map((round) => round.pictures)) / SECONDS;
  console.log(
    `Latency: p99 ${ratio(busy, quiet)} times that with no duels; ${median(busy).toFixed(1)} and ${median(quiet).toFixed(1)} ms; target 3`,
  );
  console.log(
    `Latency: p99 ${ratio(forecasting, quiet)} with a forecast too; ${median(forecasting).toFixed(1)} ms; target 3`,
  );
  console.log(
    `Latency: slowest roll or tap ${slowest.toFixed(0)} ms, with ${drawn.toFixed(1)} pictures a second`,
  );
  await close();
  setFlagsFromString('--heap-growing-percent=0');
}
