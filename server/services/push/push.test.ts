import { afterAll, afterEach, beforeAll, expect, it, test, vi } from 'vitest';
import { TURNS_TOPIC } from '../../protocol/page.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { openStore } from '../../store/store.ts';
import { DAY_MS } from '../../time.ts';
import { openServices } from '../host.ts';
import { PUSH_GRACE_MS } from '../tables/limits.ts';
import { ALL_AS, OPEN, optionsWith, person, playOf, sitter, SOON, startedTable } from '../tables/testing/players.ts';
import { isPushService } from './endpoints.ts';
import { RETRY_WAITS_MS } from './sender.ts';
import { startStandIn } from './testing/stand-in.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc:def', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://wns2-db5p.notify.windows.com/w/?token=a%2b', true],
  ['http://127.0.0.1:9/stand-in', true],
  ['http://127.0.0.1:10/stand-in', false],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://name@fcm.googleapis.com/a', false],
  ['https://web.push.apple.com\\@example.org/a', false],
  ['https://example.org/.push.apple.com', false],
  ['https://notpush.apple.com/a', false],
  ['not an address', false],
])('%s may be called: %s', (endpoint, expected) => {
  expect(isPushService(endpoint, 'http://127.0.0.1:9')).toBe(expected);
});

describeEachStore('pushes', (kind) => {
  let database, standIn, hosts, store;
  const openHost = () => openServices({ ...database.options, push: { testOrigin: standIn.origin } });
  beforeAll(async () => {
    [database, standIn] = await Promise.all([kind.create(), startStandIn()]);
    hosts = [await openHost()];
    hosts.push(kind.name === 'PostgreSQL' ? await openHost() : hosts[0]);
    store = await openStore(database.options);
  });
  afterEach(() => void vi.useRealTimers());
  afterAll(async () => {
    standIn.close();
    for (const each of [...hosts, store]) await each.close();
    await database.remove();
  });

  async function subscribed(player) {
    const phone = standIn.addPhone();
    phone.siteKey = await player.call('push.key', null);
    await player.call('push.subscribe', { ...phone.subscription, origin: 'https://scorepad.example' });
    return phone;
  }
  const pass = (ms) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  const pending = () => store.read((db) => db.selectFrom('pending_pushes').selectAll().execute());
  /** Lets time pass until the phone has been called this often in all, and checks that no more is on its way. */
  async function heard(phone, calls) {
    pass(PUSH_GRACE_MS);
    await vi.waitUntil(async () => phone.calls >= calls && (await pending()).length === 0, SOON);
    expect(phone.calls).toBe(calls);
    return phone.received.at(-1);
  }

  it('tell of a friend joining, a turn, a message and the result, once each and never of a rack', async () => {
    const [north, south] = hosts.map((host) => sitter(host));
    const { code } = await north.create([person('North'), OPEN], optionsWith({ design: ALL_AS }));
    const phones = new Map([[north, await subscribed(north)]]);
    await south.call('tables.join', { code, name: 'South' });
    phones.set(south, await subscribed(south));
    const joined = { title: 'North v South', body: 'South has joined.', code, kind: 'news', count: 1 };
    expect(await heard(phones.get(north), 1)).toEqual(joined);

    const { game } = await north.call('tables.lobby', { code, action: { type: 'start' } });
    expect((await heard(phones.get(south), 1)).body).toBe(
      ['North drew the first turn.', 'Your turn. You start.'][game.turn],
    );
    const [mover, other] = game.turn === 0 ? [north, south] : [south, north];
    const name = game.setup.players[game.turn];
    await mover.send(code, (seen) => playOf(seen, 'AA'));
    await mover.call('tables.chat', { code, text: 'Beat that' });
    await heard(phones.get(other), 3);
    expect(phones.get(other).received.slice(1)).toEqual(
      expect.arrayContaining([
        { ...joined, kind: 'turn', body: expect.stringMatching(`^Your turn\\. ${name} played \\w+ AA for 40\\.$`) },
        { ...joined, body: `${name}: Beat that` },
      ]),
    );
    await other.send(code, { type: 'resign' });
    expect(await heard(phones.get(mover), 2)).toMatchObject({
      body: expect.stringContaining('wins by resignation'),
      count: 0,
    });
  });

  it('are withdrawn for someone who is looking, on any of their devices', async () => {
    const { code, players } = await startedTable(hosts);
    const [phone, page] = [await subscribed(players[1]), sitter(hosts[0])];
    await page.call('link.redeem', await players[1].call('link.create', null));
    expect(await page.call('tables.turns', null)).toEqual({ waiting: [], seatedAt: [code] });
    await players[0].send(code, { type: 'pass' });
    await vi.waitUntil(() => page.notices.some(({ wakes }) => wakes), SOON);
    expect((await page.call('tables.turns', null)).waiting).toEqual([
      { code, text: expect.stringMatching(/^Your turn against P\d$/) },
    ]);
    await page.call('tables.attend', { isLooking: false });
    expect(await pending()).toHaveLength(1);
    await page.call('tables.attend', { isLooking: true });
    await heard(phone, 0);
  });

  it('have a line on the page beside them, which follows a seat to another browser', async () => {
    const { code, players, firstSeat } = await startedTable(hosts);
    const browsers = [players[0], sitter(hosts[1])];
    for (const browser of browsers) await browser.call('tables.turns', null);
    const { link } = await players[0].call('tables.linkSeat', { code, seat: firstSeat });
    await browsers[1].call('tables.claim', { code: link });
    await vi.waitUntil(() => browsers[1].notices.some(({ topic }) => topic === TURNS_TOPIC), SOON);
    const turns = await Promise.all(browsers.map((browser) => browser.call('tables.turns', null)));
    expect(turns.map(({ waiting }) => waiting.length)).toEqual([0, 1]);
  });

  it('are tried again after a refusal that may pass, and stop when the subscription has ended', async () => {
    const { code, players } = await startedTable(hosts);
    const phone = await subscribed(players[1]);
    phone.answers.push(503, 201, 410);
    await players[0].send(code, { type: 'pass' });
    pass(PUSH_GRACE_MS);
    await vi.waitUntil(async () => (await pending())[0]?.tries === 1, SOON);
    pass(RETRY_WAITS_MS[0]);
    expect((await heard(phone, 2)).body).toMatch(/^Your turn/);

    await players[0].call('tables.chat', { code, text: 'Hello?' });
    await heard(phone, 3);
    const endpoints = () => store.read((db) => db.selectFrom('push_subscriptions').select('endpoint').execute());
    await expect.poll(endpoints).not.toContainEqual({ endpoint: phone.subscription.endpoint });
  });

  it('hold up neither a move nor other pushes while a service does not answer', async () => {
    const { code, players } = await startedTable(hosts);
    const [first, second] = [await subscribed(players[0]), await subscribed(players[1])];
    second.answers.push('nothing');
    await players[0].send(code, { type: 'pass' });
    await heard(second, 1);
    await players[1].send(code, { type: 'pass' });
    expect((await heard(first, 1)).body).toMatch(/^Your turn/);
  });

  it('go nowhere else, are kept for no stranger, and end with the visitor', async () => {
    const { code, players } = await startedTable(hosts);
    const request = { ...standIn.addPhone().subscription, origin: 'https://scorepad.example' };
    await expect(players[0].call('push.subscribe', { ...request, endpoint: 'https://example.org/a' })).rejects.toThrow(
      'push service',
    );
    expect(await sitter(hosts[0]).call('push.subscribe', request)).toBe(false);
    const phones = [await subscribed(players[0]), await subscribed(players[1])];
    await players[0].call('push.unsubscribe', null);
    await players[0].call('tables.chat', { code, text: 'Bye' });
    await players[1].call('saves.forget', null);
    for (const phone of phones) await heard(phone, 0);
  });

  it('remind a slow player once, and nobody replaces them before that or before their time is up', async () => {
    const { code, players, firstSeat } = await startedTable(hosts, optionsWith({ turnDays: 3 }));
    const phone = await subscribed(players[0]);
    const replace = () => players[1].send(code, { type: 'handOver', target: firstSeat });
    pass(DAY_MS);
    await expect(replace()).rejects.toThrow('can be handed over in 48 hours');
    // No server was up when the reminder fell due.
    pass(3 * DAY_MS);
    await expect(replace()).rejects.toThrow('about to be reminded');
    for (const host of await Promise.all([openHost(), openHost()])) await host.close();
    expect((await heard(phone, 1)).body).toBe('It is still your turn, and you have 12 hours left.');
    await expect(replace()).rejects.toThrow('in 12 hours');
    pass(DAY_MS / 2);
    expect((await replace()).seats[firstSeat].handedOver).toBe(true);
    expect((await heard(phone, 2)).body).toMatch(/handed P\d's seat to the computer/);
  });
});
