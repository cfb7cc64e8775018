import { expect, test } from 'vitest';
import { nearestCell, regionAt } from './regions.ts';

const first = { row: 2, col: 2, width: 10, height: 1 };
const second = { row: 3, col: 2, width: 6, height: 1 };
const near = (row: number, col: number) =>
  nearestCell([first, second], { row, col, cellWidthPx: 9, cellHeightPx: 18 }, 14);

test('a region holds its first cell but not the one past its end', () => {
  expect(regionAt([first, second], { row: 3, col: 2 })).toBe(second);
  expect(regionAt([first, second], { row: 3, col: 8 })).toBeUndefined();
});

test('a spot inside a region stays there, however close another is', () => {
  expect(near(3, 4.5)).toEqual({ row: 3, col: 4 });
  expect(near(2.99, 4.5)).toEqual({ row: 2, col: 4 });
});

test('a near miss moves to the closest region, and a wide one does not', () => {
  expect(near(4.5, 4.5)).toEqual({ row: 3, col: 4 });
  expect(near(2.5, 13)).toEqual({ row: 2, col: 11 });
  expect(near(5, 4.5)).toBeUndefined();
});
