import { expect, test } from 'vitest';
import { squareName } from '../../scrabble/board.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { readTyped } from './typed.ts';

test.each([
  ['H8 TW', 'H8', 'T'],
  ['tw  8h', 'H8', 'T'],
  ['a1, o15: Double Letter', 'A1 O15', 'd'],
  ['B2 - C3 3w', 'B2 C2 B3 C3', 'T'],
  ['c1 to a1 plain', 'A1 B1 C1', '.'],
  ['h8 3l', 'H8', 't'],
  ['3l dw', 'L3', 'D'],
  ['H8', 'H8', undefined],
  ['h8 .', 'H8', '.'],
  ['H8 tw.', 'H8', 'T'],
  ['“Ｈ８ ＴＷ”', 'H8', 'T'],
  ['a1–b1 dl', 'A1 B1', 'd'],
  ['triple-word', '', 'T'],
])('%s paints', (line, names, brush) => {
  const typed = readTyped(line, STANDARD_DESIGN);
  expect(typed).toMatchObject({ type: 'paint', brush });
  expect(typed.type === 'paint' && typed.squares.map(squareName).join(' ')).toBe(names);
});

test.each([
  ['Q 8 2', 16, 8, 2],
  ['Q 8 2.', 16, 8, 2],
  ['q: 8 x2', 16, 8, 2],
  ['q count 2 points 8', 16, 8, 2],
  ['Q 8 points, 2 tiles', 16, 8, 2],
  ['A points = 0', 0, 0, undefined],
  ['z ×3', 25, undefined, 3],
  ['x x 3', 23, undefined, 3],
  ['e', 4, undefined, undefined],
  ['Blanks 4', 26, undefined, 4],
  ['? 0', 26, undefined, 0],
])('%s sets a tile', (line, letter, points, count) => {
  expect(readTyped(line, STANDARD_DESIGN)).toEqual({ type: 'tile', letter, points, count });
});

test.each([
  ['Q 8', 'Type Q POINTS 8 or Q COUNT 8'],
  ['Q -1 2', 'whole numbers'],
  ['Q points 1.5', 'whole numbers'],
  ['blank 1 2', 'A blank is worth 0'],
  ['P1 TW', 'P1 is off the board, which runs from A1 to O15'],
  ['A0-A3', 'off the board'],
  ['H8 quadruple', '"quadruple" is not a square or a brush'],
  ['H8 TW DL', 'one kind of square'],
])('%s is refused', (line, message) => {
  expect(readTyped(line, STANDARD_DESIGN)).toEqual({ type: 'fault', message: expect.stringContaining(message) });
});
