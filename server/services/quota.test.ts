import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished, vi } from 'vitest';
import { describeEachStore } from '../store/testing/each-store.ts';
import { openServices } from './host.ts';
import { HEAVY_VISITOR_BYTES } from './quota.ts';
import { COMPUTER, OPEN, optionsWith, person, sitter, startedTable } from './tables/testing/players.ts';
import { append, visit } from './testing/visits.ts';

const KB = 1024;
const MB = 1024 * KB;
const DAY_MS = 86_400_000;

const refusal = (words) => ({ code: 'quota', message: expect.stringContaining(words) });
/** Text that PostgreSQL cannot compress. */
const noise = (bytes) => randomBytes((bytes * 3) / 4).toString('base64');
const importing = (visitor, id, bytes) => visitor.call('saves.save', append(id, 0, [noise(bytes)]));
const newTable = { seats: [person('North'), OPEN], options: optionsWith() };

/** How often it succeeds before it is refused. */
async function untilRefused(words, action) {
  for (let count = 0; count < 2000; count++) {
    const failure = await action(count).then(
      () => undefined,
      (error) => error,
    );
    if (!failure) continue;
    expect(failure).toMatchObject(refusal(words));
    return count;
  }
  throw new Error('It was never refused.');
}

describeEachStore('quotas', (kind) => {
  async function site(limits) {
    const database = await kind.create();
    onTestFinished(() => database.remove());
    const log = vi.fn();
    async function start() {
      const host = await openServices({
        ...database.options,
        log,
        limits: { ceilingBytes: 1000 * MB, addressBytes: 1000 * MB, ...limits },
      });
      onTestFinished(() => host.close());
      return host;
    }
    return { host: await start(), start, log, database };
  }

  it('hold an address to its allowance however many cookies it takes, while its games go on', async () => {
    const { host } = await site({ addressBytes: MB });
    const scorer = visit(host);
    await scorer.call('saves.save', append('game', 0, [1]));
    expect(await untilRefused('your network', () => importing(visit(host), 'a', 100 * KB))).toBe(7);
    await untilRefused('your network', () => importing(visit(host), 'a', 8 * KB));

    for (let turn = 1; turn < 50; turn++) await scorer.call('saves.save', append('game', turn, [noise(KB)]));
    await importing(visit(host, { address: 'elsewhere' }), 'a', 100 * KB);
    await untilRefused('your network', (n) => scorer.call('saves.save', append('game', 50 + n, [noise(15 * KB)])));

    const tomorrow = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 2 * DAY_MS);
    onTestFinished(() => tomorrow.mockRestore());
    expect(await untilRefused('your network', () => importing(visit(host), 'a', 100 * KB))).toBe(2);
  });

  it('do not let writes side by side overdraw an allowance, and keep nothing of those refused', async () => {
    const { host } = await site({ addressBytes: MB });
    const visitors = Array.from({ length: 20 }, () => visit(host));
    await Promise.allSettled(visitors.map((visitor) => importing(visitor, 'a', 100 * KB)));
    const lists = await Promise.all(visitors.map((visitor) => visitor.call('saves.list', {})));
    expect(lists.flat()).toHaveLength(7);
  });

  it('charge nothing for a place that is replaced, and give back what is deleted', async () => {
    const { host } = await site({ addressBytes: 200 * KB });
    const north = visit(host);
    for (let round = 0; round < 10; round++) {
      await north.call('saves.save', { place: { program: 'design', state: noise(40 * KB) } });
      await importing(north, 'a', 80 * KB);
      await north.call('saves.remove', { id: 'a' });
    }
    await importing(north, 'a', 80 * KB);
    await expect(importing(north, 'b', 80 * KB)).rejects.toMatchObject(refusal('your network'));
  });

  it.each([
    ['places', (host) => visit(host).call('saves.save', { place: { program: 'pad', state: noise(4 * KB) } })],
    ['word lists', (host) => visit(host).call('saves.save', { list: 'twl06' })],
    ['empty documents', (host) => visit(host).call('saves.save', append('a', 0, []))],
    ['links', (host) => visit(host).call('link.create', null)],
    ['tables', (host) => visit(host).call('tables.create', newTable)],
  ])('charge for %s about what they take', async (_, store) => {
    const addressBytes = 100 * KB;
    const { host, start } = await site({ addressBytes });
    const before = (await host.health()).usedBytes;
    await untilRefused('your network', () => store(host));
    const grown = (await (await start()).health()).usedBytes - before;
    expect(grown).toBeGreaterThan(0.2 * addressBytes);
    expect(grown).toBeLessThan(1.5 * addressBytes);
  });

  it("charge in advance for the computer's turns", async () => {
    const { host } = await site({ addressBytes: 8 * KB });
    const seats = [...newTable.seats, COMPUTER];
    await expect(visit(host).call('tables.create', { ...newTable, seats })).rejects.toMatchObject(refusal('network'));
    await visit(host).call('tables.create', newTable);
  });

  it('refuse new and heavy visitors at the ceiling, let games go on, and recover by erasing', async () => {
    const { host, start, log } = await site({ ceilingBytes: 4 * MB });
    const [heavy, regular] = [visit(host), visit(host)];
    await regular.call('saves.save', append('game', 0, [1]));
    const { code, players } = await startedTable([host, host]);
    await importing(heavy, 'a', HEAVY_VISITOR_BYTES + KB);
    const states = new Set();
    await untilRefused('storage is full', async (n) => {
      states.add((await host.health()).state);
      await importing(heavy, `b${n}`, 100 * KB);
    });
    expect([...states]).toEqual(['up', 'nearly full', 'full']);

    await expect(importing(visit(host), 'a', 4)).rejects.toMatchObject(refusal('new visitors'));
    await expect(sitter(host).create(newTable.seats)).rejects.toMatchObject(refusal('new visitors'));
    await expect(importing(heavy, 'c', 4)).rejects.toMatchObject(refusal('/history'));
    await expect(importing(regular, 'c', 100 * KB)).rejects.toMatchObject(refusal('games under way'));
    await heavy.call('saves.save', append('a', 1, [2]));
    await regular.call('saves.save', append('game', 1, [2]));
    await regular.call('saves.save', append('next', 0, [1]));
    await players[0].send(code, { type: 'pass' });
    expect(log.mock.calls.map(([level, message]) => `${level}: ${message}`)).toEqual([
      expect.stringMatching(/^warn: .*nearly full.*MAX_STORE_MB/),
      expect.stringMatching(/^error: .*is full.*MAX_STORE_MB/),
    ]);
    expect((await (await start()).health()).state).toBe('full');

    await heavy.call('saves.forget', null);
    await importing(visit(host), 'a', 4);
    expect((await host.health()).state).toBe('up');
    expect((await (await start()).health()).usedBytes).toBeLessThan(MB / 2);
  });

  it('let nobody start anything once the store is well past its ceiling', async () => {
    const { host, start, database } = await site({ ceilingBytes: MB });
    const regular = visit(host);
    await regular.call('saves.save', append('game', 0, [1]));
    const unlimited = await openServices(database.options);
    await importing(visit(unlimited), 'a', 2 * MB);
    await unlimited.close();

    const later = visit(await start(), { secret: regular.secret });
    await expect(later.call('saves.save', append('next', 0, [1]))).rejects.toMatchObject(refusal('games under way'));
    await later.call('saves.save', append('game', 1, [2]));
  });
});
