import type { PointerReport } from '../../protocol/sequences.ts';
import type { Action } from '../actions.ts';
import type { PointerEvent } from '../screen.ts';
import type { Span } from '../text.ts';

type Pointing = PointerEvent | { readonly type: 'action'; readonly action: Action };

/** Turns a terminal's mouse reports into taps, hovers and drags. */
export class PointerTracker {
  #pressed: { span: Span | undefined; row: number; col: number } | undefined;
  #dragging = false;
  #over: string | undefined;

  /** `span` is the one under the pointer. Movement within one target is not reported. */
  track(report: PointerReport, row: number, col: number, span: Span | undefined): Pointing | undefined {
    const pressed = this.#pressed;
    const target = span?.target;
    const moved = target !== this.#over;
    this.#over = target;
    const at = { type: 'pointer', row, col, target } as const;
    const from = pressed?.span?.draggable ? pressed.span.target : undefined;
    if (report === 'hover') return moved ? { ...at, phase: 'hover' } : undefined;
    if (report === 'down') {
      this.#pressed = { span, row, col };
      this.#dragging = false;
    } else if (report === 'drag' && from !== undefined && moved) {
      this.#dragging = true;
      return { ...at, phase: 'drag', from };
    } else if (report === 'up' && pressed) {
      this.#pressed = undefined;
      if (from !== undefined && (this.#dragging || target !== from)) return { ...at, phase: 'drop', from };
      const stayed =
        target === undefined
          ? row === pressed.row && Math.abs(col - pressed.col) <= 1
          : target === pressed.span?.target;
      if (stayed) return span?.action ? { type: 'action', action: span.action } : { ...at, phase: 'tap' };
    }
    return undefined;
  }
}
