/** A row of tiles from which a word is made, by taps or by typing. */
import type { TileFace } from '../../protocol/figures.ts';
import type { Frame } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';
import { key, sideBySide, type KeySize, type Paint } from './drawing.ts';

const WOOD: Paint = { face: '#f0d9a8', ink: '#2b1d0e' };
const PAINTS: Readonly<Partial<Record<NonNullable<TileFace['look']>, Paint>>> = {
  away: { face: '#4a5a56', ink: '#4a5a56' },
  used: { face: '#7fdc8f', ink: '#0e1a18' },
  refused: { face: '#f0a8a8', ink: '#2b1d0e' },
};

/** The tile that each letter of a word stands on, or -1. One that was tapped comes before its twin. */
export function tilesUnder(word: string, order: string, tapped: readonly (number | undefined)[]): number[] {
  const used: number[] = [];
  for (const [index, letter] of [...word].entries()) {
    const candidates = [tapped[index] ?? -1, ...Array.from(order, (_, tile) => tile)];
    used.push(candidates.find((tile) => order[tile] === letter && !used.includes(tile)) ?? -1);
  }
  return used;
}

/** The text under a figure of tiles. With `repeats`, both halves of a double tap on one count. */
export function tileKeys(tiles: readonly TileFace[], size: KeySize, { coloured }: Frame, repeats = false): Line[] {
  return sideBySide(
    tiles.map(({ letter, look, part }) => {
      const touch = part === undefined ? {} : { target: part, repeats };
      return key(letter || ' ', size, coloured ? ((look && PAINTS[look]) ?? WOOD) : undefined, touch);
    }),
  );
}
