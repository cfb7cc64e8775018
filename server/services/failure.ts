/**
 * `unavailable`: the store is down or full. `quota`: too much has been stored. `conflict`: the document has
 * changed since it was read. `refused`: the request was understood and is not allowed. `busy`: try again shortly.
 */
const FAILURE_CODES = ['unavailable', 'quota', 'conflict', 'refused', 'busy'] as const;

type FailureCode = (typeof FAILURE_CODES)[number];

/** What a page that runs the programs itself refuses with, though the server would not. */
export const NEEDS_SERVER = 'That needs a connection. Keeping score, words and puzzles work without one.';

/** A request that was not carried out. The message is written for the visitor. */
export class ServiceFailure extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.name = 'ServiceFailure';
    this.code = code;
  }

  /** The same request may succeed in a moment. */
  get isPassing(): boolean {
    return this.code === 'unavailable' || this.code === 'busy';
  }
}

/** One that has come over a link. */
export function failureFrom({ code, message }: { code: string; message: string }): ServiceFailure {
  return new ServiceFailure(FAILURE_CODES.find((known) => known === code) ?? 'unavailable', message);
}

export function refuse(message: string): never {
  throw new ServiceFailure('refused', message);
}

export function restarting(): ServiceFailure {
  return new ServiceFailure('unavailable', 'ScorePAD is restarting. Try again in a moment.');
}

/** For `catch`, where the visitor can do without the reply. */
export function orNothing(failure: unknown): undefined {
  if (!(failure instanceof ServiceFailure)) throw failure;
  return undefined;
}
