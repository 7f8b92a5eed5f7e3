import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { refuse } from '../refusal.ts';

/** Text as Windows, phones and spreadsheets save it, with `\n` line ends. */
export function decodeText(data: Buffer): string {
  const text = iconv.decode(data, encodingOf(data));
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) {
    refuse('That file is not plain text. Save it as .txt, or from a spreadsheet as .csv, and try again.');
  }
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029\u0085]/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll('\u001a', '');
}

function encodingOf(data: Buffer): 'utf-32' | 'utf-16' | 'utf-8' | 'windows-1252' {
  const start = data.subarray(0, 4).toString('hex');
  if (start === 'fffe0000' || start === '0000feff') return 'utf-32';
  if (/^(fffe|feff|00..00|..00..00)/.test(start)) return 'utf-16';
  return isUtf8(data) ? 'utf-8' : 'windows-1252';
}
