import type { Page } from '@playwright/test';
import { startStandIn } from '../server/services/push/testing/stand-in.ts';
import { TEST_DATABASE_URL, throwawayPostgres } from '../server/store/testing/databases.ts';
import { expectNoViolations } from './support/axe.ts';
import { buildWithClock } from './support/clock.ts';
import { expect, test } from './support/fixtures.ts';
import { chooseRule, finalScores, FINISHED, takeTurn } from './support/player.ts';
import { OFTEN, type Visitor } from './support/visitor.ts';

const HOUR_MS = 3_600_000;

type Phone = ReturnType<Awaited<ReturnType<typeof startStandIn>>['addPhone']>;

/** Chromium here has no push service, so its subscription is the stand-in's. */
const subscribesAs = (phone: Phone) => async (page: Page) => {
  await page.context().grantPermissions(['notifications']);
  await page.exposeFunction('noteSiteKey', (key: string) => (phone.siteKey = key));
  await page.addInitScript((subscription) => {
    if (!isSecureContext) return;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      await globalThis.noteSiteKey(applicationServerKey);
      return { toJSON: () => subscription };
    };
  }, phone.subscription);
};

async function turnOnNotifications(visitor: Visitor) {
  const stored = visitor.page.waitForResponse((response) =>
    /push\.subscribe/.test(response.request().postData() ?? ''),
  );
  await visitor.press('Notify me');
  await stored;
}

const linkOn = async (visitor: Visitor) => /\/t\/\w+/.exec(await visitor.sees('Open seat'))![0];

function setHidden({ page }: Visitor, value: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('three friends who are never online together finish a game over days, through a deploy', async ({
  visit,
  startServer,
}, { outputDir }) => {
  test.skip(!TEST_DATABASE_URL, 'Needs PostgreSQL: set TEST_DATABASE_URL');
  test.slow();
  const [database, standIn] = await Promise.all([throwawayPostgres(), startStandIn()]);
  const { dist, pass } = buildWithClock(outputDir);
  const environment = { ...database.env, PUSH_TEST_ORIGIN: standIn.origin };
  const servers = [await startServer(environment, dist), await startServer(environment, dist)];
  const friends = [];
  const leave = ({ page }: Visitor) => page.goto('about:blank');
  async function firstVisit(name: string, path: string) {
    const [phone, server] = [standIn.addPhone(), servers[friends.length % 2]];
    const visitor = await visit({ device: 'laptop', server, path, prepare: subscribesAs(phone) });
    friends.push({ name, phone, visitor, told: 0, turns: 0 });
    return visitor;
  }
  const callsTo = ({ phone }) => phone.received.filter(({ kind }) => kind === 'turn').map(({ body }) => body);
  /** Everyone's page is closed, so only a push can bring the next of them back. */
  async function nextCalled() {
    const called = () => friends.find((friend) => callsTo(friend).length > friend.told);
    await expect.poll(() => called()?.name, OFTEN).toBeDefined();
    const friend = called();
    return { friend, body: callsTo(friend)[friend.told++] };
  }

  try {
    const north = await firstVisit('North', '/?run=play');
    await north.sees('Play Scrabble');
    await north.enter('3', 'North');
    await chooseRule(north, 'Rack', 'Quick');
    await chooseRule(north, 'Pace', '3 days a turn');
    await north.enter('', '5', '2');
    const path = await linkOn(north);
    await turnOnNotifications(north);
    await leave(north);
    for (const name of ['South', 'West']) {
      pass(5 * HOUR_MS);
      const guest = await firstVisit(name, path);
      await guest.sees('North invites you');
      await guest.enter(name);
      // The last to come may have the first turn, and needs no telling of it.
      if (/Your word:/.test(await guest.sees(/You are in|while you wait:|Your word:/))) await takeTurn(guest);
      await turnOnNotifications(guest);
      await leave(guest);
    }

    let last;
    for (let turn = 0; !last; turn++) {
      pass(9 * HOUR_MS);
      const { friend, body } = await nextCalled();
      expect(body).toMatch(/^Your turn\./);
      if (turn === 4) {
        pass(45 * HOUR_MS);
        for (const server of servers) await server.stop().then(() => server.start());
        expect(await nextCalled()).toEqual({ friend, body: expect.stringMatching(/^It is still your turn/) });
        friend.reminders = 1;
      }
      const { visitor } = friend;
      await visitor.page.goto(`/t/${friend.phone.received.at(-1).code}`);
      await visitor.sees('Your word:');
      await takeTurn(visitor);
      friend.turns++;
      if (FINISHED.test(await visitor.sees(/while you wait:|1 - Rematch/))) last = friend;
      await leave(visitor);
    }

    pass(HOUR_MS);
    for (let others = 0; others < 2; others++) expect((await nextCalled()).body).toMatch(/wins|A draw/);
    const results = [];
    for (const friend of friends) {
      await friend.visitor.page.goto(path);
      results.push(await finalScores(friend.visitor));
      await leave(friend.visitor);
      expect(friend.turns).toBeGreaterThan(2);
      expect(callsTo(friend)).toHaveLength(friend.turns + (friend.reminders ?? 0) + (friend === last ? 0 : 1));
    }
    expect(results).toEqual([results[0], results[0], results[0]]);
    expect(friends[0].phone.received[0].body).toBe('South has joined.');
  } finally {
    for (const server of servers) await server.stop();
    standIn.close();
    await database.remove();
  }
});

test('a turn is shown over a sleeping puzzle, and pushed only once the page is hidden', async ({
  visit,
  startServer,
}) => {
  const standIn = await startStandIn();
  const server = await startServer({ PUSH_TEST_ORIGIN: standIn.origin, IDLE_SLEEP_SECONDS: '0.5' });
  const phone = standIn.addPhone();
  const north = await visit({ server, device: 'phoneBrowser', path: '/?run=play', prepare: subscribesAs(phone) });
  const { page } = north;
  await north.enter('3', 'North');
  await north.press('Open the table');
  const path = await linkOn(north);
  await turnOnNotifications(north);
  await page.evaluate(() => (navigator.share = async (shared) => void (globalThis.shared = shared)));
  await north.press('Send link');
  await expect.poll(() => page.evaluate(() => globalThis.shared?.url)).toBe(server.url + path);
  expect(await (await page.request.get(path)).text()).toContain(`"og:image" content="${server.url}/icon-512.png"`);

  await north.enter('/bee');
  const south = await visit({ server, path });
  await south.enter('South');
  await expect(page).toHaveTitle(/^\(1\) /);
  await expectNoViolations(page);
  await north.press('Start your game with South');
  await north.press('Start');
  if (/Your word:/.test(await south.sees(/while you wait:|Your word:/))) await south.enter('/pass');
  await north.sees('Your word:');
  await north.enter('/pass');
  await setHidden(north, true);
  await south.sees('North 0 away');
  await takeTurn(south);
  await expect
    .poll(() => phone.received.map(({ body }) => body))
    .toEqual([expect.stringMatching(/^Your turn\. South/)]);

  // What the stand-in decrypted, handed to the service worker as a browser would.
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  const data = JSON.stringify(phone.received[0]);
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: server.url, registrationId, data });
  const shown = async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, renotify }) => [title, renotify]);
  await expect.poll(() => page.evaluate(shown)).toEqual([['North v South', true]]);
  standIn.close();
});
