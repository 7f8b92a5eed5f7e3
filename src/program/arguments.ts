import { refuse } from '../rules/refusal.ts';

export type Task =
  | { name: 'start' | 'local' | 'doctor' | 'help' | 'version' }
  | { name: 'backup' | 'restore'; file: string }
  | { name: 'sheet'; system: string; file: string };

export const USAGE = `Scouter, a Discord bot that runs four anime tabletop games.

Usage:
  scouter                    Start the bot, or the local table if there is no DISCORD_TOKEN
  scouter local              Start the local table: play in a browser, without Discord
  scouter backup FILE        Copy the database to a new file; the bot may be running
  scouter restore FILE       Put a backup in the database's place; the bot must be stopped
  scouter doctor             Check the settings, the database and the token
  scouter sheet SYSTEM FILE  Print a sheet as it would be imported (SYSTEM: zt, dbz or op)
  scouter --help, --version

Settings, from the environment or from .env in this folder:
  DISCORD_TOKEN              The bot's token
  DISCORD_GUILD_ID           Register the commands in one server rather than globally
  DISCORD_API_URL            Base of the REST API, for a proxy or a stand-in
  DATABASE_PATH              The SQLite file (data/scouter.db; data/local.db for the local table)
  PORT                       The local table's port (9001)
  LOG_LEVEL                  trace, debug, info, warn, error, fatal or silent
  DICE_SEED                  Repeatable dice, for tests and demos
  RATE_LIMIT                 "off" lifts the per-user limit, for benchmarks
  SHARDS, SHARD_COUNT        Carry only some of Discord's shards`;

export function readTask(args: readonly string[]): Task {
  if (args.includes('--help') || args.includes('-h')) return { name: 'help' };
  if (args.includes('--version') || args.includes('-v')) return { name: 'version' };
  const option = args.find((arg) => arg.startsWith('-'));
  if (option) refuse(`There is no option ${option}. See scouter --help.`);

  const [name = 'start', ...operands] = args;
  const [first = '', second = ''] = operands;
  function expect(...wanted: string[]): void {
    if (operands.length !== wanted.length || operands.includes(''))
      refuse(`Usage: ${['scouter', name, ...wanted].join(' ')}`);
  }
  switch (name) {
    case 'start':
    case 'local':
    case 'doctor':
    case 'help':
      expect();
      return { name };
    case 'backup':
    case 'restore':
      expect('FILE');
      return { name, file: first };
    case 'sheet':
      expect('SYSTEM', 'FILE');
      return { name, system: first, file: second };
    default:
      return refuse(`There is no command "${name}". Use local, backup, restore, doctor, sheet or --help.`);
  }
}
