import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DiskReserve } from '../store/disk-reserve.ts';
import { SQLITE_FILE_NAME } from '../store/sqlite.ts';
import * as stores from '../store/store.ts';
import { throwawayPostgres, throwawaySqlite } from '../store/testing/databases.ts';
import { describePostgres } from '../store/testing/each-store.ts';
import { proxyTo } from '../store/testing/proxy.ts';
import { openServices } from './host.ts';
import { append, visit } from './testing/visits.ts';

const UNAVAILABLE = { code: 'unavailable', message: expect.stringContaining('not answering') };
const eventsOf = async (visitor) => (await visitor.call('saves.read', { id: 'a' })).events;

async function open(options) {
  const log = vi.fn();
  const host = await openServices({ ...options, log });
  onTestFinished(() => host.close());
  return { host, log, ann: visit(host) };
}

describe('outages (SQLite)', () => {
  async function directory() {
    const database = await throwawaySqlite();
    onTestFinished(() => database.remove());
    return { options: database.options, file: join(database.options.dataDir, SQLITE_FILE_NAME) };
  }

  it('refuses while another process holds the lock, then recovers', async () => {
    const { options, file } = await directory();
    const { host, ann } = await open(options);
    const other = new Database(file);
    other.exec('begin immediate');
    const saves = [ann, ann, visit(host), visit(host)].map((tab) => tab.call('saves.save', append('a', 0, [1])));
    await Promise.all(saves.map((save) => expect(save).rejects.toMatchObject(UNAVAILABLE)));
    other.exec('rollback');
    other.close();
    await ann.call('saves.save', append('a', 0, [1]));
    expect(await eventsOf(ann)).toEqual([1]);
  });

  it('says that it is full, still reads, and saves again once there is room', async () => {
    const opening = vi.spyOn(stores, 'openStore');
    const { ann, host, log } = await open((await directory()).options);
    const store = await opening.mock.results[0].value;
    opening.mockRestore();
    // Other tests free space on the same disk, which would pass for this one having been cleared.
    const free = vi.spyOn(DiskReserve.prototype, 'freeBytes').mockReturnValue(0);
    onTestFinished(() => free.mockRestore());
    const limitPages = (pages) => store.read((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
    const long = 'x'.repeat(100_000);

    await ann.call('saves.save', append('a', 0, [1]));
    await limitPages(1);
    for (let attempt = 0; attempt < 2; attempt++) {
      const full = { code: 'unavailable', message: expect.stringContaining('full') };
      await expect(ann.call('saves.save', append('a', 1, [long]))).rejects.toMatchObject(full);
      await ann.call('saves.save', { place: { program: 'pad', state: attempt } });
      expect((await host.health()).state).toBe('full');
    }
    expect(await eventsOf(ann)).toEqual([1]);
    await limitPages(100_000);
    const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + stores.FULL_FOR_MS);
    onTestFinished(() => later.mockRestore());
    await ann.call('saves.save', append('a', 1, [long]));
    expect(await eventsOf(ann)).toEqual([1, long]);
    expect(log.mock.calls.map(([level]) => level)).toEqual(['error', 'info']);
  });

  it('starts though the file cannot be opened, and migrates when it can', async () => {
    const { options, file } = await directory();
    mkdirSync(file);
    const { host, ann } = await open(options);
    expect((await host.health()).state).toBe('down');
    await expect(ann.call('saves.list', {})).rejects.toMatchObject(UNAVAILABLE);
    rmdirSync(file);
    await ann.call('saves.save', append('a', 0, [1]));
    expect((await host.health()).state).toBe('up');
  });
});

describePostgres('outages', () => {
  async function network() {
    const database = await throwawayPostgres();
    const proxy = await proxyTo(database.options.databaseUrl);
    onTestFinished(async () => {
      await proxy.close();
      await database.remove();
    });
    return { proxy, direct: database.options, proxied: { databaseUrl: proxy.url } };
  }

  it('starts while the database is down, logs no password, and migrates later', async () => {
    const { proxy } = await network();
    const url = new URL(proxy.url);
    url.password ||= 'unused-password';
    proxy.set('cut');
    const { host, ann, log } = await open({ databaseUrl: url.href });
    expect((await host.health()).state).toBe('down');
    await expect(ann.call('saves.place', {})).rejects.toMatchObject(UNAVAILABLE);
    proxy.set('none');
    await ann.call('saves.save', append('a', 0, [1]));
    expect((await host.health()).state).toBe('up');
    expect(log.mock.calls.map(([level]) => level)).toEqual(['error', 'info']);
    expect(JSON.stringify(log.mock.calls)).not.toContain(url.password);
  });

  it.each(['cut', 'silent'] as const)('refuses while the network is %s, then recovers', async (fault) => {
    const { proxy, proxied } = await network();
    const { host, ann } = await open(proxied);
    await ann.call('saves.save', append('a', 0, [1]));
    proxy.set(fault);
    const saves = [ann, ann, visit(host)].map((tab) => tab.call('saves.save', append('a', 1, [2])));
    await Promise.all(saves.map((save) => expect(save).rejects.toMatchObject(UNAVAILABLE)));
    proxy.set('none');
    await ann.call('saves.save', append('a', 1, [2]));
    expect(await eventsOf(ann)).toEqual([1, 2]);
  });

  it('hears another instance, and tells watchers to catch up after a lost connection', async () => {
    const { proxy, proxied, direct } = await network();
    const { ann } = await open(proxied);
    const elsewhere = visit((await open(direct)).host, { secret: ann.secret });
    await ann.call('saves.watch', { id: 'a' });
    await elsewhere.call('saves.save', append('a', 0, [1]));
    await vi.waitFor(() => expect(ann.notices).toHaveLength(1), 20_000);
    proxy.set('cut');
    await elsewhere.call('saves.save', append('a', 1, [2]));
    proxy.set('none');
    await vi.waitFor(() => expect(ann.notices).toHaveLength(2), 20_000);
  });

  it('serves a crowd over five connections', async () => {
    const { proxy, proxied } = await network();
    const { host } = await open(proxied);
    await Promise.all(Array.from({ length: 40 }, () => visit(host).call('saves.save', append('a', 0, [1]))));
    expect(proxy.mostConnections()).toBeLessThanOrEqual(5);
  });
});
