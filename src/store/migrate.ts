import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';

/** "SCTR", in the file's header. */
export const APPLICATION_ID = 0x53435452;

const FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'migrations');

function migrations(): { version: number; file: string }[] {
  return readdirSync(FOLDER)
    .filter((name) => /^\d+_.*\.sql$/.test(name))
    .sort()
    .map((name) => ({ version: Number.parseInt(name, 10), file: join(FOLDER, name) }));
}

export function newestVersion(): number {
  return migrations().at(-1)?.version ?? 0;
}

export function versionOf(sqlite: Database): number {
  return sqlite.pragma('user_version', { simple: true }) as number;
}

/** All of the missing migrations are applied, or none. */
export function migrate(sqlite: Database): void {
  const current = versionOf(sqlite);
  sqlite.transaction(() => {
    for (const { version, file } of migrations().filter(({ version }) => version > current)) {
      sqlite.exec(readFileSync(file, 'utf8'));
      sqlite.pragma(`user_version = ${version}`);
      sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    }
  })();
}
