import { DOUBLE_TAP_MS } from '../../server/protocol/page.ts';
import { leaveFocusAlone } from '../elements.ts';

/** How far apart the halves of a double tap may land. */
const REACH_PX = { mouse: 6, finger: 30 };

/** A tap on a dialog's backdrop closes it, and one on a label turns a setting. */
const PRESSABLE = 'button, summary, label, dialog';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly atMs: number;
  /** Absent for a tap on the terminal. */
  readonly button: HTMLElement | undefined;
}

/** Marks a button on which both halves of a double tap count. */
export function letRepeat(button: HTMLElement): void {
  button.dataset.repeats = '';
}

/** A neighbour that stood beside the first button all along, and has not slid under the finger since. */
function isNeighbour(button: HTMLElement, first: HTMLElement): boolean {
  return button !== first && button.parentElement === first.parentElement && first.offsetParent !== null;
}

function repeats(button: HTMLElement, first: HTMLElement): boolean {
  return 'repeats' in button.dataset && 'repeats' in first.dataset && button.textContent === first.textContent;
}

/**
 * Stops the second half of a double tap from pressing any button of the page, or falling through one to the terminal.
 * Of two taps on the terminal it only tells the program, which knows what they are on.
 */
export class Taps {
  /** The latest tap that counted was at the spot of the one before. */
  isNear = false;
  /** It also came soon after. */
  isSecond = false;
  #last: Tap | undefined;
  #reachPx = REACH_PX.mouse;

  constructor() {
    const early = { capture: true };
    addEventListener('click', (event) => this.#onClick(event), early);
    addEventListener(
      'pointerdown',
      ({ pointerType }) => (this.#reachPx = pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.finger),
      early,
    );
    addEventListener('input', () => this.forget(), early);
  }

  /** Something has been typed, so the next tap is no second half. */
  forget(): void {
    this.#last = undefined;
  }

  /** Makes a button a key: it acts as the finger lands, leaves the focus alone, and repeats. */
  actOnPress(key: HTMLElement, act: () => void): void {
    letRepeat(key);
    key.dataset.onPress = '';
    key.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || !this.counts(event.x, event.y, key)) return;
      key.classList.add('pressed');
      act();
    });
    for (const release of ['pointerup', 'pointercancel', 'pointerleave']) {
      key.addEventListener(release, () => key.classList.remove('pressed'));
    }
    // No click may follow, since something else may be under the finger by then.
    key.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    leaveFocusAlone(key);
    key.addEventListener('click', ({ detail }) => {
      if (detail === 0) act();
    });
  }

  /** Whether a tap, at this point of the window, counts. */
  counts(x: number, y: number, button?: HTMLElement): boolean {
    const last = this.#last;
    const atMs = performance.now();
    const isNear = last !== undefined && Math.hypot(x - last.x, y - last.y) <= this.#reachPx;
    const isSecond = isNear && atMs - last.atMs < DOUBLE_TAP_MS;
    if (isSecond) {
      const first = last.button;
      const isMeant = button && first ? repeats(button, first) || isNeighbour(button, first) : button === first;
      if (!isMeant) return false;
    }
    this.#last = { x, y, atMs, button };
    this.isNear = isNear;
    this.isSecond = isSecond;
    return true;
  }

  #onClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest<HTMLElement>(PRESSABLE) : null;
    if (!button || 'onPress' in button.dataset) return;
    // A key or a screen reader presses a button at no particular point.
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = event.detail === 0 ? { x: x + width / 2, y: y + height / 2 } : event;
    if (this.counts(point.x, point.y, button)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
