import type { ShellEnvironment, ShellState } from '../cli/shell/runner.ts';
import { Shell } from '../cli/shell/shell.ts';
import type { Display, Size } from '../protocol/page.ts';
import type { FromWorker, ToWorker, WorkerStart } from '../protocol/worker.ts';
import { InputFeed } from '../terminal/input/source.ts';
import { Runtime, type Ending } from '../terminal/runtime.ts';
import type { DeviceServices } from './device-services.ts';

/** The programs running in the page: what a hosted process is on the server. */
export class Run {
  readonly services: DeviceServices;
  readonly ended: Promise<Ending>;
  /** What it was started with, and the size and display that it has now. */
  start: WorkerStart;
  readonly #runtime: Runtime<ShellState>;
  readonly #input = new InputFeed();
  #post: (message: FromWorker) => void;
  #file = '';

  constructor(
    start: WorkerStart,
    environment: ShellEnvironment & { services: DeviceServices },
    post: (message: FromWorker) => void,
  ) {
    this.start = start;
    this.services = environment.services;
    this.#post = post;
    this.#runtime = new Runtime(new Shell(environment, { run: start.run, fresh: start.fresh }), {
      kind: 'page',
      colourLevel: 3,
      size: start.size,
      display: start.display,
      input: this.#input,
      write: (text) => this.#post({ type: 'bytes', text }),
      toPage: (message) => this.#post({ type: 'page', message }),
    });
    this.ended = this.#runtime.run({ memo: start.memo });
    this.#input.write(start.replay);
  }

  /** Resolves once the input so far has been dealt with, or the run has ended. */
  settled(): Promise<unknown> {
    const handled = new Promise<void>((resolve) => this.#runtime.after(this.#input.writtenBytes, resolve));
    return Promise.race([handled, this.ended.catch(() => undefined)]);
  }

  take(message: Extract<ToWorker, { type: 'keys' | 'resize' | 'display' | 'file' }>): void {
    if (message.type === 'keys') this.#input.write(message.keys);
    else if (message.type === 'resize') this.#resize({ cols: message.cols, rows: message.rows });
    else if (message.type === 'display') this.#display(message);
    else {
      this.#file += atob(message.data);
      if (!message.last) return;
      const bytes = Uint8Array.from(this.#file, (character) => character.charCodeAt(0));
      this.#file = '';
      this.#runtime.post({ type: 'file', name: message.name, bytes });
    }
  }

  notice(id: string): void {
    this.#runtime.post({ type: 'notice', topic: id });
  }

  sleep(): Promise<Ending> {
    this.#runtime.sleep(this.#input.writtenBytes);
    return this.ended;
  }

  /** It saves what has been typed already, and shows nothing more. */
  stop(): void {
    this.#post = () => undefined;
    this.#runtime.stop();
  }

  #resize(size: Size): void {
    this.start = { ...this.start, size };
    this.#runtime.resize(size);
  }

  #display(display: Display): void {
    this.start = { ...this.start, display };
    this.#runtime.setDisplay(display);
  }
}
