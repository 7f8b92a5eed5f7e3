import { type Entry, type IsField, unmarked } from './entry.ts';
import { cellsOf, DELIMITERS } from './table.ts';

const BULLET = /^\s*[-+*•·▪◦●‣]\s/;
// "Physical: 20, Combat: 20" holds two.
const NEXT_PAIR =
  /(?<=[:=]\s{0,3}\d[\d,.km]{0,25})(?:\s{0,9}[,;|/]\s{0,9}|\s{1,9})(?=\p{L}[\p{L} ]{1,30}[:=])/iu;

/** One field to a line: typed text, a Markdown list, or the ragged columns of a spreadsheet. */
export function readDown(text: string, isField: IsField): Entry[] {
  const entries: Entry[] = [];
  let list: Entry | undefined;
  for (const { line, raw } of linesOf(text)) {
    const bare = unmarked(raw.replace(/^[\s,;|]+/, '').replace(/^"([^"]*)"[\s,;]*$/, '$1'));
    if (!/[\p{L}\p{N}]/u.test(bare) || /^sep=.$/i.test(raw.trim())) continue;
    const found = bare
      .split(NEXT_PAIR)
      .map((part) => ({ where: `Line ${line}`, text: part, ...splitPair(part, isField) }));
    const [first] = found;
    const namesField = first?.key !== undefined && isField(first.key);

    if (list && BULLET.test(raw) && !namesField) {
      list.value += `${list.value && '\n'}${bare}`;
    } else if (namesField || !/^\s*#/.test(raw)) {
      entries.push(...found);
      list = namesField && first.value === '' ? first : undefined;
    } else {
      list = undefined;
    }
  }
  return entries;
}

/** A spreadsheet's quoted cell may run over several lines. */
function linesOf(text: string): { line: number; raw: string }[] {
  let line = 1;
  return [
    ...text.matchAll(
      /(?:[^\n"]{0,99}|"[^\n"]{0,99}")[,;\t]"(?:[^"]|""){0,4000}"[,;\t ]*(?:\n|$)|[^\n]*\n?/gy,
    ),
  ].map(([raw]) => {
    const start = line;
    line += raw.split('\n').length - 1;
    return { line: start, raw: raw.trimEnd() };
  });
}

function splitPair(text: string, isField: IsField): Pick<Entry, 'key' | 'value'> {
  const [, quotedKey, bareKey = '', separator, rest = ''] =
    /^(?:"([^"]*)" *|([^:=：\t,;|]*))([:=：\t,;|])(.*)$/s.exec(text) ?? [];
  const key = unmarked(quotedKey ?? bareKey).replace(/:$/, '');
  const spaced =
    /^([\p{L} *]{1,30}?)[ .]+(?:[-–—] *)?([+[]?[\d[].*)$/su.exec(text) ??
    /^(.{1,30}?) [-–—] (.*)$/s.exec(text);
  if (spaced?.[1] && (separator === undefined || isField(spaced[1])))
    return { key: spaced[1], value: spaced[2] ?? '' };
  if (separator === undefined) return isField(text) ? { key: text, value: '' } : { value: '' };

  // A spreadsheet's first column may keep its colon: "Physical:,20".
  const delimiter = DELIMITERS.includes(separator)
    ? separator
    : DELIMITERS.find((one) => rest.startsWith(one));
  return { key, value: delimiter ? cellValue(rest, delimiter) : unquoted(rest) };
}

function cellValue(rest: string, delimiter: string): string {
  if (/^[\s,;]*"/.test(rest))
    return (cellsOf(rest, delimiter)[0] ?? [rest]).filter((cell) => cell !== '').join(' | ');
  const cells = rest.split(delimiter);
  const isFilled = (cell: string): boolean => cell.trim() !== '';
  // A tab or bar left inside a number is refused, where a space would have joined two columns into one amount.
  const inner = cells.slice(cells.findIndex(isFilled), cells.findLastIndex(isFilled) + 1);
  return inner
    .join(delimiter)
    .replace(/^\s*[:=]/, '')
    .trim();
}

function unquoted(rest: string): string {
  return rest
    .trim()
    .replace(/(?<![\s,;])[\s,;]+$/, '')
    .replace(/^["“]([^"”]*)["”]$/, '$1');
}
