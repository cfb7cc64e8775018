/** Three hundred pages, half keeping score and half solving a Spelling Bee. Three of the solvers are in Chromium. */
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.ts';
import { HeadlessPage } from './headless-page.ts';
import { measured, onThisBuild, reportSpread } from './load.ts';
import {
  BEE_LETTERS,
  beeAnswers,
  every,
  gather,
  KEY_GAP_MS,
  TURN_GAP_MS,
  typedTurns,
  within,
  WORD_GAP_MS,
} from './people.ts';
import { seededRandom, timeMs, type Suite } from './suite.ts';

const PAGES = 300;
const IN_CHROMIUM = 3;
const BUSY_MS = 60_000;
const P99_MS = 50;
const BEE = `bee ${BEE_LETTERS}`;

/** From a letter's key going down to the terminal's rows changing. */
const TIME_THE_KEYS = `{
  let downMs;
  globalThis.echoes = [];
  addEventListener('keydown', ({ key, timeStamp }) => (downMs = key.length === 1 ? timeStamp : undefined), true);
  new MutationObserver(() => {
    if (downMs) echoes.push(performance.now() - downMs);
    downMs = undefined;
  }).observe(document.querySelector('.xterm-rows'), { childList: true, subtree: true });
}`;

async function openInChromium(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${url}/?run=${BEE}`);
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await page.evaluate(TIME_THE_KEYS);
  return page;
}

export const run: Suite['run'] = (report) =>
  onThisBuild(report, async (server) => {
    const [answers, turns, random] = [beeAnswers(), typedTurns(), seededRandom(1)];
    const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    const people = await gather(PAGES - IN_CHROMIUM, async (index) => {
      const keepsScore = index < PAGES / 2;
      const page = await HeadlessPage.open(server.url, keepsScore ? 'game North,South' : BEE);
      const [lines, gapMs] = keepsScore ? [turns, TURN_GAP_MS] : [answers, WORD_GAP_MS];
      return { page, lines, gapMs, expectedEvents: 0 };
    });
    try {
      const tabs = await gather(IN_CHROMIUM, () => openInChromium(browser, server.url));
      const echoes: Record<'server' | 'device', number[]> = { server: [], device: [] };
      async function enter(page: HeadlessPage, line: string): Promise<void> {
        for (const key of line) {
          const ms = await timeMs(() => page.press(key));
          if (key !== ' ') echoes[page.side === 'server' ? 'server' : 'device'].push(ms);
          await pause(within(KEY_GAP_MS, random));
        }
        await page.press('\r');
      }

      // Everyone has begun, so that each entry from here on is one stored event.
      await gather(people.length, async (index) => {
        const person = people[index]!;
        for (const key of `${person.lines[0]}\r`) await person.page.press(key);
      });
      await pause(1000);
      for (const person of people) person.expectedEvents = await person.page.storedEvents();

      const crowd = (): Promise<void>[] => [
        ...people.map((person) =>
          every(person.gapMs, BUSY_MS, random, async (count) => {
            await enter(person.page, person.lines[count + 1] ?? '');
            person.expectedEvents++;
          }),
        ),
        ...tabs.map((tab) =>
          every(WORD_GAP_MS, BUSY_MS, random, (count) =>
            tab.keyboard.type(`${answers[count]}\n`, { delay: within(KEY_GAP_MS, random) }),
          ),
        ),
      ];
      await measured(server, report, () => Promise.all(crowd()), { waits: 0 });
      reportSpread(report, 'Key echo', [...echoes.server, ...echoes.device], P99_MS);
      reportSpread(report, 'Those run by a process', echoes.server);
      const painted = await Promise.all(tabs.map((tab) => tab.evaluate<number[]>('echoes')));
      reportSpread(report, 'In Chromium, from key to rows', painted.flat(), P99_MS);

      let faults = 0;
      for (const { page, expectedEvents } of people) faults += Math.abs((await page.storedEvents()) - expectedEvents);
      report({ name: 'Entries lost or doubled', value: faults, unit: '', atMost: 0 });
    } finally {
      for (const { page } of people) page.close();
      await browser.close();
    }
  });
