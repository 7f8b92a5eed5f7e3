import { LIMITS } from '../../../src/discord/limits.ts';
import type { EmbedField } from '../../../src/discord/message.ts';

/** As many fields as the rows need, and none for no rows. */
export function listFields(name: string, rows: readonly string[]): EmbedField[] {
  const fields: EmbedField[] = [];
  for (const row of rows) {
    const last = fields.at(-1);
    if (last && last.value.length + row.length < LIMITS.fieldValue) last.value += `\n${row}`;
    else fields.push({ name: last ? `${name}, continued` : name, value: row });
  }
  return fields;
}
