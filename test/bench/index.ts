import { availableParallelism, cpus } from 'node:os';

const BENCHMARKS = {
  roll: async () => (await import('./roll.ts')).benchRoll(),
  dice: async () => (await import('./dice.ts')).benchDice(),
  latency: async () => (await import('./latency.ts')).benchLatency(),
  scale: async () => (await import('./scale.ts')).benchScale(),
  servers: async () => (await import('./servers.ts')).benchServers(),
  matchups: async () => (await import('./matchups.ts')).benchMatchups(),
};

const known = Object.keys(BENCHMARKS);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
if (wanted.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- [${known.join('] [')}]`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of wanted) await BENCHMARKS[name]();
