import { connect } from 'node:net';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRunning } from './processes/pty.ts';
import { HAS_PROC } from './testing/processes.ts';
import { eventually, stage } from './testing/stage.ts';

const WAITING = { type: 'status', state: 'waiting' };
const BEHIND_PROXY = { TRUST_PROXY: 'x-forwarded-for' };
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

describe('with every process taken', () => {
  test('the longest idle session sleeps, and there are never too many processes', async () => {
    const site = await stage({ env: { MAX_SESSIONS: '2' }, limits: { busyMs: 0 } });
    const first = await site.visit();
    const second = await site.visit();
    await first.enter('later', '[later]');
    await site.visit();
    expect([isRunning(first.pid), isRunning(second.pid)]).toEqual([true, false]);
    expect(await site.metric('processes')).toBe(2);
    await second.enter('back', '[back]');
  });

  test('newcomers wait in order, are told so in the terminal, and get in with what they typed', async () => {
    const site = await stage({
      env: { MAX_SESSIONS: '1' },
      limits: { busyMs: 1e9, settleMs: 1e9, turnMs: 1e9, quietWaitMs: 0 },
    });
    const holder = await site.visit();
    const second = await site.open();
    await second.hears({ ...WAITING, position: 1 });
    const third = await site.open();
    await third.hears({ ...WAITING, position: 2 });
    await second.sees('Please wait');
    second.type('early\r');
    await holder.leave();
    await second.sees('[early]');
    await third.hears({ ...WAITING, position: 1 });
    expect(third.text.match(/Please wait/g)).toHaveLength(1);
  });

  test('nobody waits for ever', async () => {
    const site = await stage({ env: { MAX_SESSIONS: '1' }, limits: { busyMs: 1e9, settleMs: 1e9, turnMs: 50 } });
    const holder = await site.visit();
    holder.type('half');
    await site.visit();
    await holder.enter(' typed', '[half typed]');
  });

  test('an address that holds them all gives one up to another address', async () => {
    const site = await stage({
      env: { MAX_SESSIONS: '2', ...BEHIND_PROXY },
      limits: { busyMs: 1e9, settleMs: 1e9, turnMs: 1e9 },
    });
    await Promise.all([site.visit(from('192.0.2.1')), site.visit(from('192.0.2.1'))]);
    const greedy = await site.open(from('192.0.2.1'));
    await site.visit(from('192.0.2.2'));
    expect(greedy.text).not.toContain('ready');
  });

  test.runIf(HAS_PROC)('or with memory short, sessions take turns in fewer processes', async () => {
    const site = await stage({
      config: { maxSessions: 4, maxMemoryBytes: 1 },
      limits: { busyMs: 0, watchMs: 20, maxSpinningLooks: Infinity },
    });
    const first = await site.visit();
    await site.visit();
    await first.hears({ type: 'status', state: 'asleep' });
    await first.enter('back', '[back]');
    await eventually(() => site.metric('processes')).toBe(1);
  });

  test('a long idle session makes room for the spare', async () => {
    const site = await stage({ env: { MAX_SESSIONS: '1' }, limits: { yieldToSpareMs: 0, watchMs: 200 } });
    await (await site.visit()).hears({ type: 'status', state: 'asleep' });
    await eventually(() => site.metric('spawns_total')).toBe(2);
  });
});

