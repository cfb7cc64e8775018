import type { Controls, Region, Target } from '../../server/protocol/page.ts';
import { partPointer, pointer } from '../../server/protocol/sequences.ts';
import { partAt, type Part } from '../figures/parts.ts';
import { type Cell, clamp, nearestCell, regionAt, type Spot } from './regions.ts';
import type { TerminalView } from '../terminal/terminal-view.ts';
import { Scroller } from './scroller.ts';

export interface PointerListener {
  controls(): Controls;
  /** Movement and scrolling, which are worth nothing once late. */
  send(reports: string): void;
  onTap(reports: string, target: Pick<Target, 'key'> | undefined, event: MouseEvent): void;
  /** A press on something that can be dragged, or with `end` its release. */
  onGrip(report: string, end?: MouseEvent): void;
}

/** A press that moves less than this is a tap. */
const SLOP_PX = { mouse: 4, finger: 10 };
/** With this margin a target one row tall is as easy to hit as a 44 px button. */
const FINGER_REACH_PX = 14;
/** More than a screenful in one event is a runaway wheel. */
const MAX_WHEEL_REPORTS = 20;

interface Press {
  readonly start: PointerEvent;
  /** `idle` is a mouse that is selecting text, or a finger that only stopped a glide. */
  kind: 'tap' | 'drag' | 'scroll' | 'idle';
  lastY: number;
  readonly part: Part | undefined;
}

const isFinger = (event: PointerEvent): boolean => event.pointerType !== 'mouse';

/**
 * Reports clicks, taps, drags and scrolling to the program as cell positions. xterm's own mouse tracking stays off,
 * because it would end text selection.
 */
export class PointerInput {
  readonly #view: TerminalView;
  readonly #listener: PointerListener;
  readonly #highlight = document.createElement('div');
  readonly #scroller = new Scroller((lines) => this.#scroll(lines));
  #press: Press | undefined;
  #lastCell: Cell = { row: -1, col: -1 };
  #wasFinger = false;
  #pointed: Part | undefined;

