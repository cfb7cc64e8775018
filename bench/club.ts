/** Fifty tables of three, each player on a socket of their own. The mover asks for a hint, and types it a key at a time. */
import { setTimeout as pause } from 'node:timers/promises';
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { hintedMove, MY_TURN, promptOf } from './hints.ts';
import { measured, onBothBuilds, reportSpread } from './load.ts';
import { every, gather, TURN_GAP_MS, typeLine } from './people.ts';
import { seededRandom, timeMs, type Suite } from './suite.ts';

const TABLES = 50;
const PLAYING_MS = 45_000;
const PATIENCE_MS = 45_000;
const LOOK_EVERY_MS = 10;

/** The player, other than the last, whose screen asks for a move. */
async function nextMover(players: readonly Visitor[], last?: Visitor): Promise<Visitor> {
  for (const untilMs = performance.now() + PATIENCE_MS; performance.now() < untilMs; await pause(LOOK_EVERY_MS)) {
    const mover = players.find((player) => player !== last && promptOf(player) === MY_TURN);
    if (mover) return mover;
  }
  throw new Error(`Nobody was asked to move. The prompts are: ${players.map(promptOf).join(' | ')}`);
}

async function seatTable(server: BuiltServer): Promise<Visitor[]> {
  const host = await server.visit({ query: 'run=play' });
  // Play online, a name, the usual rules, and a third seat.
  const code = (await host.enter('3\rNorth\r\r3', /\/t\/\w{12}/)).slice(-12);
  const players = [host];
  for (const name of ['South', 'East']) {
    const guest = await server.visit({ query: `run=join+${code}` });
    await guest.sees('Your name');
    guest.type(`${name}\r`);
    await host.sees(name);
    players.push(guest);
  }
  host.type('1\r');
  await nextMover(players);
  return players;
}

export const run: Suite['run'] = (report) =>
  onBothBuilds(report, async (server, report) => {
    const tables = await gather(TABLES, () => seatTable(server));
    const random = seededRandom(1);
    const [echoes, delays]: [number[], number[]] = [[], []];
    async function playTurn(players: readonly Visitor[]): Promise<void> {
      const mover = await nextMover(players);
      mover.skip();
      const move = await hintedMove(mover);
      await typeLine(mover, move.replaceAll(/[a-z](?<!^\/.*)/g, '$&*').toUpperCase(), random, echoes);
      mover.type('\r');
      delays.push(await timeMs(() => nextMover(players, mover)));
    }
    const playing = (): Promise<void>[] =>
      tables.map((players) => every(TURN_GAP_MS, PLAYING_MS, random, () => playTurn(players)));
    await measured(server, report, () => Promise.all(playing()), { cores: 0.5 });
    reportSpread(report, 'Key echo', echoes);
    reportSpread(report, "Enter to the next player's prompt", delays);
  });
