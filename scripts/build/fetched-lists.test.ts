import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { FetchedLists } from './fetched-lists.ts';
import { downloadList } from './list-download.ts';
import { readListAddresses, type Settings } from './list-settings.ts';
import { readOwnerLists } from './owner-lists.ts';
import { BuildError } from './step.ts';

const LIST = 'ok\nzen\n';
const SHA256 = createHash('sha256').update(LIST).digest('hex');
const STARTING = { SCOREPAD_STARTING: '1' };
const sendList: RequestListener = (_, response) => response.end(LIST);

/** Settings that name a list on a server of our own, with a secret in every part of the address. */
async function served(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { WORD_LIST_URL: `http://secret:secret%40@127.0.0.1:${port}/secret?key=secret`, WORD_LIST_NAME: 'club24' };
}

/** What the build's step does. */
async function build(settings: Settings, folder = folderWith({})) {
  const messages: string[] = [];
  const report = (message: string): number => messages.push(message);
  const fetchedLists = new FetchedLists(settings, folder);
  const digest = fetchedLists.digest(report);
  const fetched = await fetchedLists.read();
  const lists = readOwnerLists(folderWith({}), ['sowpods'], report, fetched);
  fetchedLists.keep(fetched);
  return { digest, lists, messages };
}

test('fetches a list with its credentials, and neither prints nor keeps them', async () => {
  const requests: unknown[] = [];
  const settings = await served((request, response) => {
    requests.push([request.url, request.headers.authorization]);
    response.end(LIST);
  });
  const folder = folderWith({});
  const { lists, messages } = await build({ ...settings, WORD_LIST_SHA256: ` ${SHA256.toUpperCase()}\n` }, folder);
  expect(lists).toMatchObject([{ id: 'club24', name: 'CLUB24', words: ['OK', 'ZEN'] }]);
  expect(requests).toEqual([['/secret?key=secret', `Basic ${btoa('secret:secret@')}`]]);
  expect(messages).toEqual(['WORD_LIST_URL: 2 words, as --list club24']);
  expect(
    readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join(),
  ).not.toContain('secret');
});

test('follows a redirect to another site without the password', async () => {
  const store = await served(({ headers }, response) => response.end(headers.authorization ? 'leaked' : LIST));
  const location = new URL(store.WORD_LIST_URL).origin;
  const { lists } = await build(await served((_, response) => response.writeHead(302, { location }).end()));
  expect(lists[0].words).toEqual(['OK', 'ZEN']);
});

test('numbered settings add more lists, and blank ones none', async () => {
  const settings = await served(sendList);
  const more = { WORD_LIST_URL_2: settings.WORD_LIST_URL, WORD_LIST_NAME_2: 'School list', WORD_LIST_URL_3: ' ' };
  expect((await build({ ...more, ...settings })).lists.map(({ id }) => id)).toEqual(['club24', 'school-list']);
});

test.each<[string, Settings, RequestListener?]>([
  ['WORD_LIST_URL must be an address', { WORD_LIST_URL: 'secret.txt' }],
  ['WORD_LIST_NAME must be', { WORD_LIST_NAME: '' }],
  ['WORD_LIST_SHA256 must be', { WORD_LIST_SHA256: 'abc' }],
  [`its checksum is ${SHA256}`, { WORD_LIST_SHA256: '0'.repeat(64) }],
  ['already a list called sowpods', { WORD_LIST_NAME: 'SOWPODS' }],
  ['status 403', {}, (_, response) => response.writeHead(403).end()],
  ['it is a web page', {}, (_, response) => response.end('\n<!DOCTYPE html>\nSign\nin')],
  ['Cannot use WORD_LIST_URL: no line begins with a word', {}, (_, response) => response.end()],
  ['the request failed', {}, (_, response) => response.write(LIST, () => response.destroy())],
])('stops the build with "%s"', async (message, changes, listener = sendList) => {
  const fault: unknown = await build({ ...(await served(listener)), ...changes }).catch((thrown: unknown) => thrown);
  expect(fault).toBeInstanceOf(BuildError);
  expect(String(fault)).toContain(message);
  expect(String(fault)).not.toContain('secret');
});

test('limits the size once unpacked, and the time until the last byte', async () => {
  const packed = gzipSync(LIST.repeat(200_000));
  const [large] = readListAddresses(
    await served((_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed)),
  );
  await expect(downloadList(large, { maxBytes: 2 ** 20, maxMs: 10_000 })).rejects.toThrow('it is over 1 MB');
  const [endless] = readListAddresses(await served((_, response) => response.write(LIST)));
  await expect(downloadList(endless, { maxBytes: 2 ** 20, maxMs: 200 })).rejects.toThrow('it took over 0.2 s');
});

test('a start keeps what was built whatever its settings, and a build follows them', async () => {
  let requestCount = 0;
  const settings = await served((_, response) => response.end(requestCount++ === 0 ? LIST : 'changed'));
  const folder = folderWith({});
  const first = await build({ ...settings, ...STARTING }, folder);
  expect(first.lists).toHaveLength(1);
  expect(await build(STARTING, folder)).toEqual(first);
  expect(await build({ ...STARTING, WORD_LIST_URL: 'nonsense' }, folder)).toEqual({
    ...first,
    messages: [expect.stringContaining('npm run build'), ...first.messages],
  });
  expect(requestCount).toBe(1);

  const without = await build({}, folder);
  expect(without.lists).toEqual([]);
  expect(without.digest).not.toBe(first.digest);
});
