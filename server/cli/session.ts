/** The process that the gateway runs for each visitor, under a pseudo-terminal. session-loader.ts starts it. */
import { EXIT_LEFT, MIN_WAKE_MS, type Attach } from '../protocol/link.ts';
import type { ProgramMessage } from '../protocol/page.ts';
import type { Services } from '../services/contract.ts';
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
/** On a busy server a spare has been taken by now, and a rehearsal would only have cost time. */
const WARM_UP_AFTER_MS = 500;

export { warmUp };

let runtime: Runtime<ShellState> | undefined;
let isBorrowed = false;
let rehearsal: NodeJS.Timeout | undefined;

async function serveVisitor(attach: Attach, link: Link): Promise<void> {
  const { size, display, origin, utcOffsetMinutes, run, fresh } = attach;
  const toPage = (message: ProgramMessage): void => link.send({ type: 'page', message });
  let isOver = false;
  // What a finished visit left running must not ask in the name of the next.
  const services: Services = {
    call: (method, request) => (isOver ? new Promise(() => {}) : link.call(method, request)),
  };
  const mirror = attach.mirrored ? new Mirror(services, attach.memo !== undefined, toPage) : undefined;
  const environment: ShellEnvironment = {
    services: mirror ?? services,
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
  isBorrowed = attach.borrowed === true;
  const ending = await runtime.run(attach);
  isOver = true;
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
      if (!isBorrowed) return runtime?.sleep(instruction.inputBytes);
      // This came with `attach`, ahead of whatever the program does as it opens, such as telling what has happened.
      return runtime?.after(0, () => void setImmediate(() => runtime?.sleep(0)));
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
