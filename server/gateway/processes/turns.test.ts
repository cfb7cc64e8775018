import { describe, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { eventually, stage } from '../testing/stage.ts';
import { inTurn, whoYields } from './turns.ts';

const ASLEEP = { type: 'status', state: 'asleep' };
const WAITING = { type: 'status', state: 'waiting' };
const ONE_BUSY_PROCESS = {
  env: { MAX_SESSIONS: '1' },
  limits: { busyMs: 1e9, settleMs: 1e9, turnMs: 1e9, quietWaitMs: 0 },
};
const PATIENT = { quietWaitMs: 1e9 };

function contender(name, { processes = 0, ...rest } = {}) {
  return {
    name,
    usage: { processes },
    need: 'visitor',
    canRunItself: false,
    isMidLine: true,
    idleMs: 0,
    drawn: true,
    ...rest,
  };
}

test('the queue goes by address and then by arrival, with news a little later and catching up last', () => {
  const waiters = new Map([
    [contender('catching up', { need: 'catch-up' }), 0],
    [contender('crowded address', { processes: 3 }), 1],
    [contender('old news', { need: 'news' }), 2],
    [contender('fresh news', { need: 'news' }), 4500],
    [contender('visitor'), 5000],
  ]);
  const names = inTurn(waiters, LIMITS).map(({ name }) => name);
  expect(names).toEqual(['old news', 'visitor', 'fresh news', 'crowded address', 'catching up']);
});

test.each([
  ['one that has just entered a line', { isMidLine: false, idleMs: 400 }, {}, 'other'],
  ['nobody who is mid-word', { idleMs: 400 }, {}, undefined],
  ['nobody who has paused, for a page that can do without', { idleMs: 5000 }, { canRunItself: true }, undefined],
  ['one long idle, for a page that can do without', { idleMs: 30_000 }, { canRunItself: true }, 'other'],
])('who yields: %s', (_, other, waiter, name) => {
  const holders = [contender('typing'), contender('other', other)];
  expect(whoYields(holders, contender('waiter', waiter), 0, LIMITS)?.name).toBe(name);
});

test('a page that can do without yields before a player who has paused for longer', () => {
  const holders = [contender('player', { idleMs: 9000 }), contender('page', { idleMs: 2000, canRunItself: true })];
  expect(whoYields(holders, contender('waiter'), 0, LIMITS).name).toBe('page');
});

test('in a rush, paused sessions make way for spares before anyone asks', async () => {
  const site = await stage({ env: { MAX_SESSIONS: '3' }, limits: { rushSpares: 2, rushMs: 1e9, busyMs: 1e9 } });
  const [entered, midLine] = [await site.visit(), await site.visit()];
  midLine.type('qu');
  await entered.enter('quiz', '[quiz]');
  await entered.hears(ASLEEP);
  await eventually(() => site.metric('spawns_total')).toBe(4);
  expect(midLine.messages).not.toContainEqual(ASLEEP);
});

describe('a page that can run programs itself', () => {
  test('gets a process while there is room, or a long idle session to displace', async () => {
    const site = await stage({ env: { MAX_SESSIONS: '1' }, limits: { ...PATIENT, yieldToSpareMs: 0, watchMs: 1e9 } });
    const first = await site.visit({ query: 'local=1' });
    await site.visit({ query: 'local=1' });
    await first.hears(ASLEEP);
  });

  test.each(['local=1', 'local=1&run=bee', 'local=1&fresh=1', 'local=1&asleep=1'])(
    'is told that the server is full, with nothing drawn or read: %s',
    async (query) => {
      const site = await stage({ ...ONE_BUSY_PROCESS, limits: { ...ONE_BUSY_PROCESS.limits, ...PATIENT } });
      const holder = await site.visit();
      const page = await site.open({ query });
      page.type('quiz\r');
      expect((await page.closed()).code).toBe(1013);
      expect([page.raw, page.messages.at(-1)]).toEqual(['', { type: 'full' }]);
      expect([await site.metric('handoffs_total'), await site.metric('waits_total')]).toEqual([1, 0]);
      await holder.enter('mine', '[mine]');
    },
  );

  test('may say so while it waits', async () => {
    const site = await stage(ONE_BUSY_PROCESS);
    await site.visit();
    const page = await site.open();
    await page.hears(WAITING);
    page.tell({ type: 'local' });
    await page.hears({ type: 'full' });
  });

  test.each([
    ['asks for', 'run=join+ABCD', 'pad'],
    ['would resume', '', 'play'],
  ])('waits its turn if it %s a program that needs the server', async (_, query, stored) => {
    const site = await stage(ONE_BUSY_PROCESS);
    site.services.program = stored;
    const holder = await site.visit();
    const page = await site.open({ query: `local=1&${query}` });
    await page.hears(WAITING);
    await holder.leave();
    await page.sees('ready');
  });

  test('is not turned away with input that a crashed process had read', async () => {
    const site = await stage({ env: { MAX_SESSIONS: '1' }, limits: { quietWaitMs: 0 } });
    const page = await site.visit({ query: 'run=pad' });
    page.tell({ type: 'local' });
    await page.enter('quiz', '[quiz]');
    process.kill(page.pid, 'SIGKILL');
    expect((await page.hears({ type: 'got attach' })).recovery.input).toBe('quiz\r');
  });
});

describe('a page that reconnects asleep', () => {
  test('costs no process until it has input or a new size', async () => {
    const site = await stage();
    const [typist, turned] = await Promise.all([site.open({ query: 'asleep=1' }), site.open({ query: 'asleep=1' })]);
    await site.visit();
    expect([typist.messages, turned.messages]).toEqual([[ASLEEP], [ASLEEP]]);
    await typist.enter('quiz', '[quiz]');
    turned.tell({ type: 'resize', cols: 40, rows: 20 });
    expect((await turned.hears({ type: 'got attach' })).size).toEqual({ cols: 40, rows: 20 });
  });

  test('at a table catches up after a later newcomer, and is never told to wait', async () => {
    const site = await stage(ONE_BUSY_PROCESS);
    site.services.program = 'play';
    const holder = await site.visit();
    const player = await site.open({ query: 'asleep=1' });
    await eventually(() => site.metric('waiting')).toBe(1);
    const newcomer = await site.open();
    await newcomer.hears({ ...WAITING, position: 1 });
    await holder.leave();
    await newcomer.sees('ready');
    expect([player.raw, player.messages]).toEqual(['', [ASLEEP]]);
    await newcomer.leave();
    await player.sees('drawn for');
  });
});
