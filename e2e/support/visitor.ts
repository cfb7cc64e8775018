import { expect, type Page } from '@playwright/test';

/** For `expect.poll`. */
export const OFTEN = { intervals: [20, 50, 100] };

/** Between two things that a person means as two. */
const PAUSE_MS = 1000;

/**
 * Runs in the page. Its clock leaps when a test says so, so that taps are a person's pause apart with no waiting, and
 * otherwise crawls, so that the halves of a double tap stay close however busy the machine is.
 */
export function slowTheClock() {
  const realNowMs = performance.now.bind(performance);
  let leaptMs = 0;
  performance.now = () => leaptMs + realNowMs() / 1000;
  addEventListener('passtime', (event) => (leaptMs += (event as CustomEvent<number>).detail));
}

export interface Cell {
  row: number;
  col: number;
}

/** A part of a figure, such as `{ part: 'square H8' }` or `{ part: 'rack 0' }`. */
export interface Part {
  part: string;
}

/** Text in the terminal, a cell, or a part of a figure. */
export type Spot = string | Cell | Part;

interface Point {
  x: number;
  y: number;
}

function tidyRow(row: string) {
  return row.replaceAll('\u00a0', ' ').trimEnd();
}

/** Someone using the page, with a keyboard and mouse or with a finger. Cells count from 0 at the visible top left. */
export class Visitor {
  readonly page: Page;
  readonly isTouch: boolean;

  constructor(page: Page, isTouch: boolean) {
    this.page = page;
    this.isTouch = isTouch;
  }

  get field() {
    return this.page.locator('#field');
  }

  get status() {
    return this.page.locator('#status');
  }

  get notices() {
    return this.page.locator('#notices');
  }

  /** The visible rows, without trailing spaces. */
  async rows() {
    const rows = await this.page.locator('.xterm-rows > div').allTextContents();
    return rows.map(tidyRow);
  }

  /** The terminal and then, on a touch screen, the dock's prompt and line, once the terminal has caught up with them. */
  async text() {
    const rows = await this.page.evaluate((isTouch) => {
      const { placeholder, value } = document.querySelector<HTMLInputElement>('#field')!;
      const drawn = [...document.querySelectorAll('.xterm-rows > div')].map((row) => row.textContent).join('\n');
      const isDocked = isTouch && drawn.trim() !== '' && !document.querySelector('#terminal.behind');
      return `${drawn.trimEnd()}\n${isDocked ? `${placeholder}: ${value}` : ''}`.split('\n');
    }, this.isTouch);
    return rows.map(tidyRow).join('\n').trimEnd();
  }

  /**
   * Waits for text on the screen. A string may be wrapped over rows; a pattern is tried on the rows as they are.
   * Gives the screen that had it. Use that, since a second reading may fall in the middle of a redraw.
   */
  async sees(expected: string | RegExp) {
    const squeeze = (text: string) => text.replaceAll(/\s+/g, ' ');
    let screen = '';
    const look = async () => (screen = await this.text());
    if (typeof expected !== 'string') await expect.poll(look, OFTEN).toMatch(expected);
    else await expect.poll(async () => squeeze(await look()), OFTEN).toContain(squeeze(expected));
    return screen;
  }

  /** Waits for a screen without this. The empty one in the middle of a redraw does not count. */
  async stopsSeeing(pattern: RegExp) {
    await expect.poll(() => this.sees(/\S/), OFTEN).not.toMatch(pattern);
  }

  /** Moves the page's clock on. */
  async pause(ms = PAUSE_MS) {
    await this.page.evaluate((detail) => dispatchEvent(new CustomEvent('passtime', { detail })), ms);
  }

  /** Types into the page's field if it shows one, and otherwise into the terminal. */
  async type(text: string) {
    await this.pause();
    await this.page.locator((await this.field.isVisible()) ? '#field' : '.xterm-helper-textarea').focus();
    await this.page.keyboard.type(text);
  }

  async enter(...lines: string[]) {
    for (const line of lines) await this.type(`${line}\n`);
  }

