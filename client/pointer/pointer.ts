import type { PartName } from '../../server/protocol/figures.ts';
import type { Controls, Region, Target } from '../../server/protocol/page.ts';
import { partPointer, pointer } from '../../server/protocol/sequences.ts';
import { partAt, type Part, type Point } from '../figures/parts.ts';
import { WHOLE_BOARD } from '../figures/zoom.ts';
import type { TerminalView } from '../terminal/terminal-view.ts';
import { CarriedTile } from './carried-tile.ts';
import { type Cell, clamp, nearestCell, regionAt, type Spot } from './regions.ts';
import { Scroller } from './scroller.ts';

export interface PointerListener {
  controls(): Controls;
  /** Movement and scrolling, which are worth nothing once late. */
  send(reports: string): void;
  onTap(reports: string, target: Pick<Target, 'key'> | undefined, event: MouseEvent): void;
  /** A tap that the page answers by itself. False for the second half of a double tap. */
  onOwnTap(element: HTMLElement, event: MouseEvent): boolean;
  /** A press on something that can be dragged, or with `end` its release. */
  onGrip(report: string, end?: MouseEvent): void;
}

/** A press that moves less than this is a tap. */
const SLOP_PX = { mouse: 4, finger: 10 };
/** With this margin a target one row tall is as easy to hit as a 44 px button. */
const FINGER_REACH_PX = 14;
/** More than a screenful in one event is a runaway wheel. */
const MAX_WHEEL_REPORTS = 20;
/** A dropped tile waits this long for the program to draw it, which it never will with no connection. */
const DROPPED_MS = 1500;

/** What a pointer is on: a part of a figure, or else a cell. */
type Aim = Cell & { readonly part?: Part | undefined };

interface Press {
  readonly start: PointerEvent;
  readonly aim: Aim;
  /** `idle` is a mouse that is selecting text, or a finger that only stopped a glide. */
  kind: 'tap' | 'drag' | 'scroll' | 'pan' | 'idle';
  last: Point;
}

const NOWHERE: PartName = { key: '', name: '' };

const isFinger = (event: PointerEvent): boolean => event.pointerType !== 'mouse';

function reportOf(report: 'down' | 'drag' | 'up' | 'hover', { part, row, col }: Aim): string {
  return part || row < 0 ? partPointer(report, part ?? NOWHERE) : pointer(report, row, col);
}

/**
 * Reports clicks, taps, drags and scrolling to the program, as cell positions or as parts of figures. xterm's own mouse
 * tracking stays off, because it would end text selection.
 */
export class PointerInput {
  readonly #view: TerminalView;
  readonly #listener: PointerListener;
  readonly #highlight = document.createElement('div');
  readonly #scroller = new Scroller((lines) => this.#scroll(lines));
  #press: Press | undefined;
  #lastAim: Aim = { row: -1, col: -1 };
  #wasFinger = false;
  #pointed: HTMLElement | undefined;
  #carried: CarriedTile | undefined;
  #droppedTimer: number | undefined;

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
    view.terminal.onWriteParsed(() => {
      // The program's answer to a drop is drawn in the next frame.
      if (this.#carried && !this.#press) requestAnimationFrame(() => this.#putDown());
    });
  }

