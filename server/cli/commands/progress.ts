const REDRAW_MS = 250;
/** A log keeps every line, so it gets fewer. */
const LOG_MS = 5000;

/** Says on standard error how a long command is getting on. A quick one says nothing. */
export class Progress {
  readonly #intervalMs = process.stderr.isTTY ? REDRAW_MS : LOG_MS;
  #dueMs = performance.now() + Math.min(this.#intervalMs, 1000);
  #drawn = false;

  show(describe: () => string): void {
    if (performance.now() < this.#dueMs) return;
    this.#dueMs = performance.now() + this.#intervalMs;
    this.#drawn = process.stderr.isTTY;
    process.stderr.write(
      this.#drawn ? `\r${describe().slice(0, process.stderr.columns - 1)}\x1b[K` : `${describe()}\n`,
    );
  }

  end(): void {
    if (this.#drawn) process.stderr.write('\r\x1b[K');
  }
}
