import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { useOurWidths } from '../../protocol/cells.ts';
import { FIGURES_OSC, liveAfter, type Figure, type FigureUpdate, type Placement } from '../../protocol/figures.ts';
import {
  DEFAULT_DISPLAY,
  controlsAfter,
  type Controls,
  type Display,
  type ProgramMessage,
} from '../../protocol/page.ts';
import { partPointer, pointer, stamp, type Stamp } from '../../protocol/sequences.ts';
import { spanAt } from '../drawing/targets.ts';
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

/** Between two things that a person means as two. */
const PAUSE_MS = 1000;
const DOUBLE_MS = 200;

/** Runs a screen on a headless xterm, and reads back what a person would see. Each action waits for its drawing. */
export class Emulator {
  readonly xterm: xterm.Terminal;
  readonly messages: ProgramMessage[] = [];
  /** The live figures, by key. */
  figures: Record<string, Figure & { at: Placement }> = {};
  /** Those in the transcript, each with the index in `lines()` of its first row. */
  settledFigures: (Figure & { line: number })[] = [];
  /** Every byte written so far. */
  output = '';
  ending: Ending | undefined;
  runtime!: Runtime<unknown>;
  /** The terminal's own clock. It stands still but for the gap before each input. */
  nowMs = 0;
  #live = {};
  #serial = 0;
  #checkpoint: { inputBytes: number; checkpoint?: string } = { inputBytes: 0 };
  #sent = Buffer.alloc(0);
  readonly #makeScreen: () => Screen<unknown>;
  readonly #options: EmulatorOptions;
  #input!: PassThrough;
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
    this.xterm.parser.registerOscHandler(FIGURES_OSC, (json) => {
      this.#updateFigures(JSON.parse(json));
      return true;
    });
  }

  #updateFigures(update: FigureUpdate) {
    if (update.clear) this.settledFigures = [];
    const { baseY, cursorY } = this.xterm.buffer.active;
    for (const { at, figure } of update.settled ?? [])
      this.settledFigures.push({ ...figure, line: baseY + cursorY + at.row });
    this.#live = liveAfter(this.#live, update);
    this.figures = Object.fromEntries(
      Object.entries(this.#live).map(([key, { at, figure }]) => [key, { ...figure, at }]),
    );
  }

  /** Starts a process on this terminal, as after a reload or a crash. */
  async start(from?: Parameters<Runtime<unknown>['run']>[0]) {
    const { display, kind = 'page', colourLevel = 3 } = this.#options;
    this.#input = new PassThrough();
    this.#sent = Buffer.alloc(0);
    this.#checkpoint = { inputBytes: 0 };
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
      nowMs: () => this.nowMs,
      onCheckpoint: (inputBytes, checkpoint) => (this.#checkpoint = { inputBytes, checkpoint }),
    });
    this.#running = this.runtime.run(from).then((ending) => void (this.ending = ending));
    await this.settle();
    return this;
  }

  async settle() {
    await Promise.race([this.#running, new Promise<void>((resolve) => this.runtime.after(this.#sent.length, resolve))]);
    await new Promise<void>((resolve) => this.xterm.write('', resolve));
  }

  /** Once the terminal has acted as our page, it goes on doing so: a stamp holds until the next. */
  async type(bytes: string, afterMs = PAUSE_MS, near = false) {
    await (this.#serial > 0 ? this.send(bytes, afterMs, { near }) : this.#write(bytes, afterMs));
  }

  /** Sends input as our page does, which says when it was made and at which screen: by default, this one. */
  async send(bytes: string, afterMs = PAUSE_MS, more: Partial<Stamp> = {}) {
    const atMs = this.nowMs + afterMs;
    const usual = {
      serial: ++this.#serial,
      atMs,
      screen: this.controls().screen,
      shownMs: afterMs,
      near: false,
      held: false,
    };
    await this.#write(stamp({ ...usual, ...more }) + bytes, afterMs);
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
    this.runtime.sleep(this.#sent.length);
    await this.#running;
    if (this.ending?.type !== 'asleep') throw new Error('The screen did not go to sleep');
    await this.start({ memo: this.ending.memo });
  }

  /** Starts another process as the gateway does after a crash, with `unread` input that the dead one never answered. */
  async crash(unread = '', doubtful = false) {
    const { inputBytes, checkpoint } = this.#checkpoint;
    const input = this.#sent.subarray(inputBytes).toString() + unread;
    await this.stop();
    await this.start({ recovery: { checkpoint, input, doubtful } });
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

  async tap(spot: Spot, afterMs = PAUSE_MS, near = false) {
    const { row, col } = this.find(spot);
    await this.type(pointer('down', row, col) + pointer('up', row, col), afterMs, near);
  }

  async tapPart(key: string, name: string, afterMs = PAUSE_MS, near = false) {
    await this.send(partPointer('down', { key, name }) + partPointer('up', { key, name }), afterMs, { near });
  }

  /** The second tap falls on whatever is in that cell by then. */
  async doubleTap(spot: Spot, gapMs = DOUBLE_MS) {
    const cell = this.find(spot);
    await this.tap(cell);
    await this.tap(cell, gapMs, true);
  }

  /** Presses the button of the key bar or its menu that has this label. */
  async press(label: string) {
    await this.#pressKey(this.#keyIndex(label), PAUSE_MS, false);
  }

  /** The second press falls on whichever button has taken the place of the first. */
  async doublePress(label: string, gapMs = DOUBLE_MS) {
    const index = this.#keyIndex(label);
    await this.#pressKey(index, PAUSE_MS, false);
    const second = this.controls().keys[index];
    // The page itself drops a second press of a button that sends a key or types.
    const reachesProgram = second?.text.startsWith('\x1b_') || (second?.repeats && second.label === label);
    if (reachesProgram) await this.#pressKey(index, gapMs, true);
  }

  async doubleEnter(line: string, gapMs = DOUBLE_MS) {
    await this.#asPage(`${line}\r`, PAUSE_MS, false);
    await this.#asPage('\r', gapMs, false);
  }

  /** Whether both halves of a double tap on this cell are declared to count. */
  repeatsAt(spot: Spot) {
    const span = spanAt(this.runtime.shown.rows, this.runtime.shown.actions, this.find(spot));
    return (span?.action ?? span)?.repeats === true;
  }

  async #write(bytes: string, afterMs: number) {
    this.nowMs += afterMs;
    this.#sent = Buffer.concat([this.#sent, Buffer.from(bytes)]);
    this.#input.write(bytes);
    await this.settle();
  }

  #dockLine() {
    const { display, kind = 'page' } = this.#options;
    if (kind !== 'page' || !display?.touch || display.reader || this.ending) return undefined;
    return `${this.controls().prompt} ${this.runtime.line}`.trim();
  }

  #withDock(rows: string[]) {
    return `${rows.join('\n').trimEnd()}\n${this.#dockLine() ?? ''}`.trimEnd();
  }

  #keyIndex(label: string) {
    const labels = this.controls().keys.map((key) => key.label);
    if (!labels.includes(label)) throw new Error(`No button "${label}" among: ${labels.join(', ')}`);
    return labels.indexOf(label);
  }

  async #pressKey(index: number, afterMs: number, near: boolean) {
    await this.#asPage(this.controls().keys[index]!.text, afterMs, near);
  }

  #asPage(bytes: string, afterMs: number, near: boolean) {
    return this.#options.kind === 'tty' ? this.type(bytes, afterMs) : this.send(bytes, afterMs, { near });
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

  /** The visible screen, and under it the dock's line on a touch screen. */
  screen() {
    return this.#withDock(this.rows());
  }

  /** The scrollback too. */
  text() {
    return this.#withDock(this.lines());
  }

  /** The prompt and the line, wherever they are shown. */
  cursorRow() {
    return this.#dockLine() ?? this.rows()[this.xterm.buffer.active.cursorY]!;
  }

  cell(spot: Spot) {
    const { row, col } = this.find(spot);
    const buffer = this.xterm.buffer.active;
    return buffer.getLine(buffer.baseY + row)!.getCell(col)!;
  }

  controls() {
    const all = this.messages.filter((message) => message.type === 'controls' || message.type === 'changes');
    return all.reduce(controlsAfter, {} as Controls) as Required<Controls>;
  }
}
