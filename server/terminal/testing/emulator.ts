import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { useOurWidths } from '../../protocol/cells.ts';
import { DEFAULT_DISPLAY, type Controls, type Display, type ProgramMessage } from '../../protocol/page.ts';
import { pointer } from '../../protocol/sequences.ts';
import { Runtime, type Ending, type Terminal } from '../runtime.ts';
import type { Screen } from '../screen.ts';

export interface EmulatorOptions {
  cols?: number;
  rows?: number;
  display?: Partial<Display>;
  kind?: Terminal['kind'];
  colourLevel?: Terminal['colourLevel'];
}

export type Spot = string | { row: number; col: number };

/** Runs a screen on a headless xterm, and reads back what a person would see. Each action waits for its drawing. */
export class Emulator {
  readonly xterm: xterm.Terminal;
  readonly messages: ProgramMessage[] = [];
  /** Every byte written so far. */
  output = '';
  ending: Ending | undefined;
  runtime!: Runtime<unknown>;
  readonly #makeScreen: () => Screen<unknown>;
  readonly #options: EmulatorOptions;
  #input!: PassThrough;
  #sentBytes = 0;
  #running!: Promise<void>;

  constructor(makeScreen: () => Screen<unknown>, options: EmulatorOptions = {}) {
    const { cols = 80, rows = 24, kind } = options;
    this.#makeScreen = makeScreen;
    this.#options = options;
    this.xterm = new xterm.Terminal({
      cols,
      rows,
      scrollback: 5000,
      allowProposedApi: true,
      convertEol: kind === 'pipe',
    });
    useOurWidths(this.xterm.unicode);
  }

  /** Starts a process on this terminal, as after a reload or a crash. */
  async start(memo?: string) {
    const { display, kind = 'page', colourLevel = 3 } = this.#options;
    this.#input = new PassThrough();
    this.#sentBytes = 0;
    this.ending = undefined;
    this.runtime = new Runtime(this.#makeScreen(), {
      kind,
      colourLevel,
      size: { cols: this.xterm.cols, rows: this.xterm.rows },
      display: { ...DEFAULT_DISPLAY, ...display },
      input: this.#input,
      write: (bytes) => {
        this.output += bytes;
        this.xterm.write(bytes);
      },
      toPage: (message) => this.messages.push(message),
    });
    this.#running = this.runtime.run(memo).then((ending) => void (this.ending = ending));
    await this.settle();
    return this;
  }

  async settle() {
    await Promise.race([this.#running, new Promise<void>((resolve) => this.runtime.after(this.#sentBytes, resolve))]);
    await new Promise<void>((resolve) => this.xterm.write('', resolve));
  }

  async type(bytes: string) {
    this.#sentBytes += Buffer.byteLength(bytes);
    this.#input.write(bytes);
    await this.settle();
  }

  /** Enters each line, and returns the text that the last one added to an inline dialogue. */
  async enter(...lines: string[]) {
    let from = 0;
    for (const line of lines) {
      from = this.xterm.buffer.active.baseY + this.xterm.buffer.active.cursorY + 1;
      await this.type(`${line}\r`);
    }
    return this.lines().slice(from).join('\n').trimEnd();
  }

  async endInput() {
    this.#input.end();
    await this.#running;
    await this.settle();
  }

  async resize(cols: number, rows: number) {
    this.xterm.resize(cols, rows);
    this.runtime.resize({ cols, rows });
    await this.settle();
  }

  /** Puts the process to sleep, and starts another from its memo. */
  async sleepAndWake() {
    this.runtime.sleep(this.#sentBytes);
    await this.#running;
    if (this.ending?.type !== 'asleep') throw new Error('The screen did not go to sleep');
    await this.start(this.ending.memo);
  }

  async stop() {
    if (!this.ending) this.runtime.stop();
    await this.#running;
  }

  /** The cell where the lowest copy of some text on screen begins. */
  find(spot: Spot) {
    if (typeof spot !== 'string') return spot;
    const rows = this.rows();
    const row = rows.findLastIndex((text) => text.includes(spot));
    if (row < 0) throw new Error(`"${spot}" is not on screen:\n${rows.join('\n')}`);
    return { row, col: rows[row]!.indexOf(spot) };
  }

  async tap(spot: Spot) {
    const { row, col } = this.find(spot);
    await this.type(pointer('down', row, col) + pointer('up', row, col));
  }

  async drag(from: Spot, to: Spot) {
    const [start, end] = [this.find(from), this.find(to)];
    await this.type(
      pointer('down', start.row, start.col) + pointer('drag', end.row, end.col) + pointer('up', end.row, end.col),
    );
  }

  /** The scrollback and the screen, a string a row. */
  lines() {
    const buffer = this.xterm.buffer.active;
    return Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row)!.translateToString().trimEnd());
  }

  rows() {
    return this.lines().slice(this.xterm.buffer.active.baseY);
  }

  /** The visible screen. */
  screen() {
    return this.rows().join('\n').trimEnd();
  }

  /** The scrollback too. */
  text() {
    return this.lines().join('\n').trimEnd();
  }

  cursorRow() {
    return this.rows()[this.xterm.buffer.active.cursorY]!;
  }

  cell(spot: Spot) {
    const { row, col } = this.find(spot);
    const buffer = this.xterm.buffer.active;
    return buffer.getLine(buffer.baseY + row)!.getCell(col)!;
  }

  controls() {
    const all = this.messages.filter((message) => message.type === 'controls');
    return Object.assign({}, ...all) as Required<Controls>;
  }
}
