import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { FILE_PIECE_BYTES, MAX_FILE_BYTES } from '../../protocol/page.ts';
import { isRunning } from '../processes/pty.ts';
import { eventually, stage } from '../testing/stage.ts';

const ASLEEP = { type: 'status', state: 'asleep' };
const DROWSY = { env: { IDLE_SLEEP_SECONDS: '0.1' } };

function sendFile(visitor, name, bytes, finish = true) {
  for (let start = 0; start < bytes.length; start += FILE_PIECE_BYTES) {
    const data = bytes.toString('base64', start, start + FILE_PIECE_BYTES);
    visitor.tell({ type: 'file', name, data, last: finish && start + FILE_PIECE_BYTES >= bytes.length });
  }
}

describe('a visit', () => {
  test('gives the process what the query asks for, and the services who is asking', async () => {
    const site = await stage();
    const visitor = await site.visit({ query: 'cols=40&rows=20&run=play%20ABCD&fresh=1&tab=t1&tz=-300&touch=1' });
    expect(visitor.attach).toMatchObject({
      size: { cols: 40, rows: 20 },
      display: { reader: false, touch: true, palette: 'standard', figures: false },
      run: 'play ABCD',
      fresh: true,
      utcOffsetMinutes: -300,
      origin: site.url,
    });
    await visitor.enter('size', 'size 40x20.');
    const secret = visitor.cookie.split('=')[1];
    expect(site.services.callers).toMatchObject([{ secret, tab: 't1', address: '127.0.0.1' }]);
    expect(JSON.stringify([visitor.attach, site.logged])).not.toContain(secret);
  });

  test('has a process with a short environment and no terminal but its own, until the socket closes', async () => {
    const site = await stage();
    const first = await site.visit();
    const second = await site.visit();
    expect((await second.enter('env', /env \S+\./)).replace(',__CF_USER_TEXT_ENCODING', '')).toContain(
      'env COLORTERM,LANG,MALLOC_ARENA_MAX,MALLOC_MMAP_THRESHOLD_,MALLOC_TOP_PAD_,PWD,SCOREPAD_LINK,SCOREPAD_TOKEN,TERM,UV_THREADPOOL_SIZE.',
    );
    await second.enter('terminals', '\n0 other terminals');
    await first.leave();
    await eventually(() => isRunning(first.pid)).toBe(false);
    await eventually(() => site.services.callers.map(({ closed }) => closed)).toEqual([true, false]);
  });

  test('takes keys typed before there is a process, uncooked and in order', async () => {
    const visitor = await (await stage()).open();
    visitor.type('a\x1a\x1c\x13\x03\x04b\rnext\r');
    await visitor.sees('[next]');
    expect(visitor.raw).toBe('ready\r\n[a\x1a\x1c\x13\x03\x04b]\r\n[next]\r\n');
  });

  test('carries replies and failures, and keeps the details of a bug for the log', async () => {
    const site = await stage();
    const visitor = await site.visit();
    const reply = (method) => (visitor.type(`call ${method}\r`), visitor.hears({ type: 'got reply' }));
    expect((await reply('save')).result).toBe('save done');
    expect((await reply('refuse')).failure).toEqual({ code: 'quota', message: 'Too much.' });
    expect(JSON.stringify((await reply('throw')).failure)).toMatch(/^(?!.*database).*unavailable/);
    expect(JSON.stringify(site.logged)).toContain('a detail of the database');
  });

  test('ends with an exit message when the visitor leaves', async () => {
    const visitor = await (await stage()).visit();
    visitor.type('leave\r');
    expect((await visitor.closed()).code).toBe(1000);
    expect(visitor.messages.at(-1)).toEqual({ type: 'exit', code: 0 });
  });
});

describe('sleep', () => {
  test('gives up the process, and the next key wakes the half-typed line', async () => {
    const site = await stage(DROWSY);
    const visitor = await site.open({ query: 'run=bee&fresh=1' });
    visitor.type('rain');
    const { pid } = await visitor.hears({ type: 'got attach' });
    await visitor.hears(ASLEEP);
    expect(isRunning(pid)).toBe(false);
    await visitor.enter('bow', '[rainbow]');
    const attach = await visitor.hears({ type: 'got attach' });
    expect([attach.run, attach.fresh]).toEqual([undefined, false]);
    expect(site.services.callers).toMatchObject([{ closed: false }]);
  });

  test('loses no key that comes while the process is on its way out', async () => {
    const visitor = await (await stage(DROWSY)).visit();
    for (const key of 'quiz') {
      await visitor.hears({ type: 'got sleep' });
      visitor.type(key);
    }
    expect(await visitor.enter('', /\[.*\]/)).toContain('[quiz]');
  });

  test('is not broken by a ping, a resize to the same size or a quiet notice, which is kept', async () => {
    const site = await stage(DROWSY);
    const visitor = await site.visit();
    await visitor.hears(ASLEEP);
    site.services.callers[0].onNotice({ topic: 'pad', wakes: false });
    visitor.tell({ type: 'resize', cols: 80, rows: 24 });
    visitor.tell({ type: 'ping' });
    await visitor.hears({ type: 'pong' });
    expect(visitor.messages.at(-2)).toEqual(ASLEEP);
    expect(await site.metric('waiting')).toBe(0);
    site.services.callers[0].onNotice({ topic: 'table', wakes: true });
    await visitor.hears({ type: 'got notice', topic: 'pad' });
    await visitor.hears({ type: 'got notice', topic: 'table' });
  });

  test('ends at a resize, a new display or a file, each told as a change from the memo', async () => {
    const visitor = await (await stage(DROWSY)).visit();
    await visitor.hears(ASLEEP);
    visitor.tell({ type: 'resize', cols: 40, rows: 20 });
    expect((await visitor.hears({ type: 'got attach' })).size).toEqual({ cols: 80, rows: 24 });
    expect((await visitor.hears({ type: 'got resize' })).size).toEqual({ cols: 40, rows: 20 });
    await visitor.hears(ASLEEP);
    visitor.tell({ type: 'display', reader: true, touch: false, palette: 'standard' });
    expect((await visitor.hears({ type: 'got display' })).display.reader).toBe(true);
    await visitor.hears(ASLEEP);
    sendFile(visitor, 'game.gcg', Buffer.from('#player1'));
    await visitor.hears({ type: 'got file', name: 'game.gcg' });
  });

  test('ends by itself when the memo asks', async () => {
    const visitor = await (await stage(DROWSY)).visit();
    await visitor.enter('alarm 20', '[alarm 20]');
    await visitor.hears({ type: 'got sleep' });
    expect(await visitor.hears({ type: 'got attach' })).toHaveProperty('memo');
  });
});

