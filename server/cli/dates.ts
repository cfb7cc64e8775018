import { DAY_MS } from '../time.ts';

const MINUTE_MS = 60_000;
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

// These avoid Intl, whose first use costs a process several megabytes.

/** A moment whose UTC fields read as the visitor's clock does. */
function onLocalClock(atMs: number, utcOffsetMinutes: number): Date {
  return new Date(atMs + utcOffsetMinutes * MINUTE_MS);
}

/** The visitor's date, as `2026-03-09`. */
export function localDate(atMs: number, utcOffsetMinutes: number): string {
  return onLocalClock(atMs, utcOffsetMinutes).toISOString().slice(0, 10);
}

/** The visitor's date, in days since 1970. */
export function localDay(atMs: number, utcOffsetMinutes: number): number {
  return Math.floor(onLocalClock(atMs, utcOffsetMinutes).getTime() / DAY_MS);
}

/** "today 14:05", "yesterday 09:30", "9 Mar", or "9 Mar 2025". */
export function describeMoment(atMs: number, nowMs: number, utcOffsetMinutes: number): string {
  const then = onLocalClock(atMs, utcOffsetMinutes);
  const now = onLocalClock(nowMs, utcOffsetMinutes);
  const daysAgo = localDay(nowMs, utcOffsetMinutes) - localDay(atMs, utcOffsetMinutes);
  if (daysAgo <= 1) return `${daysAgo === 1 ? 'yesterday' : 'today'} ${then.toISOString().slice(11, 16)}`;
  const day = `${then.getUTCDate()} ${MONTHS[then.getUTCMonth()]}`;
  return then.getUTCFullYear() === now.getUTCFullYear() ? day : `${day} ${then.getUTCFullYear()}`;
}

/** "until today 14:05", "until Thu 09:30", or "time is up". A turn lasts a week at most, so its weekday is enough. */
export function describeDeadline(atMs: number, nowMs: number, utcOffsetMinutes: number): string {
  if (atMs <= nowMs) return 'time is up';
  const then = onLocalClock(atMs, utcOffsetMinutes);
  const days = localDay(atMs, utcOffsetMinutes) - localDay(nowMs, utcOffsetMinutes);
  const weekday = `${days >= 7 ? 'next ' : ''}${then.toUTCString().slice(0, 3)}`;
  return `until ${days === 0 ? 'today' : weekday} ${then.toISOString().slice(11, 16)}`;
}
