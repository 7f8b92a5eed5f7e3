import type { Database, Statement } from 'better-sqlite3';

/** An object holds named parameters. */
type Value = string | number | null | undefined | Record<string, string>;

/** Rows come as arrays, since better-sqlite3 is slow to build objects. */
interface Prepared {
  statement: Statement<Value[], unknown[]>;
  names: string[];
}

const LARGEST_REBUILD = 4 * 2 ** 20;

/** An open database that prepares each statement once. */
export class Db {
  readonly sqlite: Database;
  readonly #statements = new Map<string, Prepared>();
  readonly #recalled = new Map<string, unknown>();
  readonly #transaction: (work: () => unknown) => unknown;
  #lastly: (() => void) | undefined;
  #scrubWanted: 'file' | 'log' | undefined;
  #scrubsDue = 0;
  #mayWrite = true;

  constructor(sqlite: Database) {
    this.sqlite = sqlite;
    this.#transaction = sqlite.transaction((work: () => unknown) => work());
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    const { statement, names } = this.#prepare(sql);
    const cells = statement.get(...values);
    return cells && rowOf<Row>(names, cells);
  }

  /** As `get`, but between transactions, where each read locks the file, the row is kept until the next write. */
  recall<Row>(sql: string, ...values: string[]): Readonly<Row> | undefined {
    if (this.sqlite.inTransaction) return this.get(sql, ...values);
    const key = sql + values.join();
    if (!this.#recalled.has(key)) this.#recalled.set(key, this.get(sql, ...values));
    return this.#recalled.get(key) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const { statement, names } = this.#prepare(sql);
    return statement.all(...values).map((cells) => rowOf<Row>(names, cells));
  }

  /** Row by row, from when the first is asked for. Nothing can be written until the last has been read. */
  *each<Row>(sql: string, ...values: Value[]): Generator<Row> {
    const { statement, names } = this.#prepare(sql);
    for (const cells of statement.iterate(...values)) yield rowOf<Row>(names, cells);
  }

  /** The first column of every row. */
  column<T>(sql: string, ...values: Value[]): T[] {
    return this.#prepare(sql)
      .statement.all(...values)
      .map((cells) => cells[0] as T);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepare(sql).statement.run(...values).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: Value[]): number {
    return Number(this.#prepare(sql).statement.run(...values).lastInsertRowid);
  }

  /** Rolls back if the work throws. May be nested. */
  transaction<T>(work: () => T): T {
    if (this.sqlite.inTransaction) return this.#transaction(work) as T;
    this.#lastly = undefined;
    const result = this.#transaction(() => {
      const done = work();
      this.#lastly?.();
      return done;
    }) as T;
    if (this.#scrubWanted && this.#isTimeToScrub()) this.#scrub();
    return result;
  }

  /** Ends the outermost transaction with this, in place of what was asked for earlier in it. */
  lastly(work: () => void): void {
    this.#lastly = work;
  }

  /** Any write throws. `PRAGMA query_only` would do the same, but has every statement compiled again. */
  withoutWrites<T>(work: () => T): T {
    const before = this.#mayWrite;
    this.#mayWrite = false;
    try {
      return work();
    } finally {
      this.#mayWrite = before;
    }
  }

  /** After this transaction, leaves no trace of deleted rows in the files. */
  scrubAfterCommit(): void {
    this.#scrubWanted = 'file';
    this.#scrubsDue = 0;
  }

  /** Litestream reads all the time, so the tries grow rarer: they come after 1, 2, 4, 8… transactions. */
  #isTimeToScrub(): boolean {
    this.#scrubsDue += 1;
    return Number.isInteger(Math.log2(this.#scrubsDue));
  }

  #scrub(): void {
    const wanted = this.#scrubWanted;
    this.#scrubWanted = undefined;
    const patience = this.sqlite.pragma('busy_timeout', { simple: true });
    try {
      // secure_delete can miss a copy left by a page split. Rebuilding a large file would stall every game.
      const size =
        this.column<number>('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')[0] ?? 0;
      if (wanted === 'file' && size <= LARGEST_REBUILD) this.sqlite.exec('VACUUM');
      // While a backup or a job is reading, the log cannot be emptied. It is tried again, not waited for.
      this.sqlite.pragma('busy_timeout = 0');
      if (this.sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) this.#scrubWanted = 'log';
    } catch {
      // The deletion itself is committed, and must not be reported as failed.
    } finally {
      this.sqlite.pragma(`busy_timeout = ${patience}`);
    }
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#statements.get(sql);
    if (!prepared) {
      const statement = this.sqlite.prepare<Value[], unknown[]>(sql);
      const columns = statement.reader ? statement.raw().columns() : [];
      prepared = { statement, names: columns.map(({ name }) => name) };
      this.#statements.set(sql, prepared);
    }
    if (prepared.statement.readonly) return prepared;
    if (!this.#mayWrite) throw new Error(`Nothing may be written here: ${sql}`);
    this.#recalled.clear();
    return prepared;
  }
}

function rowOf<Row>(names: readonly string[], cells: readonly unknown[]): Row {
  const row: Record<string, unknown> = {};
  for (const [at, name] of names.entries()) row[name] = cells[at];
  return row as Row;
}

/** Who is writing, and when. A handler's context is one. */
export interface Writer {
  db: Db;
  now: number;
  /** Absent when the clock acts. */
  user?: { id: string };
}
