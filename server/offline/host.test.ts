import { expect, onTestFinished, test, vi } from 'vitest';
import { Mirror } from '../cli/mirror.ts';
import { loadProgram } from '../cli/programs.ts';
import { Shell } from '../cli/shell/shell.ts';
import { openSite } from '../cli/testing/site.ts';
import { DEFAULT_DISPLAY } from '../protocol/page.ts';
import { stamp } from '../protocol/sequences.ts';
import { InputFeed } from '../terminal/input/source.ts';
import { Runtime } from '../terminal/runtime.ts';
import { randomId } from '../text/random-id.ts';
import { installed } from '../words/installed.ts';
import { COPY_KEY } from './copy-store.ts';
import { EMPTY_COPY } from './copy.ts';
import { Host } from './host.ts';
import { MemoryStorage, Wire } from './testing/device.ts';

/** In screen-reader mode, so that what is said can be read as it comes. */
const VISIT = {
  size: { cols: 80, rows: 24 },
  display: { ...DEFAULT_DISPLAY, reader: true },
  origin: 'https://scorepad.example',
  utcOffsetMinutes: 0,
  fresh: false,
};

const until = (condition) => vi.waitUntil(condition, { interval: 2, timeout: 20_000 });

/** A hosted process, with a page's worker following it. */
async function openPage(wire, run, storage = new MemoryStorage()) {
  const heard = [];
  const host = new Host('tab', {
    storage,
    post: wire.post,
    download: wire.download,
    toPage: (m) => heard.push(m),
    toTabs() {},
  });
  const last = (type) => heard.findLast((message) => message.type === type);
  const page = { heard, last, host, storage, isCut: false, memo: undefined, serial: 0, confirmed: 0, sent: [] };
  const mirror = new Mirror(wire.connect('tab'), false, (standing) => {
    if (page.isCut) return;
    Object.assign(page, { memo: standing.memo, confirmed: standing.serial });
    host.receive(JSON.parse(JSON.stringify(standing)));
  });
  const input = new InputFeed();
  const environment = {
    ...VISIT,
    services: mirror,
    load: loadProgram,
    wordData: installed,
    options: {},
    nowMs: Date.now,
    random: Math.random,
  };
  const runtime = new Runtime(new Shell(environment, { run, fresh: false }), {
    ...VISIT,
    kind: 'page',
    colourLevel: 3,
    input,
    write() {},
    toPage() {},
    onStanding: (serial, memo) => mirror.report(serial, memo),
  });
  const running = runtime.run();
  const settled = () => new Promise((resolve) => runtime.after(input.writtenBytes, () => resolve(undefined)));
  const stamped = (line) => {
    const serial = ++page.serial;
    const nonce = randomId(Math.random);
    return `${stamp({ serial, atMs: serial * 1000, screen: '', shownMs: 1000, near: false, held: false, nonce })}${line}\r`;
  };
  const stop = async () => {
    runtime.stop();
    await running;
  };
  onTestFinished(() => {
    host.receive({ type: 'stop' });
    host.receive({ type: 'visibility', isHidden: true });
  });
  await settled();
  await until(() => last('ready')?.isReady);

  return Object.assign(page, {
    said: () => heard.flatMap(({ message }) => (message?.type === 'announce' ? message.text : [])).join('\n'),
    /** `arrives`: whether the process gets it. */
    async enterOnServer(line, arrives = true) {
      page.sent.push(stamped(line));
      if (arrives) input.write(page.sent.at(-1));
      await settled();
    },
    async takeOver() {
      await stop();
      wire.usual = 'cut';
      const replay = page.sent.slice(page.confirmed).join('');
      host.receive({ ...VISIT, type: 'start', memo: page.memo, replay, isReachable: false });
      await until(() => last('started'));
    },
    async enterHere(...lines) {
      for (const line of lines) host.receive({ type: 'keys', keys: stamped(line) });
      await until(() => heard.some(({ message }) => message?.type === 'received' && message.serial === page.serial));
    },
    async reconnect() {
      wire.usual = 'ok';
      host.receive({ type: 'visibility', isHidden: false });
      await until(() => last('sync').unsent === 'nothing' && last('sync').server !== 'away');
    },
  });
}

async function setUp() {
  const wire = new Wire((await openSite()).host);
  const server = wire.connect('check');
  const history = async () => (await server.call('saves.list', {})).map(({ title, detail }) => `${title} ${detail}`);
  return { wire, server, history };
}

const SCRIPTS = [
  ['pad', ['1', 'quiz x1', 'quiz x1', 'za', '2', '/undo', 'jinx x2'], 'Pad: 3 words, 80 points'],
  ['game', ['North, South', '8h quiz', '12', '/undo', '13', '/pass', '13'], '44–26, 4 turns'],
  ['bee odghntu', ['dough', 'hound', 'dough', 'thong'], '15 points, 3/27'],
];

