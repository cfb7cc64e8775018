import type { MarkedTile, MarkedWord } from '../../scrabble/entry.ts';
import { ENGLISH_TILES, pointsOf } from '../../scrabble/tiles.ts';
import { fit, flow } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { muted, type Line, type Style } from '../../terminal/text.ts';

const INK = '#2b1d0e';

/** A wooden tile, then tiles tinted by the square under them. The points beneath say the same without colour. */
const FACES: Record<MarkedTile['times'], Style> = {
  1: { fg: INK, bg: '#f0d9a8', bold: true },
  2: { fg: INK, bg: '#a9d8f0', bold: true },
  3: { fg: '#ffffff', bg: '#2468b4', bold: true },
};

/** The word as tiles, with what each one scored. It is left out where it would not fit or could not be seen. */
export function tileRow({ tiles }: MarkedWord, { cols, coloured, display }: Frame): Line[] {
  if (!coloured || display.reader || tiles.length * 4 - 1 > cols) return [];
  const faces = tiles.map(({ tile, times }): Line => [{ text: ` ${tile} `, style: FACES[times] }]);
  const points = tiles.map(({ tile, times }) => fit(muted(`${pointsOf(tile, ENGLISH_TILES) * times}`), 3, 'centre'));
  return [...flow(faces, cols, 1), ...flow(points, cols, 1)];
}
