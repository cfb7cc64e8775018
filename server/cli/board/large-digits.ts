/** Numbers to be read across a table, in a terminal's half blocks. */

/** Five rows of dots each. */
const SHAPES: Readonly<Record<string, string>> = {
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  ':': '. # . # .',
  '-': '.. .. ## .. ..',
};
const DOT_ROWS = 5;
/** Any larger, and the strokes are too thick to be read as digits. */
const MAX_SCALE = 4;

function dotsOf(text: string): string[] {
  return Array.from({ length: DOT_ROWS }, (_, row) => [...text].map((each) => SHAPES[each]?.split(' ')[row]).join('.'));
}

/** The most columns that a dot can have, for `text` to fit. 0 if it does not fit at all. */
export function digitScale(text: string, width: number, height: number): number {
  const across = Math.floor(width / (dotsOf(text)[0]?.length ?? 1));
  return Math.max(0, Math.min(MAX_SCALE, across, Math.floor((2 * height) / DOT_ROWS)));
}

export function largeDigits(text: string, scale: number, upsideDown = false): string[] {
  const upright = dotsOf(text).map((row) => [...row]);
  const dots = upsideDown ? upright.map((row) => row.toReversed()).toReversed() : upright;
  const isInked = (half: number, col: number): number => Number(dots[Math.floor(half / scale)]?.[col] === '#');
  return Array.from({ length: Math.ceil((DOT_ROWS * scale) / 2) }, (_, row) =>
    (dots[0] ?? [])
      .map((_dot, col) => ' ▀▄█'.charAt(isInked(2 * row, col) + 2 * isInked(2 * row + 1, col)).repeat(scale))
      .join(''),
  );
}
