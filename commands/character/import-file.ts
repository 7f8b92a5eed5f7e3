import { job } from '../../src/app/job.ts';
import type { System } from '../../src/rules/games/systems.ts';
import type { Reading } from '../../src/rules/import/reading.ts';
import { readSheets } from '../../src/rules/import/sheet-file.ts';
import { type Decoded, decodeText } from '../../src/rules/sheet/decode.ts';
import type { Db } from '../../src/store/db.ts';

/** A text, and the characters in it. */
export interface Upload extends Decoded {
  sheets: Reading[];
}

export interface Source {
  /** A file's bytes, or what was typed. */
  data: Uint8Array | string;
  system: System;
  several: boolean;
}

export const readJob = job(import.meta.url, readUpload);

export function readUpload(_db: Db, { data, system, several }: Source): Upload {
  const decoded = typeof data === 'string' ? { text: data, notes: [] } : decodeText(data);
  return { ...decoded, sheets: readSheets(system, decoded.text, { several }) };
}
