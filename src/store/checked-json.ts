import { LRUCache } from 'lru-cache';
import type { z } from 'zod';

/** JSON in a column. What it gives is shared, and so frozen. */
export interface CheckedJson<T> {
  read(text: string): T;
  /** Checks a value, and gives the text to store. */
  write(value: T): string;
}

/**
 * An action, its board and its ping read the same rows, and checking them would be half their cost. So the latest
 * values are kept, up to `mostKept` characters. They are kept by their text, so no undo or rollback makes one stale.
 */
export function checkedJson<T extends object>(schema: z.ZodType<T>, mostKept: number): CheckedJson<T> {
  const kept = new LRUCache<string, T>({
    maxSize: mostKept,
    sizeCalculation: (_value, text) => text.length,
    memoMethod: (text) => frozen(schema.parse(JSON.parse(text))),
  });

  return {
    read: (text) => kept.memo(text),
    write(value): string {
      const whole = frozen(schema.parse(value));
      const text = JSON.stringify(whole);
      kept.set(text, whole);
      return text;
    },
  };
}

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}
