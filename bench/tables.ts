/**
 * 200 tables of three people, seated alternately at two service hosts on one PostgreSQL. A play is delivered when
 * another seat has had its notice and fetched a view that shows it. Both hosts and the players share this one thread,
 * which two gateways would not, so the figures err on the slow side. With no TEST_DATABASE_URL it is one host on SQLite.
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection, ServiceHost } from '../server/services/contract.ts';
import { openServices } from '../server/services/host.ts';
import type { TableUpdate } from '../server/services/tables/updates.ts';
import { OPEN, optionsWith, person } from '../server/services/tables/testing/players.ts';
import { TEST_DATABASE_URL, throwawayPostgres, throwawaySqlite } from '../server/store/testing/databases.ts';
import { median, percentile, seededRandom, timeMs, type Suite } from './suite.ts';

const TABLES = 200;
const SEATS = 3;
/** Each table plays this often, some ten times as fast as people do. */
const TURN_MS = 4_000;
const ROUNDS = 5;
/** A play that has not reached a seat by then counts as lost. */
const PATIENCE_MS = 20_000;

interface Player {
  readonly connection: Connection;
  view: TableUpdate | null;
  wakings: number;
  onView: () => void;
}

function connect(host: ServiceHost): Player {
  async function look(): Promise<void> {
    player.wakings += 1;
    player.view = await player.connection.call('tables.view', { code: player.view?.code ?? '' });
    player.onView();
  }
  const connection = host.connect({
    secret: randomUUID(),
    tab: '',
    address: randomUUID(),
    onNotice: ({ wakes }) => void (wakes && look()),
  });
  const player: Player = { connection, view: null, wakings: 0, onView: () => {} };
  return player;
}

function sees(player: Player, test: (view: TableUpdate) => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    player.onView = (): void => {
      if (!player.view || !test(player.view)) return;
      clearTimeout(timer);
      resolve(true);
    };
    player.onView();
  });
}

async function seatTable(hosts: readonly ServiceHost[], index: number): Promise<Player[]> {
  const players = Array.from({ length: SEATS }, (_, seat) => connect(hosts[(index + seat) % hosts.length]!));
  const [host, ...guests] = players as [Player, ...Player[]];
  // Under a challenge rule any letters may be played, so the players need not search.
  const options = optionsWith({ rules: { challenge: 'single' } });
  host.view = await host.connection.call('tables.create', {
    seats: [person('Host'), ...guests.map(() => OPEN)],
    options,
  });
  const { code } = host.view;
  for (const [seat, guest] of guests.entries()) {
    guest.view = await guest.connection.call('tables.join', { code, name: `Guest ${seat}` });
  }
  await host.connection.call('tables.lobby', { code, action: { type: 'start' } });
  for (const player of players) player.view = await player.connection.call('tables.view', { code });
  return players;
}

/** Lays four tiles alongside the last play. Gives each other seat's wait, which is infinite for a play lost. */
async function playTurn(players: readonly Player[], turn: number): Promise<number[]> {
  const mover = players.find(({ view }) => view?.game?.mine[0]?.may.move);
  const own = mover?.view?.game?.mine[0];
  if (!mover?.view || !own) return [Infinity];
  const tiles = own.rack.slice(0, 4).replaceAll('?', 'e');
  const placement = { row: turn < 8 ? 7 + turn : 14 - turn, col: 7, across: true, tiles };
  const startMs = performance.now();
  const waits = players
    .filter((player) => player !== mover)
    .map(async (player) =>
      (await sees(player, ({ game }) => game?.sheet.length === turn + 1)) ? performance.now() - startMs : Infinity,
    );
  const request = { code: mover.view.code, seat: own.seat, version: own.version };
  mover.view = await mover.connection.call('tables.command', { ...request, command: { type: 'play', placement } });
  return Promise.all(waits);
}

export const run: Suite['run'] = async (report) => {
  const database = await (TEST_DATABASE_URL ? throwawayPostgres() : throwawaySqlite());
  const hosts = [await openServices(database.options)];
  if (TEST_DATABASE_URL) hosts.push(await openServices(database.options));
  try {
    report({
      name: TEST_DATABASE_URL ? 'Hosts on PostgreSQL' : 'Hosts on SQLite (no TEST_DATABASE_URL)',
      value: hosts.length,
      unit: '',
    });
    const tables: Player[][] = [];
    while (tables.length < TABLES) tables.push(await seatTable(hosts, tables.length));
    await sleep(500);
    for (const player of tables.flat()) player.wakings = 0;

    const random = seededRandom(1);
    const waitsMs: number[] = [];
    const cpuBefore = process.cpuUsage();
    await Promise.all(
      tables.map(async (players) => {
        const startMs = performance.now();
        for (let turn = 0; turn < ROUNDS; turn++) {
          await sleep(Math.max(0, startMs + (turn + random()) * TURN_MS - performance.now()));
          waitsMs.push(...(await playTurn(players, turn)));
        }
      }),
    );
    const { user, system } = process.cpuUsage(cpuBefore);
    report({
      name: `${TABLES} tables, a play every ${TURN_MS / 1000} s each: delivery, median`,
      value: median(waitsMs),
      unit: 'ms',
    });
    report({ name: 'Delivery, p99', value: percentile(waitsMs, 99), unit: 'ms', atMost: 50 });
    report({
      name: "The hosts' CPU time for a play and its three views",
      value: (user + system) / 1000 / (TABLES * ROUNDS),
      unit: 'ms',
    });

    async function playOn(players: Player[]): Promise<void> {
      for (let turn = ROUNDS; turn < 2 * ROUNDS; turn++) waitsMs.push(...(await playTurn(players, turn)));
    }
    const flatOutMs = await timeMs(() => Promise.all(tables.map(playOn)));
    report({ name: 'Plays a second, flat out', value: (TABLES * ROUNDS * 1000) / flatOutMs, unit: '' });

    const plays = TABLES * 2 * ROUNDS;
    const lost = plays * (SEATS - 1) - waitsMs.filter(Number.isFinite).length;
    const extraNotices = tables.flat().reduce((sum, { wakings }) => sum + wakings, 0) - plays * (SEATS - 1);
    const extraRows = tables.flat().filter(({ view }) => (view?.game?.sheet.length ?? 0) > 2 * ROUNDS).length;
    report({ name: `Deliveries lost, of ${plays * (SEATS - 1)}`, value: lost, unit: '', atMost: 0 });
    report({ name: 'Plays or notices doubled', value: Math.max(0, extraNotices) + extraRows, unit: '', atMost: 0 });
    for (const { connection } of tables.flat()) connection.close();
  } finally {
    for (const host of hosts) await host.close();
    await database.remove();
  }
};