describe('a crash', () => {
  test('resumes the last program on a tidied screen, and not afresh', async () => {
    const visitor = await (await stage()).visit({ query: 'run=pad&fresh=1' });
    visitor.type('full\r');
    await visitor.hears({ type: 'controls' });
    process.kill(visitor.pid, 'SIGKILL');
    expect(await visitor.hears({ type: 'got attach' })).toMatchObject({ run: 'bee', fresh: false });
    expect(visitor.raw).toContain('\x1b[?1049l');
    await visitor.enter('again', '[again]');
  });

  test.each([
    ['safe to play again', 'full', { type: 'controls' }, false],
    ['in doubt once the services were called', 'call save', { type: 'got reply' }, true],
  ])('hands on the input since the last checkpoint, %s', async (_how, line, answer, doubtful) => {
    const visitor = await (await stage()).visit();
    visitor.type(`done\rcheckpoint here\r${line}\r`);
    await visitor.hears(answer);
    process.kill(visitor.pid, 'SIGKILL');
    const { recovery, pid } = await visitor.hears({ type: 'got attach' });
    expect(recovery).toEqual({ checkpoint: 'here', input: `${line}\r`, doubtful });

    process.kill(pid, 'SIGKILL');
    expect((await visitor.hears({ type: 'got attach' })).recovery).toEqual({ input: `${line}\r`, doubtful: true });
  });

  test('in a loop ends the session with a message', async () => {
    const site = await stage({ limits: { maxCrashes: 3, crashWindowMs: 60_000 } });
    const visitor = await site.open({ query: 'run=doomed' });
    await visitor.closed();
    expect(visitor.text).toContain('keeps stopping');
    expect(visitor.messages.at(-1)).toEqual({ type: 'exit', code: 3 });
    expect(await site.metric('crashes_total')).toBe(3);
  });

  test('at every start turns visitors away, fails the health check and logs the cause', async () => {
    const site = await stage({ script: 'throw new Error("no word list")', limits: { maxCrashes: 2 } });
    expect(await (await site.open()).closed()).toEqual({ code: 1013, reason: expect.stringContaining('cannot start') });
    expect((await fetch(`${site.url}/healthz`)).status).toBe(503);
    expect(JSON.stringify(site.logged)).toContain('no word list');
  });
});

describe('a file', () => {
  test('of the greatest size arrives whole, with a harmless name', async () => {
    const visitor = await (await stage({ limits: { maxUnsentBytes: Infinity } })).visit();
    const bytes = randomBytes(MAX_FILE_BYTES);
    sendFile(visitor, 'a\x1b[2J.gcg', bytes);
    const file = await visitor.hears({ type: 'got file' });
    expect(file.name).toBe('a[2J.gcg');
    expect(Buffer.from(file.data, 'base64').equals(bytes)).toBe(true);
  });

  test.each([
    ['too large', {}, MAX_FILE_BYTES + 1],
    ['took too long', { uploadMs: 0, watchMs: 100 }, 10],
    ['Too many files', { maxUploads: 0 }, 10],
  ])('is refused before its last piece: %s', async (words, limits, length) => {
    const visitor = await (await stage({ limits })).open();
    sendFile(visitor, 'big.gcg', Buffer.alloc(length), false);
    expect(await visitor.closed()).toEqual({ code: 1013, reason: expect.stringContaining(words) });
    expect(visitor.text).toContain(words);
  });
});

test('a drain lets a process finish storing, kills one that will not stop, and tells pages to reconnect', async () => {
  const site = await stage();
  const [diligent, stubborn] = await Promise.all([site.visit(), site.visit()]);
  await diligent.enter('diligent\rset', '[set]');
  await stubborn.enter('stubborn\rset', '[set]');
  await site.close();
  expect([(await diligent.closed()).code, (await stubborn.closed()).code]).toEqual([1012, 1012]);
  expect(diligent.text).toContain('stored');
  expect([diligent.pid, stubborn.pid].filter(isRunning)).toEqual([]);
  await expect(site.open()).rejects.toThrow('ECONNREFUSED');
});
