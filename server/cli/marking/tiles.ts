/** Words drawn as tiles on their squares: while they are being marked, and once they are scored. */
import type { WordFigure } from '../../protocol/figures.ts';
import type { Premium } from '../../scrabble/design.ts';
import { BINGO_POINTS, pointsOf, type TileSet } from '../../scrabble/tiles.ts';
import { BUTTON_COLS, BUTTON_ROWS, withFigure } from '../../terminal/figure.ts';
import { beside, fit, truncate } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { error, heading, info, muted, textOf, type Line, type Span, type Style } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { paletteFor } from '../board/palette.ts';
import { keyTarget, tileTarget, type LaidWord, type Marking } from './marking.ts';

type Face = WordFigure['rows'][number][number];
type Key = NonNullable<WordFigure['keys']>[number];

const TILE_COLS = 5;
/** The narrowest phones have this many columns. */
const NARROW_COLS = 40;
/** A finger-sized tile each, even on those. A longer word may take two rows. */
const LEAST_TILES_A_ROW = 7;
const MAX_COLS = 60;
/** With its premium's name. */
const TILE_ROWS = 4;
const SCORE_ROWS = 2;

const NAMES: Readonly<Record<Premium, string>> = { '.': '', d: 'DL', t: 'TL', D: 'DW', T: 'TW' };
const PREMIUM_KEYS = [
  ['d', 'Double', 'letter'],
  ['t', 'Triple', 'letter'],
  ['D', 'Double', 'word'],
  ['T', 'Triple', 'word'],
] as const;

function rowsOf(words: readonly LaidWord[], set: TileSet, most: number): Face[][] {
  let at = 0;
  return words.flatMap(({ tiles, squares }) => {
    const faces = tiles.map(({ tile }, index): Face => {
      const square = squares[index] ?? '.';
      return [tile, pointsOf(tile, set), square, at++];
    });
    const each = Math.ceil(faces.length / Math.ceil(faces.length / most));
    return faces.flatMap((_, first) => (first % each === 0 ? [faces.slice(first, first + each)] : []));
  });
}

function cell(text: string, width: number, rest: Omit<Span, 'text'>): Line {
  return [{ text: textOf(fit(info(text), width, 'centre')), ...rest }];
}

function sideBySide(blocks: readonly Line[][]): Line[] {
  return blocks.reduce((left, right) => beside(left, right, 1));
}

/** Under each tile stands what it scores, or its square's name, which say the same without colour. */
function tileLines(row: readonly Face[], chosen: number | undefined, { display }: Frame): Line[] {
  const { tile, squares } = paletteFor(display);
  const blocks = row.map(([letter, points, square, at]) => {
    const taps = chosen === undefined ? {} : { target: tileTarget(at), repeats: true };
    const wood: Style = { ...tile[0], underline: at === chosen };
    const under = square === '.' ? { fg: 'gray' as const } : squares[square][0];
    return [
      cell(letter, 3, { style: wood, ...taps }),
      cell(NAMES[square] || `${points}`, 3, { style: under, ...taps }),
    ];
  });
  return sideBySide(blocks);
}

function keysOf({ chosen, bingo, offersBingo }: Marking): Key[] {
  return [
    ...PREMIUM_KEYS.map(([square, label, detail]) => ({
      part: keyTarget(square),
      label,
      detail,
      square,
      on: chosen?.square === square,
    })),
    { part: keyTarget('blank'), label: 'Blank', detail: 'tile', on: chosen?.blank === true },
    ...(offersBingo ? [{ part: keyTarget('bingo'), label: 'Bingo', detail: `+${BINGO_POINTS}`, on: bingo }] : []),
  ];
}

function keyLines(keys: readonly Key[], { display, cols }: Frame): Line[] {
  const { squares } = paletteFor(display);
  const width = cols > 48 ? 8 : 6;
  const blocks = keys.map(({ part, label, detail, square = '.', on }) =>
    [label, detail].map((text) => cell(text, width, { style: { ...squares[square][0], inverse: on }, target: part })),
  );
  return blocks.reduce((left, right) => beside(left, right, Number(cols > NARROW_COLS)));
}

export interface Reckoning {
  readonly total: number;
  /** Why the words cannot be scored so, or a doubt about them. */
  readonly warning: string | undefined;
}

/** The score, the tiles and the keys, or as many of those as `height` rows can hold. */
export function markingLines(
  marking: Marking,
  { total, warning }: Reckoning,
  set: TileSet,
  frame: Frame,
  height: number,
): Line[] {
  const { figures, touch } = frame.display;
  const width = Math.min(frame.cols, MAX_COLS);
  const rows = rowsOf(marking.words, set, Math.max(LEAST_TILES_A_ROW, Math.floor(width / BUTTON_COLS)));
  const chosen = marking.chosen?.at;
  const note = warning ?? `${touch ? 'Tap' : 'Click'} a tile to mark a premium or a blank`;
  const [tileRows, keyRows] = figures ? [TILE_ROWS, BUTTON_ROWS] : [2, 3];
  // Many words are drawn smaller before the keys are given up.
  const tilesHeight =
    rows.length * (rows.length * tileRows + SCORE_ROWS + keyRows > height ? Math.min(3, tileRows) : tileRows);
  if (rows.length === 0 || tilesHeight > height) return [];
  const hasScore = tilesHeight + SCORE_ROWS <= height;
  const keys = tilesHeight + SCORE_ROWS + keyRows <= height ? keysOf(marking) : undefined;
  const lines = [
    ...(hasScore ? [heading(counted(total, 'point')), truncate((warning ? error : muted)(note), width)] : []),
    ...rows.flatMap((row) => tileLines(row, chosen, frame)),
    ...(keys ? [[], ...keyLines(keys, frame)] : []),
  ];
  const score = hasScore ? { total, note, warns: warning !== undefined } : {};
  const extent = { width, height: tilesHeight + (hasScore ? SCORE_ROWS : 0) + (keys ? keyRows : 0) };
  return withFigure(frame, 'word', { kind: 'word', rows, chosen, keys, ...score }, lines, extent);
}

/** A word that has been scored. It is left out where it could not be seen. */
export function scoredTiles(word: LaidWord, set: TileSet, frame: Frame): Line[] {
  if (!frame.coloured || frame.display.reader) return [];
  // Nobody taps these, so they can be narrower.
  const rows = rowsOf([word], set, Math.floor(frame.cols / 4));
  const lines = rows.flatMap((row) => tileLines(row, undefined, frame));
  const width = Math.min(frame.cols, (rows[0]?.length ?? 0) * TILE_COLS);
  return withFigure(frame, 'scored', { kind: 'word', rows }, lines, { width, height: rows.length * 3 });
}
