/** Reads a line typed at the designer: squares and a brush, or a letter and its figures. */
import { columnName, parseStart, type Square } from '../../scrabble/board.ts';
import type { Design, Premium } from '../../scrabble/design.ts';
import { quoted } from '../../text/prose.ts';
import { tidied, unquoted } from '../../text/typed.ts';
import { alphabetOf, asTiles, TYPED_LETTER, whyNoTile, type Alphabet } from '../../words/alphabet.ts';

export interface TileChange {
  readonly letter: number;
  readonly points?: number | undefined;
  readonly count?: number | undefined;
}

export type TypedEdit =
  | { readonly type: 'paint'; readonly squares: readonly Square[]; readonly brush: Premium | undefined }
  | ({ readonly type: 'tile' } & TileChange)
  | { readonly type: 'fault'; readonly message: string };

const BRUSH_WORDS: ReadonlyMap<string, Premium> = new Map([
  ...['dl', 'dls', '2ls'].map((word) => [word, 'd'] as const),
  ...['tl', 'tls', '3ls'].map((word) => [word, 't'] as const),
  ...['dw', 'dws', '2ws', '2w'].map((word) => [word, 'D'] as const),
  ...['tw', 'tws', '3ws', '3w'].map((word) => [word, 'T'] as const),
  ...['plain', 'none', 'clear', 'erase', '.'].map((word) => [word, '.'] as const),
]);

/** A board without colour shows these as premiums, but they are also squares in column L. */
const BRUSHES_OR_SQUARES: ReadonlyMap<string, Premium> = new Map([
  ['2l', 'd'],
  ['3l', 't'],
]);

function fault(message: string): TypedEdit {
  return { type: 'fault', message };
}

const TILE_AND_FIGURES = new RegExp(`^([${TYPED_LETTER}?]|blanks?)(?: (.*))?$`);

function readTile(name: string, figures: string, alphabet: Alphabet): TypedEdit {
  if (name === '?' || name.length > 1) {
    const count = /^(?:count |[x×] ?)?(\d{1,6})$/.exec(figures)?.[1];
    if (figures !== '' && count === undefined) return fault('A blank is worth 0. Give a count, as in BLANKS 4.');
    return { type: 'tile', letter: alphabet.letters.length, count: count === undefined ? undefined : Number(count) };
  }
  const capital = name.toUpperCase();
  const letter = capital.length === 1 ? alphabet.letters.indexOf(capital) : -1;
  if (letter < 0)
    return fault(whyNoTile(name, alphabet) ?? `${quoted(name)} is not one of these tiles. See /language.`);
  if (/^\d{1,6}$/.test(figures))
    return fault(`Points or count? Type ${capital} POINTS ${figures} or ${capital} COUNT ${figures}.`);
  const labelled = figures
    .replace(/^(\d+) (?:[x×] ?)?(\d+)$/, 'points $1 count $2')
    .replace(/^(\d+) p(?:oin)?ts?\b/, 'points $1')
    .replace(/(\d+) tiles?$|[x×] ?(\d+)/, 'count $1$2');
  const points = /\bp(?:oin)?ts? (\d{1,6})\b/.exec(labelled);
  const count = /\bcount (\d{1,6})\b/.exec(labelled);
  const rest = labelled.replace(points?.[0] ?? '', '').replace(count?.[0] ?? '', '');
  if (rest.trim() !== '') return fault(`Give points, then a count, in whole numbers: ${capital} 5 2.`);
  return {
    type: 'tile',
    letter,
    points: points ? Number(points[1]) : undefined,
    count: count ? Number(count[1]) : undefined,
  };
}

function block(from: Square, to: Square): Square[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  return span(from.row, to.row).flatMap((row) => span(from.col, to.col).map((col) => ({ row, col })));
}

function readPainting(text: string, size: number): TypedEdit {
  const words = text
    .replaceAll(/\b([dt])(?:ouble|riple)[ -]?([lw])(?:etter|ord)(?: score)?\b/g, '$1$2')
    .replaceAll(/ ?- ?| to /g, '-')
    .split(' ');
  const squares: Square[] = [];
  let brush: Premium | undefined;
  for (const word of words) {
    const named = BRUSH_WORDS.get(word);
    if (named && brush) return fault('Paint one kind of square at a time, as in A1 H1 TW.');
    brush = named ?? brush;
    if (named) continue;
    if (BRUSHES_OR_SQUARES.has(word) && !words.some((other) => BRUSH_WORDS.has(other))) {
      brush = BRUSHES_OR_SQUARES.get(word);
      continue;
    }
    const ends = word.split('-').map(parseStart);
    const [from, to = from] = ends;
    if (!from || !to || ends.length > 2 || ends.includes(undefined))
      return fault(`${quoted(word)} is not a square or a brush. Try H8 TW, or Q 10 1 for a tile.`);
    if ([from, to].some(({ row, col }) => row < 0 || row >= size || col >= size))
      return fault(`${word.toUpperCase()} is off the board, which runs from A1 to ${columnName(size - 1)}${size}.`);
    squares.push(...block(from, to));
  }
  return { type: 'paint', squares, brush };
}

/** `line` is not empty. */
export function readTyped(line: string, { premiums, tiles }: Design): TypedEdit {
  const alphabet = alphabetOf(tiles);
  // A dot that stands alone is the plain brush.
  const text = (/\s\.$/.test(line) ? unquoted(line) : tidied(line))
    .toLowerCase()
    .replaceAll(/[\s,;:=]+/g, ' ')
    .trim();
  const tile = TILE_AND_FIGURES.exec(text.replace(/^\S+/, (first) => asTiles(first, alphabet)));
  return tile ? readTile(tile[1] ?? '', tile[2] ?? '', alphabet) : readPainting(text, premiums.length);
}
