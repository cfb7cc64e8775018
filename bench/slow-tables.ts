/** A live game's moves beside 10,000 slow games that nobody has open, and the same on a store with none, by turns. */
import { randomUUID } from 'node:crypto';
import { createHook } from 'node:async_hooks';
import { openServices } from '../server/services/host.ts';
import { newCode } from '../server/services/codes/code.ts';
import type { ServiceHost } from '../server/services/contract.ts';
import { openTable, takeSeat } from '../server/services/tables/referee/lobby.ts';
import { append, worldNow } from '../server/services/tables/storage.ts';
import { OPEN, optionsWith, person, sitter, type Sitter } from '../server/services/tables/testing/players.ts';
import { openStore, type Store } from '../server/store/store.ts';
import { insertTable } from '../server/store/tables.ts';
import { TEST_DATABASE_URL, throwawayPostgres, throwawaySqlite } from '../server/store/testing/databases.ts';
import { lockOrCreateVisitor } from '../server/store/visitors.ts';
import { median, timeMs, type Suite } from './suite.ts';

const IDLE_TABLES = 10_000;
const AT_ONCE = 100;
const GAMES = 30;
const MOVES = 40;

async function addIdleTables(store: Store): Promise<void> {
  const { random } = worldNow();
  const opening = openTable([person('North'), OPEN], optionsWith({ turnDays: 3 }), random);
  await store.write(async (writing) => {
    const newcomer = async (): Promise<{ requester: null; visitorId: string }> => ({
      requester: null,
      visitorId: (await lockOrCreateVisitor(writing.db, randomUUID())).id,
    });
    for (let count = 0; count < AT_ONCE; count++) {
      const stored = { code: newCode(), rewrites: 0 };
      await insertTable(writing.db, stored.code, Date.now());
      const entries = [...opening, { type: 'autoStart', isOn: true } as const];
      const table = await append(writing, { ...stored, table: undefined }, entries, await newcomer());
      await append(writing, { ...stored, table }, takeSeat(table, [], 'South', random), await newcomer());
    }
  });
}

/** Each call makes one move, and gives the time until the next player has the board and their list of turns. */
async function liveGame(host: ServiceHost): Promise<() => Promise<number>> {
  const [north, south] = [sitter(host), sitter(host)];
  const { code } = await north.call('tables.create', { seats: [person('North'), OPEN], options: optionsWith() });
  await south.call('tables.join', { code, name: 'South' });
  const { game } = await north.call('tables.lobby', { code, action: { type: 'start' } });
  let [mover, other]: [Sitter, Sitter] = game?.turn === 0 ? [north, south] : [south, north];
  return () =>
    timeMs(async () => {
      await mover.send(code, (seen) => ({ type: 'exchange', tiles: seen.game?.mine[0]?.rack.slice(0, 2) ?? '' }));
      await Promise.all([other.view(code), other.call('tables.turns', null)]);
      [mover, other] = [other, mover];
    });
}

async function openCountingTimers(options: Parameters<typeof openServices>[0]): Promise<[ServiceHost, number]> {
  let timers = 0;
  const hook = createHook({ init: (_, type) => void (timers += Number(type === 'Timeout')) }).enable();
  const host = await openServices({ ...options, push: {} });
  hook.disable();
  return [host, timers];
}

export const run: Suite['run'] = async (report) => {
  const create = TEST_DATABASE_URL ? throwawayPostgres : throwawaySqlite;
  const [empty, busy] = [await create(), await create()];
  const store = await openStore(busy.options);
  for (let count = 0; count < IDLE_TABLES; count += AT_ONCE) await addIdleTables(store);
  await Promise.all([store, await openStore(empty.options)].map((each) => each.close()));
  const [[alone, fewTimers], [beside, timers]] = [
    await openCountingTimers(empty.options),
    await openCountingTimers(busy.options),
  ];
  try {
    const [aloneMs, besideMs]: [number[], number[]] = [[], []];
    for (let game = 0; game < GAMES; game++) {
      const [moveAlone, moveBeside] = [await liveGame(alone), await liveGame(beside)];
      for (let move = 0; move < MOVES; move++) {
        aloneMs.push(await moveAlone());
        besideMs.push(await moveBeside());
      }
    }
    report({ name: `A live move on ${store.name}, median`, value: median(aloneMs), unit: 'ms' });
    report({
      name: `  beside ${IDLE_TABLES} slow tables`,
      value: median(besideMs) / median(aloneMs),
      unit: '×',
      atMost: 1.1,
    });
    report({ name: 'Timers that they add to a start', value: timers - fewTimers, unit: '', atMost: 0 });
  } finally {
    await Promise.all([alone.close(), beside.close()]);
    await Promise.all([empty.remove(), busy.remove()]);
  }
};
