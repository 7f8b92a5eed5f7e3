import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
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

/** Refuses a damaged, foreign or newer file without writing to it. Returns its version. */
export function inspectDatabase(path: string): number {
  return explained(path, () => {
    const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
    try {
      if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok') refuse(damaged(path));
      const isEmpty = sqlite.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
      if (!isEmpty && sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
        refuse(
          `${path} is another program's database. Point DATABASE_PATH at a Scouter database or a new file.`,
        );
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

/** The lock is on a file beside the database, so that backups can read, and the system frees it after a crash. */
export function lockDatabase(path: string): () => void {
  return explained(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const lock = new Sqlite(`${path}.lock`, { timeout: 0 });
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
    ]) {
      sqlite.pragma(pragma);
    }
    const version = versionOf(sqlite);
    if (version > 0 && version < newestVersion()) {
      const backup = `${path}.v${version}.backup`;
      rmSync(backup, { force: true });
      sqlite.prepare('VACUUM INTO ?').run(backup);
    }
    migrate(sqlite);
    // SQLite opens an unwritable file without complaint, and fails at the first write.
    sqlite.exec('BEGIN IMMEDIATE; COMMIT');
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function damaged(path: string): string {
  return `${path} is damaged or is not a database. It was left untouched. Put a backup in its place with: scouter restore FILE`;
}

function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error) || !('code' in error)) throw error;
    const code = String(error.code);
    if (code.startsWith('SQLITE_BUSY'))
      refuse(`Another Scouter is using ${path}. Stop it first, or set another DATABASE_PATH.`);
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) refuse(damaged(path));
    if (code === 'SQLITE_ERROR') throw error;
    return refuse(
      `Cannot use the database at ${path} (${error.message}). Set DATABASE_PATH to a file in a folder that you can write to, on a disk with room.`,
    );
  }
}
