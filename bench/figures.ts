/** The page in a real browser: how large a board's squares are, and what one key costs on the wire. */
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.ts';
import { withServer } from './served.ts';
import { median, type Report, type Suite } from './suite.ts';

const SCREENS = [
  { width: 390, height: 664, isTouch: true, leastSquarePx: 24 },
  { width: 844, height: 390, isTouch: true },
  { width: 1366, height: 680, isTouch: false },
];
const TURNS = 8;
const MAX_REDRAW_BYTES = 2048;
/** Time for all of a redraw to arrive. */
const KEY_GAP_MS = 120;
/** Longer than a double tap. */
const TURN_GAP_MS = 1000;

class Player {
  readonly page: Page;
  readonly keyBytes: number[] = [];
  #bytes = 0;

  constructor(page: Page) {
    this.page = page;
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (this.#bytes += Buffer.byteLength(payload))),
    );
  }

  async enter(line: string): Promise<void> {
    await pause(TURN_GAP_MS);
    await this.page.locator('#field:visible, .xterm-helper-textarea:enabled').first().focus();
    await this.page.keyboard.type(`${line}\n`);
  }

  /** Types a word a key at a time, and rubs it out again. */
  async tryOut(word: string): Promise<void> {
    await pause(TURN_GAP_MS);
    for (const key of [...word, ...Array.from(word, () => 'Backspace')]) {
      this.#bytes = 0;
      await this.page.keyboard.press(key);
      await pause(KEY_GAP_MS);
      this.keyBytes.push(this.#bytes);
    }
  }

  async squarePx(): Promise<number> {
    await pause(TURN_GAP_MS);
    return (await this.page.locator('[data-part="square H8"]').boundingBox())?.width ?? 0;
  }

  /** The play that a hint offers, as its square and its word. */
  async hint(): Promise<string[]> {
    await this.enter('/hint');
    const text = await this.page.locator('.xterm-rows > div', { hasText: 'Hint:' }).textContent();
    return /Hint:\s(\w+)\s(\w+)\sfor/.exec(text ?? '')?.slice(1) ?? [];
  }
}

async function measure(
  browser: Browser,
  url: string,
  { width, height, isTouch, leastSquarePx }: (typeof SCREENS)[number],
  report: Report,
): Promise<void> {
  const device = { viewport: { width, height }, hasTouch: isTouch, isMobile: isTouch, deviceScaleFactor: 2 };
  const player = new Player(await browser.newPage(device));
  const { page } = player;
  await page.goto(`${url}/?run=play`);
  await page.getByText('Play Scrabble').first().waitFor({ state: 'attached' });
  await player.enter('');
  const square = { unit: 'px', ...(leastSquarePx && { atLeast: leastSquarePx }) };
  report({ name: `At ${width}×${height}: a square of the board`, value: await player.squarePx(), ...square });
  if (isTouch) {
    await page.locator('#toggle-keys').tap();
    report({ name: '  with the letter keys up', value: await player.squarePx(), ...square });
  }
  for (let turn = 0; turn < TURNS; turn++) {
    await page.waitForFunction('document.title.startsWith("Your turn")');
    const [start, word] = await player.hint();
    await player.enter('/clear');
    if (word) await player.tryOut(word.toLowerCase());
    await player.enter(word ? `${start} ${word.toUpperCase()}` : '/pass');
    await pause(TURN_GAP_MS);
  }
  report({ name: "  a key's redraw in a game, bytes and JSON, median", value: median(player.keyBytes), unit: 'B' });
  report({ name: '  greatest', value: Math.max(...player.keyBytes), unit: 'B', atMost: MAX_REDRAW_BYTES });
  await page.close();
}

export const run: Suite['run'] = async (report) => {
  const executablePath = findChromium();
  const browser = await chromium.launch({ args: ['--disable-gpu'], ...(executablePath && { executablePath }) });
  try {
    await withServer({}, async ({ url }) => {
      for (const screen of SCREENS) await measure(browser, url, screen, report);
    });
  } finally {
    await browser.close();
  }
};
