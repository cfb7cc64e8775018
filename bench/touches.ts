/** What the commonest things cost a finger, in Chromium as a phone. Each count is of a journey that reached its end. */
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.ts';
import { DOUBLE_TAP_MS } from '../server/protocol/page.ts';
import { withServer } from './served.ts';
import type { Suite } from './suite.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

class Finger {
  touches = 0;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Taps the middle of what a selector names, at a person's pace. */
  async tap(selector: string): Promise<void> {
    const target = this.#page.locator(selector).filter({ visible: true }).first();
    await target.waitFor();
    await this.#page.waitForTimeout(DOUBLE_TAP_MS);
    const box = await target.boundingBox();
    if (!box) throw new Error(`${selector} is not on the screen`);
    await this.#page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    this.touches++;
  }

  /** The touches that a turn of 24 points takes, its digits among them. */
  async score24(): Promise<number> {
    const before = this.touches;
    for (const selector of ['[data-character="2"]', '[data-character="4"]', '#enter']) await this.tap(selector);
    await this.#page.locator('.totals-score', { hasText: /^24$/ }).waitFor();
    return this.touches - before;
  }
}

export const run: Suite['run'] = (report) =>
  withServer({}, async (server) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    try {
      for (const way of ['Just the points', 'On the board']) {
        const page = await (await browser.newContext(PHONE)).newPage();
        const finger = new Finger(page);
        await page.goto(server.url);
        await finger.tap('[data-part="/game new"]');
        await page.locator('[data-key="seats"]').waitFor();
        // An iPhone opens its keyboard only for a tap on the field.
        await finger.tap('#field');
        await page.keyboard.type('North');
        await finger.tap('#enter');
        await page.keyboard.type('South');
        await finger.tap(`button:text-is("${way}")`);
        const turn = await finger.score24();
        const value = finger.touches - '24'.length;
        report({ name: `${way}: first visit to a first score`, value, unit: '', atMost: 5 });
        report({ name: '  a turn of 24 points, with its digits', value: turn, unit: '', atMost: 3 });
      }
    } finally {
      await browser.close();
    }
  });
