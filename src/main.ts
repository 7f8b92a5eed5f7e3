#!/usr/bin/env node
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { readTask, type Task, USAGE } from './program/arguments.ts';
import { readEnvironment } from './program/environment.ts';
import { checkSettings, databaseOf, type Settings } from './program/settings.ts';
import { Refusal, refuse } from './rules/refusal.ts';

// Each task loads only its own code, so that the bot does not carry the local table in memory.
async function perform(task: Task): Promise<void> {
  switch (task.name) {
    case 'help':
      return console.log(USAGE);
    case 'version':
      return console.log(createRequire(import.meta.url)('#package').version);
    case 'sheet':
      return (await import('./program/sheet.ts')).printSheet(task.system, task.file);
    case 'start':
      return start(settings());
    case 'local':
      return (await import('./program/local.ts')).hostLocalTable(settings());
    case 'doctor':
      return (await import('./program/doctor.ts')).examine(settings(), task.channelId);
    case 'backup': {
      const database = databaseOf(settings());
      (await import('./store/backup.ts')).backUp(database, task.file);
      return console.log(`Backed up ${database} to ${task.file}.`);
    }
    case 'restore': {
      const database = databaseOf(settings());
      const setAside = (await import('./store/backup.ts')).restore(task.file, database);
      console.log(`Restored ${database} from ${task.file}.`);
      if (setAside) console.log(`What it held before is in ${setAside}.`);
    }
  }
}

function settings(): Settings {
  return checkSettings(readEnvironment('.env', process.env));
}

async function start(settings: Settings): Promise<void> {
  if (settings.token) return (await import('./program/bot.ts')).hostBot(settings, settings.token);
  if (settings.isProduction) {
    refuse('DISCORD_TOKEN is not set, and NODE_ENV is production. Put the bot’s token in .env.');
  }
  console.log('DISCORD_TOKEN is not set, so this is the local table and not Discord.');
  return (await import('./program/local.ts')).hostLocalTable(settings);
}

// On a large machine V8 lets garbage grow to three times the live heap before it collects.
// A tighter limit saves a tenth of the memory, but duels then hold up other people's rolls.
setFlagsFromString('--heap-growing-percent=50');
// Optimising the WebAssembly that parses HTTP takes 30 MB for a moment, and saves no time that can be measured.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
// The database and its backups hold people's data.
process.umask(0o077);
// A closed pipe or a full disk behind the log must not stop the games.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await perform(readTask(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof Refusal ? error.message : ((error as Error).stack ?? error));
  process.exitCode = 1;
}
// A connection that is still retrying would keep the process alive.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
