import { afterEach, expect, it, vi } from 'vitest';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { MAX_NAME_LENGTH } from '../../scrabble/players.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { WRONG_CODE_RATE } from '../codes/code.ts';
import { EXPIRY_DAYS, SWEEP_INTERVAL_MS } from '../visitors.ts';
import type { LobbyAction } from './contract.ts';
import { MAX_CHAT_BURST, MAX_OPEN_TABLES } from './limits.ts';
import { openServices } from '../host.ts';
import { useHost } from '../testing/visits.ts';
import {
  ALL_AS,
  COMPUTER,
  OPEN,
  optionsWith,
  person,
  sitter,
  SOON,
  startedTable,
  type Sitter,
} from './testing/players.ts';

const DAY_MS = 24 * 60 * 60_000;

const withTiles = (tiles) => ({ design: { ...STANDARD_DESIGN, tiles: { ...STANDARD_DESIGN.tiles, ...tiles } } });

afterEach(() => void vi.useRealTimers());

describeEachStore('seats at a table', (kind) => {
  const shared = useHost(kind);
  const newcomer = () => sitter(shared.host);
  const storedText = async () =>
    JSON.stringify([
      await shared.store.read((db) => db.selectFrom('table_appends').selectAll().execute()),
      await shared.store.read((db) => db.selectFrom('game_tables').selectAll().execute()),
    ]);

  it('fill by link and by the host, and later arrivals watch without racks', async () => {
    const [ann, bob, cat] = [newcomer(), newcomer(), newcomer()];
    const { code, phase } = await ann.create([person('Ann'), OPEN, OPEN, OPEN]);
    const act = (who: Sitter, action: LobbyAction) => who.call('tables.lobby', { code, action });
    expect(phase).toBe('lobby');
    await expect(act(ann, { type: 'start' })).rejects.toThrow('needs two players');
    for (const name of [' ANN ', 'Ann\u200d', 'A\u200bnn', 'Ann\ufe0f', 'Ａｎｎ', 'Computer\ufe0f']) {
      await expect(bob.call('tables.join', { code, name })).rejects.toThrow('taken');
    }
    await bob.call('tables.join', { code: ` https://example.org/t/${code.toUpperCase()}?from=chat`, name: 'Bob' });
    await bob.call('tables.join', { code, name: 'Bob again' });
    await cat.call('tables.join', { code, name: 'Cat' });
    await expect(act(bob, { type: 'start' })).rejects.toThrow('Only the host');
    await expect(act(bob, { type: 'remove', seat: 2 })).rejects.toThrow('Only the host');
    await act(ann, { type: 'remove', seat: 2 });
    expect(await cat.call('tables.list', null)).toEqual([]);
    await act(ann, { type: 'addComputer', level: 'club' });

    const { seats } = await act(ann, { type: 'start' });
    expect(seats.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Computer']);
    await expect(cat.call('tables.join', { code, name: 'Cat' })).rejects.toThrow('You can watch');
    await expect(cat.call('tables.chat', { code, text: 'Play QUIZ' })).rejects.toThrow('Only players');
    expect(await cat.view(code)).toMatchObject({ mayJoin: false, game: { mine: [] } });
    expect((await bob.view(code)).game!.mine).toMatchObject([{ seat: 1 }]);
  });

  it('go to exactly one of those who reach for the last', async () => {
    const { code } = await newcomer().create([person('Ann'), COMPUTER, COMPUTER, COMPUTER, COMPUTER, OPEN]);
    const joins = ['B', 'C', 'D', 'E'].map((name) => newcomer().call('tables.join', { code, name }));
    expect((await Promise.allSettled(joins)).filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  });

  it.each([
    [[person('Ann')], {}, 'two to 6 seats'],
    [[COMPUTER, OPEN], {}, 'at least one person'],
    [[person('\x1b[2J\u202e'), OPEN], {}, 'Type a name'],
    [[person('A'.repeat(MAX_NAME_LENGTH + 1)), OPEN], {}, `up to ${MAX_NAME_LENGTH} characters`],
    [[person('Ann'), OPEN], { rules: { list: 'klingon' } }, 'not installed'],
    [[person('Ann'), OPEN], { clockMinutes: 0 }, 'from 1 to 180'],
    [[person('North'), person('north\u200d')], {}, 'taken'],
    [[person('North'), OPEN], withTiles({ blanks: 900 }), '6 blanks at most'],
    [[person('North'), OPEN], withTiles({ counts: Array(26).fill(16) }), '400 tiles at most'],
    [[person('North'), OPEN], withTiles({ points: Array(26).fill(100) }), '99 points at most'],
    [[person('North'), OPEN], { design: ALL_AS }, 'no consonants'],
    [[person('North'), OPEN], { design: { ...STANDARD_DESIGN, premiums: ['..', '..'] } }, 'squares a side'],
    [[person('North'), OPEN], { design: { ...STANDARD_DESIGN, name: 'x'.repeat(31) } }, '30 characters at most'],
    [[person('North'), OPEN, OPEN, OPEN, OPEN], withTiles({ counts: Array(26).fill(1) }), 'too few'],
  ])('are refused for a table that cannot be played (%#)', async (seats, options, reason) => {
    await expect(newcomer().call('tables.create', { seats, options: optionsWith(options) })).rejects.toThrow(reason);
  });

  it('pass chat on as plain text, at a limited rate', async () => {
    const { code, players } = await startedTable([shared.host, shared.host]);
    const say = (text: string) => players[0].call('tables.chat', { code, text });
    await say('\x1b]0;title\x07\x1b[31mGood\r\n\u202eluck\0 Zoë 你好 👩‍👩‍👧');
    expect((await players[1].view(code)).chat.at(-1)).toMatchObject({ mine: false, text: 'Good luck Zoë 你好 👩‍👩‍👧' });
    await expect(say('x'.repeat(201))).rejects.toThrow('up to 200 characters');
    vi.setSystemTime(Date.now());
    for (let line = 1; line < MAX_CHAT_BURST; line++) await say('again');
    await expect(say('again')).rejects.toMatchObject({ code: 'busy' });
  });

  it('stay open to their owners while their address is barred for guessing', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const [ann, guesser] = [sitter(shared.host, { address: 'club' }), sitter(shared.host, { address: 'club' })];
    const { code } = await ann.create([person('Ann'), OPEN]);
    for (let guess = 0; guess < WRONG_CODE_RATE.burst; guess++) {
      expect(await guesser.call(guess % 2 ? 'tables.view' : 'codes.resolve', { code: `wrong${guess}` })).toBeNull();
    }
    await expect(guesser.view(code)).rejects.toMatchObject({ code: 'busy' });
    await expect(guesser.call('codes.resolve', { code })).rejects.toMatchObject({ code: 'busy' });
    const reloaded = sitter(shared.host, { address: 'club', secret: ann.secret });
    expect(await reloaded.call('codes.resolve', { code })).toEqual({ kind: 'table', code });
    expect((await reloaded.view(code)).hosting).toBe(true);
    vi.advanceTimersByTime(60_000);
    expect((await guesser.view(code)).mayJoin).toBe(true);
  });

  it('are limited for each visitor, until one is given up', async () => {
    const ann = newcomer();
    const open = () => ann.create([person('Ann'), person('Bob')]);
    const { code } = await open();
    for (let count = 1; count < MAX_OPEN_TABLES; count++) await open();
    await expect(open()).rejects.toMatchObject({ code: 'quota' });
    await ann.call('tables.remove', { code });
    expect(await ann.view(code)).toBeNull();
    await open();
  });

  it('show in the history, marked when the table is waiting', async () => {
    const { code, players, firstSeat } = await startedTable([shared.host, shared.host]);
    expect(await players[0].call('tables.list', null)).toMatchObject([
      { code, title: 'P0 v P1', detail: 'Your turn · 0–0', waitingOnMe: true },
    ]);
    expect(await players[1].call('tables.list', null)).toMatchObject([
      { detail: `Waiting for P${firstSeat} · 0–0`, waitingOnMe: false },
    ]);
  });

  it("go to the computer on /forget, which erases the visitor's name and chat, even from tables they had left", async () => {
    const [ann, bob] = [newcomer(), newcomer()];
    const codes = [];
    for (const _ of ['left', 'playing']) {
      const { code } = await ann.create([person('Ann'), OPEN]);
      await bob.call('tables.join', { code, name: 'Zebedee' });
      await bob.call('tables.chat', { code, text: 'I live in Magic Lane' });
      await ann.call('tables.lobby', { code, action: { type: 'start' } });
      codes.push(code);
    }
    await bob.call('tables.remove', { code: codes[0]! });
    expect((await ann.view(codes[0]!)).seats[1]).toMatchObject({ name: 'Zebedee', handedOver: true });
    expect((await bob.view(codes[0]!)).game!.mine).toEqual([]);
    expect(await storedText()).toMatch(/Zebedee.*Magic Lane/);

    await bob.call('saves.forget', null);
    expect(await storedText()).not.toMatch(/Zebedee|Magic Lane/);
    for (const code of codes) {
      expect(JSON.stringify(await ann.view(code))).not.toMatch(/Zebedee|Magic Lane/);
      expect((await ann.view(code)).seats[1]).toMatchObject({ name: 'Former player', handedOver: true });
    }
    await ann.call('saves.forget', null);
    for (const code of codes) expect(await storedText()).not.toContain(code);
  });

  // A host and one tick for each case: a second tick would be skipped if the first sweep were still running.
  it.each([
    { what: 'a lobby after a month', days: 31, gameStays: true },
    { what: 'a game with its last player', days: EXPIRY_DAYS, gameStays: false },
  ])('expire: $what', async ({ days, gameStays }) => {
    const database = await kind.create();
    vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
    const host = await openServices(database.options);
    const ann = sitter(host);
    const lobby = await ann.create([person('Ann'), OPEN]);
    const game = await ann.create([person('Ann'), person('Bob')]);
    vi.setSystemTime(Date.now() + days * DAY_MS);
    vi.advanceTimersByTime(SWEEP_INTERVAL_MS);

    const listed = async () => (await ann.call('tables.list', null)).map(({ code }) => code);
    await vi.waitFor(async () => expect(await listed()).toEqual(gameStays ? [game.code] : []), SOON);
    expect(await ann.view(lobby.code)).toBeNull();
    expect((await ann.view(game.code)) !== null).toBe(gameStays);
    await host.close();
    await database.remove();
  });
});
