import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { pointer, setLine, submitLine } from '../protocol/sequences.ts';
import { choice, command, insertion, press } from './actions.ts';
import { Emulator } from './testing/emulator.ts';
import { info } from './text.ts';

const CHOICES = [choice(1, 'Tea'), choice(2, 'Coffee')];
const ACTIONS = [
  ...CHOICES,
  insertion('*', 'Star', 'Adds a star'),
  command('/undo', 'Undo', 'Goes back', { group: 'key' }),
  command('/under', 'Under', 'Takes a name', { args: 'NAME' }),
];

/** A screen that notes its events and repeats each line. */
async function start(view = {}, options = {}, react = () => ({})) {
  const events = [];
  const screen = {
    start: async (state = 0) => ({ state }),
    update(state, event) {
      events.push(event);
      return { state: state + 1, say: event.type === 'line' ? [info(`Got <${event.text}>`)] : [], ...react(event) };
    },
    view: (state, frame) => ({
      layout: 'inline',
      body: [
        info('Pick one, or /undo'),
        ...CHOICES.map((action) => [{ text: '  ' }, { text: `${action.text} - ${action.label}`, action }]),
      ],
      prompt: 'Say:',
      actions: ACTIONS,
      ...(typeof view === 'function' ? view(state, frame) : view),
    }),
    name: () => 'test',
    remember: async (state) => state,
  };
  return Object.assign(await new Emulator(() => screen, options).start(), { events });
}

const lines = ({ events }) => events.filter(({ type }) => type === 'line').map(({ text }) => text);

