import { openStore, type StoreOptions } from '../store/store.ts';
import { Analyst } from './analysis/analyst.ts';
import { analysisHandlers } from './analysis/handlers.ts';
import { Guesses } from './codes/code.ts';
import { codesHandlers } from './codes/handlers.ts';
import type { METHODS, ServiceHost } from './contract.ts';
import { HostContext } from './host-context.ts';
import { Dispatcher } from './requests/dispatcher.ts';
import type { Handlers } from './requests/handler.ts';
import { savesHandlers } from './saves/handlers.ts';
import { tablesHandlers } from './tables/handlers.ts';
import { SWEEP_INTERVAL_MS } from './visitors.ts';

/** A line for each group of methods. The compiler checks that together they cover the contract. */
function allHandlers(context: HostContext): Handlers<typeof METHODS> {
  const guesses = new Guesses();
  const analyst = new Analyst(context.log);
  context.onClose(() => analyst.close());
  return {
    ...savesHandlers(context),
    ...tablesHandlers(context, guesses, analyst),
    ...codesHandlers(context, guesses),
    ...analysisHandlers(context, analyst),
  };
}

/** Resolves even while the store is down. Throws, naming the variable, only for a setting that can never work. */
export async function openServices(options: StoreOptions): Promise<ServiceHost> {
  const log = options.log ?? ((): void => {});
  const store = await openStore(options);
  const context = new HostContext(store, log);
  const dispatcher = new Dispatcher(allHandlers(context), log);
  context.repeat(SWEEP_INTERVAL_MS, 'Expired data could not be erased this time', async () => {
    const erased = await context.visitors.sweep(context.closing);
    if (erased > 0) log('info', 'Erased the data of expired visitors', { erased });
  });
  await context.start();

  async function close(): Promise<void> {
    await dispatcher.close();
    await context.close();
    await store.close();
  }

  let closing: Promise<void> | undefined;
  let checking: Promise<boolean> | undefined;
  return {
    connect: (caller) => dispatcher.connect(caller),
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
