import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { postgresSettings } from '../store/postgres-settings.ts';
import { SQLITE_FILE_NAME } from '../store/sqlite.ts';
import { queryPostgres, throwawaySqlite } from '../store/testing/databases.ts';
import { describeEachStore } from '../store/testing/each-store.ts';
import { openServices } from './host.ts';
import { MEASURE_INTERVAL_MS } from './quota.ts';
import { append, visit } from './testing/visits.ts';

const UNVERIFIED = { rejectUnauthorized: false };
const SCHEMA_1 = readFileSync(new URL('../store/testing/schema-1.sql', import.meta.url), 'utf8');

describeEachStore('opening', (kind) => {
  async function databaseHolding(sql) {
    const database = await kind.create();
    onTestFinished(() => database.remove());
    const { databaseUrl, dataDir } = database.options;
    if (databaseUrl) await queryPostgres(databaseUrl, sql);
    else new Database(join(dataDir, SQLITE_FILE_NAME)).exec(sql);
    return database.options;
  }

  it('opens schema version 1 and carries on from it', async () => {
    const host = await openServices(await databaseHolding(SCHEMA_1));
    onTestFinished(() => host.close());
    const ann = visit(host, { secret: 'fixture-secret' });
    expect((await ann.call('saves.place', {})).place).toEqual({ program: 'pad', state: { open: 'a' } });
    expect(await ann.call('saves.list', {})).toEqual([
      { id: 'a', kind: 'pad', title: 'Pad', detail: '3 words', createdAtMs: 1790000000000, updatedAtMs: 1790000060000 },
    ]);
    await ann.call('saves.save', append('a', 3, ['QI']));
    expect((await ann.call('saves.read', { id: 'a' })).events).toEqual(['QUIZ', 'JO', 'ZEBRA', 'QI']);
  });

  it('migrates once when several instances start together', async () => {
    const options = await databaseHolding('');
    const log = vi.fn();
    const hosts = await Promise.all([1, 2, 3].map(() => openServices({ ...options, log })));
    for (const [n, host] of hosts.entries()) {
      await visit(host, { secret: 'shared' }).call('saves.save', append('a', n, [n]));
      await host.close();
    }
    expect(log).not.toHaveBeenCalled();
  });

  it('says so when the schema is from a newer release', async () => {
    const options = await databaseHolding(`${SCHEMA_1} update schema_version set version = 999;`);
    await expect(openServices(options)).rejects.toThrow(/newer release.*version 999/);
  });
});

describe('settings', () => {
  async function directory() {
    const database = await throwawaySqlite();
    onTestFinished(() => database.remove());
    return database.options.dataDir;
  }

  it.each([
    'hunter2',
    'mysql://u:hunter2@localhost/d',
    'postgres://u:hunter2@localhost:port/d',
    'postgres://u:hunter2@localhost/d?sslmode=yes',
  ])('names DATABASE_URL, and not the password, for %s', async (databaseUrl) => {
    await expect(openServices({ databaseUrl })).rejects.toThrow(/^DATABASE_URL(?!.*hunter2)/);
  });

  it.each(['running', 'stopped'])(
    "puts a %s server's saves in scorepad.db itself, for whoever copies it",
    async (when) => {
      const [dataDir, copy] = [await directory(), await directory()];
      vi.useFakeTimers({ toFake: ['setInterval'] });
      const host = await openServices({ dataDir, limits: { ceilingBytes: 1e9, addressBytes: 1e9 } });
      onTestFinished(() => host.close());
      onTestFinished(() => void vi.useRealTimers());
      const north = visit(host);
      await north.call('saves.save', append('a', 0, [1]));
      await (when === 'stopped' ? host.close() : vi.advanceTimersByTimeAsync(MEASURE_INTERVAL_MS));

      copyFileSync(join(dataDir, SQLITE_FILE_NAME), join(copy, SQLITE_FILE_NAME));
      const copied = await openServices({ dataDir: copy });
      onTestFinished(() => copied.close());
      expect(await visit(copied, { secret: north.secret }).call('saves.list', {})).toHaveLength(1);
    },
  );

  it('names DATA_DIR when it cannot be made', async () => {
    const file = join(await directory(), 'file');
    writeFileSync(file, '');
    await expect(openServices({ dataDir: join(file, 'data') })).rejects.toThrow(/^DATA_DIR/);
  });

  it.each([
    ['DYNO', 'web.1', 'Heroku'],
    ['RENDER', 'true', 'Render'],
  ])('warns that the disk is wiped when %s is set', async (variable, value, name) => {
    vi.stubEnv(variable, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const log = vi.fn();
    await (await openServices({ dataDir: await directory(), log })).close();
    expect(log.mock.calls).toEqual([['warn', expect.stringContaining(`${name} wipes`), expect.anything()]]);
  });

  // These only parse the URL; nothing connects.
  it.each([
    ['postgres://u:p@db.example.com/d', [UNVERIFIED]],
    ['postgres://u:p@db.example.com/d?sslmode=require', [UNVERIFIED]],
    ['postgres://u:p@db.example.com/d?sslmode=no-verify', [UNVERIFIED]],
    ['postgres://u:p@db.example.com/d?sslmode=verify-full', [{}]],
    ['postgres://u:p@db.example.com/d?sslmode=disable', [false]],
    ['postgresql://u:p@dpg-internal-a/d', [UNVERIFIED, false]],
    ['postgres://u:p@127.0.0.1:5432/d?sslmode=prefer', [UNVERIFIED, false]],
    ['postgres://u@/d?host=/run/postgresql', [false]],
  ])('chooses TLS for %s', (url, tried) => {
    vi.stubEnv('PGSSLMODE', '');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(postgresSettings(url).map((settings) => new pg.Client(settings).ssl)).toEqual(tried);
  });
});
