import type { Db } from './db.ts';

/** The few single values that the bot keeps about itself. */
interface Facts {
  heartbeat: number;
  /** Set by restoring a backup from before controls had stamps: later ones were drawn from what was lost. */
  'unstamped until': number;
  'health check': number;
  'dice counter': number;
  /** Recent starts that no orderly stop has followed. */
  'unstopped starts': number;
}

export function getFact<N extends keyof Facts>(db: Db, name: N): Facts[N] | undefined {
  return db.recall<{ value: Facts[N] }>('SELECT value FROM facts WHERE name = ?', name)?.value;
}

export function setFact<N extends keyof Facts>(db: Db, name: N, value: Facts[N]): void {
  db.run('INSERT OR REPLACE INTO facts VALUES (?, ?)', name, value);
}
