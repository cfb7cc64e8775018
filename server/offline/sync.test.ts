import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JOURNAL } from '../cli/game/journal.ts';
import { defaultConfig } from '../cli/game/setup.ts';
import { PAD } from '../cli/pad/document.ts';
import { loadPortable } from '../cli/portable-programs.ts';
import { beginDocument, extendDocument, loadDocument } from '../cli/shell/document.ts';
import { openSite } from '../cli/testing/site.ts';
import { orNothing } from '../services/failure.ts';
import { COPY_KEY } from './copy-store.ts';
import { hasUnsent, MAX_KEPT_DOCUMENTS } from './copy.ts';
import { MemoryStorage, openTab, Wire } from './testing/device.ts';

const BEE = (await loadPortable('bee')).saves;
const config = { ...defaultConfig(), setup: { ...defaultConfig().setup, players: ['North', 'South'] } };

const padWord = (n) => ({
  type: 'word',
  id: `w${n}`,
  word: 'QI',
  typed: 'qi',
  list: 'sowpods',
  letters: n,
  times: 1,
  bonus: 0,
  total: n,
});

/** For each kind: how it begins, an entry that carries the number `n`, and the numbers in a document. */
const KINDS = {
  pad: {
    kind: PAD,
    start: [{ type: 'pad', version: 1 }],
    entry: padWord,
    numbers: ({ words }) => words.map(({ total }) => total),
  },
  bee: {
    kind: BEE,
    start: [
      { type: 'puzzle', version: 1, date: '2026-01-01', timed: false, ownList: false },
      { type: 'round', letters: 'ODGHNTU', answers: ['DOUGH'], target: 5 },
    ],
    entry: (n) => ({ type: 'word', word: 'O'.repeat(n), points: n }),
    numbers: ({ round }) => round.finds.map(({ points }) => points),
  },
  game: {
    kind: JOURNAL,
    start: [{ type: 'game', version: 1, config, headers: {}, events: [] }],
    entry: (score, { events, game }) => ({
      type: 'change',
      from: events.length,
      events: [{ type: 'tally', player: game.turn, words: [], score }],
    }),
    numbers: ({ events }) => events.map(({ score }) => score),
  },
};

async function add(services, { kind, start }, id, entryFor) {
  const before = (await loadDocument(kind, id, services)) ?? beginDocument(kind, id, start);
  const { document, append } = extendDocument(kind, before, [entryFor(before)]);
  await services.call('saves.save', { append, place: { program: kind.kind, state: { id } } });
  return document;
}

async function setUp() {
  const wire = new Wire((await openSite()).host);
  const server = wire.connect('check');
  const stored = async ({ kind, numbers }) => {
    const listed = await server.call('saves.list', {});
    return Promise.all(listed.map(async ({ id }) => numbers(await loadDocument(kind, id, server))));
  };
  return { wire, server, stored, device: (tab = 'a', storage = new MemoryStorage()) => openTab(tab, storage, wire) };
}

describe.each(Object.entries(KINDS))('a %s', (name, spec) => {
  const steps = fc.array(
    fc.record({
      // Tabs 0 and 1 share a browser, and tab 2 is another device.
      tab: fc.nat(2),
      does: fc.constantFrom('enter', 'enter', 'enter', 'push', 'push', 'push together', 'pull', 'reload'),
      fates: fc.array(fc.constantFrom('ok', 'ok', 'cut', 'lost'), { maxLength: 5 }),
    }),
    { minLength: 4, maxLength: 30, size: 'max' },
  );

  test.each([
    ['one browser', 2],
    ['two devices', 3],
  ])('kept on %s loses and doubles nothing, wherever the link is cut', async (_, tabCount) => {
    const { wire, server, stored } = await setUp();
    const property = fc.asyncProperty(steps, async (script) => {
      await server.call('saves.forget', null);
      const storages = [new MemoryStorage(), new MemoryStorage()];
      const open = (index) => openTab(`tab${index}`, storages[index >> 1], wire);
      const tabs = [0, 1, 2].map(open);
      /** Each entry's document, as its maker then saw it. */
      const seen = [];
      const told = [];
      for (const { tab, does, fates } of script) {
        const index = tab % tabCount;
        const { services, sync } = tabs[index];
        wire.fates = [...fates];
        if (does === 'push') await sync.push().catch(orNothing);
        if (does === 'push together') await Promise.all(tabs.map((each) => each.sync.push().catch(orNothing)));
        if (does === 'pull') await sync.pull().catch(orNothing);
        if (does === 'reload') told.push(...tabs.splice(index, 1, open(index))[0].told);
        if (does !== 'enter') continue;
        const { place } = await services.call('saves.place', {});
        const entry = (before) => spec.entry(seen.length + 1, before);
        // A pull that was cut short has listed the document and not fetched it.
        const document = await add(services, spec, place?.state.id ?? 'shared', entry).catch(orNothing);
        if (document) seen.push(spec.numbers(document));
      }
      wire.fates = [];
      for (const { sync } of tabs) await sync.push();

      for (const { store } of tabs) expect((await store.read()).documents.filter(hasUnsent)).toEqual([]);
      const documents = await stored(spec);
      const all = seen.map((_, index) => index + 1);
      if (name === 'game') {
        for (const numbers of seen)
          expect(documents.map((each) => each.slice(0, numbers.length))).toContainEqual(numbers);
        for (const numbers of documents) expect(seen).toContainEqual(numbers);
        const forks = [...told, ...tabs.flatMap((each) => each.told)].filter((text) => text.includes('both versions'));
        expect(forks.length).toBe(Math.max(0, documents.length - 1));
        expect(new Set(documents.map(String)).size).toBe(documents.length);
      } else {
        expect(documents.flat().toSorted((a, b) => a - b)).toEqual(all);
        for (const numbers of seen) {
          const [before, last] = [numbers.slice(0, -1), numbers.at(-1)];
          for (const earlier of before) expect(documents[0].indexOf(earlier)).toBeLessThan(documents[0].indexOf(last));
        }
      }
      if (tabCount === 2) expect(documents).toEqual(all.length > 0 ? [all] : []);
    });
    await fc.assert(property, { seed: 15, numRuns: 40 });
  });
});

