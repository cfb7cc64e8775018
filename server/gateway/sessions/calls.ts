import type { Failure, ProcessMessage } from '../../protocol/link.ts';
import { Bucket } from '../../rate-limit.ts';
import type { Connection } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { GatewayContext } from '../context.ts';
import type { Child } from '../processes/child.ts';
import type { SlowLane } from './slow-lane.ts';

type Call = Extract<ProcessMessage, { type: 'call' }>;

/** Carries one session's requests to the services, and each reply back to the process that asked. */
export class Calls {
  inFlight = 0;
  readonly #connection: Connection;
  readonly #context: GatewayContext;
  readonly #lane: SlowLane;
  readonly #allowance: Bucket;
  #inLane = 0;

  constructor(connection: Connection, context: GatewayContext, lane: SlowLane) {
    this.#lane = lane;
    this.#allowance = new Bucket(context.limits.callRate);
    this.#connection = connection;
    this.#context = context;
  }

  async answer(child: Child, { id, method, request }: Call): Promise<void> {
    this.#context.metrics.count('calls');
    this.inFlight += 1;
    try {
      // Once one request is in the lane the next must follow it, to stay in order.
      if (this.#inLane > 0 || this.#allowance.available() < 1) {
        // One script alone harms nobody, and on a busy machine it would crawl.
        if (this.#lane.crowded) child.giveWay();
        await this.#takeTurn();
      } else {
        this.#allowance.spend(1);
      }
      child.send({ type: 'reply', id, result: await this.#connection.handle(method, request) });
    } catch (error) {
      const failure = this.#failure(error, method);
      this.#context.metrics.count('call_failures', failure.code);
      child.send({ type: 'reply', id, failure });
    } finally {
      this.inFlight -= 1;
    }
  }

  /** The program that this tab would resume. Empty if there is none, or the store cannot say. */
  async storedProgram(): Promise<string> {
    this.inFlight += 1;
    const saved = await this.#connection.call('saves.place', {}).catch(() => undefined);
    this.inFlight -= 1;
    return saved?.place?.program ?? '';
  }

  /** A paste with more lines than the burst would use it up anyway, and twenty bursts at once hold everyone up. */
  foresee(input: Buffer): void {
    const lines = input.toString('latin1').match(/\r\n?|\n/g)?.length ?? 0;
    if (lines > this.#context.limits.callRate.burst) this.#allowance.spend(Math.max(0, this.#allowance.available()));
  }

  close(): void {
    this.#connection.close();
  }

  async #takeTurn(): Promise<void> {
    if (this.#inLane >= this.#context.limits.maxSlowCalls) throw new ServiceFailure('busy', 'Too much at once.');
    this.#inLane += 1;
    await this.#lane.turn(this);
    this.#inLane -= 1;
  }

  /** Any other error is our bug, and its text is for the log alone. */
  #failure(error: unknown, method: string): Failure {
    if (error instanceof ServiceFailure) return { code: error.code, message: error.message };
    this.#context.log.error({ err: error, method }, 'request failed');
    return { code: 'unavailable', message: 'Something went wrong on the server. Please try again.' };
  }
}
