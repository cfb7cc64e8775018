/** Keeping score with no signal, in Chromium, behind a link that is cut at random. */
import { setTimeout as delay } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { Link, type Signal } from '../e2e/support/link.ts';
import { findChromium } from '../scripts/chromium.ts';
import { withServer } from './served.ts';
import { median, seededRandom, type Suite } from './suite.ts';

const STARTS = 9;
const CUTS_EACH = 100;
const FAULTS: readonly Signal[] = ['cut', 'cut', 'deaf', 'silent'];

/** Notes when the prompt is first drawn. */
const TIME_THE_PROMPT = `new MutationObserver((_, observer) => {
  if (!document.querySelector('.xterm-rows')?.textContent.includes("'s turn:")) return;
  document.documentElement.dataset.promptMs = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });`;

/** The page waits seconds for an answer or a quiet moment. Here it waits a fifth as long, and so meets more races. */
const HURRY = `{ const wait = setTimeout; globalThis.setTimeout = (run, ms) => wait(run, ms >= 1000 ? ms / 5 : ms); }`;

interface Scoring {
  readonly path: string;
  readonly opening: string;
  readonly line: (turn: number) => string;
  /** On screen once that turn is counted. */
  readonly shows: (turn: number) => RegExp;
  readonly entriesIn: (events: readonly { type: string; events?: { score: number }[] }[]) => number[];
}

const SCORINGS: readonly Scoring[] = [
  {
    path: '/?run=game',
    opening: 'North, South',
    line: (turn) => String(turn),
    shows: (turn) => new RegExp(turn % 2 ? `North +${((turn + 1) / 2) ** 2}` : `South +${(turn / 2) * (turn / 2 + 1)}`),
    entriesIn: (entries) => entries.flatMap(({ events = [] }) => events.map(({ score }) => score)),
  },
  {
    // The same word every time, so that only its id can tell a repeat from a double.
    path: '/',
    opening: '1',
    line: () => 'qi x1',
    shows: (turn) => new RegExp(`Total score: ${11 * turn}`),
    entriesIn: (events) => events.filter(({ type }) => type === 'word').map((_, index) => index + 1),
  },
];

function sees(page: Page, text: RegExp): Promise<void> {
  return page.locator('.xterm-rows', { hasText: text }).waitFor();
}

async function begin(browser: Browser, link: Link, { path, opening }: Scoring, script: string): Promise<Page> {
  const page = await (await browser.newContext({ baseURL: link.url })).newPage();
  await page.addInitScript(script);
  await page.goto(path);
  await sees(page, /\w:/);
  await page.keyboard.type(`${opening}\n`);
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  return page;
}

async function startMs(page: Page): Promise<number> {
  await page.reload();
  return Number(await page.locator('html[data-prompt-ms]').getAttribute('data-prompt-ms'));
}

/** How many entries differ from those made, after a cut at each. A second document counts whole. */
async function faultsAfterCuts(page: Page, link: Link, scoring: Scoring, random: () => number): Promise<number> {
  const isBack = (): Promise<void> => page.locator('html[data-runs-on=server][data-connection=open]').waitFor();
  const mend = (): Promise<unknown> => {
    link.set('good');
    return page.evaluate("dispatchEvent(new Event('online'))");
  };
  for (let turn = 1; turn <= CUTS_EACH; turn++) {
    const fault = FAULTS[Math.floor(random() * FAULTS.length)] ?? 'cut';
    const cutting = delay(random() * 120).then(() => link.set(fault));
    await page.keyboard.type(`${scoring.line(turn)}\n`, { delay: 10 });
    await Promise.all([cutting, sees(page, scoring.shows(turn))]);
    if (random() < 0.1) await page.reload().then(() => sees(page, scoring.shows(turn)));
    // Often the next cut falls while the work is being stored, or the session is on its way back.
    await mend().then(() => (random() < 0.5 ? isBack() : delay(random() * 700)));
  }
  await page.reload().then(isBack);
  const call = async <Result>(method: string, request: object): Promise<Result> => {
    const response = await page.request.post('/saves', { data: { tab: '', calls: [{ method, request }] } });
    return ((await response.json()) as { replies: [{ result: Result }] }).replies[0].result;
  };
  const stored: number[] = [];
  for (const { id } of await call<{ id: string }[]>('saves.list', {}))
    stored.push(...scoring.entriesIn((await call<{ events: [] }>('saves.read', { id })).events));
  const length = Math.max(stored.length, CUTS_EACH);
  return Array.from({ length }, (_, at) => at >= CUTS_EACH || stored[at] !== at + 1).filter(Boolean).length;
}

export const run: Suite['run'] = (report) =>
  withServer({}, async (server) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    const link = await Link.to(server.url);
    try {
      const thrifty = await browser.newPage();
      await thrifty.addInitScript("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })");
      await thrifty.goto(`${link.url}/?run=game`).then(() => sees(thrifty, /\w:/));
      await thrifty.close();
      const pageBytes = link.bytes;
      const page = await begin(browser, link, SCORINGS[0]!, TIME_THE_PROMPT);
      report({
        name: 'Background download, one list',
        value: (link.bytes - 2 * pageBytes) / 1000,
        unit: 'KB',
        atMost: 800,
      });

      const times: Record<'good' | 'cut', number[]> = { good: [], cut: [] };
      for (const signal of ['good', 'cut'] as const) {
        link.set(signal);
        for (let start = 0; start < STARTS; start++) times[signal].push(await delay(500).then(() => startMs(page)));
      }
      await page.close();
      report({ name: 'Reload to a game’s prompt, online, median', value: median(times.good), unit: 'ms' });
      report({ name: '  offline, against that', value: median(times.cut) / median(times.good), unit: '×', atMost: 2 });

      const random = seededRandom(15);
      let faults = 0;
      link.set('good');
      for (const scoring of SCORINGS)
        faults += await faultsAfterCuts(await begin(browser, link, scoring, HURRY), link, scoring, random);
      const name = `Entries lost, doubled or misplaced in ${SCORINGS.length * CUTS_EACH} cuts`;
      report({ name, value: faults, unit: '', atMost: 0 });
    } finally {
      link.close();
      await browser.close();
    }
  });