  /** Types on the page's own keys, with no pause between them, switching between letters and digits as needed. */
  async tapKeys(text: string) {
    await this.pause();
    const key = (name: string) => this.page.locator('#tray').getByRole('button', { name, exact: true });
    for (const character of text.toUpperCase()) {
      const isDigit = /\d/.test(character);
      const switchKey = key(isDigit ? 'Digits' : 'Letters');
      if (await switchKey.isVisible()) await switchKey.tap();
      await (
        character === '*' ? this.page.locator('.cap.asterisk') : key(character === ' ' ? 'Space' : character)
      ).tap();
    }
  }

  /** Taps or clicks a button of the page by its name, opening the menu if it is in there. */
  async press(name: string | RegExp) {
    const button = await this.#reach(name);
    await this.pause();
    await (this.isTouch ? button.tap() : button.click());
  }

  /** The second press falls on whatever is at that point once `between` has resolved. */
  async doublePress(name: string | RegExp, between?: () => Promise<unknown>, gapMs = 300) {
    const { x, y, width, height } = (await (await this.#reach(name)).boundingBox())!;
    await this.#twice({ x: x + width / 2, y: y + height / 2 }, between, gapMs);
  }

  /** Waits for text to be on one row, and gives the cell where it last starts. */
  async find(text: string): Promise<Cell> {
    let cell = { row: -1, col: -1 };
    const look = async () => {
      const rows = await this.rows();
      const row = rows.findLastIndex((line) => line.includes(text));
      cell = { row, col: rows[row]?.lastIndexOf(text) ?? -1 };
      return rows.join('\n');
    };
    await expect.poll(look, OFTEN).toContain(text);
    return cell;
  }

  /** Taps or clicks text in the terminal, or a cell. */
  async tap(target: Spot) {
    await this.#touch(await this.pointAt(target), PAUSE_MS);
  }

  async doubleTap(target: Spot, between?: () => Promise<unknown>, gapMs = 300) {
    await this.#twice(await this.pointAt(target), between, gapMs);
  }

  async drag(from: Spot, to: Spot) {
    const [start, end] = [await this.pointAt(from), await this.pointAt(to)];
    await this.pause();
    if (!this.isTouch) {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 4 });
      return this.page.mouse.up();
    }
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await devtools.detach();
  }

  part(name: string) {
    return this.page.locator(`.figure[data-key] [data-part=${JSON.stringify(name)}]`);
  }

  /** The middle of a part, a cell, or the first cell of some text, in the page's pixels. */
  async pointAt(target: Spot) {
    if (typeof target !== 'string' && 'part' in target) {
      const { x, y, width, height } = (await this.part(target.part).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    }
    const { row, col } = typeof target === 'string' ? await this.find(target) : target;
    const { cols, rows } = await this.grid();
    const box = await this.page.locator('.xterm-screen').boundingBox();
    if (!box) throw new Error('The terminal is not showing');
    return { x: box.x + ((col + 0.5) * box.width) / cols, y: box.y + ((row + 0.5) * box.height) / rows };
  }

  async grid() {
    const { cols, rows } = await this.page.locator('#terminal').evaluate((element) => ({ ...element.dataset }));
    return { cols: Number(cols), rows: Number(rows) };
  }

  async #reach(name: string | RegExp) {
    const button = this.page.getByRole('button', { name, exact: true });
    const menu = this.page.locator('#menu');
    const inMenu = menu.getByRole('button', { name, exact: true, includeHidden: true }).first();
    await button.or(inMenu).first().waitFor({ state: 'attached' });
    if (await button.first().isVisible()) return button.first();
    if (!(await menu.isVisible())) await this.press('Menu');
    if (await inMenu.isVisible()) return inMenu;
    await this.pause();
    await inMenu.locator('xpath=ancestor::details/summary').click();
    return inMenu;
  }

  async #twice(point: Point, between: (() => Promise<unknown>) | undefined, gapMs: number) {
    await this.#touch(point, PAUSE_MS);
    await between?.();
    const driftPx = this.isTouch ? 4 : 0;
    await this.#touch({ x: point.x + driftPx, y: point.y + driftPx }, gapMs);
  }

  async #touch({ x, y }: Point, afterMs: number) {
    await this.pause(afterMs);
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }
}
