/** The process that the gateway runs for each visitor, under a pseudo-terminal. */
import { EXIT_LEFT, LINK_PATH_VARIABLE, LINK_TOKEN_VARIABLE, type Attach } from '../protocol/link.ts';
import { Runtime } from '../terminal/runtime.ts';
import { installed } from '../words/installed.ts';
import { atFullSpeed, beFrugal, tidySoon } from './frugal.ts';
import { Link, type Instruction } from './link.ts';
import type { Environment } from './shell/environment.ts';
import type { ShellState } from './shell/runner.ts';
import { Shell } from './shell/shell.ts';
import { warmUp } from './warm-up.ts';

/** Any status but `EXIT_LEFT` makes the gateway resume the visitor in a new process. */
const EXIT_INTERRUPTED = 75;
/** A running clock is worth a process now and then, but not one every second. */
const MIN_WAKE_MS = 10_000;

let runtime: Runtime<ShellState> | undefined;

async function serveVisitor(attach: Attach, link: Link): Promise<void> {
  const { size, display, origin, utcOffsetMinutes, run, fresh } = attach;
  const environment: Environment = {
    services: link,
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
    input: process.stdin,
    write(bytes) {
      process.stdout.write(bytes);
      tidySoon();
    },
    toPage: (message) => link.send({ type: 'page', message }),
    onCheckpoint: (inputBytes, checkpoint) => link.send({ type: 'checkpoint', inputBytes, checkpoint }),
  });
  const ending = await runtime.run(attach);
  if (ending.type === 'asleep') {
    const wake = ending.tickMs === undefined ? {} : { wakeInMs: Math.max(ending.tickMs, MIN_WAKE_MS) };
    link.send({ type: 'memo', memo: ending.memo, ...wake });
  }
  await link.drain();
  process.exit(ending.type === 'stopped' ? EXIT_INTERRUPTED : EXIT_LEFT);
}

function obey(instruction: Instruction, link: Link): void {
  switch (instruction.type) {
    case 'attach':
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

async function main(): Promise<void> {
  const path = process.env[LINK_PATH_VARIABLE];
  const token = process.env[LINK_TOKEN_VARIABLE];
  if (path === undefined || token === undefined) throw new Error('This file is run by the gateway. Run "scorepad".');
  // Raw mode also turns Ctrl-C, Ctrl-Z and Ctrl-\ into ordinary bytes.
  process.stdin.setRawMode(true);
  process.stdout.write('');
  process.on('SIGTERM', () => (runtime ? runtime.stop() : process.exit(EXIT_INTERRUPTED)));
  beFrugal();
  await warmUp();
  const link: Link = new Link(
    path,
    (instruction) => obey(instruction, link),
    () => process.exit(EXIT_INTERRUPTED),
  );
  link.send({ type: 'hello', token });
}

void main();
