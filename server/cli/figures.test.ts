import { expect, test } from 'vitest';
import { visit } from './testing/site.ts';

/** Phones with the page's keys up and down, the largest text, a phone on its side, a tablet, a laptop and a desktop. */
const SIZES = [
  [41, 23, true],
  [42, 25, true],
  [42, 31, true],
  [30, 22, true],
  [55, 21, true],
  [84, 50, true],
  [86, 28, false],
  [120, 42, false],
] as const;

test.each([
  ['bee', [], 'honeycomb'],
  ['twist', [], 'tiles'],
  ['design', [], 'board'],
  ['design', ['/size 21'], 'board'],
  ['design', ['/tiles'], 'tiles'],
  ['play', ['2', 'North, South', '', ''], 'rack'],
  ['play', ['2', 'North, South', '', '', '/swap'], 'rack'],
])('%s %j has its figures whole on every screen', async (run, lines, key) => {
  for (const [cols, rows, touch] of SIZES) {
    const screen = await visit({ run, cols, rows, display: { touch, figures: true } });
    await screen.enter(...lines);
    await screen.type('a\x7f');
    await screen.resize(cols, rows);
    const cut = Object.keys(screen.figures).filter((each) => screen.figures[each].at.cut);
    expect(screen.figures, `${cols}×${rows}`).toHaveProperty(key);
    expect(cut, `${cols}×${rows}\n${screen.screen()}`).toEqual([]);
    expect(screen.screen()).not.toContain('▼ More');
  }
});
