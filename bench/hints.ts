/** Reads a hosted table's screen, for a client that plays whatever it is advised to. */
import { setTimeout as pause } from 'node:timers/promises';
import xterm from '@xterm/headless';
import type { Visitor } from '../server/gateway/testing/visitor.ts';

export const MY_TURN = 'Your word:';
const LOOK_EVERY_MS = 60;

/** Only changed cells are sent, so the screen is read from a terminal. */
async function screenOf({ raw }: Visitor): Promise<string> {
  const terminal = new xterm.Terminal({ cols: 130, rows: 50, allowProposedApi: true });
  await new Promise<void>((resolve) => terminal.write(raw, resolve));
  const { active } = terminal.buffer;
  return Array.from({ length: terminal.rows }, (_, row) => active.getLine(row)?.translateToString()).join('\n');
}

/** The line that carries out a hint: a play, Enter alone for an exchange, or a pass. */
export async function hintedMove(visitor: Visitor): Promise<string> {
  visitor.type('/hint\r');
  for (let tries = 0; tries < 500; tries++) {
    await pause(LOOK_EVERY_MS);
    const [, play, other] = /^Hint: (?:(\w+ \w+) for|(\w+))/m.exec(await screenOf(visitor)) ?? [];
    if (play ?? other) return play ?? (other === 'exchange' ? '' : '/pass');
  }
  throw new Error('No hint came.');
}

export function promptOf({ messages }: Visitor): unknown {
  return messages.findLast(({ type }) => type === 'controls')?.prompt;
}