  clearHighlight(): void {
    this.#showHighlight(undefined);
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    if (event.target instanceof Element && event.target.closest('.scrollbar')) return;
    this.#putDown();
    this.#wasFinger = isFinger(event);
    const aim = (this.#lastAim = this.#aim(event));
    this.#press = { start: event, aim, kind: this.#scroller.stop() ? 'idle' : 'tap', last: event };
    this.#showHighlight(aim);
    if (aim.part || !regionAt(this.#listener.controls().draggable, aim)) return;
    this.#press.kind = 'drag';
    this.#listener.onGrip(reportOf('down', aim));
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) return;
    const movedPx = Math.hypot(event.x - press.start.x, event.y - press.start.y);
    const hasMoved = movedPx > (isFinger(event) ? SLOP_PX.finger : SLOP_PX.mouse);
    if (hasMoved) this.clearHighlight();
    if (hasMoved && (press.kind === 'tap' || press.kind === 'idle')) press.kind = this.#beginMoving(press);

    if (press.kind === 'drag' && (hasMoved || this.#highlight.hidden)) {
      const part = partAt(this.#view.figures.element, event, 0);
      this.#carried?.moveTo(event, part);
      this.#reportIfNew('drag', { ...this.#cell(event), part });
    }
    if (press.kind === 'pan') this.#view.figures.pan(event.x - press.last.x, event.y - press.last.y);
    if (press.kind === 'scroll')
      this.#scroller.move((press.last.y - event.y) / this.#spot(event).cellHeightPx, event.timeStamp);
    if (press.kind !== 'tap') press.last = event;
  }

  #beginMoving({ start, aim }: Press): Press['kind'] {
    const { part } = aim;
    if (part && 'drags' in part.element.dataset) {
      this.#view.figures.hold(true);
      this.#carried = CarriedTile.from(part, isFinger(start));
      this.#listener.onGrip(reportOf('down', aim));
      return 'drag';
    }
    if (part?.element.closest('.zoomed')) return 'pan';
    return isFinger(start) ? 'scroll' : 'idle';
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) return;
    this.#press = undefined;
    const isCancelled = event.type === 'pointercancel';
    if (isFinger(event) && press.aim.part) this.clearHighlight();
    if (press.kind === 'drag') this.#drop(isCancelled ? press.aim : this.#lastAim, event);
    this.#view.figures.hold(false);
    if (isCancelled) return this.#putDown();
    if (press.kind === 'scroll' && this.#listener.controls().layout === 'inline') this.#scroller.glide(event.timeStamp);
    if (press.kind === 'tap') this.#tap(press.aim, event);
  }

  #tap(aim: Aim, event: PointerEvent): void {
    const { part } = aim;
    const { targets, partKeys } = this.#listener.controls();
    const reports = reportOf('down', aim) + reportOf('up', aim);
    if (part?.name === WHOLE_BOARD) {
      if (this.#listener.onOwnTap(part.element, event)) this.#view.figures.zoomOut();
    } else if (part) {
      const key = partKeys?.[`${part.key} ${part.name}`];
      this.#view.figures.touched(part);
      this.#listener.onTap(reports, key === undefined ? {} : { key }, event);
    } else if (aim.row >= 0) this.#listener.onTap(reports, regionAt(targets, aim), event);
  }

  #drop(aim: Aim, event: PointerEvent): void {
    this.#carried?.drop();
    this.#droppedTimer = setTimeout(() => this.#putDown(), DROPPED_MS);
    this.#listener.onGrip(reportOf('up', aim), event);
  }

  #putDown(): void {
    clearTimeout(this.#droppedTimer);
    this.#carried?.remove();
    this.#carried = undefined;
  }

  #hover(event: PointerEvent): void {
    if (this.#press || isFinger(event)) return;
    const aim = this.#aim(event);
    this.#showHighlight(aim);
    if (this.#listener.controls().hover) this.#reportIfNew('hover', aim);
  }

  /** Keeps xterm from selecting text during a drag, or when a target is pressed twice in quick succession. */
  #guardSelection(event: MouseEvent): void {
    const isRepeat = event.detail > 1 && (this.#wasFinger || !this.#highlight.hidden);
    if (this.#press?.kind !== 'drag' && !isRepeat && !this.#lastAim.part) return;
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
    this.#lastAim = this.#cell(event);
    const isPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#scroller.move(isPixels ? event.deltaY / this.#spot(event).cellHeightPx : event.deltaY, event.timeStamp);
  }

  #scroll(lines: number): void {
    if (this.#listener.controls().layout === 'inline') return this.#view.terminal.scrollLines(lines);
    const report = pointer(lines < 0 ? 'wheelUp' : 'wheelDown', this.#lastAim.row, this.#lastAim.col);
    this.#listener.send(report.repeat(Math.min(Math.abs(lines), MAX_WHEEL_REPORTS)));
  }

  #reportIfNew(report: 'drag' | 'hover', aim: Aim): void {
    const reports = reportOf(report, aim);
    if (reports !== reportOf(report, this.#lastAim)) this.#listener.send(reports);
    this.#lastAim = aim;
  }

  /** What is meant: a finger that lands beside a part or a target is moved onto it. */
  #aim(event: PointerEvent): Aim {
    const cell = this.#cell(event);
    const { targets, draggable } = this.#listener.controls();
    const regions = [...targets, ...draggable];
    if (regionAt(regions, cell)) return cell;
    const part = partAt(this.#view.figures.element, event, isFinger(event) ? FINGER_REACH_PX : 0);
    if (part || !isFinger(event)) return { ...cell, part };
    return nearestCell(regions, this.#spot(event), FINGER_REACH_PX) ?? cell;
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

  #showHighlight(aim: Aim | undefined): void {
    const { targets, draggable } = aim ? this.#listener.controls() : { targets: [], draggable: [] };
    const region: Region | undefined = aim && regionAt(targets, aim);
    this.#pointed?.classList.remove('pointed');
    this.#pointed = aim?.part?.element;
    this.#pointed?.classList.add('pointed');
    const drags = this.#pointed?.dataset.drags !== undefined || (aim && regionAt(draggable, aim));
    this.#view.cells.style.cursor = drags ? 'grab' : (region ?? this.#pointed) ? 'pointer' : '';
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
