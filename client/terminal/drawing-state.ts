import type { Terminal } from '@xterm/xterm';
import type { Controls } from '../../server/protocol/page.ts';

/** Controls and bytes leave a process by different ways, so now and then the bytes have come already. */
const BYTES_WAIT_MS = 2000;

/**
 * A question's controls come ahead of its picture, and the dock may then resize the terminal. Until the picture has
 * caught up with both, the terminal's box has the class `behind`.
 */
export class DrawingState {
  readonly #box: HTMLElement;
  readonly #terminal: Terminal;
  #drawnFor: Pick<Controls, 'screen' | 'rows'> = { screen: '' };
  #bytesTimer: number | undefined;
  #changes = 0;

  constructor(box: HTMLElement, terminal: Terminal) {
    this.#box = box;
    this.#terminal = terminal;
    terminal.onResize(() => this.#fallBehind());
  }

  onControls(controls: Controls): void {
    if (controls.screen !== this.#drawnFor.screen) this.#bytesTimer ??= setTimeout(() => this.onBytes(), BYTES_WAIT_MS);
    this.#drawnFor = controls;
    this.#fallBehind();
  }

  onBytes(): void {
    clearTimeout(this.#bytesTimer);
    this.#bytesTimer = undefined;
    this.#fallBehind();
  }

  #fallBehind(): void {
    const change = ++this.#changes;
    const { rows = this.#terminal.rows } = this.#drawnFor;
    this.#box.classList.add('behind');
    if (this.#bytesTimer !== undefined || rows !== this.#terminal.rows) return;
    // xterm parses what it is given later, and paints that in the next frame.
    this.#terminal.write('', () =>
      requestAnimationFrame(() => this.#box.classList.toggle('behind', change !== this.#changes)),
    );
  }
}
