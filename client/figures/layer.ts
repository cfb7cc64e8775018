import type { IMarker, Terminal } from '@xterm/xterm';
import {
  FIGURES_OSC,
  liveAfter,
  type LiveFigures,
  type FigureUpdate,
  type PartName,
  type PlacedFigure,
} from '../../server/protocol/figures.ts';
import { drawFigure } from './drawers.ts';
import { morph, piece } from './markup.ts';
import { Zoom } from './zoom.ts';

interface Shown extends PlacedFigure {
  readonly element: HTMLElement;
  /** What the element was last drawn from. */
  drawn?: string;
}

/** The figures over the terminal's cells. They are placed whenever xterm draws, so they move with its text. */
export class FigureLayer {
  readonly element = piece('figures');
  readonly #terminal: Terminal;
  readonly #zoom = new Zoom();
  #isOn = false;
  #sent: LiveFigures = {};
  #live = new Map<string, Shown>();
  /** Each goes when its line leaves the scrollback. */
  readonly #settled = new Map<IMarker, Shown>();

  constructor(terminal: Terminal, cells: HTMLElement) {
    this.#terminal = terminal;
    // The text beneath says the same, and screen-reader mode has no figures.
    this.element.setAttribute('aria-hidden', 'true');
    cells.append(this.element);
    terminal.parser.registerOscHandler(FIGURES_OSC, (json) => {
      if (this.#isOn) this.#update(JSON.parse(json) as FigureUpdate);
      return true;
    });
    terminal.parser.registerEscHandler({ final: 'c' }, () => {
      this.#clear();
      return false;
    });
    // A process that dies cannot say that its screen has gone.
    terminal.buffer.onBufferChange(() => this.#clear());
    terminal.onRender(() => this.#place());
  }

  /** What is still on its way when figures are turned off is not drawn. */
  turn(isOn: boolean): void {
    this.#isOn = isOn;
    if (!isOn) this.#clear();
  }

  #clear(): void {
    this.#update({ clear: true });
  }

  /** While a tile is dragged, the board stays as it is. */
  hold(isHeld: boolean): void {
    const wasHeld = this.#zoom.isHeld;
    this.#zoom.isHeld = isHeld;
    this.element.classList.remove('panning');
    if (wasHeld && !isHeld) this.#redraw();
  }

  pan(rightPx: number, downPx: number): void {
    this.element.classList.add('panning');
    this.#zoom.pan(rightPx, downPx);
    this.#redraw();
  }

  zoomOut(): void {
    this.#zoom.refuse();
    this.#redraw();
  }

  touched({ name }: PartName): void {
    this.#zoom.tapped = name;
  }

  #redraw(): void {
    for (const shown of this.#live.values()) shown.drawn = '';
    this.#terminal.refresh(0, 0);
  }

  #update(update: FigureUpdate): void {
    const { clear, settled = [] } = update;
    if (clear) for (const marker of this.#settled.keys()) marker.dispose();
    for (const { at, figure } of settled) {
      const marker = this.#terminal.registerMarker(at.row);
      this.#settled.set(marker, { element: piece('figure settled'), at, figure });
      marker.onDispose(() => this.#settled.delete(marker));
    }
    this.#sent = liveAfter(this.#sent, update);
    this.#live = new Map(Object.entries(this.#sent).map(([key, placed]) => [key, this.#liveAs(key, placed)]));
    this.#terminal.refresh(0, 0);
  }

  #liveAs(key: string, placed: PlacedFigure): Shown {
    const old = this.#live.get(key);
    const element = old?.element ?? piece('figure');
    element.dataset.key = key;
    return { ...old, ...placed, element };
  }

  #place(): void {
    const { type, baseY, cursorY, viewportY } = this.#terminal.buffer.active;
    const origin = type === 'alternate' ? 0 : baseY + cursorY - viewportY;
    const inSight = [
      ...[...this.#settled].map(([marker, shown]) => ({ shown, row: marker.line - viewportY })),
      ...[...this.#live.values()].map((shown) => ({ shown, row: origin + shown.at.row })),
    ].filter(({ shown, row }) => row + shown.at.height > 0 && row < this.#terminal.rows);

    const wanted = new Set<Element>(inSight.map(({ shown }) => shown.element));
    for (const element of this.element.querySelectorAll('.figure')) if (!wanted.has(element)) element.remove();
    if (inSight.length === 0) return;
    const { width, height } = this.element.getBoundingClientRect();
    for (const { shown, row } of inSight) {
      this.#draw(shown, row, width / this.#terminal.cols, height / this.#terminal.rows);
      if (!shown.element.isConnected) this.element.append(shown.element);
    }
  }

  #draw(shown: Shown, row: number, colPx: number, rowPx: number): void {
    const { element, at, figure } = shown;
    const [above, below] = at.cut ?? [0, 0];
    const box = { widthPx: at.width * colPx, heightPx: at.height * rowPx, rowPx };
    const lengths = {
      left: at.col * colPx,
      top: (row + above) * rowPx,
      width: box.widthPx,
      height: box.heightPx,
      above: above * rowPx,
      below: below * rowPx,
      row: rowPx,
    };
    for (const [name, px] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${px}px`);
    const drawn = JSON.stringify([figure, box]);
    if (drawn !== shown.drawn) morph(element, [drawFigure(figure, box, this.#zoom)]);
    shown.drawn = drawn;
  }
}
