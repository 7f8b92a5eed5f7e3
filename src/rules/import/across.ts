import { parse } from 'csv-parse/sync';
import { refuse } from '../refusal.ts';
import { type Entry, type IsField, unmarked } from './entry.ts';

export const DELIMITERS = ['\t', ';', ',', '|'];

interface Row {
  line: number;
  cells: string[];
}

/** A spreadsheet with the fields along one row and their values along the next. Undefined for any other layout. */
export function readAcross(text: string, isField: IsField): Entry[] | undefined {
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(text, delimiter);
    const at = rows.findIndex((row, index) => isHeader(row, rows[index + 1], isField));
    const [header, values, ...below] = at < 0 ? [] : rows.slice(at);
    if (!header || !values) continue;

    const second = below.find(({ cells }) => filled(cells).length > filled(header.cells).length / 2);
    if (second) refuse(`Line ${second.line} looks like a second character. Import one character at a time.`);
    if (filled(values.cells.slice(header.cells.length)).length > 0) {
      refuse(
        `Line ${values.line} has more values than line ${header.line} has names. Put quotes round any value that holds a “${delimiter}”.`,
      );
    }
    const stray = ({ line, cells }: Row): Entry => ({
      where: `Line ${line}`,
      text: filled(cells).join(', '),
      value: '',
    });
    const columns = header.cells.map((key, column) => {
      const value = values.cells[column] ?? '';
      return {
        where: `Line ${values.line}, column ${column + 1}`,
        text: `${key}: ${value}`,
        key: unmarked(key) || undefined,
        value,
      };
    });
    return [
      ...rows.slice(0, at).map(stray),
      ...columns.filter(({ value }) => value !== ''),
      ...below.map(stray),
    ];
  }
  return undefined;
}

export function cellsOf(text: string, delimiter: string): string[][] {
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  };
  return parse(text, { ...options, skip_records_with_error: true }).map((cells) =>
    cells.map((cell) => cell.trim()),
  );
}

function rowsOf(text: string, delimiter: string): Row[] {
  let next = 1;
  const rows = cellsOf(text, delimiter).map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
  return rows.filter(({ cells }) => cells.some((cell) => !/^[-:\s]*$/.test(cell)));
}

// "Name, Will" above "Body, 3" runs down the page, for a character called Will.
function isHeader({ cells }: Row, below: Row | undefined, isField: IsField): boolean {
  const names = filled(cells).map(unmarked);
  const [firstBelow = ''] = filled(below?.cells ?? []);
  if (names.length < 2 || names.some((name) => /^\d|[:=]/.test(name))) return false;
  if (names.length === 2) return names.every(isField) && !isField(unmarked(firstBelow));
  const numbersBelow = filled(below?.cells ?? []).filter((cell) => /^\+?\d/.test(cell)).length;
  return names.filter(isField).length >= (numbersBelow >= 2 ? 1 : 3);
}

function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '');
}
