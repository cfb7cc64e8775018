import type { Display } from '../../protocol/page.ts';
import type { Premium } from '../../scrabble/design.ts';
import type { Colour, Style } from '../../terminal/text.ts';

/** Each is a pair, for the two colours of a chessboard: that is what draws the grid. Text on all of them meets AA. */
type Shades = readonly [Style, Style];

export interface Palette {
  readonly squares: Readonly<Record<Premium, Shades>>;
  readonly tile: Shades;
  readonly last: Shades;
  readonly pending: Shades;
  readonly refused: Shades;
  readonly cursor: Style;
  readonly spot: Style;
  readonly special: Style;
}

const INK = '#24170a';
export const BLANK_INK = '#8f1410';

function shades(fg: Colour, even: Colour, odd: Colour = even, more: Style = {}): Shades {
  return [
    { fg, bg: even, ...more },
    { fg, bg: odd, ...more },
  ];
}

const COMMON = {
  tile: shades(INK, '#f3deb0', '#e8cf98', { bold: true }),
  last: shades(INK, '#ffd84d', '#f7c933', { bold: true, underline: true }),
  cursor: { fg: INK, bg: '#ffffff', bold: true },
  special: { fg: '#ffffff', bg: '#7a3bb0', bold: true },
} as const;

const STANDARD: Palette = {
  ...COMMON,
  squares: {
    '.': shades('#9fc4b6', '#17463a', '#1c5043'),
    d: shades('#c4e3f2', '#2d6180'),
    t: shades('#c9dbfa', '#1f4aa0'),
    D: shades('#fbdde3', '#8d4759'),
    T: shades('#ffdcd6', '#a52a21'),
  },
  pending: shades(INK, '#a5f0b0', '#8fe49d', { bold: true }),
  refused: shades(INK, '#d4d4d4', '#c4c4c4', { bold: true }),
  spot: { fg: INK, bg: '#7fe0d0' },
};

/** Blues against oranges on grey, which the common kinds of colour blindness keep apart. */
const COLOURBLIND: Palette = {
  ...COMMON,
  squares: {
    '.': shades('#b8bec4', '#2b3036', '#343a41'),
    d: shades('#d6ecf8', '#2f6690'),
    t: shades('#c9dbfa', '#16388c'),
    D: shades('#fdf0cf', '#7d6420'),
    T: shades('#ffe9d8', '#a04400'),
  },
  pending: shades(INK, '#a8d8ff', '#94ccfa', { bold: true }),
  refused: shades(INK, '#d4d4d4', '#c4c4c4', { bold: true }),
  spot: { fg: INK, bg: '#c9b8ff' },
};

export function paletteFor({ palette }: Display): Palette {
  return palette === 'colourblind' ? COLOURBLIND : STANDARD;
}

/** For names in lists and lines on charts, by seat. */
export const PLAYER_COLOURS: readonly Colour[] = ['cyan', 'yellow', 'magenta', 'green', 'blue', 'white'];
