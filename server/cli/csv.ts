import { writtenOut } from '../text/digraphs.ts';
import { plainLine } from '../text/printable.ts';

export type CsvValue = string | number;

/** A spreadsheet would run such text, even after marks that do not show. A leading apostrophe keeps it text. */
const FORMULA = /^[\s\p{M}\p{Default_Ignorable_Code_Point}]*[=+\-@]/u;

function field(value: CsvValue): string {
  if (typeof value === 'number') return String(value);
  const plain = writtenOut(plainLine(value));
  const text = FORMULA.test(plain) ? `'${plain}` : plain;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180. Excel reads a file as UTF-8 only after a byte-order mark, so one is added when it matters. */
export function toCsv(rows: readonly (readonly CsvValue[])[]): string {
  const text = rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
  return /[^\x00-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
