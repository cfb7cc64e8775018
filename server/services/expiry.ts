import { messageOf } from '../store/errors.ts';
import type { HostContext } from './requests/handler.ts';

/** Not at the start, so that someone who runs `scorepad` after a long absence is back before the first sweep. */
export const SWEEP_INTERVAL_MS = 10 * 60_000;

export function scheduleExpiry(context: HostContext): void {
  const closing = new AbortController();
  let sweeping: Promise<void> | undefined;

  async function sweep(): Promise<void> {
    try {
      const erased = await context.visitors.sweep(closing.signal);
      if (erased > 0) context.log('info', 'Erased the data of expired visitors', { erased });
    } catch (error) {
      context.log('warn', 'Expired data could not be erased this time', { reason: messageOf(error) });
    }
    sweeping = undefined;
  }

  const timer = setInterval(() => void (sweeping ??= sweep()), SWEEP_INTERVAL_MS).unref();
  context.onClose(async () => {
    clearInterval(timer);
    closing.abort();
    await sweeping;
  });
}
