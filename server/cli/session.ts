/** The process that the gateway runs for each visitor, under a pseudo-terminal. session-loader.ts starts it. */
import { EXIT_LEFT, type Attach } from '../protocol/link.ts';
import type { ProgramMessage } from '../protocol/page.ts';
import { InputFeed } from '../terminal/input/source.ts';
import { Runtime } from '../terminal/runtime.ts';
import { installed } from '../words/installed.ts';
import { atFullSpeed, tidySoon } from './frugal.ts';
import { Link, type Instruction } from './link.ts';
import { Mirror } from './mirror.ts';
import { loadProgram } from './programs.ts';
import type { ShellEnvironment, ShellState } from './shell/runner.ts';
import { Shell } from './shell/shell.ts';
import { warmUp } from './warm-up.ts';

/** Any status but `EXIT_LEFT` makes the gateway resume the visitor in a new process. */
const EXIT_INTERRUPTED = 75;
/** A running clock is worth a process now and then, but not one every second. */
const MIN_WAKE_MS = 10_000;
/** A process that was started for somebody has been given them by now, and has no use for a rehearsal. */
const WARM_UP_AFTER_MS = 30;

export { warmUp };

let runtime: Runtime<ShellState> | undefined;
let rehearsal: NodeJS.Timeout | undefined;

async function serveVisitor(attach: Attach, link: Link): Promise<void> {
  const { size, display, origin, utcOffsetMinutes, run, fresh } = attach;
  const toPage = (message: ProgramMessage): void => link.send({ type: 'page', message });
  const mirror = attach.mirrored ? new Mirror(link, attach.memo !== undefined, toPage) : undefined;
  const environment: ShellEnvironment = {
    services: mirror ?? link,
    load: loadProgram,
    wordData: installed,
    atFullSpeed,
    files: undefined,
    origin,
    utcOffsetMinutes,
    options: {},
    nowMs: Date.now,
    random: Math.random,
  };
  runtime = new Runtime(new Shell(environment, { run, fresh }), {
    kind: 'page',
    colourLevel: 3,
    size,
    display,
    input: attach.borrowed ? new InputFeed() : process.stdin,
    // `performance` would load nine more of Node's modules.
    nowMs: () => 1000 * process.uptime(),
    write(bytes) {
      process.stdout.write(bytes);
      tidySoon();
    },
    toPage,
    onStanding: mirror && ((serial, memo) => mirror.report(serial, memo)),
    onCheckpoint: (inputBytes, checkpoint) => link.send({ type: 'checkpoint', inputBytes, checkpoint }),
  });
  const ending = await runtime.run(attach);
  if (ending.type === 'asleep') {
    const wake = ending.tickMs === undefined ? {} : { wakeInMs: Math.max(ending.tickMs, MIN_WAKE_MS) };
    link.send({ type: 'memo', memo: ending.memo, ...wake });
    if (attach.borrowed) {
      runtime = undefined;
      return;
    }
  }
  await link.drain();
  process.exit(ending.type === 'stopped' ? EXIT_INTERRUPTED : EXIT_LEFT);
}

function obey(instruction: Instruction, link: Link): void {
  switch (instruction.type) {
    case 'attach':
      clearTimeout(rehearsal);
      return void serveVisitor(instruction, link);
    case 'resize':
      return runtime?.resize(instruction.size);
    case 'display':
      return runtime?.setDisplay(instruction.display);
    case 'file':
      return runtime?.post({ type: 'file', name: instruction.name, bytes: Buffer.from(instruction.data, 'base64') });
    case 'notice':
      return runtime?.post({ type: 'notice', topic: instruction.topic });
    case 'sleep':
      return runtime?.sleep(instruction.inputBytes);
  }
}

/** Says hello to the gateway, and serves whoever it sends. */
export function start(path: string, token: string): void {
  // Raw mode also turns Ctrl-C, Ctrl-Z and Ctrl-\ into ordinary bytes.
  process.stdin.setRawMode(true);
  process.stdout.write('');
  process.on('SIGTERM', () => (runtime ? runtime.stop() : process.exit(EXIT_INTERRUPTED)));
  const link: Link = new Link(
    path,
    (instruction) => obey(instruction, link),
    () => process.exit(EXIT_INTERRUPTED),
  );
  link.send({ type: 'hello', token });
  rehearsal = setTimeout(() => void warmUp(), WARM_UP_AFTER_MS);
}
