/**
 * Tells people of their tables wherever they are. Each page is told at once. A push waits in the store for a moment,
 * and is withdrawn if one of the visitor's pages says that it is being looked at.
 */
import { TURNS_TOPIC } from '../../protocol/page.ts';
import { putPendingPush, selectAudience, selectPushesFor, takePush } from '../../store/push.ts';
import type { Store, Writing } from '../../store/store.ts';
import type { Requester } from '../requests/handler.ts';
import { publishNews, type Watch } from '../requests/watcher.ts';
import { PUSH_GRACE_MS } from './limits.ts';
import { alertFor, awaitsMember } from './referee/alerts.ts';
import { titleOf } from './referee/summary.ts';
import { membersOf, phaseOf, type Table } from './referee/table.ts';

const channelOf = (device: string): string => `turns:${device}`;

export function turnsWatch(device: string): Watch {
  return { topic: TURNS_TOPIC, channel: channelOf(device), weigh: (news) => ({ wakes: news !== 'change' }) };
}

/** Has a device's pages read their turns again. */
export function announceTurns(writing: Writing, device: string, news: 'change' | 'push' = 'change'): void {
  publishNews(writing, channelOf(device), news, null);
}

/** The same for everyone who has sat at a table. Call it before the table goes, or a seat changes hands. */
export async function announceTurnsAt(writing: Writing, code: string): Promise<void> {
  for (const { device } of await selectAudience(writing.db, { code })) announceTurns(writing, device);
}

function standingOf(table: Table | undefined, member: number): string {
  return table && membersOf(table).includes(member) ? `${phaseOf(table)} ${awaitsMember(table, member)}` : '';
}

/** In the transaction that changes the table. `before` is undefined for a new one. */
export async function tellMembers(
  writing: Writing,
  code: string,
  { before, after }: { before: Table | undefined; after: Table },
  by: Requester | null,
): Promise<void> {
  if (!after.online) return;
  const audience = await selectAudience(writing.db, { code });
  const author = audience.find(({ device }) => device === by?.device)?.visitor_id;
  const pushed = new Set<string>();
  for (const { member, has_left: hasLeft, visitor_id: visitor, device, subscribed } of audience) {
    if (!subscribed || hasLeft || visitor === author || !before) continue;
    const alert = alertFor(member, before, after);
    if (!alert) continue;
    const message = JSON.stringify({ title: titleOf(after), body: alert.body });
    const push = { secret_hash: device, code, kind: alert.kind, message, due_ms: Date.now() + PUSH_GRACE_MS, tries: 0 };
    await putPendingPush(writing.db, push);
    pushed.add(visitor);
  }
  for (const { member, visitor_id: visitor, device } of audience) {
    const hasChanged = standingOf(before, member) !== standingOf(after, member);
    if (pushed.has(visitor) || hasChanged) announceTurns(writing, device, pushed.has(visitor) ? 'push' : 'change');
  }
}

export async function withdrawPushes(store: Store, device: string): Promise<void> {
  for (const key of await store.read((db) => selectPushesFor(db, { device })))
    await store.write(({ db }) => takePush(db, key));
}
