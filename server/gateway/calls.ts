import type { Failure, ProcessMessage } from '../protocol/link.ts';
import type { Connection } from '../services/contract.ts';
import { ServiceFailure } from '../services/failure.ts';
import type { Child } from './child.ts';
import type { Context } from './context.ts';

type Call = Extract<ProcessMessage, { type: 'call' }>;

/** Carries one session's requests to the services, and each reply back to the process that asked. */
export class Calls {
  inFlight = 0;
  readonly #connection: Connection;
  readonly #context: Context;

  constructor(connection: Connection, context: Context) {
    this.#connection = connection;
    this.#context = context;
  }

  async answer(child: Child, { id, method, request }: Call): Promise<void> {
    this.#context.metrics.count('calls');
    this.inFlight += 1;
    try {
      child.send({ type: 'reply', id, result: await this.#connection.handle(method, request) });
    } catch (error) {
      const failure = this.#failure(error, method);
      this.#context.metrics.count('call_failures', failure.code);
      child.send({ type: 'reply', id, failure });
    } finally {
      this.inFlight -= 1;
    }
  }

  close(): void {
    this.#connection.close();
  }

  /** Any other error is our bug, and its text is for the log alone. */
  #failure(error: unknown, method: string): Failure {
    if (error instanceof ServiceFailure) return { code: error.code, message: error.message };
    this.#context.log.error({ err: error, method }, 'request failed');
    return { code: 'unavailable', message: 'Something went wrong on the server. Please try again.' };
  }
}
