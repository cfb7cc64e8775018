import { SeededRandom } from '../../engine/random.ts';
import { PROGRAMS } from '../shell/catalogue.ts';
import { openSite } from './site.ts';

const SIZES = [
  [40, 12],
  [40, 20],
  [42, 34],
  [80, 24],
  [120, 44],
];
/** What the page gives phones, with its keys down and up. */
const PHONE_SIZES = [
  [42, 31],
  [42, 23],
  [43, 31],
  [43, 25],
  [55, 21],
];
const LINES = [
  ['', '', '', '1', '1', '2', '2', '3', '4', '5', '6', '7', '9', '0', '24', '-5', '99999', 'y', 'n', '-', '?', '*'],
  ['8h quiz', 'k8 zone', 'h8 qat', '7i ax*e', 'o15 cat', '8a', 'at', 'stare', 'qu2iz x2 za', 'aeinrst', 'aerst??'],
  ['north, south', 'north, 南, 🐝, computer club', 'north -5 miscount', 'é', 'w'.repeat(90), '__proto__'],
].flat();
const KEYS = ['\t', '\x1b[Z', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D', '\x1b[5~', '\x1b[6~', '\x7f', ' ', 'e', '\x15'];

const OFTEN = ['pressButton', 'enter', 'pressButton', 'enter', 'tap', 'press'];

/** A visitor who presses whatever is offered, types nonsense, turns the phone, falls asleep and reloads. */
export async function wanderer(run: string, seed: number, ownLines: readonly string[] = [], onPhone = false) {
  const sizes = onPhone ? PHONE_SIZES : SIZES;
  const random = new SeededRandom(seed);
  const any = <Item>(items: readonly Item[]) => items[random.below(items.length)]!;
  const [cols, rows] = any(sizes);
  const display = onPhone
    ? { touch: true, figures: true }
    : any([{}, { touch: true }, { touch: true }, { reader: true }]);
  const environment = { random: () => random.below(2 ** 30) / 2 ** 30 };
  const site = await openSite();
  const terminal = await site.visit({ run, cols, rows, display, environment });
  const trail: string[] = [];

  const anyLine = () => any(ownLines.length > 0 && random.below(2) === 0 ? ownLines : LINES);
  const anySpot = (regions = terminal.controls().targets) => {
    const { row, col, width, height } = any(regions) ?? { row: 0, col: 0, width: 1, height: 1 };
    return { row: row + random.below(height), col: col + random.below(width) };
  };
  /** Seldom one that leads to another program. */
  const anyButton = (kind?: 'send') => {
    const { keys, program } = terminal.controls();
    const leaves = ({ text }) =>
      [...PROGRAMS.map(({ name }) => name), 'home', 'forget'].some((name) => text.includes(`/${name}`));
    const offered = keys.filter((key) => (kind ?? key.kind) === key.kind);
    const key = any(offered.filter((each) => random.below(30) === 0 || program !== run || !leaves(each)));
    trail.push(key?.label);
    return key;
  };
  const send = (bytes: string) => {
    trail.push(bytes);
    return terminal.type(bytes);
  };
  const moves = {
    async pressButton() {
      const key = anyButton();
      if (key) await send(key.kind === 'send' ? key.text : `\x15${key.text}${anyLine()}\r`);
    },
    enter: () => send(`\x15${anyLine()}\r`),
    type: () => send(anyLine()),
    press: () => send(any(KEYS)),
    tap: () => terminal.tap(anySpot()),
    drag: () => terminal.drag(anySpot(terminal.controls().draggable), anySpot()),
    resize: () => terminal.resize(...(any(sizes) as [number, number])),
    sleep: () => terminal.sleepAndWake(),
    reload: () => terminal.reload(),
  };
  const story = () => `seed ${seed}, after ${JSON.stringify(trail.slice(-12))}\n${terminal.screen()}`;

  /** Takes a step of the test's own, or else one at random. */
  async function step(own?: () => Promise<unknown>) {
    const name = any([...Object.keys(moves), ...OFTEN, ...OFTEN, ...OFTEN]);
    trail.push(own ? 'check' : name);
    await (own ?? moves[name])().catch((cause: unknown) => Promise.reject(new Error(story(), { cause })));
    if (terminal.ending) await terminal.start();
  }

  return { site, terminal, any, anyLine, anySpot, anyButton, send, step, story };
}
