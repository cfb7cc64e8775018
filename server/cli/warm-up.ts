import { DEFAULT_DISPLAY } from '../protocol/page.ts';
import type { Services } from '../services/contract.ts';
import { InputFeed } from '../terminal/input/source.ts';
import { Runtime } from '../terminal/runtime.ts';
import { installed } from '../words/installed.ts';
import { loadProgram } from './programs.ts';
import { Shell } from './shell/shell.ts';

/** Every request of the rehearsal is answered as `saves.place` answers a newcomer, and nothing is kept. */
const NO_SERVICES: Services = { call: () => Promise.resolve({ place: null, list: null } as never) };

/**
 * Rehearses the pad's dialogue unseen, while the process is still a spare. A function's first call is its slowest, and
 * would otherwise be most of the wait for a visitor's first prompt and first verdict. What runs here is what is cached.
 */
export async function warmUp(): Promise<void> {
  const input = new InputFeed();
  const environment = {
    services: NO_SERVICES,
    load: loadProgram,
    wordData: installed,
    files: undefined,
    origin: undefined,
    utcOffsetMinutes: 0,
    options: {},
    nowMs: Date.now,
    random: Math.random,
  };
  const runtime = new Runtime(new Shell(environment, { run: undefined, fresh: false }), {
    kind: 'page',
    colourLevel: 3,
    size: { cols: 40, rows: 24 },
    display: DEFAULT_DISPLAY,
    input,
    nowMs: Date.now,
    write: () => undefined,
    toPage: () => undefined,
  });
  input.write('1\rw2arm*ing\r2\r2\r');
  input.end();
  await runtime.run();
}
