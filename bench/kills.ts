/** A hundred SIGKILLs on each store, half of the server and half of its processes, while words are being entered. */
import { killTrial } from '../server/gateway/testing/kill-trial.ts';
import { TEST_DATABASE_URL, throwawayPostgres, throwawaySqlite } from '../server/store/testing/databases.ts';
import { lacksProc, withServer } from './served.ts';
import { seededRandom, type Suite } from './suite.ts';

const KILLS = 100;

export const run: Suite['run'] = async (report) => {
  if (lacksProc()) return;
  const stores = { SQLite: throwawaySqlite, ...(TEST_DATABASE_URL && { PostgreSQL: throwawayPostgres }) };
  for (const [store, create] of Object.entries(stores)) {
    const database = await create();
    try {
      const tally = await withServer(database.env, (server) => killTrial(server, KILLS, seededRandom(1)));
      report({ name: `${store}: entries shown over ${KILLS} kills`, value: tally.shown, unit: '' });
      report({ name: '  lost', value: tally.lost, unit: '', atMost: 0 });
      report({ name: '  doubled', value: tally.doubled, unit: '', atMost: 0 });
      report({ name: '  processes that outlived the server', value: tally.orphans, unit: '', atMost: 0 });
    } finally {
      await database.remove();
    }
  }
  if (!TEST_DATABASE_URL) console.log('  PostgreSQL was skipped, because TEST_DATABASE_URL is not set.');
};
