/** The visitor's unfinished games, as options. */
import type { ListedTable } from '../../../services/tables/contract.ts';
import { describeDeadline } from '../../dates.ts';
import type { Context } from '../../shell/environment.ts';

/** Those that wait for the visitor come first: friends before the computer, and the most pressing first. */
export function unfinishedOf(tables: readonly ListedTable[]): ListedTable[] {
  const rank = ({ waitingOnMe, online }: ListedTable): number => (waitingOnMe ? (online ? 0 : 1) : 2);
  const dueMs = ({ waitingOnMe, dueAtMs }: ListedTable): number => (waitingOnMe ? (dueAtMs ?? 0) : 0);
  return tables.filter(({ phase }) => phase !== 'over').toSorted((a, b) => rank(a) - rank(b) || dueMs(a) - dueMs(b));
}

export function describeStanding({ detail, dueAtMs, hasUnread }: ListedTable, context: Context): string {
  const deadline = dueAtMs === null ? [] : [describeDeadline(dueAtMs, context.nowMs(), context.utcOffsetMinutes)];
  return [detail, ...deadline, ...(hasUnread ? ['new message'] : [])].join(' · ');
}
