import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectNoViolations } from './support/axe.ts';
import { copyBuild } from './support/clock.ts';
import { expect, test } from './support/fixtures.ts';
import { Link } from './support/link.ts';
import { slowTheClock, Visitor } from './support/visitor.ts';

const RECORD = readFileSync('server/cli/game/fixtures/whole-game.gcg', 'utf8');
const TURNS = [...RECORD.matchAll(/^>(\w+): \S+ (?:(\w+) ([A-Za-z.]+)|-) \+\d+ (\d+)/gm)];
const SAVED_HERE = 'Saved on this device';

/** Waits for the background download, and for the page to be cached. */
async function isKept({ page }: Visitor) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

async function runsOn({ page }: Visitor, side: 'server' | 'device') {
  await expect(page.locator('html')).toHaveAttribute('data-runs-on', side);
}

async function anotherTab({ page, isTouch }: Visitor, path = '/') {
  const tab = await page.context().newPage();
  await tab.addInitScript(slowTheClock);
  await tab.goto(path);
  return new Visitor(tab, isTouch);
}

async function storedHistory(page: Page) {
  const data = { tab: '', calls: [{ method: 'saves.list', request: {} }] };
  return (await page.request.post('/saves', { data })).text();
}

async function startGame(visitor: Visitor) {
  await visitor.enter('North, South');
  await visitor.sees("North's turn:");
  await isKept(visitor);
}

test('a whole game is kept with the server dead, through reloads, and reaches a linked device', async ({
  visit,
  startServer,
}) => {
  const server = await startServer();
  const phone = await visit({ server, device: 'phoneBrowser', path: '/?run=link', worksOffline: true });
  const [path] = /\/t\/\w+/.exec(await phone.sees('Enter when done'))!;
  const laptop = await visit({ server, path });
  await laptop.sees('Is that device yours?');
  await laptop.enter('1');
  await laptop.sees(/linked/i);
  await laptop.page.goto('about:blank');

  await phone.enter('/game', 'North, South');
  await phone.press('On the board');
  await isKept(phone);
  for (const [index, [, name, start, word, total]] of TURNS.entries()) {
    await phone.sees(`${name}'s turn:`);
    const line = start ? `${start} ${word.replaceAll(/[a-z]/g, '$&*').toLowerCase()}` : '/pass';
    await phone.type(line.slice(0, 4));
    if (index === 2) {
      await server.stop('SIGKILL');
      await runsOn(phone, 'device');
      await expect(phone.field).toHaveValue(line.slice(0, 4));
    }
    await phone.enter(line.slice(4));
    await phone.sees(new RegExp(`${name} +${total}`));
    if (index === 6 || index === 15) await phone.page.reload();
  }
  await phone.sees('South is out');
  await phone.enter('');
  await phone.sees('Going by the board: Q');
  await phone.enter('');
  await phone.sees('North wins');
  await expect(phone.page.locator('#mark')).toHaveText(SAVED_HERE);
  await expect(phone.notices).toBeEmpty();
  await expectNoViolations(phone.page);

  await server.start();
  await runsOn(phone, 'server');
  await expect(phone.page.locator('#mark')).toBeHidden();
  await laptop.page.goto('/?run=history');
  expect((await laptop.sees('377–359')).match(/Game:/g)).toHaveLength(1);
  await laptop.enter('1');
  await laptop.sees('North wins with 377 points');
});

