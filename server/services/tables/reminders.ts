/** Slow games keep no timers. Each names in the store when its reminder is due, and every server looks for those. */
import { putOffReminder, selectDueReminders } from '../../store/tables.ts';
import type { HostContext } from '../host-context.ts';
import { reminderDueMs } from './referee/pace.ts';
import { append, untilWritten, type TableCache } from './storage.ts';

const REMINDER_POLL_MS = 30_000;
const MAX_REMINDERS_AT_ONCE = 200;

const NOT_REMINDED = 'Reminders could not be given this time';

export function scheduleReminders(context: HostContext, cache: TableCache): void {
  const { store } = context;

  /** Of two servers that try, the log takes one reminder. */
  async function remind(code: string): Promise<void> {
    const loaded = await cache.load(code, '');
    if (!loaded) return;
    const dueMs = reminderDueMs(loaded.table) ?? null;
    await store.write<unknown>((writing) =>
      dueMs !== null && dueMs <= Date.now()
        ? append(writing, loaded, [{ type: 'remind' }], { requester: null })
        : putOffReminder(writing.db, { code, length: loaded.table.length, dueMs }),
    );
  }

  async function remindAll(): Promise<void> {
    const due = await store.read((db) => selectDueReminders(db, { nowMs: Date.now(), limit: MAX_REMINDERS_AT_ONCE }));
    for (const { code } of due) {
      if (context.closing.aborted) return;
      await untilWritten(() => remind(code)).catch((error: unknown) => context.warn(NOT_REMINDED, error));
    }
  }

  context.repeat(REMINDER_POLL_MS, NOT_REMINDED, remindAll);
  // A host that sleeps when idle may have been woken for only a moment.
  context.onStart(() => remindAll().catch((error: unknown) => context.warn(NOT_REMINDED, error)));
}
