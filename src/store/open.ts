import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal, refuse } from '../rules/refusal.ts';
import { Db } from './db.ts';
import { APPLICATION_ID, migrate, newestVersion, versionOf } from './migrate.ts';

export interface OpenDatabase {
  db: Db;
  close(): void;
}

export function openDatabase(path: string): OpenDatabase {
  const unlock = lockDatabase(path);
  try {
    if (existsSync(path)) inspectDatabase(path);
    const sqlite = explained(path, () => openForWriting(path));
    return {
      db: new Db(sqlite),
      close(): void {
        sqlite.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/**
 * Refuses a damaged, foreign or newer file without writing to it. Returns its version.
 * A thorough check also compares indexes and references with their rows, which is too slow for every start.
 */
export function inspectDatabase(path: string, { thorough = false, isBackup = false } = {}): number {
  const cure = isBackup ? 'Try another backup.' : 'Put a backup in its place with: scouter restore FILE';
  const damaged = `${path} is damaged or is not a database. It was left untouched. ${cure}`;
  return explained(path, () => {
    const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
    try {
      if (!isSound(sqlite, thorough)) refuse(damaged);
      const isEmpty = sqlite.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
      if (!isEmpty && sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
        const other = isBackup ? cure : 'Point DATABASE_PATH at a Scouter database or a new file.';
        refuse(`${path} is another program's database. ${other}`);
      }
      if (versionOf(sqlite) > newestVersion()) {
        refuse(
          `${path} was written by a newer Scouter. Upgrade Scouter, or restore a backup made by this version.`,
        );
      }
      return versionOf(sqlite);
    } finally {
      sqlite.close();
    }
  });
}

function isSound(sqlite: Database, thorough: boolean): boolean {
  try {
    if (sqlite.pragma(thorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true }) !== 'ok')
      return false;
    return !thorough || sqlite.prepare('PRAGMA foreign_key_check').get() === undefined;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) return false;
    throw error;
  }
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

/** Writes a consistent copy. It takes its name only once it is whole and on disk. */
export function snapshot(sqlite: Database, file: string): void {
  const partial = `${resolve(file)}.partial`;
  mkdirSync(dirname(partial), { recursive: true });
  rmSync(partial, { force: true });
  try {
    sqlite.prepare('VACUUM INTO ?').run(partial);
    const descriptor = openSync(partial, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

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

function openForWriting(path: string): Database {
  const sqlite = new Sqlite(path);
  try {
    for (const pragma of [
      'journal_mode = WAL',
      'synchronous = FULL',
      'secure_delete = ON',
      'foreign_keys = ON',
      'temp_store = MEMORY',
      // 4 MiB. The system caches the file too.
      'cache_size = -4096',
    ]) {
      sqlite.pragma(pragma);
    }
    const version = versionOf(sqlite);
    if (version > 0 && version < newestVersion()) snapshot(sqlite, `${path}.v${version}.backup`);
    migrate(sqlite);
    // SQLite opens an unwritable file without complaint, and fails at the first write.
    sqlite.exec('BEGIN IMMEDIATE; COMMIT');
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error) || !('code' in error)) throw error;
    const code = String(error.code);
    if (code.startsWith('SQLITE_BUSY'))
      refuse(`Another Scouter is using ${path}. Stop it first, or set another DATABASE_PATH.`);
    if (code === 'ERR_DLOPEN_FAILED')
      refuse('SQLite was installed for another version of Node. Run: npm rebuild better-sqlite3');
    if (code === 'SQLITE_ERROR') throw error;
    return refuse(
      `Cannot use the database at ${path} (${error.message}). Set DATABASE_PATH to a file in a folder that you can write to, on a disk with room.`,
    );
  }
}
