import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openStore } from '../store/store.ts';
import { describePostgres } from '../store/testing/each-store.ts';
import { PGBOUNCER, pgbouncerFor } from '../store/testing/pgbouncer.ts';
import { openServices } from './host.ts';
import { SOON, startedTable } from './tables/testing/players.ts';
import { append, visit } from './testing/visits.ts';

describePostgres('behind PgBouncer', (kind) => {
  if (!PGBOUNCER) {
    process.stderr.write('Skipped, because PgBouncer is not installed: behind PgBouncer\n');
    return it.skip('needs pgbouncer', () => {});
  }

  async function pooled(settings) {
    const database = await kind.create();
    const bouncer = await pgbouncerFor(database.options.databaseUrl, settings);
    onTestFinished(async () => {
      await bouncer.close();
      await database.remove();
    });
    return { bouncer, databaseUrl: bouncer.url, directUrl: database.options.databaseUrl };
  }

  async function open(options) {
    const log = vi.fn();
    const host = await openServices({ ...options, log, limits: { ceilingBytes: 1e9, addressBytes: 1e9 } });
    onTestFinished(() => host.close());
    return { host, log };
  }

  async function expectNotices(watching, writing) {
    const watcher = visit(watching);
    await watcher.call('saves.watch', { id: 'a' });
    const writer = visit(writing, { secret: watcher.secret });
    for (let turn = 0; turn < 5; turn++) await writer.call('saves.save', append('a', turn, [turn]));
    await vi.waitFor(() => expect(watcher.notices).toHaveLength(5), SOON);
  }

  it('works between servers in session mode', async () => {
    const { databaseUrl } = await pooled({ mode: 'session' });
    const [first, second] = [await open({ databaseUrl }), await open({ databaseUrl })];
    await expectNotices(first.host, second.host);
    expect([...first.log.mock.calls, ...second.log.mock.calls]).toEqual([]);
  });

  it('works on one server in transaction mode, and says what several would need', async () => {
    const { databaseUrl, bouncer } = await pooled({ mode: 'transaction' });
    const { host, log } = await open({ databaseUrl });
    await expectNotices(host, host);
    const { code, players } = await startedTable([host, host]);
    players[1].notices.length = 0;
    await players[0].send(code, { type: 'pass' });
    expect(players[1].notices).toContainEqual({ topic: `table:${code}`, wakes: true });
    await Promise.all(Array.from({ length: 40 }, () => visit(host).call('saves.save', append('a', 0, [1]))));
    expect(log.mock.calls).toEqual([['warn', expect.stringMatching(/pooler.*DATABASE_DIRECT_URL/)]]);
    // The one notice that PgBouncer had to drop is the one that found it out.
    expect(bouncer.log().match(/when not linked/g)?.length ?? 0).toBeLessThanOrEqual(1);
  });

  it('works between servers in transaction mode, given a direct URL to listen on', async () => {
    const { databaseUrl, directUrl } = await pooled({ mode: 'transaction' });
    const [first, second] = [await open({ databaseUrl, directUrl }), await open({ databaseUrl, directUrl })];
    await expectNotices(first.host, second.host);
    expect([...first.log.mock.calls, ...second.log.mock.calls]).toEqual([]);
  });

  it('limits the time of its own transactions, and of nobody who shares the pool', async () => {
    const { databaseUrl, directUrl } = await pooled({ mode: 'transaction' });
    const store = await openStore({ databaseUrl, directUrl });
    onTestFinished(() => store.close());
    const timeoutIn = async (db) => (await sql`show statement_timeout`.execute(db)).rows;
    expect(await store.write(({ db }) => timeoutIn(db))).toEqual([{ statement_timeout: '3s' }]);
    expect(await store.read(timeoutIn)).toEqual([{ statement_timeout: '0' }]);
  });

  it.each([
    ['?sslmode=prefer', true, 'TLS'],
    ['', true, 'TLS'],
    ['?sslmode=disable', true, 'no'],
    ['?sslmode=prefer', false, 'no'],
  ])('with "%s" on a private host, where TLS on offer is %s, uses %s', async (query, tls, used) => {
    const { databaseUrl, bouncer } = await pooled({ mode: 'session', tls });
    const { host } = await open({ databaseUrl: databaseUrl + query });
    await visit(host).call('saves.save', append('a', 0, [1]));
    const logins = () => new Set(bouncer.log().match(/(?<=login attempt.* tls=)(TLS|no)/g));
    await vi.waitFor(() => expect(logins()).toEqual(new Set([used])), SOON);
  });

  it('does not fall back from sslmode=require', async () => {
    const { databaseUrl } = await pooled({ mode: 'session' });
    const { host } = await open({ databaseUrl: `${databaseUrl}?sslmode=require` });
    expect((await host.health()).state).toBe('down');
  });
});
