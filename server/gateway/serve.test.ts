/** The built server, with the real program and the real stores. */
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeEachStore } from '../store/testing/each-store.ts';
import { BuiltServer } from './testing/built-server.ts';
import { killTrial } from './testing/kill-trial.ts';
import { childrenOf, descriptorsOf, HAS_PROC, isAlive } from './testing/processes.ts';
import { eventually } from './testing/stage.ts';

function serve(env?: Record<string, string>) {
  const server = new BuiltServer(env);
  onTestFinished(() => server.dispose());
  return server.start();
}

describe('one server', () => {
  test('takes a whole typed-ahead script, with keys that would stop a cooked terminal', async () => {
    const visitor = await (await serve()).visit();
    visitor.type(`\x1a\x1c\x131\r${'qi x1\r'.repeat(200)}${'x'.repeat(5000)}\r/quit\r`);
    await visitor.sees(/Total score: 2200[^]*too long[^]*Goodbye/);
    expect((await visitor.closed()).code).toBe(1000);
    expect(visitor.messages.at(-1)).toEqual({ type: 'exit', code: 0 });
  });

  test('wakes a half-typed line, resumes for the same cookie alone, and starts afresh when asked', async () => {
    const server = await serve({ IDLE_SLEEP_SECONDS: '0.2' });
    const visitor = await server.visitPad();
    await visitor.enter('qi x1', 'Total score: 11');
    visitor.type('rain');
    await visitor.sees('rain');
    await visitor.hears({ type: 'status', state: 'asleep' });
    await visitor.enter('bow', 'RAINBOW is valid');
    await visitor.leave();

    const { cookie } = visitor;
    const [same, stranger] = await Promise.all([server.visit({ cookie }), server.visit()]);
    await same.enter('2\r2', 'Total score: 35');
    await stranger.sees('Welcome');
    await (await server.visitPad({ cookie, query: 'fresh=1' })).enter('za x1', 'Total score: 11');
  });
});

test.each([
  ['MAX_SESSIONS', 'lots'],
  ['HOST', '192.0.2.1'],
  ['DATA_DIR', '/dev/null/data'],
])('a bad %s stops the start by name', async (name, value) => {
  await expect(serve({ [name]: value })).rejects.toThrow(new RegExp(`status 2: .*${name}`));
});

test('on a host that wipes its disk SQLite earns a warning, and a port in use is named', async () => {
  const server = await serve({ DYNO: 'web.1' });
  expect(JSON.parse(server.log.split('\n')[0])).toMatchObject({ level: 'warn', msg: expect.stringContaining('wipes') });
  await expect(serve({ PORT: new URL(server.url).port })).rejects.toThrow(/PORT \d+ is already in use/);
});

describe.runIf(HAS_PROC)('processes', () => {
  test('drain when every one gets SIGTERM, twice, and the next server carries on', async () => {
    const server = await serve();
    const visitor = await server.visitPad();
    await visitor.enter('qi x1', 'Total score: 11');
    const children = childrenOf(server.pid);
    for (const pid of [...children, server.pid]) process.kill(pid, 'SIGTERM');
    expect(await server.stop('SIGTERM')).toBe(0);
    expect((await visitor.closed()).code).toBe(1012);
    expect(children.filter(isAlive)).toEqual([]);
    await server.start();
    await (await server.visit({ cookie: visitor.cookie })).enter('za x1', 'Total score: 22');
  });

  test('leave SIGHUP to the kernel, so that even a stuck one dies with a killed server', async () => {
    const server = await serve({ MAX_SESSIONS: '1' });
    await server.visitPad();
    const [child] = childrenOf(server.pid);
    const caught = /^SigCgt:\s*(\w+)/m.exec(readFileSync(`/proc/${child}/status`, 'utf8'))[1];
    expect(BigInt(`0x${caught}`) & 1n).toBe(0n);
    process.kill(child, 'SIGSTOP');
    await server.stop('SIGKILL');
    await eventually(() => isAlive(child)).toBe(false);
  });

  test('and descriptors are back at their level after visitors come and go', async () => {
    const server = await serve({ MAX_SESSIONS: '1' });
    const resident = await server.visitPad();
    const level = descriptorsOf(server.pid);
    await resident.leave();
    for (let turn = 0; turn < 20; turn++) {
      const visitor = await server.visit();
      if (turn % 4 === 0) await visitor.sees('Welcome');
      visitor.socket.terminate();
    }
    await server.visitPad();
    await eventually(() => descriptorsOf(server.pid)).toBe(level);
    expect(childrenOf(server.pid)).toHaveLength(1);
  });
});

describeEachStore('SIGKILL of the server or a process', (kind) => {
  test.runIf(HAS_PROC)('loses no entry that was shown', async () => {
    const database = await kind.create();
    onTestFinished(() => database.remove());
    const moments = [0.9, 0.5, 0.3, 0.7];
    const tally = await killTrial(await serve(database.env), moments.length, () => moments.pop());
    expect(tally).toMatchObject({ lost: 0, doubled: 0, orphans: 0 });
    expect(tally.shown).toBeGreaterThanOrEqual(4);
  });
});
