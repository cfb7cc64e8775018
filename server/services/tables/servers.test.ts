import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { queryPostgres } from '../../store/testing/databases.ts';
import { describePostgres } from '../../store/testing/each-store.ts';
import type { ServiceHost } from '../contract.ts';
import { openServices } from '../host.ts';
import { useHost } from '../testing/visits.ts';
import { HEARTBEAT_MS } from './presence.ts';
import { ALL_AS, optionsWith, playOf, sitter, SOON, startedTable } from './testing/players.ts';

describePostgres('a table on two servers', (kind) => {
  const shared = useHost(kind);
  let other: ServiceHost;
  beforeAll(async () => void (other = await openServices(shared.database.options)));
  afterAll(() => other.close());
  const query = (sql: string) => queryPostgres(shared.database.options.databaseUrl, sql);

  it('lets exactly one of two commands at the same moment win', async () => {
    const { code, players } = await startedTable([shared.host, other]);
    const tabs = players.map(({ secret }) => [sitter(shared.host, { secret }), sitter(other, { secret })]);
    for (let turn = 0; turn < 20; turn++) {
      const { seat, version, rack } = (await players[turn % 2]!.view(code)).game!.mine[0]!;
      const outcomes = await Promise.allSettled(
        tabs[turn % 2]!.map((tab, index) =>
          tab.call('tables.command', { code, seat, version, command: { type: 'exchange', tiles: rack.slice(index) } }),
        ),
      );
      const codes = outcomes.map((outcome) => (outcome.status === 'fulfilled' ? 'won' : outcome.reason.code));
      expect(new Set(codes)).toEqual(new Set(['conflict', 'won']));
    }
    const [a, b] = await Promise.all([shared.host, other].map((host) => sitter(host).view(code)));
    expect(a!.game!.sheet).toHaveLength(20);
    expect(a!.game).toEqual(b!.game);
  });

  it('settles a race between a challenge and the next turn one way or the other', async () => {
    const options = optionsWith({ design: ALL_AS, rules: { challenge: 'single' } });
    for (let round = 0; round < 5; round++) {
      const { code, players } = await startedTable([shared.host, other, other], options);
      await players[0].send(code, (view) => playOf(view, 'AAA'));
      const from = async (index: 1 | 2) => ({ code, ...(await players[index].view(code)).game!.mine[0]! });
      const [mover, challenger] = [await from(1), await from(2)];
      await Promise.allSettled([
        players[1].call('tables.command', { ...mover, command: { type: 'pass' } }),
        players[2].call('tables.command', { ...challenger, command: { type: 'challenge' } }),
      ]);
      const types = (await players[0].view(code)).game!.sheet.map(({ type }) => type);
      expect(types.join()).toMatch(/^play,(pass|withdrawn)$/);
    }
  });

  it('keeps every line when all chat at once', async () => {
    const { code, players } = await startedTable([shared.host, other, shared.host, other]);
    const lines = players.flatMap((each, index) => [1, 2, 3].map((line) => ({ each, text: `${index}.${line}` })));
    await Promise.all(lines.map(({ each, text }) => each.call('tables.chat', { code, text })));
    const said = (await players[0].view(code)).chat.filter(({ name }) => name !== null).map(({ text }) => text);
    expect(said.toSorted()).toEqual(lines.map(({ text }) => text));
  });

  it('tells the other server of a move, even one made while it was not listening', async () => {
    const { code, players } = await startedTable([shared.host, other]);
    const [first, second] = players;
    async function hears(listener: typeof first, change: () => Promise<unknown>) {
      listener.notices.length = 0;
      await change();
      await vi.waitUntil(() => listener.notices.some(({ wakes }) => wakes), SOON);
      return (await listener.view(code)).game!.sheet.length;
    }
    expect(await hears(second, () => first.send(code, { type: 'pass' }))).toBe(1);
    await query(`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and query in ('listen scorepad', 'select 1')`);
    await hears(first, () => second.send(code, { type: 'pass' }));
    expect((await first.view(code)).game!.sheet).toHaveLength(2);
  });

  it('shows who is present on any server, until they close their last tab or their server goes', async () => {
    const third = await openServices(shared.database.options);
    const { code, players, firstSeat } = await startedTable([shared.host, other]);
    const [ann, bob] = firstSeat === 0 ? [players[0], players[1]] : [players[1], players[0]];
    const becomes = (present: boolean) =>
      vi.waitUntil(async () => (await ann.view(code)).seats[1]!.present === present, SOON);
    await becomes(true);
    ann.notices.length = 0;
    bob.close();
    await becomes(false);
    await vi.waitUntil(() => ann.notices.some(({ wakes }) => wakes), SOON);
    await sitter(third, { secret: bob.secret }).view(code);
    await becomes(true);
    await third.close();
    await becomes(false);
  });

  it("clears a dead server's presence at the next heartbeat, and restores its own", async () => {
    vi.useFakeTimers({ toFake: ['setInterval'] });
    const host = await openServices(shared.database.options);
    const { code } = await startedTable([host, host]);
    const rows = () => query(`select server from table_presence where code = '${code}'`);
    await vi.waitUntil(async () => (await rows()).length === 2, SOON);
    await query(`update table_presence set server = 'dead', until_ms = 1 where code = '${code}'`);
    vi.advanceTimersByTime(HEARTBEAT_MS);
    await vi.waitUntil(
      async () => (await rows()).map(({ server }) => server === 'dead').join() === 'false,false',
      SOON,
    );
    await host.close();
    vi.useRealTimers();
  });
});
