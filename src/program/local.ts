import { rmSync } from 'node:fs';
import { type LocalTable, openLocalTable } from '../local/table.ts';
import { refuse } from '../rules/refusal.ts';
import { openDatabase } from '../store/open.ts';
import { joinedServers } from '../store/retention.ts';
import { runBot } from './lifetime.ts';
import { localDatabaseOf, type Settings } from './settings.ts';

const USUAL_PORT = 9001;

export async function hostLocalTable(settings: Settings): Promise<void> {
  const path = localDatabaseOf(settings);
  const stateFile = `${path}.table`;
  const { db, close } = openDatabase(path);
  let table: LocalTable | undefined;
  try {
    const servers = joinedServers(db);
    // Messages left from a deleted database would have buttons that point at other games.
    if (servers.length === 0) rmSync(stateFile, { force: true });
    table = await listen(settings.port, stateFile);
    const { token, apiUrl, url, guild } = table.discord;
    // Here the bot would take itself to have been removed from those servers, and in time delete their games.
    if (servers.some((id) => id !== guild.id)) {
      refuse(
        `${path} holds games from Discord, which the local table must not touch. Set DISCORD_TOKEN, or another DATABASE_PATH.`,
      );
    }
    const { diceSeed, rateLimit, isProduction, logLevel = 'warn' } = settings;
    await runBot(db, { token, apiUrl, diceSeed, rateLimit, isProduction, logLevel }, async () => {
      console.log(`Open ${url} and type /roll op 5 vs 3`);
      console.log(`Games are kept in ${path}. Ctrl-C stops the table.`);
    });
  } finally {
    await table?.discord.close();
    close();
  }
}

/** Without a PORT, any free one will do when the usual one is taken. */
async function listen(port: number | undefined, stateFile: string): Promise<LocalTable> {
  try {
    return await openLocalTable({ port: port ?? USUAL_PORT, stateFile });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== 'listen') throw error;
    if (port === undefined) return listen(0, stateFile);
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    return refuse(`Port ${port} ${cause}. Set PORT to another, or leave it blank.`);
  }
}
