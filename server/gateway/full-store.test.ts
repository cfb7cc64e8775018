/** The built server, on a store that is at its ceiling and on a disk that is really full. */
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN } from '../cli/commands/testing/run.ts';
import { FILE_PIECE_BYTES } from '../protocol/page.ts';
import { BuiltServer } from './testing/built-server.ts';
import { eventually, METRICS_TOKEN } from './testing/stage.ts';

const KB = 1024;

function serverWith(env) {
  const server = new BuiltServer({ METRICS_TOKEN, PATH: process.env.PATH, ...env });
  onTestFinished(() => server.dispose());
  return server;
}

const healthOf = async (server) => (await fetch(`${server.url}/healthz`)).json();
const messagesOf = (server) => server.log.match(/(?<="msg":")The store[^".]*/g);

/** A visitor who has just sent a record with a note of this size. */
async function importRecord(server, noteBytes, options = {}) {
  const note = randomBytes(noteBytes / 2).toString('hex');
  const record = Buffer.from(`#player1 a North\n#player2 b South\n>a: QUIZ 8H QUIZ +44 44\n#note ${note}\n`);
  const visitor = await server.visit({ ...options, query: 'run=game&fresh=1' });
  await visitor.sees(/players|names/i);
  for (let at = 0; at < record.length; at += FILE_PIECE_BYTES) {
    const data = record.subarray(at, at + FILE_PIECE_BYTES).toString('base64');
    const last = at + FILE_PIECE_BYTES >= record.length;
    visitor.tell({ type: 'file', name: 'game.gcg', data, last });
  }
  return visitor;
}

test('an address that takes fresh cookies is refused, and its neighbour is not', async () => {
  const server = await serverWith({ MAX_MB_PER_ADDRESS: '0.4', TRUST_PROXY: 'x-forwarded-for' }).start();
  const from = (address) => ({ headers: { 'x-forwarded-for': address } });
  await (await importRecord(server, 200 * KB, from('10.0.0.1'))).sees('QUIZ');
  await (await importRecord(server, 200 * KB, from('10.0.0.1'))).sees('Too much has been saved from your network');
  await (await importRecord(server, 200 * KB, from('10.0.0.2'))).sees('QUIZ');
});

test('at the ceiling a newcomer is told, a pad goes on, and the owner can see it', async () => {
  const server = await serverWith({ MAX_STORE_MB: '0.3' }).start();
  const regular = await server.visitPad();
  await regular.enter('qi x1', 'Total score: 11');
  await (await importRecord(server, 200 * KB)).sees('QUIZ');

  await (await server.visitPad()).enter('za x1', 'cannot save for new visitors');
  await regular.enter('za x1', 'Total score: 22');
  expect(await healthOf(server)).toEqual({ status: 'degraded', store: 'full' });
  const metrics = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  expect(await metrics.text()).toMatch(/\nscorepad_store_ceiling_bytes 314573\n[^]*\nscorepad_store_full 1\n/);
  expect(messagesOf(server)).toEqual(['The store is full, so new and heavy visitors are refused']);
});

/** A small file system of its own, which only the server sees and which ends with it. */
const MOUNT = 'mount -t tmpfs -o size=6m tmpfs "$0" && exec "$@"';
const withOwnDisk = (...rest) => ['unshare', '--map-root-user', '--mount', 'sh', '-c', MOUNT, ...rest];
const [UNSHARE, ...TRIAL] = withOwnDisk(tmpdir(), 'true');
const canMount = spawnSync(UNSHARE, TRIAL).status === 0;
if (!canMount) process.stderr.write('Skipped, because unshare cannot make a small disk here: a full disk\n');

async function serverOnSmallDisk() {
  const server = serverWith({});
  const disk = join(server.folder, 'disk');
  mkdirSync(disk);
  await server.start(withOwnDisk(disk, 'env', `DATA_DIR=${disk}`, process.execPath, BIN, 'serve'));
  return { server, disk };
}

test.runIf(canMount)('on a small disk the ceiling comes first, so that a pad goes on', async () => {
  const { server } = await serverOnSmallDisk();
  const regular = await server.visitPad();
  await regular.enter('qi x1', 'Total score: 11');
  let answer = '';
  while (!/full/.test(answer)) answer = await (await importRecord(server, 400 * KB)).sees(/Imported|is full, so \w+/);
  expect(answer).toMatch(/is full, so it$/);
  await regular.enter('za x1', 'Total score: 22');
});

test.runIf(canMount)('on a full disk the health check says so, the log says it once, and /forget erases', async () => {
  const { server, disk } = await serverOnSmallDisk();
  const heavy = await importRecord(server, 600 * KB);
  await heavy.sees('QUIZ');
  await (await importRecord(server, 600 * KB, { cookie: heavy.cookie })).sees('QUIZ');
  const regular = await server.visitPad();
  await regular.enter('qi x1', 'Total score: 11');

  const filler = join('/proc', String(server.pid), 'root', disk, 'filler');
  expect(() => appendFileSync(filler, Buffer.alloc(6 * 1024 * KB))).toThrow('ENOSPC');
  const large = await importRecord(server, 900 * KB);
  await large.sees(/storage is full/i);
  expect(await healthOf(server)).toEqual({ status: 'degraded', store: 'full' });

  await heavy.enter('/forget', /erase/i);
  await heavy.enter('yes', 'Everything you had saved is erased');
  await (await server.visit({ cookie: heavy.cookie })).sees('Welcome');
  await regular.enter('za x1', 'Total score: 22');
  expect(messagesOf(server).filter((message) => /unavailable|again/.test(message))).toHaveLength(1);

  rmSync(filler);
  await eventually(() => healthOf(server)).toEqual({ status: 'ok', store: 'up' });
});
