/** Whole hosted games against the computer, each word typed a key at a time so that Casual must find its places. */
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import type { Message, Visitor } from '../server/gateway/testing/visitor.ts';
import { hintedMove, MY_TURN, promptOf } from './hints.ts';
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

async function playGame(visitor: Visitor, level: string): Promise<{ keysMs: number[]; answersMs: number[] }> {
  const keysMs: number[] = [];
  const answersMs: number[] = [];
  await visitor.sees('Play Scrabble');
  await ask(visitor, `4\r2\r${level}\r\r`, (message) => message.prompt === MY_TURN);
  await pause(TURN_GAP_MS);
  while (promptOf(visitor) !== FINISHED) {
    const move = await hintedMove(visitor);
    for (const letter of move.split(' ')[1]?.toUpperCase() ?? '') {
      // A blank is drawn as a small letter.
      keysMs.push(await echoMs(visitor, letter, new RegExp(letter, 'i')));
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
      const beforeMb = privateMb(server.pid);
      const { keysMs, answersMs } = await playGame(visitor, level);
      report({ name: `At ${screen}: key to lit places, median`, value: median(keysMs), unit: 'ms' });
      report({ name: '  95th percentile', value: percentile(keysMs, 95), unit: 'ms', atMost: 30 });
      report({ name: '  greatest', value: Math.max(...keysMs), unit: 'ms', atMost: 30 });
      report({ name: `  Enter to the ${level} computer's answer, median`, value: median(answersMs), unit: 'ms' });
      report({ name: '  greatest', value: Math.max(...answersMs), unit: 'ms', atMost: answerMs });
      if (lacksProc()) return;
      const greatestMb = Math.max(...childrenOf(server.pid).map(privateMb));
      report({ name: '  private memory after the game', value: greatestMb, unit: 'MB', atMost: 16 });
      const grownMb = privateMb(server.pid) - beforeMb;
      report({ name: "  the server's growth, with the engine's thread", value: grownMb, unit: 'MB' });
    });
  }
};
