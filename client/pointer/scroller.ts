/** The share of its speed that a flick keeps after each millisecond. */
const GLIDE_DECAY = 0.997;
const SLOWEST_GLIDE_LINES_PER_MS = 0.004;
/** A finger that rested this long before lifting did not flick. */
const REST_MS = 80;

/** Turns smooth movement into whole lines, and lets a flick glide on. xterm.js has no touch scrolling of its own. */
export class Scroller {
  readonly #scroll: (lines: number) => void;
  #spareLines = 0;
  #linesPerMs = 0;
  #movedAtMs = 0;
  #frame: number | undefined;

  constructor(scroll: (lines: number) => void) {
    this.#scroll = scroll;
  }

  move(lines: number, nowMs: number): void {
    const elapsedMs = Math.max(nowMs - this.#movedAtMs, 4);
    this.#linesPerMs = (this.#linesPerMs + lines / elapsedMs) / 2;
    this.#movedAtMs = nowMs;
    this.#advance(lines);
  }

  glide(nowMs: number): void {
    if (nowMs - this.#movedAtMs > REST_MS || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const step = (frameMs: number): void => {
      const elapsedMs = Math.max(frameMs - this.#movedAtMs, 0);
      this.#movedAtMs = frameMs;
      this.#linesPerMs *= GLIDE_DECAY ** elapsedMs;
      this.#advance(this.#linesPerMs * elapsedMs);
      const isMoving = Math.abs(this.#linesPerMs) > SLOWEST_GLIDE_LINES_PER_MS;
      this.#frame = isMoving ? requestAnimationFrame(step) : undefined;
    };
    this.#frame = requestAnimationFrame(step);
  }

  /** Returns whether it was gliding. */
  stop(): boolean {
    const wasGliding = this.#frame !== undefined;
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#linesPerMs = this.#spareLines = 0;
    return wasGliding;
  }

  #advance(lines: number): void {
    this.#spareLines += lines;
    const whole = Math.trunc(this.#spareLines);
    this.#spareLines -= whole;
    if (whole !== 0) this.#scroll(whole);
  }
}