test('an entry whose answer never came counts once, and the pad goes back to its pty unchanged', async ({
  visit,
  server,
}) => {
  const link = await Link.to(server.url);
  const visitor = await visit({ server: link, worksOffline: true });
  await visitor.enter('1', 'quiz x1');
  await visitor.sees('Total score: 22');
  await isKept(visitor);

  link.set('deaf');
  await visitor.enter('za x1');
  await visitor.type('ji');
  await visitor.sees(/Total score: 33[^]*: ji$/);
  await expect(visitor.status).toHaveText(SAVED_HERE);
  await visitor.enter('nx x1');
  await visitor.sees('Total score: 51');
  await visitor.type('ox');
  const before = await visitor.sees(/: ox$/);

  const frames: unknown[] = [];
  visitor.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  link.set('good');
  await runsOn(visitor, 'server');
  expect(await visitor.text()).toBe(before);
  await visitor.enter(' x1');
  await visitor.sees(/Total score: 51[^]*Total score: 60/);
  expect(frames.join('')).toContain('Total score: 60');
  await expect(visitor.notices).toBeEmpty();
  await visitor.enter('/total');
  await visitor.sees('4 words');
  link.close();
});

test('with a host that is asleep, the page opens and everything but the server’s programs works', async ({
  visit,
  server,
}) => {
  const link = await Link.to(server.url);
  const visitor = await visit({ server: link, worksOffline: true, path: '/?run=game' });
  await startGame(visitor);
  await visitor.enter('24');
  await visitor.sees(/North +24/);
  link.set('silent');
  await visitor.page.reload();
  await visitor.sees(/North +24/);
  await visitor.enter('/play');
  await visitor.sees('That needs a connection');
  await visitor.enter('/bee odghntu', 'dough');
  await visitor.sees('DOUGH +5');
  await visitor.enter('/words anagram retains');
  await visitor.sees(/nastier/i);
  await visitor.enter('/history');
  await visitor.sees('24–0');

  link.set('good');
  await expect(visitor.status).toHaveText('Connected');
  await visitor.enter('/play');
  await visitor.sees('play the computer');
  await runsOn(visitor, 'server');
  link.set('cut');
  await visitor.press('Use offline');
  await visitor.sees('North 24, South 0');
  link.close();
});

test('two tabs share one game offline, and /forget then clears the device', async ({ visit, startServer }) => {
  const server = await startServer();
  const first = await visit({ server, worksOffline: true, path: '/?run=game' });
  await startGame(first);
  await server.stop('SIGKILL');
  await first.enter('10');
  await first.sees(/North +10/);
  const second = await anotherTab(first);
  await second.sees(/North +10/);
  await second.enter('20');
  await first.sees(/South +20/);

  await server.start();
  for (const tab of [first, second]) await runsOn(tab, 'server');
  await second.page.close();
  await first.enter('/history');
  expect((await first.sees('10–20')).match(/Game:/g)).toHaveLength(1);
  await first.enter('/forget', '1');
  await first.sees('Everything you had saved is erased');
  await server.stop('SIGKILL');
  await runsOn(first, 'device');
  await first.enter('/history');
  await first.sees('Nothing is saved yet');
});

test('on a full server a page runs the program itself, and stores through the server', async ({
  visit,
  startServer,
}) => {
  const server = await startServer({ MAX_SESSIONS: '1' });
  const visitor = await visit({ server, worksOffline: true, path: '/?run=game' });
  await startGame(visitor);
  await visitor.page.goto('about:blank');
  const busy = await visit({ server });
  await busy.enter('1');
  await busy.sees('Enter word:');

  await visitor.page.goto('/');
  await visitor.sees("North's turn:");
  await runsOn(visitor, 'device');
  await visitor.enter('31');
  await visitor.sees(/North +31/);
  await expect(visitor.status).toHaveText('Connected');
  await expect(visitor.notices).toBeEmpty();
  await expect.poll(() => storedHistory(visitor.page)).toContain('31–0');
});

