import { expect, test } from 'vitest';
import { choice } from './actions.ts';
import { buttonLines } from './figure.ts';
import type { Screen, View } from './screen.ts';
import { Emulator, type EmulatorOptions } from './testing/emulator.ts';
import { info } from './text.ts';

/** Two buttons under `above` lines. Each answer is counted on the first, and `say N` says that many lines. */
function counter(layout: View['layout'], above: number, detail: string): Screen<number> {
  const buttons = [{ action: choice(1, 'Once'), detail }, { action: choice(2, 'Twice') }];
  return {
    start: async (remembered) => ({ state: Number(remembered ?? 0) }),
    update(state, event) {
      if (event.type !== 'line') return { state };
      const [word, count] = event.text.split(' ');
      if (word === 'say') return { state, say: Array.from({ length: Number(count) }, () => info('Said')) };
      return { state: state + Number(event.text) };
    },
    view: (state, frame) => ({
      layout,
      body: [
        ...Array.from({ length: above }, () => info(`Count ${state}`)),
        ...buttonLines(frame, 'pair', buttons, { columns: 1 + (state % 2) }),
      ],
      prompt: 'Add:',
      actions: buttons.map(({ action }) => action),
    }),
    name: () => 'counter',
    remember: async (state) => state,
  };
}

function open(layout: View['layout'], { above = 1, detail = 'One more' } = {}, options: EmulatorOptions = {}) {
  const size = { cols: 40, rows: 12, display: { figures: true } };
  return new Emulator(() => counter(layout, above, detail), { ...size, ...options }).start();
}

test.each<EmulatorOptions>([
  { display: {} },
  { display: { figures: true, reader: true } },
  { kind: 'tty' },
  { kind: 'pipe' },
])('there are no figures for %j', async (options) => {
  const terminal = await open('full', {}, options);
  expect(terminal.text()).toContain('Once');
  expect(terminal.output).not.toContain('\x1b]');
});

test('a part does what its text does, and a double tap on it counts once', async () => {
  const terminal = await open('full');
  await terminal.tapPart('pair', '2');
  await terminal.tapPart('pair', '2', 200, true);
  await terminal.tapPart('pair', 'no such part');
  expect(terminal.screen()).toContain('Count 2');
  expect(terminal.controls().partKeys).toEqual({ 'pair 1': 0, 'pair 2': 1 });
});

test('only the fields that changed are sent', async () => {
  const terminal = await open('full');
  terminal.output = '';
  await terminal.type('1');
  expect(terminal.output).not.toContain('\x1b]');
  await terminal.type('\r');
  expect(terminal.output).toContain('"figure":{"columns":2}');
  expect(terminal.figures['pair']).toMatchObject({ columns: 2, buttons: [{ label: 'Once' }, { label: 'Twice' }] });
});

test('a figure is cut where a message covers it or the screen ends, and scrolls', async () => {
  const terminal = await open('full', { above: 5 });
  expect(terminal.figures['pair']?.at).toEqual({ row: 5, col: 0, width: 40, height: 6, cut: [0, 2] });
  await terminal.enter('say 3');
  expect(terminal.figures['pair']?.at.cut).toEqual([0, 4]);
  await terminal.type('\x1b[6~');
  expect(terminal.figures['pair']?.at).toEqual({ row: 1, col: 0, width: 40, height: 6 });
});

test('in a dialogue, an answered figure stays on its lines through sleep and resizing', async () => {
  const terminal = await open('inline');
  await terminal.tapPart('pair', '2');
  await terminal.sleepAndWake();
  await terminal.tapPart('pair', '2');
  const lines = () => terminal.settledFigures.map(({ line }) => terminal.lines()[line + 1]?.trim());
  expect(lines()).toEqual(['Once', 'Once']);
  await terminal.resize(60, 20);
  expect(lines()).toEqual(['Once', 'Once']);
  expect(terminal.figures['pair']?.at).toMatchObject({ row: -6, width: 60 });
  expect(terminal.screen()).toContain('Count 4');
});

test('text in a figure cannot end its sequence', async () => {
  const terminal = await open('full', { detail: 'a\x1b\\\x9c\x07b' });
  expect(terminal.figures['pair']).toMatchObject({ buttons: [{ detail: 'a\\b' }, {}] });
});