describe('the line', () => {
  test.each([
    ['abc\x7f', 'ab'],
    ['bc\x01a\x05d', 'abcd'],
    ['one two\x17', 'one '],
    ['abc\x1b[D\x1b[D\x1b[3~', 'ac'],
    ['abc\x1b[D\x15', 'c'],
    ['a b\x1bb\x0b', 'a '],
    ['e\u0301😀\x7f\x7fx', 'x'],
    ['a\x1a\x1cb', 'ab'],
    ['first\rsecond\rdraft\x1b[A\x1b[A', 'first'],
    ['first\rdraft\x1b[A\x1b[B', 'draft'],
    ['/u\t', '/und'],
    ['/unde\t', '/under '],
    [setLine(1, 'teh') + setLine(2, 'the') + setLine(2, 'the'), 'the'],
  ])('%j is %j', async (keys, expected) => {
    const terminal = await start();
    await terminal.type(`${keys}\r`);
    expect(lines(terminal).at(-1)).toBe(expected);
  });

  test('a key is echoed as that key alone', async () => {
    const terminal = await start();
    terminal.output = '';
    await terminal.type('a');
    await terminal.type('b');
    expect(terminal.output).toBe('ab');
  });

  test('what is shown is what is entered, whatever the editing', async () => {
    const keys = fc.constantFrom(
      'a',
      'b',
      ' ',
      '日',
      '\x7f',
      '\x1b[D',
      '\x1b[C',
      '\x1b[3~',
      '\x01',
      '\x05',
      '\x17',
      '\x0b',
    );
    const terminal = await start();
    await fc.assert(
      fc.asyncProperty(fc.array(keys, { maxLength: 20, size: 'max' }), async (typed) => {
        for (const key of typed) await terminal.type(key);
        const shown = terminal.cursorRow();
        await terminal.type('\r');
        expect(shown).toBe(`Say: ${lines(terminal).at(-1)}`.trimEnd());
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  test('a long line scrolls sideways, and is whole in the transcript', async () => {
    const terminal = await start({}, { cols: 20 });
    await terminal.type('one two three four five');
    expect(terminal.cursorRow()).toBe('Say: hree four five');
    await terminal.type('\r');
    expect(terminal.text()).toContain('Say: one two three\nfour five\n');
  });

  test('a paste of many lines is taken in order', async () => {
    const terminal = await start();
    const pasted = Array.from({ length: 1500 }, (_, index) => `line ${index}`);
    await terminal.type(`${pasted.join('\r\n')}\n`);
    expect(lines(terminal)).toEqual(pasted);
  });

  test('a line handed back is replaced by typing and kept by editing', async () => {
    const terminal = await start({}, {}, () => ({ keepLine: true }));
    await terminal.type('abc\r\x7fd\rnew\r\r');
    expect(lines(terminal)).toEqual(['abc', 'abd', 'new', 'new']);
  });
});

describe('actions', () => {
  test('an option is tapped only while its question stands, wherever it has scrolled to', async () => {
    const terminal = await start({}, { rows: 10 });
    await terminal.enter('a', 'b', 'c', 'd');
    await terminal.tap({ row: terminal.rows().indexOf('  1 - Tea'), col: 4 });
    await terminal.tap('Coffee');
    await terminal.tap('/undo');
    expect(lines(terminal).slice(4)).toEqual(['2', '/undo']);
  });

  test('a button leaves the half-typed line alone', async () => {
    const terminal = await start();
    await terminal.type(`hal${submitLine('/undo')}f\r`);
    expect(lines(terminal)).toEqual(['/undo', 'half']);
  });

  test('they become the key bar and the targets', async () => {
    const { keys, targets } = (await start()).controls();
    expect(keys.map(({ label, kind, group }) => `${label} ${kind} ${group}`)).toEqual([
      'Tea send choice',
      'Coffee send choice',
      'Star insert key',
      'Undo send key',
      'Under insert more',
    ]);
    expect(targets).toEqual([
      { row: 0, col: 13, width: 5, height: 1, key: 3 },
      { row: 1, col: 2, width: 7, height: 1, key: 0 },
      { row: 2, col: 2, width: 10, height: 1, key: 1 },
    ]);
  });

  test("the page's field hears of a change only when the program made it", async () => {
    const terminal = await start({}, { display: { touch: true } }, (event) => ({ keepLine: event.text === 'bad' }));
    await terminal.type(`${setLine(1, 'good')}\r`);
    await terminal.type(`${setLine(2, 'bad')}\r`);
    expect(terminal.messages.filter(({ type }) => type === 'line')).toEqual([
      { type: 'line', text: 'bad', edit: 2, selected: true },
    ]);
  });
});

test('a new width wraps the transcript again', async () => {
  const terminal = await start();
  await terminal.enter('several words that will not fit');
  await terminal.resize(24, 20);
  expect(terminal.text()).toContain('Got <several words that\nwill not fit>\n');
  expect(terminal.text().match(/Got/g)).toHaveLength(1);
});

describe('a full screen', () => {
  const square = (target) => ({ text: ` ${target} `, target, draggable: target === 'A1', style: { bg: '#336699' } });
  const board = {
    layout: 'full',
    body: [['A1', 'B1'].map(square), ['A2', 'B2'].map(square)],
    spoken: [info('Four squares')],
  };

  test('reports taps and drags with their cells, and is one region', async () => {
    const terminal = await start(board);
    await terminal.tap('B2');
    await terminal.drag('A1', 'B1');
    expect(terminal.events).toMatchObject([
      { phase: 'tap', target: 'B2', row: 1, col: 5 },
      { phase: 'drag', from: 'A1', target: 'B1' },
      { phase: 'drop', from: 'A1', target: 'B1', row: 0, col: 5 },
    ]);
    expect(terminal.controls().targets[0]).toEqual({ row: 0, col: 0, width: 8, height: 2 });
  });

  test('follows the line when live', async () => {
    const terminal = await start((_, { draft }) => ({ layout: 'full', live: true, body: [info(`[${draft}]`)] }));
    await terminal.type('qi');
    expect(terminal.rows()[0]).toBe('[qi]');
  });

  test('scrolls a tall body by key, wheel and tap', async () => {
    const terminal = await start(
      { layout: 'full', body: Array.from({ length: 30 }, (_, row) => info(`row ${row}`)) },
      { rows: 10 },
    );
    await terminal.type(`\x1b[6~${pointer('wheelDown', 0, 0)}`);
    expect(terminal.rows()[0]).toBe('row 7');
    for (let taps = 0; taps < 3; taps++) await terminal.tap('More');
    expect(terminal.screen()).toContain('row 29\nThe end');
  });

  test('drawing only the changes gives the same picture as drawing it all', async () => {
    const span = fc.record({
      text: fc.stringMatching(/^[ab 日]{0,4}$/),
      style: fc.constantFrom(undefined, { bg: '#102030' }, { fg: 'red' }, { inverse: true }),
    });
    const picture = ({ xterm }) =>
      Array.from({ length: 80 }, (_, index) => {
        const cell = xterm.buffer.active.getLine(Math.floor(index / 20)).getCell(index % 20);
        const glyph = cell.getChars().trim();
        return `${glyph} ${glyph && cell.getFgColor()} ${cell.getBgColor()} ${cell.isInverse()}`;
      });
    const body = fc.array(fc.array(span, { maxLength: 5 }), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(body, body, async (before, after) => {
        const patched = await start((state) => ({ layout: 'full', body: state === 0 ? before : after }), { cols: 20 });
        await patched.enter('');
        expect(picture(patched)).toEqual(picture(await start({ layout: 'full', body: after }, { cols: 20 })));
      }),
      { seed: 7, numRuns: 100 },
    );
  });

  test('gives a real terminal back as it was', async () => {
    const terminal = await start(board, { kind: 'tty' });
    expect([terminal.xterm.buffer.active.type, terminal.xterm.modes.mouseTrackingMode]).toEqual(['alternate', 'drag']);
    await terminal.type('\x03');
    expect([terminal.xterm.buffer.active.type, terminal.xterm.modes.mouseTrackingMode]).toEqual(['normal', 'none']);
  });

  test('is linear and announced for a screen reader', async () => {
    const terminal = await start(board, { display: { reader: true } });
    await terminal.enter('hello');
    expect(terminal.text()).toBe('Four squares\nSay: hello\nGot <hello>\nFour squares\nSay:');
    expect(terminal.messages.findLast(({ type }) => type === 'announce').text).toBe('Got <hello>\nFour squares\nSay:');
  });
});

test('without colour a dialogue has no escape sequences', async () => {
  const terminal = await start({}, { kind: 'tty', colourLevel: 0 });
  for (const keys of ['abc', '\x1b[D', '\x7f', '\r', '/u\t', '\x03']) await terminal.type(keys);
  expect(terminal.text()).toContain('Got <ac>');
  expect(terminal.output).not.toContain('\x1b');
});

test('a pipe gets a clean transcript, its last line needing no end', async () => {
  const terminal = await start({ body: [] }, { kind: 'pipe', colourLevel: 0 });
  await terminal.type('one\r\ntw');
  await terminal.type('o');
  await terminal.endInput();
  expect(terminal.output).toBe('Say: one\nGot <one>\nSay: two\nGot <two>\nSay: \n');
});

test('a pipe is never sent a rubbing out: not for a long line, an accent or a late answer', async () => {
  const late = () => new Promise((resolve) => setImmediate(resolve, (state) => ({ state, say: [info('Done')] })));
  const react = (event) => (event.text === 'é' ? { task: late() } : {});
  const terminal = await start({ body: [] }, { kind: 'pipe', colourLevel: 0 }, react);
  await terminal.type(`${'a'.repeat(90)}\né\n`);
  await terminal.endInput();
  expect(terminal.output).toContain(`Say: ${'a'.repeat(90)}\n`);
  expect(terminal.output).toContain('Say: é\nGot <é>\nSay: \nDone\n');
  expect(terminal.output).not.toContain('\r');
});

test("a tapped Enter enters the line and empties the page's field", async () => {
  const body = [[{ text: 'Go', action: press('enter', 'Go', 'Enter the line') }]];
  const terminal = await start({ body }, { display: { touch: true } });
  await terminal.type(setLine(1, 'word'));
  await terminal.tap('Go');
  expect(lines(terminal)).toEqual(['word']);
  expect(terminal.messages.findLast(({ type }) => type === 'line')).toMatchObject({ text: '', edit: 1 });
});

test.each(['inline', 'full'])('a touch screen leaves the prompt and the line to the dock (%s)', async (layout) => {
  const terminal = await start({ layout, keypad: 'digits' }, { display: { touch: true } });
  await terminal.type(setLine(1, '24'));
  expect(terminal.rows().join('\n')).not.toMatch(/Say:|24/);
  expect(terminal.controls()).toMatchObject({ prompt: 'Say:', keypad: 'digits' });
  await terminal.type('\r');
  expect(terminal.rows().includes('Say: 24')).toBe(layout === 'inline');
});

test('typing goes on while a task runs', async () => {
  let finish;
  const task = new Promise((resolve) => (finish = resolve));
  const terminal = await start({}, {}, () => ({ task }));
  await terminal.type('go\rmore');
  finish((state) => ({ state, say: [info('Done')] }));
  await vi.waitFor(() => expect(terminal.screen()).toMatch(/Got <go>\nDone\n[^]*Say: more$/), 10_000);
});

test("a pipe's next line waits for a task, and is not joined to a line put before it", async () => {
  const slowly = () =>
    new Promise((resolve) => setImmediate(resolve, (state) => ({ state, say: [info('Done')], setLine: 'hint' })));
  const react = (event) => (event.text === 'go' ? { task: slowly() } : { keepLine: true });
  const terminal = await start({ body: [] }, { kind: 'pipe', colourLevel: 0 }, react);
  await terminal.type('go\nnext\n\n');
  await terminal.endInput();
  expect(lines(terminal)).toEqual(['go', 'next', '']);
  expect(terminal.output).toMatch(/Done\nSay: next\n/);
});