  constructor(box: HTMLElement, view: TerminalView, listener: PointerListener) {
    this.#view = view;
    this.#listener = listener;
    this.#highlight.className = 'highlight';
    view.cells.append(this.#highlight);
    this.clearHighlight();

    box.addEventListener('pointerdown', (event) => this.#down(event));
    box.addEventListener('pointermove', (event) => this.#hover(event));
    box.addEventListener('pointerleave', () => this.clearHighlight());
    addEventListener('pointermove', (event) => this.#move(event));
    addEventListener('pointerup', (event) => this.#up(event));
    addEventListener('pointercancel', (event) => this.#up(event));
    box.addEventListener('mousedown', (event) => this.#guardSelection(event), { capture: true });
    box.addEventListener('wheel', (event) => this.#wheel(event), { capture: true, passive: false });
    view.terminal.onScroll(() => this.clearHighlight());
  }

  clearHighlight(): void {
    this.#showHighlight(undefined);
    this.#pointAt(undefined);
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    if (event.target instanceof Element && event.target.closest('.scrollbar')) return;
    this.#wasFinger = isFinger(event);
    const part = this.#partAt(event);
    this.#press = { start: event, kind: this.#scroller.stop() ? 'idle' : 'tap', lastY: event.clientY, part };
    if (part) return this.#pointAt(part);
    const { draggable, targets } = this.#listener.controls();
    const cell = (this.#lastCell = this.#aim(event));
    this.#showHighlight(regionAt(targets, cell));
    if (!regionAt(draggable, cell)) return;
    this.#press.kind = 'drag';
    this.#listener.onGrip(pointer('down', cell.row, cell.col));
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) return;
    const movedPx = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    const hasMoved = movedPx > (isFinger(event) ? SLOP_PX.finger : SLOP_PX.mouse);
    if (hasMoved) this.clearHighlight();

    if (press.kind === 'drag') {
      if (hasMoved || this.#highlight.hidden) this.#reportIfNew('drag', event);
      return;
    }
    if (hasMoved) press.kind = isFinger(event) ? 'scroll' : 'idle';
    if (press.kind !== 'scroll') return;
    this.#scroller.move((press.lastY - event.clientY) / this.#spot(event).cellHeightPx, event.timeStamp);
    press.lastY = event.clientY;
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) return;
    this.#press = undefined;
    const { row, col } = this.#lastCell;
    const { layout, targets } = this.#listener.controls();
    if (press.kind === 'drag') this.#listener.onGrip(pointer('up', row, col), event);
    if (event.type === 'pointercancel') return;
    if (press.kind === 'scroll' && layout === 'inline') this.#scroller.glide(event.timeStamp);
    if (press.kind === 'tap' && press.part) return this.#tapPart(press.part, event);
    if (press.kind !== 'tap' || row < 0) return;
    this.#listener.onTap(pointer('down', row, col) + pointer('up', row, col), regionAt(targets, this.#lastCell), event);
  }

  #tapPart(part: Part, event: PointerEvent): void {
    if (isFinger(event)) this.#pointAt(undefined);
    const key = this.#listener.controls().partKeys?.[`${part.key} ${part.name}`];
    this.#listener.onTap(partPointer('down', part) + partPointer('up', part), key === undefined ? {} : { key }, event);
  }

  #partAt(event: PointerEvent): Part | undefined {
    return partAt(this.#view.figures.element, event, isFinger(event) ? FINGER_REACH_PX : 0);
  }

  #pointAt(part: Part | undefined): void {
    this.#pointed?.element.classList.remove('pointed');
    this.#pointed = part;
    part?.element.classList.add('pointed');
    if (part) this.#view.cells.style.cursor = 'drags' in part.element.dataset ? 'grab' : 'pointer';
  }

  #hover(event: PointerEvent): void {
    if (this.#press || isFinger(event)) return;
    const { targets, draggable, hover } = this.#listener.controls();
    const cell = this.#aim(event);
    this.#showHighlight(regionAt(targets, cell));
    if (regionAt(draggable, cell)) this.#view.cells.style.cursor = 'grab';
    const [before, part] = [this.#pointed, this.#partAt(event)];
    this.#pointAt(part);
    if (!hover) return;
    if (!part) this.#reportIfNew('hover', event);
    else if (part.element !== before?.element) this.#listener.send(partPointer('hover', part));
  }

  /** Keeps xterm from selecting text during a drag, or when a target is pressed twice in quick succession. */
  #guardSelection(event: MouseEvent): void {
    const isRepeat = event.detail > 1 && (this.#wasFinger || !this.#highlight.hidden || this.#pointed !== undefined);
    if (this.#press?.kind !== 'drag' && !isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
    this.#view.terminal.focus();
  }

  #wheel(event: WheelEvent): void {
    if (this.#listener.controls().layout !== 'full') return;
    // Otherwise xterm would send arrow keys. With Ctrl the wheel is the browser's zoom.
    event.stopPropagation();
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#lastCell = this.#cell(event);
    const isPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#scroller.move(isPixels ? event.deltaY / this.#spot(event).cellHeightPx : event.deltaY, event.timeStamp);
  }

  #scroll(lines: number): void {
    if (this.#listener.controls().layout === 'inline') return this.#view.terminal.scrollLines(lines);
    const report = pointer(lines < 0 ? 'wheelUp' : 'wheelDown', this.#lastCell.row, this.#lastCell.col);
    this.#listener.send(report.repeat(Math.min(Math.abs(lines), MAX_WHEEL_REPORTS)));
  }

  #reportIfNew(report: 'drag' | 'hover', event: MouseEvent): void {
    const { row, col } = this.#cell(event);
    if (row < 0 || (row === this.#lastCell.row && col === this.#lastCell.col)) return;
    this.#lastCell = { row, col };
    this.#listener.send(pointer(report, row, col));
  }

  /** The cell meant: a finger that lands beside a target is moved onto it. */
  #aim(event: PointerEvent): Cell {
    const cell = this.#cell(event);
    const { targets, draggable } = this.#listener.controls();
    if (!isFinger(event)) return cell;
    return nearestCell([...targets, ...draggable], this.#spot(event), FINGER_REACH_PX) ?? cell;
  }

  /** Rows are the program's: negative ones have scrolled off the top of its screen. */
  #cell(event: MouseEvent): Cell {
    const { row, col } = this.#spot(event);
    const { cols, rows } = this.#view.size;
    return {
      row: clamp(Math.floor(row), 0 - this.#scrolledLines(), rows - 1),
      col: clamp(Math.floor(col), 0, cols - 1),
    };
  }

  #spot(event: MouseEvent): Spot {
    const { left, top, width, height } = this.#view.cells.getBoundingClientRect();
    const { cols, rows } = this.#view.size;
    const [cellWidthPx, cellHeightPx] = [width / cols, height / rows];
    const row = (event.clientY - top) / cellHeightPx - this.#scrolledLines();
    return { row, col: (event.clientX - left) / cellWidthPx, cellWidthPx, cellHeightPx };
  }

  #scrolledLines(): number {
    const { baseY, viewportY } = this.#view.terminal.buffer.active;
    return baseY - viewportY;
  }

  #showHighlight(region: Region | undefined): void {
    this.#view.cells.style.cursor = region ? 'pointer' : '';
    // A target as large as a board has its own way to show the square in play.
    this.#highlight.hidden = !region || region.height > 1;
    if (!region) return;
    const { cols, rows } = this.#view.size;
    Object.assign(this.#highlight.style, {
      left: `${(100 * region.col) / cols}%`,
      top: `${(100 * (region.row + this.#scrolledLines())) / rows}%`,
      width: `${(100 * region.width) / cols}%`,
      height: `${(100 * region.height) / rows}%`,
    });
  }
}
