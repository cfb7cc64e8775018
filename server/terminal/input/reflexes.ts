import { DOUBLE_TAP_MS } from '../../protocol/page.ts';
import type { TerminalKind } from '../drawing/surface.ts';
import { spanAt } from '../drawing/targets.ts';
import type { Span } from '../text.ts';
import type { Spot } from './decoder.ts';
import type { Timing } from './mailbox.ts';
import { buttonFor, type Shown } from './shown.ts';

/** A tap, a click, a button or Enter. */
export interface Gesture extends Timing {
  /** Equal for two gestures on one thing. */
  readonly on: string;
  readonly repeats: boolean;
  readonly cell?: Spot;
  /** The screen that it was made on. */
  readonly seen: Shown;
  /** The question has moved on from that screen's. */
  readonly isAhead: boolean;
}

/** What a press of the Enter key is `on`. No line that a button enters has a line break. */
export const ENTER = '\r';

/** No finger comes down twice this fast: it is a paste or a script. */
const MACHINE_MS = 50;
/** A key that is held down comes again within this. */
const AUTO_REPEAT_MS = 120;
/** Nobody reads a question and answers it sooner. */
const READING_MS = 400;

export function nameOfSpan(span: Span | undefined): string {
  return span?.action?.text ?? `\n${span?.target ?? ''}`;
}

function isNear({ on, cell, stamp }: Gesture, last: Gesture): boolean {
  if (on === ENTER && last.on === ENTER) return true;
  if (stamp) return stamp.near;
  if (!cell || !last.cell || cell.part) return on === last.on;
  return cell.row === last.cell.row && Math.abs(cell.col - last.cell.col) <= 1;
}

/** Whether a gesture is on a neighbour that stood there, under the same question, before the last gesture. */
function wasInSight({ on, cell, seen }: Gesture, before: Shown): boolean {
  if (seen.question !== before.question) return false;
  // When a button joins the bar or leaves it, another slides under the finger.
  const placeOnBar = ({ actions }: Shown): number =>
    actions.filter(({ group }) => group === 'key' || group === 'choice').findIndex(({ text }) => text === on);
  if (!cell) return buttonFor(before, on) !== undefined && placeOnBar(before) === placeOnBar(seen);
  return nameOfSpan(spanAt(before.rows, before.actions, cell)) === on;
}

/**
 * Picks out what a hand did before its owner could see the screen: the second half of a double tap, a bounced Enter,
 * and the end of a word whose question has just been taken away.
 */
export class Reflexes {
  readonly #kind: TerminalKind;
  /** The last gesture that counted, unless something has been typed since. */
  #last: Gesture | undefined;
  #sinceLast: 'nothing' | 'interruption' | 'hand-over' = 'nothing';
  #bouncedAtMs = -Infinity;
  #typedAtMs = -Infinity;
  #isCutOff = false;

  constructor(kind: TerminalKind) {
    this.#kind = kind;
  }

  get last(): Gesture | undefined {
    return this.#last;
  }

  typed({ atMs }: Timing): void {
    if (atMs - this.#typedAtMs >= DOUBLE_TAP_MS) this.#isCutOff = false;
    this.#typedAtMs = atMs;
    this.#last = undefined;
  }

  /** The question changed by itself. */
  interrupt(wasMidLine: boolean): void {
    if (this.#sinceLast === 'nothing') this.#sinceLast = 'interruption';
    this.#isCutOff ||= wasMidLine;
  }

  handOver(): void {
    this.#sinceLast = 'hand-over';
  }

  /** Whether an Enter ends a run of typing that began under another question. */
  endsCutOffLine({ atMs }: Timing): boolean {
    const gapMs = atMs - this.#typedAtMs;
    const wasCutOff = this.#isCutOff;
    this.#isCutOff = false;
    return wasCutOff && gapMs >= MACHINE_MS && gapMs < DOUBLE_TAP_MS;
  }

  counts(gesture: Gesture): boolean {
    if (this.#kind !== 'pipe' && this.#last && this.#isReflex(gesture, this.#last)) {
      if (gesture.on === ENTER) this.#bouncedAtMs = gesture.atMs;
      return false;
    }
    this.#last = gesture;
    this.#sinceLast = 'nothing';
    return true;
  }

  #isReflex(gesture: Gesture, last: Gesture): boolean {
    const { on, stamp, atMs, seen } = gesture;
    const gapMs = atMs - last.atMs;
    const isSoon = gapMs < DOUBLE_TAP_MS;
    const near = isNear(gesture, last);
    // On a slow link a second tap, made out of impatience, can fall just after the answer to the first.
    const isUnread = stamp !== undefined && seen.question !== last.seen.question && stamp.shownMs < READING_MS;
    if (on === ENTER && atMs - this.#bouncedAtMs < AUTO_REPEAT_MS) return true;
    if (this.#sinceLast === 'hand-over') {
      return stamp ? near && (isSoon || isUnread || gesture.isAhead) : isSoon && gapMs >= MACHINE_MS;
    }
    if (this.#isScripted(gesture, gapMs)) return false;
    if (on === last.on && gesture.repeats && last.repeats) return false;
    if (!isSoon) return near && isUnread && !(on === last.on && on.startsWith('/'));
    if (this.#sinceLast === 'interruption') return true;
    return near && (on === last.on || !wasInSight(gesture, last.seen));
  }

  /** A socket that is not our page may be a script, whose every line ends in Enter at whatever pace it likes. */
  #isScripted({ on, stamp }: Gesture, gapMs: number): boolean {
    if (on === ENTER) return gapMs < MACHINE_MS || (!stamp && this.#kind === 'page');
    return !stamp && gapMs < MACHINE_MS;
  }
}
