/**
 * Sends the pushes that moves have left in the store. A server takes a push out of the store before it sends it, so of
 * several servers only one does, and it goes back only if the push service has plainly not taken it.
 */
import type { PushMessage } from '../../protocol/push.ts';
import * as queries from '../../store/push.ts';
import type { PendingPush } from '../../store/push.ts';
import { DAY_MS } from '../../time.ts';
import type { HostContext } from '../host-context.ts';
import { MAX_TURN_DAYS } from '../tables/limits.ts';
import { turnsOf } from '../tables/listing.ts';
import type { Subscription } from './contract.ts';
import { isPushService } from './endpoints.ts';
import { siteKeys } from './keys.ts';

const PUSH_POLL_MS = 1000;
const MAX_SENDING = 64;
/** Short enough to be waited for when the server stops. */
const ANSWER_MS = 4000;
/** After each refusal that may pass. */
export const RETRY_WAITS_MS = [10_000, 60_000, 600_000];
/** How long a push service keeps trying a phone that is off: the longest that a turn lasts. */
const TIME_TO_LIVE_SECONDS = (MAX_TURN_DAYS * DAY_MS) / 1000;
/** The subscription has ended, or was made for other keys. */
const DEAD = [403, 404, 410];
/** A push must name an HTTPS address of its site, which a site on `localhost` lacks. */
const NO_ADDRESS = 'https://scorepad.invalid';

const NOT_SENT = 'A push could not be sent';

export interface PushOptions {
  /** A stand-in for a push service, on this machine. */
  readonly testOrigin?: string | undefined;
}

export class PushSender {
  readonly #context: HostContext;
  readonly #options: PushOptions;
  readonly #sending = new Set<Promise<void>>();

  constructor(context: HostContext, options: PushOptions) {
    this.#context = context;
    this.#options = options;
  }

  start(): void {
    this.#context.repeat(PUSH_POLL_MS, NOT_SENT, () => this.#sendDue());
    this.#context.onClose(async () => {
      await Promise.all(this.#sending);
    });
  }

  async #sendDue(): Promise<void> {
    const { store, closing } = this.#context;
    const limit = MAX_SENDING - this.#sending.size;
    for (const key of await store.read((db) => queries.selectDuePushes(db, { nowMs: Date.now(), limit }))) {
      if (closing.aborted) return;
      const [push] = await store.write(({ db }) => queries.takePush(db, key));
      if (!push) continue;
      const sending = this.#send(push)
        .catch((error: unknown) => this.#context.warn(NOT_SENT, error))
        .finally(() => this.#sending.delete(sending));
      this.#sending.add(sending);
    }
  }

  async #send(push: PendingPush): Promise<void> {
    const { store, log } = this.#context;
    const [subscription] = await store.read((db) => queries.selectSubscription(db, { device: push.secret_hash }));
    if (!subscription || !isPushService(subscription.endpoint, this.#options.testOrigin)) return;
    const { endpoint, details } = subscription;
    const status = await this.#post({ ...(JSON.parse(details) as Subscription), endpoint }, push);
    if (status < 300) return;
    if (DEAD.includes(status)) return store.write(({ db }) => queries.deleteEndpoint(db, endpoint));
    const waitMs = status === 429 || status >= 500 ? RETRY_WAITS_MS[push.tries] : undefined;
    if (waitMs === undefined) return log('warn', NOT_SENT, { service: new URL(endpoint).host, status });
    const again = { ...push, tries: push.tries + 1, due_ms: Date.now() + waitMs };
    await store.write(({ db }) => queries.putBackPush(db, again));
  }

  /** Gives the status. It throws when there is no answer, since the push may have arrived all the same. */
  async #post(subscription: Subscription, { secret_hash: device, code, kind, message }: PendingPush): Promise<number> {
    const { store } = this.#context;
    const { generateRequestDetails } = await import('web-push');
    const count = (await turnsOf(store, device)).waiting.length;
    const payload: PushMessage = { ...(JSON.parse(message) as PushMessage), code, kind, count };
    const subject = subscription.origin.startsWith('https:') ? subscription.origin : NO_ADDRESS;
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(payload), {
      vapidDetails: { subject, ...(await siteKeys(store)) },
      TTL: TIME_TO_LIVE_SECONDS,
      urgency: kind === 'turn' ? 'high' : 'normal',
    });
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(subscription.endpoint, { method: 'POST', headers, body, signal, redirect: 'manual' });
    await response.body?.cancel();
    return response.status;
  }
}
