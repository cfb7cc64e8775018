/** Key echo for one visitor, alone and then beside an address that pastes entries into twenty sockets without pause. */
import { setTimeout as pause } from 'node:timers/promises';
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { echoMs, withServer } from './served.ts';
import { median, percentile, type Suite } from './suite.ts';

const PASTING_SOCKETS = 20;
const PASTE = 'qi x1\r/undo\r'.repeat(400);
const PASTE_EVERY_MS = 1000;
/** Twice this fits on one line. */
const KEYS = 150;
/** Varied, since a long line of one letter looks the same when it scrolls, and so is not redrawn. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const KEY_GAP_MS = 20;

async function echoes(visitor: Visitor): Promise<number[]> {
  const samples: number[] = [];
  for (let key = 0; key < KEYS; key++) {
    await pause(KEY_GAP_MS);
    samples.push(await echoMs(visitor, LETTERS.charAt(key % LETTERS.length)));
  }
  return samples;
}

async function pasters(server: BuiltServer): Promise<Visitor[]> {
  const options = { headers: { 'x-forwarded-for': '192.0.2.1' } };
  const visitors = await Promise.all(Array.from({ length: PASTING_SOCKETS }, () => server.visitPad(options)));
  // Decoding their output here would delay the key that is being timed.
  for (const { socket } of visitors) socket.removeAllListeners('message');
  return visitors;
}

export const run: Suite['run'] = (report) =>
  withServer({ TRUST_PROXY: 'x-forwarded-for', MAX_SOCKETS_PER_ADDRESS: '' }, async (server) => {
    const visitor = await server.visitPad();
    const others = await pasters(server);
    const alone = await echoes(visitor);
    const pasting = setInterval(() => others.forEach((other) => other.type(PASTE)), PASTE_EVERY_MS);
    await pause(PASTE_EVERY_MS);
    const beside = await echoes(visitor).finally(() => clearInterval(pasting));
    for (const [name, samples] of Object.entries({ alone, 'beside the pasting': beside })) {
      report({ name: `Key echo ${name}, median`, value: median(samples), unit: 'ms' });
      report({ name: '  p95', value: percentile(samples, 95), unit: 'ms' });
    }
  });
