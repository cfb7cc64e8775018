import type { Turns } from '../server/protocol/page.ts';
import { byId } from './elements.ts';

/** The line above the terminal that says whose turn it is elsewhere, and the count on the app's icon. */
export class TurnLine {
  readonly #line = byId('turns', HTMLElement);
  readonly #text = byId('turns-text', HTMLElement);
  #waiting: Turns['waiting'] = [];
  #onScreen: string | undefined;
  /** Tables whose present turn the visitor has put aside. */
  #dismissed: readonly string[] = [];

  constructor(goTo: (code: string) => void) {
    byId('turns-go', HTMLButtonElement).addEventListener('click', () => {
      const [first] = this.#elsewhere;
      if (first) goTo(first.code);
    });
    byId('turns-close', HTMLButtonElement).addEventListener('click', () => {
      this.#dismissed = this.#waiting.map(({ code }) => code);
      this.#draw();
    });
  }

  get #elsewhere(): Turns['waiting'] {
    return this.#waiting.filter(({ code }) => code !== this.#onScreen && !this.#dismissed.includes(code));
  }

  show({ waiting }: Turns): void {
    this.#waiting = waiting;
    this.#dismissed = this.#dismissed.filter((code) => waiting.some((each) => each.code === code));
    navigator.setAppBadge?.(waiting.length).catch(() => undefined);
    this.#draw();
  }

  /** `table` is the one on screen. While the page `isStarting`, that is not yet known. */
  follow(table: string | undefined, isStarting: boolean): void {
    this.#onScreen = isStarting ? '' : table;
    this.#draw();
  }

  /** While a turn is being taken the board has all the room, and the next game is offered afterwards. */
  #draw(): void {
    const [first, ...more] = this.#elsewhere;
    const isBusy = this.#onScreen === '' || this.#waiting.some(({ code }) => code === this.#onScreen);
    const text = first && !isBusy ? first.text + (more.length > 0 ? ` (+${more.length} more)` : '') : '';
    this.#line.hidden = text === '';
    if (this.#text.textContent !== text) this.#text.textContent = text;
  }
}
