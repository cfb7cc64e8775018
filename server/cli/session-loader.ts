/**
 * Starts a visitor's process. Compiling session.ts would be a third of the cost of that, so the first process leaves
 * its bytecode for the rest. The cache sits beside the link, in a folder that lasts as long as the gateway, and so
 * never meets another Node or another machine.
 */
// Loaded before `beFrugal`, whose flags would void Node's own cache of them.
import 'node:net';
import 'node:os';
import 'node:process';
import 'node:tty';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { LINK_PATH_VARIABLE, LINK_TOKEN_VARIABLE } from '../protocol/link.ts';
import { beFrugal } from './frugal.ts';
import type * as Session from './session.ts';

/** From the build. V8 checks only that a cache was made from a source of the same length. */
declare const SESSION_HASH: string;

const path = process.env[LINK_PATH_VARIABLE];
const token = process.env[LINK_TOKEN_VARIABLE];
if (path === undefined || token === undefined) throw new Error('This file is run by the gateway. Run "scorepad".');

const filename = join(__dirname, 'session-body.js');
const cache = join(dirname(path), `bytecode-${SESSION_HASH}`);
const isCached = existsSync(cache);
beFrugal();
// Read as UTF-8, the source would take twice the memory on Node 24.
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  ...(isCached && { cachedData: readFileSync(cache) }),
});
const session: typeof Session = script.runInThisContext()({}, require, __dirname);

/** Keeps whatever has been compiled so far. */
function writeCache(): void {
  try {
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // On a full disk each process compiles for itself.
  }
}

if (isCached) session.start(path, token);
else
  void session.warmUp().then(() => {
    writeCache();
    session.start(path, token);
  });
