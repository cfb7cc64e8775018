import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitGrid, settleGrid } from './fit.ts';
import { TEXT_PERCENTS } from '../settings/preferences.ts';

const desktop = { pixelRatio: 1, advance: 0.6, isHandheld: false, isFull: false, textScale: 1 };
const phone = { ...desktop, pixelRatio: 3, isHandheld: true };

test('any room from 304 px wide holds 40 columns, in whole device pixels, with nothing cut off', () => {
  const rooms = fc.record({
    widthPx: fc.integer({ min: 304, max: 3000 }),
    heightPx: fc.integer({ min: 90, max: 2000 }),
    pixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3),
    advance: fc.constantFrom(0.55, 0.586, 0.602),
    isHandheld: fc.boolean(),
    isFull: fc.boolean(),
    textScale: fc.constantFrom(...TEXT_PERCENTS.map((percent) => percent / 100)),
  });
  const property = fc.property(rooms, (room) => {
    const { cols, rows, cellHeightPx } = fitGrid(room);
    const cellWidthPx = cellHeightPx / 2;
    expect(cols).toBeGreaterThanOrEqual(40);
    expect(cols * cellWidthPx).toBeLessThan(room.widthPx + 0.01);
    expect(rows * cellHeightPx).toBeLessThan(room.heightPx + 0.01);
    expect(cellWidthPx * room.pixelRatio).toBeCloseTo(Math.round(cellWidthPx * room.pixelRatio));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('whatever the height of the font, the last row is in sight and a phone still has room for a board', () => {
  const fonts = fc.record({
    heightPx: fc.integer({ min: 300, max: 1000 }),
    pixelRatio: fc.constantFrom(1, 1.5, 2, 2.625, 3),
    advance: fc.constantFrom(0.55, 0.586, 0.602),
    fontHeight: fc.constantFrom(1.16, 1.2, 1.25, 1.32, 1.36),
  });
  const property = fc.property(fonts, ({ fontHeight, ...rest }) => {
    const room = { ...phone, isFull: true, widthPx: 374, ...rest };
    const rowPx = ({ fontPx, cellHeightPx }) =>
      Math.max(cellHeightPx, Math.ceil(fontPx * fontHeight * room.pixelRatio) / room.pixelRatio);
    const grid = settleGrid(room, rowPx);
    expect(grid.rows * rowPx(grid)).toBeLessThan(room.heightPx + 0.01);
    expect(grid.rows).toBeGreaterThanOrEqual(20);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['a small laptop', { ...desktop, widthPx: 820, heightPx: 420 }, 80, 24],
  ['a large window', { ...desktop, widthPx: 950, heightPx: 660 }, 100, 36],
  ['a board above a phone keyboard', { ...phone, isFull: true, widthPx: 374, heightPx: 270 }, 40, 20],
  ['a board on a phone on its side', { ...phone, isFull: true, widthPx: 828, heightPx: 280 }, 80, 20],
])('%s gets the layout meant for it', (_name, room, cols, rows) => {
  expect(fitGrid(room).cols).toBeGreaterThanOrEqual(cols);
  expect(fitGrid(room).rows).toBeGreaterThanOrEqual(rows);
});

test('opening the keyboard does not shrink the text of a dialogue', () => {
  const fontPx = (heightPx: number) => fitGrid({ ...phone, widthPx: 374, heightPx }).fontPx;
  expect(fontPx(200)).toBe(fontPx(640));
});

test('every step of text size shows on a desktop', () => {
  const room = { ...desktop, widthPx: 820, heightPx: 560 };
  const sizes = TEXT_PERCENTS.map((percent) => fitGrid({ ...room, textScale: percent / 100 }).fontPx);
  expect(sizes).toEqual([...new Set(sizes)].toSorted((a, b) => a - b));
});

test('with figures, larger text shows on a phone too, and three rows always make a target for a finger', () => {
  const room = { ...phone, hasFigures: true, isFull: true, widthPx: 378, heightPx: 450 };
  expect([1, 1.15, 1.3].map((textScale) => fitGrid({ ...room, textScale }).cols)).toEqual([42, 36, 32]);
  expect(3 * fitGrid({ ...room, heightPx: 200 }).cellHeightPx).toBeGreaterThanOrEqual(44);
});
