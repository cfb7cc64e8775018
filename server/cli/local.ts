/** `scorepad` alone in a terminal: the same screens, with the services called directly. */
import chalk, { type ColorSupportLevel } from 'chalk';
import { DEFAULT_DISPLAY, TURNS_TOPIC, type ProgramMessage, type Size } from '../protocol/page.ts';
import { openServices } from '../services/host.ts';
import { Runtime } from '../terminal/runtime.ts';
import { installed } from '../words/installed.ts';
import { localFiles } from './local-files.ts';
import { loadProgram } from './programs.ts';
import { DEFAULT_PROGRAM } from './shell/catalogue.ts';
import type { ShellEnvironment } from './shell/runner.ts';
import { Shell } from './shell/shell.ts';

export interface LocalOptions {
  readonly program?: string | undefined;
  /** A word list's id. */
  readonly list?: string | undefined;
  readonly words?: string | undefined;
  readonly fresh?: boolean | undefined;
}

/** The data folder is the user's own, so one name serves. No cookie can hold it: the gateway checks their form. */
const LOCAL_SECRET = 'the local user';

function terminalSize(): Size {
  return { cols: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

function colourLevel(interactive: boolean): ColorSupportLevel {
  if (!interactive || process.env['NO_COLOR'] || process.env['TERM'] === 'dumb') return 0;
  return chalk.level === 0 && process.env['FORCE_COLOR'] === undefined ? 1 : chalk.level;
}

/** What a real terminal can do of a page's work: take text to the clipboard, and ring. */
function actAsPage(message: ProgramMessage): void {
  if (message.type === 'copy') process.stdout.write(`\x1b]52;c;${Buffer.from(message.text).toString('base64')}\x07`);
  if (message.type === 'notify') process.stdout.write('\x07');
}

export async function runLocal({ program = DEFAULT_PROGRAM, list, words, fresh = false }: LocalOptions): Promise<void> {
  const { stdin, stdout, env } = process;
  const interactive = stdin.isTTY && stdout.isTTY;
  // Before the slow part of starting, so that the terminal does not echo what is typed ahead.
  if (interactive) stdin.setRawMode(true);
  const host = await openServices({ dataDir: env['DATA_DIR'] || undefined });
  const services = host.connect({
    secret: LOCAL_SECRET,
    tab: interactive ? 'terminal' : 'script',
    address: 'local',
    onNotice: ({ topic }) => runtime.post({ type: 'notice', topic }),
  });
  const environment: ShellEnvironment = {
    services,
    load: loadProgram,
    wordData: installed,
    files: localFiles,
    origin: undefined,
    utcOffsetMinutes: -new Date().getTimezoneOffset(),
    options: { list, words },
    nowMs: Date.now,
    random: Math.random,
  };
  const run = program === DEFAULT_PROGRAM && list ? `${program} ${list}` : program;
  // A script answers questions that it cannot see, so it must always start from the first.
  const runtime = new Runtime(new Shell(environment, { run, fresh: fresh || !stdin.isTTY }), {
    kind: interactive ? 'tty' : 'pipe',
    colourLevel: colourLevel(interactive),
    size: terminalSize(),
    display: { ...DEFAULT_DISPLAY, reader: Boolean(env['SCOREPAD_READER']) || env['TERM'] === 'dumb' },
    input: stdin,
    write: (bytes) => stdout.write(bytes),
    toPage: interactive ? actAsPage : () => undefined,
  });
  if (interactive) runtime.post({ type: 'notice', topic: TURNS_TOPIC });
  stdout.on('resize', () => runtime.resize(terminalSize()));
  for (const signal of ['SIGTERM', 'SIGINT'] as const) process.once(signal, () => runtime.stop());
  try {
    await runtime.run();
  } finally {
    if (interactive) stdin.setRawMode(false);
    stdin.destroy();
    services.close();
    await host.close();
  }
}
