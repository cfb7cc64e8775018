/** The small turns of phrase that messages share. */

/** "1 word", "2 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Enough of a refused input to recognise it by, while the message stays on a line or two. */
const MAX_QUOTED_LENGTH = 30;

export function quoted(text: string): string {
  const characters = [...text];
  return characters.length > MAX_QUOTED_LENGTH ? `"${characters.slice(0, MAX_QUOTED_LENGTH).join('')}…"` : `"${text}"`;
}

/** Without `toLocaleString`, whose locale data would cost each visitor's process megabytes. */
export function withCommas(count: number): string {
  return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

/** A length of time in its largest fitting unit, rounded up: "45 seconds", "6 hours", "3 days". */
export function describeSpan(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds <= 90) return counted(seconds, 'second');
  if (seconds <= 90 * 60) return counted(Math.ceil(seconds / 60), 'minute');
  if (seconds <= 48 * 3600) return counted(Math.ceil(seconds / 3600), 'hour');
  return counted(Math.ceil(seconds / 86_400), 'day');
}