describe('sockets', () => {
  test('are limited for each address, whatever it claims, until one closes', async () => {
    const site = await stage({ env: { MAX_SOCKETS_PER_ADDRESS: '1' } });
    const first = await site.visit();
    const refused = await site.open(from('192.0.2.9'));
    expect(await refused.closed()).toEqual({ code: 1013, reason: expect.stringContaining('Too many') });
    await first.leave();
    await eventually(() => site.metric('sockets')).toBe(0);
    await site.visit();
  });

  test('are limited in all', async () => {
    const site = await stage({ env: BEHIND_PROXY, limits: { maxSockets: 1 } });
    await site.open(from('192.0.2.1'));
    expect((await (await site.open(from('192.0.2.2'))).closed()).reason).toContain('full');
  });

  test('from an address that has spawned too much wait, while others get in', async () => {
    const spawnRate = () => ({ burst: 1, perSecond: 0 });
    const site = await stage({ env: BEHIND_PROXY, limits: { spawnRate, quietWaitMs: 0 } });
    await (await site.visit(from('192.0.2.1'))).leave();
    const again = await site.open(from('192.0.2.1'));
    await site.visit(from('192.0.2.2'));
    await again.hears(WAITING);
    expect(again.text).not.toContain('ready');
  });

  test('that answer no pings are dropped', async () => {
    const visitor = await (await stage({ limits: { pingMs: 20 } })).open({ autoPong: false });
    await once(visitor.socket, 'ping');
    expect((await visitor.closed()).code).toBe(1006);
  });

  test('that are slow to read a large export keep their socket', async () => {
    const site = await stage();
    const visitor = await site.visit();
    visitor.socket.pause();
    visitor.type('export\r');
    await eventually(() => site.metric('calls_total')).toBe(1);
    visitor.socket.resume();
    await visitor.hears({ type: 'download' });
    await visitor.hears({ type: 'notice', text: 'after' });
    await visitor.enter('fine', '[fine]');
  });

  test('that never read are dropped, with their process', async () => {
    const site = await stage({ limits: { maxSpinningLooks: Infinity } });
    const visitor = await site.visit();
    visitor.socket.pause();
    visitor.type('flood\r');
    await eventually(() => isRunning(visitor.pid)).toBe(false);
    expect(await site.metric('refusals_total{reason="not reading"}')).toBeGreaterThan(0);
    visitor.socket.terminate();
  });
});

describe('input', () => {
  test('of a long script arrives whole, pasted or a key at a time, at a process that is slow to read', async () => {
    const visitor = await (await stage()).visit();
    const lines = Array.from({ length: 500 }, (_, index) => `word${index}`);
    visitor.type(`deaf 100\r${lines.join('\r').repeat(5)}\r`);
    for (const key of `${lines.join('\r')}\rend\r`) visitor.type(key);
    const shown = (await visitor.sees('[end]')).match(/word\d+/g);
    expect(shown).toEqual(Array(6).fill(lines).flat());
  });

  test('of a megabyte is refused, in one frame or in many, and a neighbour carries on', async () => {
    const site = await stage();
    const [whole, pieces, neighbour] = await Promise.all([site.visit(), site.visit(), site.visit()]);
    whole.type(Buffer.alloc(1024 * 1024, 'x'));
    for (let piece = 0; piece < 64; piece++) pieces.type(Buffer.alloc(16 * 1024, 'x'));
    await neighbour.enter('fine', '[fine]');
    expect((await whole.closed()).code).toBe(1009);
    expect(await pieces.closed()).toEqual({ code: 1013, reason: expect.stringContaining('too much text') });
    await eventually(() => [whole.pid, pieces.pid].filter(isRunning)).toEqual([]);
  });

  test('past the byte rate is held back', async () => {
    const visitor = await (await stage({ limits: { inputRate: { burst: 4, perSecond: 0 } } })).visit();
    await visitor.enter('one\rtwo', '[one]');
    visitor.tell({ type: 'resize', cols: 50, rows: 20 });
    await visitor.hears({ type: 'got resize' });
    expect(visitor.text).not.toContain('two');
  });

  test('past the request rate waits in the slow lane, which a neighbour does not use', async () => {
    const site = await stage({ limits: { callRate: { burst: 1, perSecond: 0 }, slowLaneGapMs: 60_000 } });
    const [first, second, neighbour] = await Promise.all([site.visit(), site.visit(), site.visit()]);
    first.type('call one\rcall two\r');
    await first.hears({ result: 'two done' });
    await second.enter('call one\rcall two\rasked', '[asked]');
    neighbour.type('call one\r');
    await neighbour.hears({ result: 'one done' });
    expect(second.messages).not.toContainEqual(expect.objectContaining({ result: 'two done' }));
  });

  test('of a long paste goes to the slow lane from its first request', async () => {
    const site = await stage({ limits: { callRate: { burst: 3, perSecond: 0 }, slowLaneGapMs: 60_000 } });
    const [first, second, typist] = await Promise.all([site.visit(), site.visit(), site.visit()]);
    first.type('call one\r\r\r\r');
    await first.hears({ result: 'one done' });
    await second.enter('call one\r\r\r\rasked', '[asked]');
    typist.type('call one\r\r\r');
    await typist.hears({ result: 'one done' });
    expect(second.messages).not.toContainEqual(expect.objectContaining({ result: 'one done' }));
  });

  test('past the frame rate is left unread', async () => {
    const site = await stage({ limits: { frameRate: { burst: 1, perSecond: 0.001 } } });
    const visitor = await site.visit();
    await visitor.enter('one', '[one]');
    visitor.type('two\r');
    await site.visit();
    expect(visitor.text).not.toContain('two');
  });

  test('of any text frame does no harm, and sizes are clamped', async () => {
    const visitor = await (await stage()).visit();
    const field = fc.jsonValue({ maxDepth: 1 });
    const type = fc.constantFrom('resize', 'display', 'file', 'exit', 'sleep', '__proto__');
    const nearMiss = fc.record({ type, cols: field, rows: field, name: field, data: field, last: field });
    const frames = fc.oneof(fc.string(), fc.json(), nearMiss.map(JSON.stringify));
    for (const frame of fc.sample(frames, { seed: 1, numRuns: 400 })) visitor.socket.send(frame);
    visitor.socket.send('['.repeat(60_000));
    visitor.socket.send('{"type":"resize","cols":1e999,"rows":0}');
    await visitor.enter('size', 'size 500x5.');
  });
});

