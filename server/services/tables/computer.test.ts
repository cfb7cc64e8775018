import { expect, it, onTestFinished, vi } from 'vitest';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { Analyst } from '../analysis/analyst.ts';
import { Guesses } from '../codes/code.ts';
import { openServices } from '../host.ts';
import { HostContext } from '../host-context.ts';
import { Dispatcher } from '../requests/dispatcher.ts';
import { useHost } from '../testing/visits.ts';
import { Computer, type Adviser } from './computer.ts';
import { tablesHandlers } from './handlers.ts';
import { TableCache } from './storage.ts';
import { ALL_AS, COMPUTER, leftToTheComputer, optionsWith, person, playOf, sitter, SOON } from './testing/players.ts';

describeEachStore("the computer's turn", (kind) => {
  const shared = useHost(kind);

  /** A server that does nothing but play the turn with this adviser. */
  async function think(code: string, advise: Adviser) {
    const { store } = shared;
    const log = vi.fn();
    const context = new HostContext(store, log);
    const cache = new TableCache(store);
    const computer = new Computer(context, cache, advise);
    const { table } = (await cache.load(code, ''))!;
    return { log, again: () => computer.notice(code, table), close: () => context.close() };
  }

  async function sheetOnceMoved(secret: string, code: string, nudge = () => {}) {
    const ann = sitter(shared.host, { secret });
    await vi.waitUntil(async () => (nudge(), (await ann.view(code)).game!.turn === 0), SOON);
    return (await ann.view(code)).game!.sheet.map(({ player, type }) => `${player} ${type}`);
  }

  it('is played once when two servers both answer it', async () => {
    const { code, secret } = await leftToTheComputer(shared.store);
    const answers: (() => void)[] = [];
    const advise: Adviser = (_code, { rack }) =>
      new Promise((resolve) => answers.push(() => resolve({ type: 'exchange', tiles: rack })));
    const servers = [await think(code, advise), await think(code, advise)];
    for (const server of servers) server.again();
    await vi.waitUntil(() => answers.length === 2, SOON);
    for (const answer of answers) answer();
    expect(await sheetOnceMoved(secret, code)).toEqual(['1 exchange']);
    for (const server of servers) await server.close();
    expect(servers.flatMap(({ log }) => log.mock.calls)).toEqual([]);
  });

  it.each<[string, Adviser]>([
    ['keeps failing', () => Promise.reject(new Error('out of memory'))],
    ['breaks the rules', async () => ({ type: 'exchange', tiles: 'ZZZ' })],
  ])('is passed, and logged, if the engine %s', async (_fault, advise) => {
    const { code, secret } = await leftToTheComputer(shared.store);
    const server = await think(code, advise);
    expect(await sheetOnceMoved(secret, code, server.again)).toEqual(['1 pass']);
    expect(server.log).toHaveBeenCalled();
    await server.close();
  });

  it('is taken up by a server that starts after the one that had it has died', async () => {
    const { code, secret } = await leftToTheComputer(shared.store, { leaseMs: 0 });
    const restarted = await openServices(shared.database.options);
    expect(await sheetOnceMoved(secret, code)).toEqual([expect.stringMatching(/^1 /)]);
    await restarted.close();
  });

  it('is taken up by a running server once the lease is over', async () => {
    const { code, secret } = await leftToTheComputer(shared.store, { leaseMs: 100 });
    expect(await sheetOnceMoved(secret, code)).toEqual([expect.stringMatching(/^1 /)]);
  });
});

describeEachStore('a play against the computer', (kind) => {
  const shared = useHost(kind);
  const exchange: Adviser = async (_code, { rack }) => ({ type: 'exchange', tiles: rack });
  /** From North's play on, since the computer may have drawn the first turn. */
  function turnsOf({ game }) {
    const types = game.sheet.map(({ type }) => type);
    return types.slice(types.indexOf('play'));
  }

  /** North is to move, and the transactions are counted from here on. */
  async function sitDown(computers = [COMPUTER]) {
    const context = new HostContext(shared.store, vi.fn());
    const analyst = new Analyst(context.log);
    const advise = vi.spyOn(analyst, 'choose').mockImplementation(exchange);
    const north = sitter(new Dispatcher(tablesHandlers(context, new Guesses(), analyst), context.log));
    const view = await north.create([person('North'), ...computers], optionsWith({ design: ALL_AS }));
    const writes = vi.spyOn(shared.store, 'write');
    onTestFinished(async () => {
      writes.mockRestore();
      await context.close();
    });
    advise.mockClear();
    return { north, code: view.code, advise, writes, play: () => north.send(view.code, playOf(view, 'AA')) };
  }

  it('is one transaction with every reply that is ready at once', async () => {
    const { north, code, writes, play } = await sitDown([COMPUTER, COMPUTER]);
    const view = await play();
    expect(turnsOf(view)).toEqual(['play', 'exchange', 'exchange']);
    expect(writes).toHaveBeenCalledTimes(1);
    expect((await sitter(shared.host, { secret: north.secret }).view(code)).game.mine).toEqual(view.game.mine);
  });

  it('is stored and shown first when the computer thinks long, whose one search then makes a second', async () => {
    const { north, code, advise, writes, play } = await sitDown();
    let answer = () => {};
    advise.mockImplementation((...asked) => new Promise((resolve) => (answer = () => resolve(exchange(...asked)))));
    expect(turnsOf(await play())).toEqual(['play']);
    expect(turnsOf(await sitter(shared.host).view(code))).toEqual(['play']);
    answer();
    await vi.waitUntil(() => north.notices.length > 0, SOON);
    expect(north.notices).toEqual([{ topic: `table:${code}`, wakes: true }]);
    expect(turnsOf(await north.view(code))).toEqual(['play', 'exchange']);
    expect([writes.mock.calls.length, advise.mock.calls.length]).toEqual([2, 1]);
  });

  it('is stored although the engine fails', async () => {
    const { advise, play } = await sitDown();
    advise.mockRejectedValueOnce(new Error('out of memory'));
    expect(turnsOf(await play())).toEqual(['play']);
  });
});