test.each(SCRIPTS)(
  '%s ends the same, wherever the page takes over and whatever was lost',
  async (run, lines, result) => {
    const { wire, server, history } = await setUp();
    const storage = new MemoryStorage();
    for (let cutAt = 0; cutAt < lines.length; cutAt++) {
      // How many of the next two lines the server stores, with no word of it reaching the page.
      for (const unheard of [0, 1, 2]) {
        wire.usual = 'ok';
        await server.call('saves.forget', null);
        storage.kept.delete(COPY_KEY);
        const page = await openPage(wire, run, storage);
        for (const line of lines.slice(0, cutAt)) await page.enterOnServer(line);
        page.isCut = true;
        wire.usual = 'cut';
        for (const [index, line] of lines.slice(cutAt, cutAt + 2).entries())
          await page.enterOnServer(line, index < unheard);
        await page.takeOver();
        await page.enterHere(...lines.slice(cutAt + 2));
        await page.reconnect();
        expect(await history(), `cut at ${cutAt}, ${unheard} unheard`).toEqual([expect.stringContaining(result)]);
        expect(page.last('tell')).toBeUndefined();
        page.host.receive({ type: 'stop' });
      }
    }
  },
);

test('a game that was also changed elsewhere is kept twice, and the page carries on in its own', async () => {
  const { wire, history } = await setUp();
  const page = await openPage(wire, 'game');
  await page.enterOnServer('North, South');
  await page.enterOnServer('10');
  await page.takeOver();
  await page.enterHere('20');

  const other = await openPage(new Wire(wire.host), 'game');
  await other.enterOnServer('99');
  await page.reconnect();
  expect(page.last('tell').text).toContain('both versions are kept');
  await page.enterHere('5');
  page.host.receive({ type: 'sleep' });
  await until(() => page.last('asleep'));
  expect(await history()).toEqual([expect.stringContaining('15–20'), expect.stringContaining('10–99')]);
  const [ours] = await wire.connect('tab').call('saves.list', {});
  expect(page.last('asleep')).toMatchObject({ isStored: true, memo: expect.stringContaining(ours.id) });
});

test('input is not run again on a game that has moved on in another tab', async () => {
  const { wire } = await setUp();
  const page = await openPage(wire, 'game');
  await page.enterOnServer('North, South');
  const other = await openPage(wire, 'game', page.storage);
  await other.enterOnServer('99');
  await until(() => page.storage.kept.get(COPY_KEY).documents[0]?.events.length === 2);
  await page.enterOnServer('20', false);
  await page.takeOver();
  expect(page.last('started').isReplayed).toBe(false);
  await until(() => page.said().includes('North 99'));
});

test('what needs the server says so in one line, and the rest goes on', async () => {
  const { wire } = await setUp();
  const page = await openPage(wire, 'pad');
  await page.enterOnServer('1');
  await page.takeOver();
  const answerTo = async (line) => {
    page.heard.length = 0;
    await page.enterHere(line);
    return page.said();
  };
  expect(await answerTo('/play')).toContain('That needs a connection.');
  expect(await answerTo('/list twl06')).toContain('That word list is not on this device.');
  expect(await answerTo('zo x1')).toContain('ZO is valid in SOWPODS');
  expect(await answerTo('/words quiz')).toContain('Meanings need the server.');
  expect(await answerTo('/twist')).toContain('Text Twist');
  expect(await answerTo('/history')).toContain('Pad: 1 word, 11 points');
  await answerTo('/forget');
  expect(await answerTo('1')).toContain('Erasing needs a connection');
});

test('the list in use is fetched, and /forget clears the device', async () => {
  const { wire } = await setUp();
  const page = await openPage(wire, 'pad');
  expect(page.storage.kept.has('file twl06.graph')).toBe(false);
  for (const line of ['2', 'quiz x1']) await page.enterOnServer(line);
  await until(() => page.storage.kept.has('file twl06.graph'));
  expect(page.storage.kept.get(COPY_KEY).documents).toHaveLength(1);
  for (const line of ['/forget', '1']) await page.enterOnServer(line);
  await until(() => page.storage.kept.get(COPY_KEY).documents.length === 0);
  expect({ ...page.storage.kept.get(COPY_KEY), places: [] }).toEqual(EMPTY_COPY);
});

test('practice goes on with its meanings, and joins what another device has answered', async () => {
  const { wire, server, history } = await setUp();
  const page = await openPage(wire, 'study twos');
  await page.enterOnServer('/skip');
  await until(() => page.storage.kept.has('file study-meanings.json'));
  await page.takeOver();
  await page.enterHere('ja');
  expect(page.said()).toMatch(/Right.*JA interjection: yes.*3 of 16/s);
  const events = [{ type: 'memories', cards: [['english word ZA', 1, 5, 1, 1, 2]] }];
  const summary = { title: 'Practice', detail: '' };
  await server.call('saves.save', { append: { id: 'study-1', kind: 'study', after: 2, events, summary } });
  await page.reconnect();
  expect(await history()).toEqual(['Practice 3 cards answered']);
});

test('practice is on a new device, however much has been saved since', async () => {
  const { wire, server } = await setUp();
  const save = (id, kind, events) =>
    server.call('saves.save', { append: { id, kind, after: 0, events, summary: { title: id, detail: '' } } });
  await save('study-1', 'study', [{ type: 'memories', cards: [['english word ZA', 1, 5, 1, 1, 2]] }]);
  for (let count = 0; count < 12; count++) await save(`other-${count}`, 'other', [{}]);
  const page = await openPage(wire, 'pad');
  await until(() => page.storage.kept.get(COPY_KEY)?.documents.length === 11);
  await page.takeOver();
  await page.enterHere('/study');
  expect(page.said()).toContain('1 card is due now.');
});
