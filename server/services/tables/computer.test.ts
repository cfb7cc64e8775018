import { expect, it, vi } from 'vitest';
import { describeEachStore } from '../../store/testing/each-store.ts';
import type { Hint } from './contract.ts';
import type { HostContext } from '../requests/handler.ts';
import { openServices } from '../host.ts';
import { useHost } from '../testing/visits.ts';
import { Visitors } from '../visitors.ts';
import type { Adviser } from './advice.ts';
import { Computer } from './computer.ts';
import { Keeper } from './storage.ts';
import { leftToTheComputer, sitter, SOON } from './testing/players.ts';

describeEachStore("the computer's turn", (kind) => {
  const shared = useHost(kind);

  /** A server that does nothing but play the turn with this adviser. */
  async function think(code: string, advise: Adviser) {
    const { store } = shared;
    const log = vi.fn();
    const endings: (() => unknown)[] = [];
    const context: HostContext = {
      store,
      visitors: new Visitors(store),
      log,
      onStart() {},
      onClose: (end) => endings.push(end),
    };
    const keeper = new Keeper(store);
    const computer = new Computer(context, keeper, advise);
    const { table } = (await keeper.load(code, ''))!;
    return { log, again: () => computer.notice(code, table), close: () => endings.forEach((end) => end()) };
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
      new Promise<Hint>((resolve) => answers.push(() => resolve({ type: 'exchange', tiles: rack })));
    const servers = [await think(code, advise), await think(code, advise)];
    for (const server of servers) server.again();
    await vi.waitUntil(() => answers.length === 2, SOON);
    for (const answer of answers) answer();
    expect(await sheetOnceMoved(secret, code)).toEqual(['1 exchange']);
    for (const server of servers) server.close();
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
    server.close();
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
