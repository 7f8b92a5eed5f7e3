import type { Db } from './db.ts';

interface Waiting {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Resolves once the work is on disk. The work may run twice, so it must change nothing but the database. */
export type Commit = <T>(work: () => T) => Promise<T>;

/**
 * Work that arrives together runs in order and shares one commit, since the wait for the disk is most of
 * an action's cost. If any of it fails, each part is run again alone, so that one fault spoils no other.
 */
export function groupCommits(db: Db): Commit {
  const queue: Waiting[] = [];

  function commit(group: Waiting[]): void {
    try {
      const results = db.transaction(() => group.map(({ work }) => work()));
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (error) {
      if (group.length === 1) group[0]?.reject(error);
      else for (const alone of group) commit([alone]);
    }
  }

  return <T>(work: () => T) =>
    new Promise<T>((resolve, reject) => {
      if (queue.push({ work, resolve, reject }) === 1) setImmediate(() => commit(queue.splice(0)));
    });
}
