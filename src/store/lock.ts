import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { refuse } from '../rules/refusal.ts';

import { explained } from './explained.ts';

/** The lock is on a file beside the database, so that backups can read, and the system frees it after a crash. */
export function lockDatabase(path: string): () => void {
  checkWritable(path);
  return explained(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const lock = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
    try {
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    } catch (error) {
      lock.close();
      throw error;
    }
    return () => lock.close();
  });
}

/** Refuses a path where no database could be kept, without making anything there. */
export function checkWritable(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  explained(path, () => {
    accessSync(`${folder}/`, constants.W_OK);
    if (!existsSync(path)) return;
    accessSync(path, constants.W_OK);
    if (statSync(path).isDirectory())
      refuse(`${path} is a folder. Set DATABASE_PATH to a file in it, such as scouter.db.`);
  });
}
