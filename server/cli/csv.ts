export type CsvValue = string | number;

function field(value: CsvValue): string {
  if (typeof value === 'number') return String(value);
  // A spreadsheet would run text that begins like a formula; a leading apostrophe keeps it text.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180. Excel reads a file as UTF-8 only after a byte-order mark, so one is added when it matters. */
export function toCsv(rows: readonly (readonly CsvValue[])[]): string {
  const text = rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
  return /[^\x00-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
