import type { Page } from '@playwright/test';
import { controlsAfter, type Controls } from '../../server/protocol/page.ts';
import type { Visitor } from './visitor.ts';

const FINGER_PX = 44;

/** A phone opens its keyboard when a field that allows it has the focus. This notes on the page if one ever does. */
export function watchForSystemKeyboard(page: Page) {
  return page.addInitScript(() => {
    const note = () => {
      const { inputMode, id } = document.activeElement as HTMLElement;
      if (id === 'field' && inputMode !== 'none') document.body.dataset.systemKeyboard = 'asked';
    };
    addEventListener('focusin', note);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['inputmode'] });
  });
}

/** Names every control on screen that is smaller than a finger, or not all within the window. */
export function misfits(page: Page) {
  return page.evaluate((leastPx) => {
    const top = document.querySelector('dialog[open]') ?? document.body;
    const controls = top.querySelectorAll<HTMLElement>('button:not(#letters *, #reader-mode), #field, summary, label');
    return [...controls]
      .filter((control) => {
        const { width, height, left, right, bottom } = control.getBoundingClientRect();
        const isCut = left < 0 || right > innerWidth || (top === document.body && bottom > innerHeight);
        return control.checkVisibility() && (Math.min(width, height) < leastPx - 0.01 || isCut);
      })
      .map((control) => control.ariaLabel ?? control.textContent);
  }, FINGER_PX);
}

/** Follows what the program says can be tapped in the terminal. */
export class TerminalTargets {
  #controls = {} as Controls;

  attach = async (page: Page) => {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const message = typeof payload === 'string' ? JSON.parse(payload) : {};
        if (message.type === 'controls' || message.type === 'changes')
          this.#controls = controlsAfter(this.#controls, message);
      }),
    );
  };

  /** Names the parts of figures, but for squares, that are smaller than a finger, and such text as has no button. */
  async tooSmall(visitor: Visitor) {
    const { page } = visitor;
    const parts = await page.locator('.figure[data-key] [data-part]:not(.square)').evaluateAll((elements) =>
      elements.map((element) => {
        const { width, height } = element.getBoundingClientRect();
        return { name: element.dataset.part, width, height };
      }),
    );
    const [grid, rows] = [await visitor.grid(), await visitor.rows()];
    const screen = (await page.locator('.xterm-screen').boundingBox())!;
    const texts = this.#controls.targets
      .filter(({ key }) => key === undefined)
      .map(({ row, col, width, height }) => ({
        name: rows[row]?.slice(col, col + width),
        width: (width * screen.width) / grid.cols,
        height: (height * screen.height) / grid.rows,
      }));
    return [...parts, ...texts]
      .filter(({ width, height }) => Math.min(width, height) < FINGER_PX - 0.01)
      .map(({ name, width, height }) => `${name}: ${width} by ${height}`);
  }
}
