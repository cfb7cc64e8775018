import type { TerminalKind } from '../drawing/surface.ts';
import type { Span } from '../text.ts';
import type { Spot } from './decoder.ts';
import type { Timing } from './mailbox.ts';
import { ENTER, nameOfSpan, Reflexes, type Gesture } from './reflexes.ts';
import { buttonFor, ShownScreens, type Shown } from './shown.ts';

/** What is `ignored` was never meant. What is `late` was meant for a screen that has gone, and the visitor is told. */
export type Verdict = 'counts' | 'ignored' | 'late';

/** Lets an Enter, a button or a tap act only on what the visitor had in front of them. */
export class InputGuard {
  readonly shown = new ShownScreens();
  readonly reflexes: Reflexes;

  constructor(kind: TerminalKind) {
    this.reflexes = new Reflexes(kind);
  }

  /** The question changed by itself. */
  interrupt(wasMidLine: boolean): void {
    this.shown.interrupt();
    this.reflexes.interrupt(wasMidLine);
  }

  /** A command answers no question, so it cannot miss one, unless it waited offline behind lines that did. */
  enter(isCommand: boolean, repeats: boolean, timing: Timing): Verdict {
    const seen = this.shown.seenAt(timing.stamp);
    const isCutOff = this.reflexes.endsCutOffLine(timing);
    if (!this.#isMeant({ on: ENTER, repeats }, seen, timing)) return 'ignored';
    if (isCommand) return !seen && timing.stamp?.held ? 'late' : 'counts';
    return seen && !isCutOff ? 'counts' : 'late';
  }

  button(text: string, timing: Timing): Verdict {
    const { stamp } = timing;
    const seen = this.shown.seenAt(stamp);
    const { last } = this.reflexes;
    const repeats = buttonFor(this.shown.now, text)?.repeats === true;
    if (!this.#isMeant({ on: text, repeats }, seen, timing)) return 'ignored';
    const isOffered = this.shown.stillOffers(text, seen);
    if (stamp?.held) return seen && isOffered ? 'counts' : 'late';
    // A script may enter any line this way, so its line is taken for a button only when it has just been one.
    const isButton = stamp !== undefined || (last?.on === text && text.startsWith('/') && buttonFor(last.seen, text));
    return isOffered || !isButton ? 'counts' : 'ignored';
  }

  /** `span` is what was drawn at `cell` on the screen that the visitor saw. */
  tap(span: Span | undefined, cell: Spot, timing: Timing): Verdict {
    const { now } = this.shown;
    const seen = this.shown.seenAt(timing.stamp);
    const repeats = (span?.action ?? span)?.repeats === true;
    if (!this.#isMeant({ on: nameOfSpan(span), repeats, cell }, seen, timing)) return 'ignored';
    if (seen === now) return 'counts';
    if (span?.action?.does === 'submit') return this.shown.stillOffers(span.action.text, seen) ? 'counts' : 'ignored';
    return seen?.question === now.question ? 'counts' : 'late';
  }

  #isMeant(what: Pick<Gesture, 'on' | 'repeats' | 'cell'>, seen: Shown | undefined, { atMs, stamp }: Timing): boolean {
    const isAhead = seen?.question !== this.shown.now.question;
    return this.reflexes.counts({ ...what, atMs, stamp, isAhead, seen: seen ?? this.shown.now });
  }
}