describe('a process is replaced when it', () => {
  const watchful = { watchMs: 20, maxSpinningLooks: Infinity };

  test.runIf(HAS_PROC).each([
    ['spins', 'spin', { watchMs: 100 }, 'spinning'],
    ['grows', 'grow', watchful, 'too large'],
    ['asks and never reads', 'hoard', watchful, 'not reading'],
  ])('%s', async (_, command, limits, reason) => {
    const site = await stage({ limits: { ...limits, maxCrashes: Infinity } });
    const visitor = await site.visit();
    visitor.type(`${command}\r`);
    await visitor.hears({ type: 'got attach' });
    expect(isRunning(visitor.pid)).toBe(false);
    expect(site.logged).toContainEqual(expect.objectContaining({ child: visitor.pid, reason }));
  });

  test('garbles its link', async () => {
    const visitor = await (await stage()).visit();
    await visitor.enter('garble', 'ready');
  });

  test('will not sleep', async () => {
    const site = await stage({ env: { IDLE_SLEEP_SECONDS: '0.3' }, limits: { sleepMs: 50, maxCrashes: Infinity } });
    const visitor = await site.open();
    await visitor.enter('deaf', /\[deaf\][^]*ready/);
    expect(await site.metric('kills_total{reason="slow to sleep"}')).toBeGreaterThan(0);
  });

  test('never says hello', async () => {
    const site = await stage({ script: 'setInterval(() => {}, 1e6)', limits: { startMs: 50 } });
    await eventually(() => site.metric('spawns_total')).toBeGreaterThan(1);
  });
});

test.runIf(HAS_PROC)("a process's token works once", async () => {
  const visitor = await (await stage()).visit();
  const variables = readFileSync(`/proc/${visitor.pid}/environ`, 'utf8').split('\0');
  const env = Object.fromEntries(variables.map((variable) => variable.split('=')));
  const second = connect(env.SCOREPAD_LINK).resume();
  second.write(`${JSON.stringify({ type: 'hello', token: env.SCOREPAD_TOKEN })}\n`);
  await once(second, 'close');
  visitor.type('call save\r');
  await visitor.hears({ type: 'got reply' });
});
