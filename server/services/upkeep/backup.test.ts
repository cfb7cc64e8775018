import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { columnsByTable, ownTables, TABLE_KEYS } from '../../store/catalogue.ts';
import { MIGRATIONS, schemaVersion } from '../../store/migrations.ts';
import { MAX_BATCH_ROWS } from '../../store/rows.ts';
import { loadSql, throwawaySqlite } from '../../store/testing/databases.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { openServices } from '../host.ts';
import { MAX_APPEND_BYTES } from '../saves/limits.ts';
import { OPEN, optionsWith, person, sitter, startedTable } from '../tables/testing/players.ts';
import { append, visit } from '../testing/visits.ts';
import { MAX_LINE_CHARACTERS } from './backup-file.ts';
import { backUp, NOT_BACKED_UP, restore } from './backup.ts';
import { UpkeepError, withStore } from './opening.ts';
import { readStats } from './stats.ts';

const SCHEMA_1 = readFileSync(new URL('../../store/testing/schema-1.sql', import.meta.url), 'utf8');
const AWKWARD = ['Süd 🀄', '\0', '\ud800', '\r\n\u2028', '"\\', "'; --", '\ufeff', '007', 1e21];
const DAY_MS = 86_400_000;

async function created(create) {
  const database = await create();
  onTestFinished(() => database.remove());
  return database;
}

const newFile = async () => join((await created(throwawaySqlite)).options.dataDir, 'club.backup');

async function opened({ options }) {
  const host = await openServices(options);
  onTestFinished(() => host.close());
  return host;
}

/** Every lasting row of every table that the database itself lists. */
function contentsOf({ options }) {
  return withStore(options, async ({ db }) => {
    const contents = {};
    for (const name of (await columnsByTable(db)).keys()) {
      if (NOT_BACKED_UP.includes(name)) continue;
      const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
      contents[name] = rows.map((row) => JSON.stringify(row)).toSorted();
    }
    return contents;
  });
}

/** Something in every table. */
async function evening(host) {
  const scorer = visit(host);
  await scorer.call('saves.save', { ...append('a', 0, AWKWARD), place: { program: 'pad', state: AWKWARD } });
  const share = await scorer.call('share.open', { id: 'a' });
  const keys = { p256dh: await scorer.call('push.key', null), auth: 'a'.repeat(22) };
  await scorer.call('push.subscribe', { endpoint: 'https://web.push.apple.com/a', keys, origin: 'https://a.example' });
  const { code: lobby } = await scorer.call('tables.create', {
    seats: [person('North'), OPEN],
    options: optionsWith(),
  });
  await scorer.call('tables.linkSeat', { code: lobby, seat: 0 });
  const link = await scorer.call('link.create', null);
  const table = await startedTable([host, host]);
  await table.players[0].send(table.code, { type: 'pass' });
  return { scorer, share, link, table };
}

describeEachStore('a backup from', (from) => {
  describeEachStore('into', (into) => {
    it('holds every row, and cookies, shares, links and a running table work afterwards', async () => {
      const [source, target, file] = [await created(from.create), await created(into.create), await newFile()];
      const { scorer, share, link, table } = await evening(await opened(source));
      const rack = (await table.players[1].view(table.code)).game.mine[0].rack;
      await backUp(source.options, file);
      await restore(target.options, file);

      const contents = await contentsOf(source);
      // A table that `evening` leaves empty would pass the comparison without having been copied.
      expect(Object.keys(contents).filter((name) => contents[name].length === 0)).toEqual([]);
      expect(await contentsOf(target)).toEqual(contents);

      const host = await opened(target);
      const back = visit(host, { secret: scorer.secret });
      await back.call('saves.save', append('a', AWKWARD.length, ['more']));
      expect((await visit(host).call('share.read', share)).events).toEqual([...AWKWARD, 'more']);
      const phone = visit(host);
      await phone.call('link.redeem', link);
      expect((await phone.call('saves.place', {})).place.state).toEqual(AWKWARD);
      const mover = sitter(host, { secret: table.players[1].secret });
      expect((await mover.view(table.code)).game.mine[0].rack).toEqual(rack);
      expect((await mover.send(table.code, { type: 'pass' })).game.turn).toBe(table.firstSeat);
    });
  });
});

