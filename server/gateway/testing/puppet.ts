/** A stand-in for the visitor's process that speaks the link, and misbehaves when told to. */
import { fstatSync, readdirSync, writeSync } from 'node:fs';
import { connect } from 'node:net';
import { isatty } from 'node:tty';
import { LINK_PATH_VARIABLE, LINK_TOKEN_VARIABLE } from '../../protocol/link.ts';

const link = connect(process.env[LINK_PATH_VARIABLE]);
const send = (message) => link.write(`${JSON.stringify(message)}\n`);
const say = (text) => process.stdout.write(`${text}\n`);
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const ballast = [];
let line = '';
let readBytes = 0;
let sleepAfterBytes = Infinity;
let wakeInMs;
let borrowed = false;

const COMMANDS = {
  env: () => say(`env ${Object.keys(process.env).toSorted()}.`),
  terminals: () => {
    const own = fstatSync(0).rdev;
    const others = readdirSync('/dev/fd').filter((fd) => isatty(+fd) && fstatSync(+fd).rdev !== own);
    say(`${others.length} other terminals`);
  },
  size: () => {
    process.stdout._refreshSize();
    say(`size ${process.stdout.columns}x${process.stdout.rows}.`);
  },
  call: (method) => send({ type: 'call', id: 1, method, request: {} }),
  hoard: () => {
    for (let id = 0; id < 20; id++) send({ type: 'call', id, method: 'large' });
    link.pause();
  },
  full: () => send({ type: 'page', message: { type: 'controls', program: 'bee', layout: 'full' } }),
  follow: () => send({ type: 'page', message: { type: 'controls', program: 'watch', layout: 'full' } }),
  /** Larger than the kernel's buffers, with more to follow. The call shows that the gateway has passed both on. */
  export: () => {
    const text = 'x'.repeat(4.5 * 1024 * 1024);
    send({ type: 'page', message: { type: 'download', name: 'game.gcg', mime: 'text/plain', text } });
    send({ type: 'page', message: { type: 'notice', text: 'after' } });
    COMMANDS.call('exported');
  },
  checkpoint: (checkpoint) => send({ type: 'checkpoint', inputBytes: readBytes, checkpoint }),
  alarm: (ms) => (wakeInMs = Number(ms)),
  leave: () => process.exit(0),
  garble: () => link.write('not JSON\n'),
  stubborn: () => process.on('SIGTERM', () => {}),
  /** Finishes a request after SIGTERM, as the real process does. */
  diligent: () => process.on('SIGTERM', () => send({ type: 'call', id: -1, method: 'last' })),
  deaf: (ms = 1e9) => block(Number(ms)),
  grow: () => ballast.push(Buffer.alloc(100 * 1024 * 1024, 1)),
  spin: () => {
    for (;;);
  },
  flood: () => {
    for (;;) writeSync(1, '#'.repeat(4096));
  },
};

function sleepIfDue() {
  if (readBytes < sleepAfterBytes) return;
  send({ type: 'memo', memo: line, wakeInMs });
  sleepAfterBytes = Infinity;
  if (!borrowed) link.end(() => process.exit(0));
}

function read(bytes) {
  for (const key of bytes.toString('latin1')) {
    readBytes += 1;
    if (key !== '\r') {
      line += key;
      continue;
    }
    const [name, argument] = line.split(' ');
    say(`[${line}]`);
    line = '';
    COMMANDS[name]?.(argument);
  }
  sleepIfDue();
}

function obey(message) {
  send({ type: 'page', message: { ...message, type: `got ${message.type}`, pid: process.pid } });
  if (message.type === 'attach') {
    if (message.run === 'doomed') process.exit(3);
    line = message.memo ?? '';
    if (message.memo === undefined) say('ready');
    ({ borrowed } = message);
    if (!borrowed) process.stdin.on('data', read);
    else if (line === 'stray') COMMANDS.call('never');
    else say(`${'#'.repeat(3000)} drawn for ${line}.`);
  } else if (message.type === 'sleep') {
    sleepAfterBytes = message.inputBytes;
    sleepIfDue();
  } else if (message.id === -1) {
    say('stored');
    process.exit(75);
  }
}

let partial = '';
link.setEncoding('utf8').on('data', (text) => {
  const lines = (partial + text).split('\n');
  partial = lines.pop();
  for (const each of lines) obey(JSON.parse(each));
});
link.on('close', () => process.exit(75));
process.stdin.setRawMode(true);
send({ type: 'hello', token: process.env[LINK_TOKEN_VARIABLE] });
