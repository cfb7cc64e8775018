import { setTimeout as pause } from 'node:timers/promises';
import type { BuiltServer } from './built-server.ts';
import { childrenOf, isAlive } from './processes.ts';
import type { Visitor } from './visitor.ts';

/** QI scores 11, and a whole entry on one line is stored in one step. */
const ENTRY = 'qi x1';
const ENTRY_SCORE = 11;
const LONGEST_ROUND_MS = 60;
const ORPHAN_PATIENCE_MS = 10_000;

export interface Tally {
  /** Entries whose total reached the visitor. */
  shown: number;
  /** Shown, and then missing after a kill. */
  lost: number;
  /** Stored more often than they were typed. */
  doubled: number;
  /** Processes that outlived a killed server. */
  orphans: number;
}

function entriesOnScreen(visitor: Visitor): number {
  const totals = [...visitor.text.matchAll(/Total score: (\d+)\s/g)].map(([, total]) => Number(total));
  return Math.max(0, ...totals) / ENTRY_SCORE;
}

function killProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It had already gone.
  }
}

async function countOrphans(pids: number[]): Promise<number> {
  const untilMs = performance.now() + ORPHAN_PATIENCE_MS;
  while (pids.some(isAlive) && performance.now() < untilMs) await pause(5);
  return pids.filter(isAlive).length;
}

/**
 * One visitor enters words without pause while the server and its processes are killed by turns. After each kill,
 * the total must hold every entry that was shown, and at most the one that was on its way.
 */
export async function killTrial(server: BuiltServer, kills: number, random: () => number): Promise<Tally> {
  const tally: Tally = { shown: 0, lost: 0, doubled: 0, orphans: 0 };
  let visitor = await server.visitPad();
  const { cookie } = visitor;
  let stored = 0;

  for (let kill = 0; kill < kills; kill++) {
    const typist = visitor;
    let typed = stored;
    let typing = true;
    const enterOne = (): Promise<string> => typist.enter(ENTRY, `Total score: ${++typed * ENTRY_SCORE}`);
    const typeOn = async (): Promise<void> => {
      while (typing) await enterOne();
    };
    // However slow the machine, every kill has a shown entry to lose.
    await enterOne();
    // The wait for the last answer ends with the socket.
    const stopped = typeOn().catch(() => {});
    await pause(random() * LONGEST_ROUND_MS);
    typing = false;

    const children = childrenOf(server.pid);
    if (kill % 2 === 0) {
      await server.stop('SIGKILL');
      tally.orphans += await countOrphans(children);
      await server.start();
    } else {
      typist.skip();
      await typist.hears({ type: 'status', state: 'live' });
      children.forEach(killProcess);
      await typist.hears({ type: 'status', state: 'live' });
      await typist.leave();
    }
    await stopped;
    const shown = Math.max(stored, entriesOnScreen(typist));
    tally.shown += shown - stored;

    // One more entry reads the total, whatever a resumed screen chooses to show.
    visitor = await server.visit({ cookie });
    await visitor.enter(ENTRY, /QI is valid[^]*Total score: \d+\s/);
    stored = entriesOnScreen(visitor);
    tally.lost += Math.max(0, shown - (stored - 1));
    tally.doubled += Math.max(0, stored - 1 - typed);
  }
  await visitor.leave();
  return tally;
}