test('a broken cache locks nobody out, and is mended', async ({ visit, server }) => {
  const link = await Link.to(server.url);
  const visitor = await visit({ server: link, worksOffline: true, path: '/?run=game' });
  await startGame(visitor);
  const readCache = (spoil = false) =>
    visitor.page.evaluate(async (spoils) => {
      const cache = await caches.open((await caches.keys())[0]);
      const [first, ...others] = await cache.keys();
      if (spoils) await Promise.all([cache.delete(first), ...others.map((key) => cache.put(key, new Response('x')))]);
      const sizes = (await cache.matchAll()).map(async (response) => (await response.text()).length);
      return (await Promise.all(sizes)).toSorted((a, b) => a - b);
    }, spoil);
  const sound = await readCache();
  await readCache(true);
  await visitor.page.reload();
  await visitor.sees("North's turn:");
  await expect.poll(() => readCache()).toEqual(sound);
  link.set('cut');
  await visitor.page.reload();
  await visitor.sees("North's turn:");
  link.close();
});

test('where storage is refused, the game goes on, says that it is not saved, and is stored later', async ({
  visit,
  startServer,
}) => {
  const server = await startServer();
  const refuseStorage = (page: Page) =>
    page.context().route(/assets\/worker-/, async (route) => {
      const response = await route.fetch();
      const body = `indexedDB.open = () => { throw new DOMException('No', 'SecurityError') };${await response.text()}`;
      await route.fulfill({ contentType: 'text/javascript', body });
    });
  const visitor = await visit({ server, worksOffline: true, path: '/?run=game', prepare: refuseStorage });
  await visitor.enter('North, South');
  await visitor.sees("North's turn:");
  // The service worker will not keep a script that differs from the build's.
  await visitor.page.waitForFunction(() => localStorage.getItem('scorepad.offline') !== null);
  await server.stop('SIGKILL');
  await visitor.enter('17');
  await visitor.sees(/North +17/);
  await expect(visitor.status).toHaveText('Not saved yet: keep this page open');
  await server.start();
  await runsOn(visitor, 'server');
  await visitor.page.reload();
  await visitor.sees(/North +17/);
});

/** This build with another page, as a new release has. */
function nextRelease(root: string) {
  copyBuild(root);
  const [page, worker] = ['index.html', 'service-worker.js'].map((name) => join(root, 'dist', 'public', name));
  const digest = () => createHash('sha256').update(readFileSync(page)).digest('base64');
  const before = digest();
  writeFileSync(page, readFileSync(page, 'utf8').replace('<body', '<body data-release="next"'));
  writeFileSync(worker, readFileSync(worker, 'utf8').replaceAll(before, digest()));
  return { dist: join(root, 'dist'), digest: digest() };
}

test('a new release replaces the cached one, and stores the work that the old one left', async ({
  visit,
  startServer,
}, { outputDir }) => {
  const server = await startServer();
  const visitor = await visit({ server, worksOffline: true, path: '/?run=game' });
  const { page } = visitor;
  await startGame(visitor);
  await server.stop('SIGKILL');
  await visitor.enter('21');
  await visitor.sees(/North +21/);
  await page.goto('about:blank');

  const { dist, digest } = nextRelease(outputDir);
  server.dist = dist;
  await server.start();
  await page.goto('/');
  await visitor.sees(/North +21/);
  await expect.poll(() => storedHistory(page)).toContain('21–0');
  const cachedPages = () =>
    page.evaluate(async () => {
      const keys = await (await caches.open((await caches.keys())[0])).keys();
      return keys
        .map(({ url }) => new URL(url))
        .flatMap((url) => (url.pathname === '/' ? [...url.searchParams.values()] : []));
    });
  await expect.poll(cachedPages).toEqual([digest]);
  await server.stop('SIGKILL');
  await page.reload();
  await visitor.sees(/North +21/);
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
});

test('a device that saves data fetches nothing until its owner asks', async ({ visit }) => {
  const asked: string[] = [];
  const visitor = await visit({ prepare: async (page) => page.on('request', (request) => asked.push(request.url())) });
  await visitor.enter('1', 'quiz x1');
  await visitor.sees('Total score: 22');
  expect(asked.filter((url) => /worker|words/.test(url))).toEqual([]);
  await visitor.press('Settings');
  await visitor.press('Fetch');
  await visitor.sees('Total score: 22');
  await isKept(visitor);
});
