/** `scorepad backup` and `restore` on a large store: SQLite to SQLite, and with TEST_DATABASE_URL by way of PostgreSQL. */
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../server/paths.ts';
import { openServices } from '../server/services/host.ts';
import { loadSql, TEST_DATABASE_URL, throwawayPostgres, throwawaySqlite } from '../server/store/testing/databases.ts';
import type { TestDatabase } from '../server/store/testing/databases.ts';
import { timeMs, type Suite } from './suite.ts';

const MB = 2 ** 20;
const VISITORS = 5_000;
const GAMES_EACH = 10;
const TURNS_EACH = 25;
/** Rows of the greatest size are what could break the bound on memory. */
const LARGEST_IMPORTS = 30;

/** Has the command print its own peak resident memory, in KB, as it ends. */
const REPORT_PEAK = `--import=data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))`;

const upTo = (name: string, count: number): string =>
  `${name}(n) as (select 0 union all select n + 1 from ${name} where n + 1 < ${count})`;

async function fill(database: TestDatabase): Promise<void> {
  const host = await openServices(database.options);
  for (let count = 0; count < LARGEST_IMPORTS; count++) {
    const importer = host.connect({ secret: `importer ${count}`, tab: '', address: '', onNotice() {} });
    const events = [randomBytes(2.5 * MB).toString('base64')];
    const append = { id: 'a', kind: 'game', after: 0, events, summary: { title: '', detail: '' } };
    await importer.call('saves.save', { append });
  }
  await host.close();
  await loadSql(
    database,
    `with recursive ${upTo('v', VISITORS)} insert into visitors select hex(randomblob(8)), 0, 0, 0, 0 from v;
    insert into devices select hex(randomblob(22)), id from visitors where clock = 0;
    with recursive ${upTo('g', GAMES_EACH)} insert into documents
      select id, 'game.' || n, 'game', '{"title":"North v South"}', 0, 0, 0, 0, 0, 0 from visitors, g where clock = 0;
    with recursive ${upTo('t', TURNS_EACH)} insert into appends
      select visitor_id, id, n, json_array(json_object('type', 'play', 'note', hex(randomblob(60))))
      from documents cross join t where clock = 0;`,
  );
}

export const run: Suite['run'] = async (report) => {
  async function measure(name: string, args: string[], { env }: TestDatabase): Promise<void> {
    let output = '';
    const command = [REPORT_PEAK, packagePath('dist', 'scorepad.js'), ...args];
    const ms = await timeMs(
      () => (output = execFileSync(process.execPath, command, { env, stdio: 'pipe' }).toString()),
    );
    report({ name, value: ms / 1000, unit: 's' });
    report({ name: '  peak resident memory', value: Number(/\d+\n$/.exec(output)) / 1024, unit: 'MB', atMost: 256 });
  }

  const [source, target] = [await throwawaySqlite(), await throwawaySqlite()];
  const postgres = TEST_DATABASE_URL ? await throwawayPostgres() : undefined;
  const inSource = (name: string): string => join(source.options.dataDir!, name);
  try {
    await fill(source);
    report({ name: 'The SQLite store', value: statSync(inSource('scorepad.db')).size / MB, unit: 'MB' });
    await measure('Backing up SQLite', ['backup', inSource('backup')], source);
    report({ name: '  the file', value: statSync(inSource('backup')).size / MB, unit: 'MB' });
    await measure('Restoring into SQLite', ['restore', inSource('backup')], target);
    if (!postgres) return;
    await measure('Restoring into PostgreSQL', ['restore', inSource('backup')], postgres);
    await measure('Backing up PostgreSQL', ['backup', inSource('backup')], postgres);
    await measure('Stats on PostgreSQL, which measures it', ['stats'], postgres);
  } finally {
    for (const database of [source, target, postgres]) await database?.remove();
  }
};
