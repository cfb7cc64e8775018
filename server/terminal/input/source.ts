/** Where a terminal's input comes from: as much of a Node stream as the runtime uses. */
export interface InputSource {
  on(event: 'data', listener: (bytes: Uint8Array) => void): unknown;
  off(event: 'data', listener: (bytes: Uint8Array) => void): unknown;
  once(event: 'end', listener: () => void): unknown;
  pause(): unknown;
  resume(): unknown;
}

/** Input that is handed over rather than read. It is in memory already, so there is nothing to pause. */
export class InputFeed implements InputSource {
  writtenBytes = 0;
  #onData: ((bytes: Uint8Array) => void) | undefined;
  #onEnd: (() => void) | undefined;

  write(keys: string): void {
    const bytes = new TextEncoder().encode(keys);
    this.writtenBytes += bytes.length;
    this.#onData?.(bytes);
  }

  end(): void {
    this.#onEnd?.();
  }

  on(_event: 'data', listener: (bytes: Uint8Array) => void): void {
    this.#onData = listener;
  }

  off(): void {
    this.#onData = undefined;
  }

  once(_event: 'end', listener: () => void): void {
    this.#onEnd = listener;
  }

  pause(): void {}

  resume(): void {}
}
