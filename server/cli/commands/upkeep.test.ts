import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BuiltServer } from '../../gateway/testing/built-server.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { scorepad } from './testing/run.ts';

function serve(env?: Record<string, string>) {
  const server = new BuiltServer(env);
  onTestFinished(() => server.dispose());
  return server.start();
}

describeEachStore('a move from a running server', (kind) => {
  test('brings a cookie back to its pad', async () => {
    const old = await serve();
    const visitor = await old.visitPad();
    await visitor.enter('qi x1', 'Total score: 11');
    const file = join(old.folder, 'my club.backup');
    const backup = scorepad(['backup', file], { env: { DATA_DIR: old.folder, DATABASE_URL: ' ' } });
    expect(backup.stdout).toMatch(/^Backed up 1 visitor, 1 document and 0 tables from .*scorepad.db to .* \(1 KB\)\n$/);

    const database = await kind.create();
    onTestFinished(() => database.remove());
    const { env } = database;
    expect(scorepad(['restore', file], { env }).stdout).toMatch(/^Restored 1 visitor/);
    const again = scorepad(['restore', file], { env });
    expect([again.status, again.stderr]).toEqual([2, expect.stringMatching(/^error: .* is not empty\..*\n$/)]);
    await (await (await serve(env)).visit({ cookie: visitor.cookie })).enter('za x1', 'Total score: 22');

    expect(scorepad(['stats'], { env }).stdout).toMatch(/\nAll time +1 +0 +0 +1 +\d+ KB\n$/);
    const stats = JSON.parse(scorepad(['stats', '--json'], { env }).stdout);
    expect(stats).toMatchObject({ visitors: 1, games: 0, documents: { pad: 1 } });
    expect(stats.days.at(-1)).toMatchObject({ visitors: 1, games: 0 });
  });
});

test.each([[['backup', 'unwritten']], [['stats']]])('%j names a database that is not one', (args) => {
  const { status, stderr } = scorepad(args, { env: { DATABASE_URL: 'mysql://u:hunter2@localhost/d' } });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: DATABASE_URL must(?!.*hunter2)/)]);
});
