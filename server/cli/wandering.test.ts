// A visitor who presses whatever is offered, types nonsense, turns the phone, falls asleep and reloads.
import { expect, test } from 'vitest';
import { SeededRandom } from '../engine/random.ts';
import { PROGRAMS } from './shell/catalogue.ts';
import { openSite } from './testing/site.ts';

const WALKS = Number(process.env.WALKS ?? 2);
const STEPS = 120;

const SIZES = [
  [40, 12],
  [40, 20],
  [42, 34],
  [80, 24],
  [120, 44],
];
const LINES = [
  ['', '', '', '1', '1', '2', '2', '3', '4', '5', '6', '7', '9', '0', '24', '-5', '99999', 'y', 'n', '-', '?', '*'],
  ['8h quiz', 'k8 zone', 'h8 qat', '7i ax*e', 'o15 cat', '8a', 'at', 'stare', 'qu2iz x2 za', 'aeinrst', 'aerst??'],
  ['north, south', 'north, 南, 🐝, computer club', 'north -5 miscount', 'é', 'w'.repeat(90), '__proto__'],
].flat();
const KEYS = ['\t', '\x1b[Z', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D', '\x1b[5~', '\x1b[6~', '\x7f', ' ', 'e', '\x15'];
const LEAKED_VALUE = /undefined|NaN|Infinity|\[object|\bnull\b|function \w*\(|went wrong/;

/** A row of text is too thin for a finger. The places for a word are stepped through with Next instead. */
function optionsWithoutButtons(terminal) {
  const { keys, layout } = terminal.controls();
  if (layout !== 'full' || keys.some(({ label }) => label === 'Next')) return [];
  const numbers = terminal.rows().flatMap((row) => /^ *▶? *(\d+) - /.exec(row)?.[1] ?? []);
  return numbers.filter((number) => !keys.some(({ text }) => new RegExp(`(?<!\\d)${number}(?!\\d)`).test(text)));
}

async function wander(run, seed) {
  const random = new SeededRandom(seed);
  const any = (items) => items[random.below(items.length)];
  const [cols, rows] = any(SIZES);
  const display = any([{}, { touch: true }, { touch: true }, { reader: true }]);
  const environment = { random: () => random.below(2 ** 30) / 2 ** 30 };
  const terminal = await (await openSite()).visit({ run, cols, rows, display, environment });
  const trail = [];
  const send = (bytes) => {
    trail.push(bytes);
    return terminal.type(bytes);
  };
  const spot = (regions) => {
    const { row, col, width, height } = any(regions) ?? { row: 0, col: 0, width: 1, height: 1 };
    return { row: row + random.below(height), col: col + random.below(width) };
  };
  const pressButton = async () => {
    const { keys, program } = terminal.controls();
    const elsewhere = ({ text }) => PROGRAMS.some(({ name }) => text.includes(`/${name}`)) || text.includes('/forget');
    const key = any(keys.filter((each) => random.below(30) === 0 || program !== run || !elsewhere(each)));
    if (key) await send(key.kind === 'send' ? key.text : `\x15${key.text}${any(LINES)}\r`);
  };
  const enter = () => send(`\x15${any(LINES)}\r`);
  const moves = {
    pressButton,
    enter,
    type: () => send(any(LINES)),
    press: () => send(any(KEYS)),
    tap: () => terminal.tap(spot(terminal.controls().targets)),
    drag: () => terminal.drag(spot(terminal.controls().draggable), spot(terminal.controls().targets)),
    resize: () => terminal.resize(...any(SIZES)),
    sleep: () => terminal.sleepAndWake(),
    reload: () => terminal.reload(),
  };
  const often = ['pressButton', 'enter', 'pressButton', 'enter', 'tap', 'press'];
  const names = [...Object.keys(moves), ...often, ...often, ...often];

  for (let step = 0; step < STEPS; step++) {
    const name = any(names);
    trail.push(name);
    const story = () => `seed ${seed}, after ${JSON.stringify(trail.slice(-12))}\n${terminal.screen()}`;
    await moves[name]().catch((cause) => Promise.reject(new Error(story(), { cause })));
    if (terminal.ending) await terminal.start();
    const { keys, prompt } = terminal.controls();
    const shown = [terminal.screen(), prompt, ...keys.map(({ label, help }) => `${label} ${help}`)].join('\n');
    expect(LEAKED_VALUE.exec(shown)?.[0], story()).toBeUndefined();
    expect(optionsWithoutButtons(terminal), story()).toEqual([]);
  }
}

const walks = PROGRAMS.flatMap(({ name }, index) =>
  Array.from({ length: WALKS }, (_, walk) => [name, walk * PROGRAMS.length + index]),
);

test.each(walks)('/%s never crashes, shows a stray value or lacks a button on walk %i', (run, seed) =>
  wander(run, seed),
);
