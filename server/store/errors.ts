/** `down`: cannot be reached, locked, or too slow. `full`: out of space. `newer`: made by a later release. */
export type Outage = 'down' | 'full' | 'newer';

/** The store cannot do its work for now. The message is for the log, and holds no stored value or password. */
export class StoreUnavailable extends Error {
  readonly outage: Outage;

  constructor(outage: Outage, message: string) {
    super(message);
    this.name = 'StoreUnavailable';
    this.outage = outage;
  }
}

export function isOutOfSpace(error: unknown): boolean {
  return error instanceof StoreUnavailable && error.outage === 'full';
}

export function messageOf(error: unknown): string {
  // Node reports a host whose every address refuses as an AggregateError with no message of its own.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || messageOf(error);
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';
}