describeEachStore('backups', (kind) => {
  it('know every table that the migrations make, by its real key', async () => {
    const database = await created(kind.create);
    await opened(database);
    await withStore(database.options, async ({ db, name: dialect }) => {
      const names = [...(await columnsByTable(db)).keys()].filter((name) => name !== 'schema_version');
      expect(Object.keys(TABLE_KEYS).toSorted()).toEqual(names.toSorted());
      for (const { name, columns } of await ownTables(db)) {
        // A backup carries text and whole numbers.
        for (const { dataType } of columns) expect(dataType).toMatch(/^(text|integer|bigint|int[48])$/i);
        if (dialect !== 'sqlite') continue;
        const key = await sql`select name from pragma_table_info(${name}) where pk > 0 order by pk`.execute(db);
        expect(key.rows.map((column) => column.name)).toEqual(TABLE_KEYS[name]);
      }
    });
  });

  it('are of one moment, while saves go on between their batches', async () => {
    const [source, target, file] = [await created(kind.create), await created(kind.create), await newFile()];
    const host = await opened(source);
    const scorer = visit(host);
    await scorer.call('saves.save', append('large', 0, ['"'.repeat(MAX_APPEND_BYTES / 2 - 4)]));
    const rows = Array.from({ length: MAX_BATCH_ROWS + 1 }, (_, n) => `('${'vV_-'[n % 4]}${n}', 0, 1, 0, 0)`);
    await loadSql(source, `insert into visitors values ${rows.join(', ')}`);
    const before = await contentsOf(source);

    const saves = [];
    const onProgress = () => saves.push(visit(host).call('saves.save', append('late', 0, [1])));
    await backUp(source.options, file, { onProgress });
    await Promise.all(saves);
    expect(saves.length).toBeGreaterThan(3);
    await restore(target.options, file);
    expect(await contentsOf(target)).toEqual(before);
  });

  it('leave an older store as it is, and migrate it as they are restored, even under a running server', async () => {
    const [source, target, file] = [await created(kind.create), await created(kind.create), await newFile()];
    await loadSql(source, SCHEMA_1);
    await backUp(source.options, file);
    expect(await withStore(source.options, ({ db }) => schemaVersion(db))).toBe(1);

    const owner = visit(await opened(target), { secret: 'fixture-secret' });
    expect(await owner.call('saves.read', { id: 'a' })).toBeNull();
    await restore(target.options, file);
    expect(await withStore(target.options, ({ db }) => schemaVersion(db))).toBe(MIGRATIONS.length);
    expect((await owner.call('saves.read', { id: 'a' })).events).toEqual(['QUIZ', 'JO', 'ZEBRA']);
    expect(await owner.call('tables.list', null)).toEqual([]);
  });

  it('change nothing when the store is not empty, a row is unsound or the restore is stopped', async () => {
    const [source, target, file] = [await created(kind.create), await created(kind.create), await newFile()];
    await evening(await opened(source));
    await backUp(source.options, file);
    const before = await contentsOf(source);
    await expect(restore(source.options, file)).rejects.toThrow('is not empty');
    expect(await contentsOf(source)).toEqual(before);

    const stopping = new AbortController();
    const onProgress = (stage) => stage === 'Restoring' && stopping.abort();
    await expect(restore(target.options, file, { signal: stopping.signal, onProgress })).rejects.toThrow('abort');
    const text = gunzipSync(readFileSync(file)).toString();
    for (const [edited, why] of [
      [text.replace(/\n\["[^"]+"/, '\n["nobody"'), /damaged: devices/],
      [text.replace(/(\n\["[^"]+"),\d+/, '$1,"soon"'), /damaged: a value in visitors/],
      [text.replace('"used_at_ms"', '"x); drop table y"'), /damaged: .* columns of visitors/],
      [text.replace('"tables":[', '"tables":[{"name":"x","columns":[],"rows":0},'), /damaged: .*not ours/],
    ]) {
      writeFileSync(file, gzipSync(edited));
      await expect(restore(target.options, file)).rejects.toThrow(why);
    }
    expect(await contentsOf(target)).toEqual({});
  });

  it('are not made of a store that is not there, or that a newer release wrote', async () => {
    const [database, file] = [await created(kind.create), await newFile()];
    await expect(backUp(database.options, file)).rejects.toThrow('there is no store');
    await loadSql(database, `${SCHEMA_1} update schema_version set version = 999;`);
    await expect(backUp(database.options, file)).rejects.toThrow('newer release');
    expect(readdirSync(join(file, '..'))).toEqual([]);
  });

  it('have stats beside them, by day', async () => {
    const database = await created(kind.create);
    const host = await opened(database);
    const todayMs = Date.UTC(2030, 0, 10, 23, 59);
    const clock = vi.spyOn(Date, 'now');
    onTestFinished(() => clock.mockRestore());
    const regular = visit(host);
    for (const daysAgo of [7, 6, 0]) {
      clock.mockReturnValue(todayMs - daysAgo * DAY_MS);
      await regular.call('saves.save', append(`game${daysAgo}`, 0, ['x'.repeat(5000)], 'game'));
    }
    await regular.call('saves.save', append('pad', 0, [1]));
    await startedTable([host, host]);

    const stats = await readStats(database.options, 7);
    expect(stats).toMatchObject({ visitors: 3, documents: { game: 3, pad: 1 }, tables: 1 });
    expect(stats.days).toEqual([
      { date: '2030-01-04', visitors: 1, documents: { game: 1 }, tables: 0, bytes: expect.closeTo(5200, -2.5) },
      { date: '2030-01-10', visitors: 3, documents: { game: 1, pad: 1 }, tables: 1, bytes: expect.closeTo(7000, -3.3) },
    ]);
  });
});

describe('the file', () => {
  async function backup() {
    const [source, file] = [await created(throwawaySqlite), await newFile()];
    await evening(await opened(source));
    await backUp(source.options, file);
    const dataDir = join(file, '..', 'new');
    const restoring = (contents) => {
      writeFileSync(file, contents);
      return restore({ dataDir }, file);
    };
    const packed = readFileSync(file);
    return { source, file, dataDir, restoring, packed, text: gunzipSync(packed).toString() };
  }

  it('is refused by its cause, before any store is made', async () => {
    const { source, restoring, packed, text, dataDir } = await backup();
    for (const [contents, why] of [
      ['', 'is empty'],
      ['#player1 a North\n', 'not a ScorePAD backup'],
      [gzipSync('{"some":"json"}\n'), 'not a ScorePAD backup'],
      [readFileSync(join(source.options.dataDir, 'scorepad.db')), 'is a SQLite database'],
      [text, 'has been unpacked'],
      [packed.subarray(0, -1), 'cut short'],
      [packed.subarray(0, 40), 'cut short'],
      [gzipSync(text.replace(/.*\n$/, '')), 'cut short'],
      [Buffer.concat([packed, packed]), 'more rows'],
      [gzipSync(text.replace(/\n\[/, '\n[1,')), 'row 1 of visitors'],
      [gzipSync(text.replace(/\n[^]*/, `\n${'x'.repeat(2 * MAX_LINE_CHARACTERS)}`)), 'longer than any row'],
      [gzipSync(text.replace('"format":1', '"format":2')), 'newer release'],
      [gzipSync(text.replace(/"schema":\d+/, '"schema":999')), 'newer release'],
    ]) {
      await expect(restoring(contents), why).rejects.toThrow(why);
    }
    expect(existsSync(dataDir)).toBe(false);
  });

  it('is refused wherever it is cut, and whichever byte is changed', async () => {
    const { restoring, packed, dataDir } = await backup();
    // gzip's first ten bytes hold a time and other things that nothing depends on.
    const somewhere = fc.integer({ min: 10, max: packed.length - 1 });
    const property = fc.asyncProperty(somewhere, async (at) => {
      await expect(restoring(packed.subarray(0, at))).rejects.toThrow(UpkeepError);
      await expect(restoring(packed.with(at, packed[at] ^ 0xff))).rejects.toThrow(UpkeepError);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
    expect(existsSync(dataDir)).toBe(false);
  });

  it('is read after an editor has given it a mark, CRLF and blank lines', async () => {
    const { source, restoring, text, dataDir } = await backup();
    await restoring(gzipSync(`\ufeff${text.replaceAll('\n', '\r\n\r\n').trimEnd()}`));
    expect(await contentsOf({ options: { dataDir } })).toEqual(await contentsOf(source));
  });

  it('is private, replaces only a backup, and is not left half written', async () => {
    const { source, file, packed } = await backup();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const stopping = new AbortController();
    const watching = { signal: stopping.signal, onProgress: () => stopping.abort() };
    await expect(backUp(source.options, file, watching)).rejects.toThrow('abort');
    expect([readdirSync(join(file, '..')), readFileSync(file)]).toEqual([['club.backup'], packed]);
    await backUp(source.options, file);
    expect(readFileSync(file)).not.toEqual(packed);

    const database = join(source.options.dataDir, 'scorepad.db');
    await expect(backUp(source.options, database)).rejects.toThrow('is not a backup');
    await expect(backUp(source.options, join(file, '..'))).rejects.toThrow('is not a backup');
    await expect(backUp(source.options, join(file, '..', 'no', 'such'))).rejects.toThrow('no such file or folder');
  });
});
