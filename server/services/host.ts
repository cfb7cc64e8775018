import { setTimeout as delay } from 'node:timers/promises';
import { openStore, type StoreOptions } from '../store/store.ts';
import { Analyst } from './analysis/analyst.ts';
import { analysisHandlers } from './analysis/handlers.ts';
import { Guesses } from './codes/code.ts';
import { codesHandlers } from './codes/handlers.ts';
import type { METHODS, ServiceHost } from './contract.ts';
import { HostContext } from './host-context.ts';
import { pushHandlers } from './push/handlers.ts';
import type { PushOptions } from './push/sender.ts';
import { MEASURE_INTERVAL_MS, type StoreLimits } from './quota.ts';
import { Dispatcher } from './requests/dispatcher.ts';
import type { Handlers } from './requests/handler.ts';
import { savesHandlers } from './saves/handlers.ts';
import { tablesHandlers } from './tables/handlers.ts';
import { SWEEP_INTERVAL_MS } from './visitors.ts';

/** Hosts give a health check about five seconds. */
const STORE_CHECK_MS = 2000;

export interface HostOptions extends StoreOptions {
  /** A server has them. A terminal on its owner's own machine needs none. */
  readonly limits?: StoreLimits;
  /** A server sends pushes. */
  readonly push?: PushOptions;
}

/** A line for each group of methods. The compiler checks that together they cover the contract. */
function allHandlers(context: HostContext, { push }: HostOptions): Handlers<typeof METHODS> {
  const guesses = new Guesses();
  const analyst = new Analyst(context.log);
  context.onClose(() => analyst.close());
  return {
    ...savesHandlers(context),
    ...tablesHandlers(context, guesses, analyst),
    ...codesHandlers(context, guesses),
    ...pushHandlers(context, push),
    ...analysisHandlers(context, analyst),
  };
}

/** Keeps the store in order and its size known. */
function watchOverStore(context: HostContext): void {
  const warning = 'The store could not be measured this time';
  const look = async (): Promise<void> => {
    await context.store.tend();
    await context.quota.measure();
  };
  context.onStart(() => {
    const looking = look().catch((error: unknown) => context.warn(warning, error));
    // A large store must not hold up the start.
    return Promise.race([looking, delay(STORE_CHECK_MS, undefined, { ref: false })]);
  });
  context.repeat(MEASURE_INTERVAL_MS, warning, look);
}

/** Resolves even while the store is down. Throws, naming the variable, only for a setting that can never work. */
export async function openServices(options: HostOptions): Promise<ServiceHost> {
  const log = options.log ?? ((): void => {});
  const store = await openStore(options);
  const context = new HostContext(store, log, options.limits);
  const dispatcher = new Dispatcher(allHandlers(context, options), log);
  context.repeat(SWEEP_INTERVAL_MS, 'Expired data could not be erased this time', async () => {
    const erased = await context.visitors.sweep(context.closing);
    if (erased > 0) log('info', 'Erased the data of expired visitors', { erased });
  });
  if (options.limits) watchOverStore(context);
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
    async health() {
      // Anyone may ask, so checks that overlap share one query.
      checking ??= store
        .ping()
        .then(
          () => true,
          () => false,
        )
        .finally(() => (checking = undefined));
      const isUp = !closing && (await Promise.race([checking, delay(STORE_CHECK_MS, false, { ref: false })]));
      return isUp || store.isOutOfSpace ? context.quota.health : { ...context.quota.health, state: 'down' };
    },
    close: () => (closing ??= close()),
  };
}
