/** Whole hosted games against the computer, each word typed a key at a time so that Casual must find its places. */
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import type { Message, Visitor } from '../server/gateway/testing/visitor.ts';
import { echoMs, lacksProc, withServer } from './served.ts';
import { median, percentile, timeMs, type Suite } from './suite.ts';

const GAMES = [
  { screen: '40×20', size: 'cols=40&rows=20&touch=1', level: 'casual', answerMs: 1000 },
  { screen: '80×24', size: 'cols=80&rows=24', level: 'club', answerMs: 1000 },
  { screen: '120×40', size: 'cols=120&rows=40', level: 'expert', answerMs: 3000 },
];
/** About the fastest that anyone types, and time for the rest of a redraw to arrive. */
const KEY_GAP_MS = 15;
/** A quicker player would make more requests than a person does, and be put in the gateway's slow lane. */
const TURN_GAP_MS = 1000;
const CLEAR_LINE = '\x15';
const MY_TURN = 'Your word:';
const FINISHED = 'Choose 1-5:';

/** Types, and waits for the first message from then on that is wanted. */
async function ask(visitor: Visitor, keys: string, isWanted: (message: Message) => boolean): Promise<Message> {
  const from = visitor.messages.length;
  visitor.type(keys);
  for (;;) {
    const found = visitor.messages.slice(from).find(isWanted);
    if (found) return found;
    await once(visitor.socket, 'message', { signal: AbortSignal.timeout(30_000) });
  }
}

const needsMe = ({ type }: Message): boolean => type === 'notify';

/** Only changed cells are sent, so the screen is read from a terminal. */
async function screenOf({ raw }: Visitor): Promise<string> {
  const terminal = new xterm.Terminal({ cols: 130, rows: 50, allowProposedApi: true });
  await new Promise<void>((resolve) => terminal.write(raw, resolve));
  const { active } = terminal.buffer;
  return Array.from({ length: terminal.rows }, (_, row) => active.getLine(row)?.translateToString()).join('\n');
}

/** The line that carries out a hint: a play, Enter alone for an exchange, or a pass. */
async function hintedMove(visitor: Visitor): Promise<string> {
  visitor.type('/hint\r');
  for (let tries = 0; tries < 500; tries++) {
    await pause(4 * KEY_GAP_MS);
    const [, play, other] = /^Hint: (?:(\w+ \w+) for|(\w+))/m.exec(await screenOf(visitor)) ?? [];
    if (play ?? other) return play ?? (other === 'exchange' ? '' : '/pass');
  }
  throw new Error('No hint came.');
}

function prompt({ messages }: Visitor): unknown {
  return messages.findLast(({ type }) => type === 'controls')?.prompt;
}

async function playGame(visitor: Visitor, level: string): Promise<{ keysMs: number[]; answersMs: number[] }> {
  const keysMs: number[] = [];
  const answersMs: number[] = [];
  await visitor.sees('Play Scrabble');
  await ask(visitor, `4\r2\r${level}\r\r`, (message) => message.prompt === MY_TURN);
  await pause(TURN_GAP_MS);
  while (prompt(visitor) !== FINISHED) {
    const move = await hintedMove(visitor);
    for (const letter of move.split(' ')[1]?.toUpperCase() ?? '') {
      keysMs.push(await echoMs(visitor, letter));
      await pause(KEY_GAP_MS);
    }

    answersMs.push(await timeMs(() => ask(visitor, `${CLEAR_LINE}${move}\r`, needsMe)));
    await pause(TURN_GAP_MS);
  }
  return { keysMs, answersMs };
}

export const run: Suite['run'] = async (report) => {
  for (const { screen, size, level, answerMs } of GAMES) {
    await withServer({}, async (server) => {
      const visitor = await server.visit({ query: `run=play&${size}` });
      const { keysMs, answersMs } = await playGame(visitor, level);
      report({ name: `At ${screen}: key to lit places, median`, value: median(keysMs), unit: 'ms' });
      report({ name: '  95th percentile', value: percentile(keysMs, 95), unit: 'ms', atMost: 30 });
      report({ name: '  greatest', value: Math.max(...keysMs), unit: 'ms', atMost: 30 });
      report({ name: `  Enter to the ${level} computer's answer, median`, value: median(answersMs), unit: 'ms' });
      report({ name: '  greatest', value: Math.max(...answersMs), unit: 'ms', atMost: answerMs });
      if (lacksProc()) return;
      const greatestMb = Math.max(...childrenOf(server.pid).map(privateMb));
      report({ name: '  private memory after the game', value: greatestMb, unit: 'MB', atMost: 16 });
    });
  }
};
