import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { median, openRig, ratio, timed, usage } from './rig.ts';

const IN_FLIGHT = 32;
const ROUNDS = 9;
const ROLLS = 3000;
const TEXTS = ['3d6+5', '1d20+4 vs 14', '4d6kh3', 'zt 30 vs 22', 'op 5 vs 3', 'dbz 50 vs dbz 37'];

/** The errands that follow the last answers are part of their cost. */
async function untilIdle(pid: number): Promise<void> {
  const before = usage(pid).seconds;
  await setTimeout(100);
  if (usage(pid).seconds > before) await untilIdle(pid);
}

async function contender(script?: string) {
  const rig = await openRig(script);
  const seats = Array.from({ length: IN_FLIGHT }, (_, seat) => rig.discord.addSeat(`Player ${seat}`));
  // Only a host's first start draws and uploads the dice faces.
  if (!script) {
    const first = await rig.start();
    await first.said(/Uploaded the dice faces/);
    await first.stop();
  }
  const { pid } = await rig.start();

  async function round() {
    const [start, before] = [performance.now(), usage(pid)];
    let left = ROLLS;
    await Promise.all(
      seats.map(async (seat) => {
        while (left-- > 0) await timed(() => seat.command('roll', { dice: TEXTS[left % TEXTS.length] }));
      }),
    );
    const rate = (1000 * ROLLS) / (performance.now() - start);
    await untilIdle(pid);
    rig.discord.world.messages.clear();
    return { rate, work: usage(pid).seconds - before.seconds };
  }

  return { round, megabytes: () => usage(pid).megabytes, close: rig.close };
}

/** /roll end to end, beside a bare discord.js bot. */
export async function benchRoll(): Promise<void> {
  const scouter = await contender();
  const bare = await contender(fileURLToPath(new URL('bare-bot.js', import.meta.url)));
  const rounds = [];
  for (let round = 0; round < ROUNDS + 2; round++) rounds.push([await scouter.round(), await bare.round()]);

  const sides = (figure) => [0, 1].map((side) => rounds.slice(2).map((round) => round[side][figure]));
  const [ours, theirs] = sides('rate').map((rates) => median(rates).toFixed(0));
  const memory = [scouter.megabytes(), bare.megabytes()];
  console.log(
    `Roll rate: ${ratio(...sides('rate'))} of the bare bot's; ${ours} and ${theirs} a second; target 0.95`,
  );
  console.log(`Roll processor time: ${ratio(...sides('work'))} times the bare bot's; target 1.25`);
  console.log(
    `Roll memory: ${(memory[0] / memory[1]).toFixed(2)} times the bare bot's; ${memory.map(Math.round).join(' and ')} MB at the peak; target 1.2`,
  );
  await Promise.all([scouter.close(), bare.close()]);
}