test('the same turn entered on two devices, at different times, is one turn', async () => {
  const { device, stored } = await setUp();
  const [a, b] = [device('a'), device('b')];
  for (const [atMs, { services, sync }] of [a, b].entries()) {
    const clock = { atMs, player: 1, paused: false };
    await add(services, KINDS.game, 'g', (before) => ({ ...KINDS.game.entry(24, before), clock }));
    await sync.push();
  }
  expect(await stored(KINDS.game)).toEqual([[24]]);
  expect(b.told).toEqual([]);
});

test('a word that is put back survives the words of another device', async () => {
  const { device, stored } = await setUp();
  const [a, b] = [device('a'), device('b')];
  await add(a.services, KINDS.pad, 'p', () => padWord(1));
  await add(a.services, KINDS.pad, 'p', () => ({ type: 'undo', id: 'w1' }));
  await a.sync.push();
  await b.sync.pull();
  await add(b.services, KINDS.pad, 'p', () => padWord(2));
  await b.sync.push();
  await add(a.services, KINDS.pad, 'p', () => ({ type: 'redo', id: 'w1' }));
  await a.sync.push();
  expect(await stored(KINDS.pad)).toEqual([[2, 1]]);
});

test('a game deleted elsewhere comes back with its unsent turns, and one without any goes', async () => {
  const { device, server, stored } = await setUp();
  const { services, sync, told, store } = device();
  const enter = (id, score) => add(services, KINDS.game, id, (before) => KINDS.game.entry(score, before));
  await enter('kept', 1);
  await enter('gone', 2);
  await sync.push();
  await enter('kept', 3);
  await server.call('saves.forget', null);
  await sync.pull();
  await sync.push();
  expect(await stored(KINDS.game)).toEqual([[1, 3]]);
  expect(store.latest.listing.map(({ id }) => id)).toEqual(['kept']);
  expect(told).toEqual([expect.stringContaining('had been deleted elsewhere')]);
});

test('work that the server refuses stays on the device, is explained once, and holds nothing else up', async () => {
  const { device, stored } = await setUp();
  const { services, sync, told, store } = device();
  const summary = { title: 'x'.repeat(5000), detail: '' };
  await services.call('saves.save', { append: { id: 'big', kind: 'pad', after: 0, events: KINDS.pad.start, summary } });
  await add(services, KINDS.pad, 'p', () => padWord(1));
  await sync.push();
  await sync.push();
  expect(await stored(KINDS.pad)).toEqual([[1]]);
  expect(store.latest.documents.filter(hasUnsent).map(({ id }) => id)).toEqual(['big']);
  expect(told).toEqual([expect.stringMatching(/too large.*on this device only/)]);
  expect(sync.isBehind).toBe(true);
});

test('only documents that the server has are ever let go', async () => {
  const { device, stored } = await setUp();
  const { services, sync, store } = device();
  const count = MAX_KEPT_DOCUMENTS + 5;
  for (let n = 1; n <= count; n++) await add(services, KINDS.pad, `p${n}`, () => padWord(n));
  await sync.push();
  expect((await stored(KINDS.pad)).flat()).toEqual(Array.from({ length: count }, (_, index) => count - index));
  await add(services, KINDS.pad, 'last', () => padWord(1));
  expect(store.latest.documents).toHaveLength(MAX_KEPT_DOCUMENTS + 1);
  await expect(services.call('saves.read', { id: 'p1' })).rejects.toThrow('not on this device');
});

test.each([
  ['full', (storage) => (storage.isFull = true)],
  ['damaged', (storage) => storage.kept.set(COPY_KEY, { version: 1, documents: 7 })],
  ['from a newer release', (storage) => storage.kept.set(COPY_KEY, { version: 2 })],
])('with storage that is %s, work is kept in memory, said not to be safe, and stored', async (_, spoil) => {
  const { device, stored } = await setUp();
  const storage = new MemoryStorage();
  spoil(storage);
  const before = structuredClone(storage.kept);
  const { services, sync, store } = device('a', storage);
  for (const n of [1, 2]) await add(services, KINDS.pad, 'p', () => padWord(n));
  await sync.push();
  expect(store.isDurable).toBe(false);
  expect(await stored(KINDS.pad)).toEqual([[1, 2]]);
  expect(storage.kept).toEqual(before);
});

test('unsent work in version 1 of the copy is stored', async () => {
  const { device, server } = await setUp();
  const storage = new MemoryStorage();
  storage.kept.set(COPY_KEY, JSON.parse(readFileSync('server/offline/fixtures/copy-1.json', 'utf8')));
  await device('a', storage).sync.push();
  expect(await server.call('saves.list', {})).toMatchObject([{ id: 'pad1', title: 'Pad: 1 word, 22 points' }]);
  expect((await loadDocument(PAD, 'pad1', server)).words).toMatchObject([{ word: 'QUIZ', total: 22 }]);
  expect(await server.call('saves.place', {})).toMatchObject({ place: { state: { id: 'pad1' } }, list: 'twl06' });
});
