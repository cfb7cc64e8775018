import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLOSE } from '../../protocol/page.ts';
import { LIMITS } from '../limits.ts';
import { BuiltServer } from '../testing/built-server.ts';

const server = new BuiltServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

function send(cookie, body, headers = {}) {
  return fetch(`${server.url}/saves`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(cookie && { cookie }), ...headers },
    body: typeof body === 'string' ? body : JSON.stringify({ tab: 'a', calls: [], ...body }),
  });
}

async function browser() {
  const response = await send(undefined, {});
  expect(response.status).toBe(401);
  const cookie = response.headers.get('set-cookie').split(';')[0];
  const call = async (method, request) =>
    (await (await send(cookie, { calls: [{ method, request }] })).json()).replies[0];
  return { cookie, call };
}

const append = (more) => ({
  id: 'p',
  kind: 'pad',
  after: 0,
  events: [1],
  summary: { title: 'T', detail: '' },
  ...more,
});

test('a page stores and reads its own documents, and nobody else’s', async () => {
  const [mine, other] = [await browser(), await browser()];
  expect(await mine.call('saves.save', { append: append() })).toEqual({ result: null });
  expect(await other.call('saves.read', { id: 'p' })).toEqual({ result: null });
  await other.call('saves.remove', { id: 'p' });
  await other.call('saves.forget', null);
  expect(await mine.call('saves.read', { id: 'p' })).toEqual({ result: { id: 'p', kind: 'pad', events: [1] } });
});

test.each([
  ['a bad id', append({ id: '../x' }), 'refused'],
  ['a long summary', append({ summary: { title: 'x'.repeat(5000), detail: '' } }), 'refused'],
  ['too many events', append({ events: Array(10_001).fill(0) }), 'quota'],
  ['a gap', append({ after: 3 }), 'conflict'],
])('the services refuse %s as they would from a process', async (_, bad, code) => {
  const { call } = await browser();
  expect(await call('saves.save', { append: bad })).toMatchObject({ failure: { code } });
  expect(await call('saves.list', {})).toEqual({ result: [] });
});

test.each([
  ['a move at a table', { calls: [{ method: 'tables.command', request: {} }] }, {}, 400],
  ['a guess at a code', { calls: [{ method: 'share.read', request: { code: 'ABCDEF' } }] }, {}, 400],
  ['too many calls', { calls: Array.from({ length: 17 }, () => ({ method: 'saves.list', request: {} })) }, {}, 400],
  ['broken JSON', '{"tab"', {}, 400],
  ['a form', {}, { 'content-type': 'text/plain' }, 400],
  ['another site', {}, { origin: 'https://elsewhere.example' }, 403],
  ['a compressed body', {}, { 'content-encoding': 'gzip' }, 415],
])('%s is turned away', async (_, body, headers, status) => {
  expect((await send((await browser()).cookie, body, headers)).status).toBe(status);
});

test('a browser that posts too fast is refused, and others are not', async () => {
  const { cookie } = await browser();
  const calls = Array.from({ length: 16 }, () => ({ method: 'saves.list', request: {} }));
  const burst = await Promise.all(Array.from({ length: LIMITS.postRate.burst / 8 + 1 }, () => send(cookie, { calls })));
  const texts = await Promise.all(burst.map((response) => response.text()));
  expect(texts.join('')).toMatch(/"busy"|Too Many Requests/);
  expect(await (await browser()).call('saves.list', {})).toEqual({ result: [] });
});

test('a mirrored socket is told each standing, and stores nothing once its page has abandoned it', async () => {
  const { cookie, call } = await browser();
  const visitor = await server.visit({ cookie, query: 'mirror=first&run=pad+sowpods' });
  await visitor.enter('quiz x1', 'Total score: 22');
  await expect.poll(() => visitor.messages.flatMap(({ changes = [] }) => changes)).toMatchObject([{ type: 'append' }]);

  await send((await browser()).cookie, { abandoned: 'first' });
  await visitor.enter('za x1', 'Total score: 33');
  visitor.socket.pause();
  await send(cookie, { abandoned: 'first' });
  visitor.type('qi x1\r');
  visitor.socket.resume();
  expect((await visitor.closed()).code).toBe(CLOSE.restarting);
  expect(await call('saves.list', {})).toMatchObject({ result: [{ title: 'Pad: 2 words, 33 points' }] });
});

test.each([
  ['of another format', '{"format":0}'],
  ['that is not JSON', '{'],
  ['of the wrong shape', '{"format":1,"editor":7,"screen":7}'],
])('a memo %s costs the page nothing', async (_, memo) => {
  const first = await server.visit({ query: 'run=pad+sowpods' });
  await first.enter('quiz x1', 'Total score: 22');
  const visitor = await server.visit({ cookie: first.cookie, query: 'asleep=1&run=pad' });
  visitor.tell({ type: 'memo', memo });
  visitor.tell({ type: 'wake' });
  await visitor.sees('Total score: 22');
});
