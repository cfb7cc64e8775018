import { messageOf } from '../store/errors.ts';
import { openStore } from '../store/store.ts';
import { analysisHandlers } from './analysis/handlers.ts';
import { codesHandlers } from './codes/handlers.ts';
import { Guesses } from './codes/code.ts';
import { openConnection } from './requests/connection.ts';
import type { Contract, HostOptions, ServiceHost } from './contract.ts';
import { Dispatcher } from './requests/dispatcher.ts';
import { scheduleExpiry } from './expiry.ts';
import type { Handlers, HostContext } from './requests/handler.ts';
import { savesHandlers } from './saves/handlers.ts';
import { tablesHandlers } from './tables/handlers.ts';
import { Visitors } from './visitors.ts';

/** A line for each group of methods. The compiler checks that together they cover the contract. */
function allHandlers(context: HostContext): Handlers<Contract> {
  const guesses = new Guesses();
  return {
    ...savesHandlers(context),
    ...tablesHandlers(context, guesses),
    ...codesHandlers(context, guesses),
    ...analysisHandlers(context),
  };
}

/** Resolves even while the store is down. Throws, naming the variable, only for a setting that can never work. */
export async function openServices(options: HostOptions): Promise<ServiceHost> {
  const log = options.log ?? ((): void => {});
  const store = await openStore(options);
  const starts: (() => Promise<void>)[] = [];
  const endings: (() => void | Promise<void>)[] = [];
  const context: HostContext = {
    store,
    visitors: new Visitors(store),
    log,
    onStart: (start) => starts.push(start),
    onClose: (end) => endings.push(end),
  };

  async function runAll(steps: readonly (() => void | Promise<void>)[], doing: string): Promise<void> {
    for (const step of steps) {
      try {
        await step();
      } catch (error) {
        log('error', `A service failed while ${doing}`, { reason: messageOf(error) });
      }
    }
  }

  const dispatcher = new Dispatcher(allHandlers(context), log);
  scheduleExpiry(context);
  await runAll(starts, 'starting');

  async function close(): Promise<void> {
    await dispatcher.close();
    await runAll(endings, 'closing');
    await store.close();
  }

  let closing: Promise<void> | undefined;
  let checking: Promise<boolean> | undefined;
  return {
    connect: (caller) => openConnection(dispatcher, caller),
    async healthy() {
      if (closing) return false;
      // Anyone may ask, so checks that overlap share one query.
      checking ??= store
        .ping()
        .then(
          () => true,
          () => false,
        )
        .finally(() => (checking = undefined));
      return checking;
    },
    close: () => (closing ??= close()),
  };
}
