import { alphabetOf, ENGLISH, type Language } from '../words/alphabet.ts';

/** How a blank is written on a rack and in a bag. */
export const BLANK = '?';

export const ALPHABET = ENGLISH.letters;

/** What a bag holds. Both lists run through its language's alphabet. A blank is always worth nothing. */
export interface TileSet {
  /** Absent for English. */
  readonly language?: Language | undefined;
  readonly points: readonly number[];
  readonly counts: readonly number[];
  readonly blanks: number;
}

/** By points, each letter and how many of it there are. */
const DISTRIBUTIONS: Readonly<Record<Language, Readonly<Record<number, string>>>> = {
  english: {
    1: 'A9 E12 I9 L4 N6 O8 R6 S4 T6 U4',
    2: 'D4 G3',
    3: 'B2 C2 M2 P2',
    4: 'F2 H2 V2 W2 Y2',
    5: 'K1',
    8: 'J1 X1',
    10: 'Q1 Z1',
  },
  french: {
    1: 'A9 E15 I8 L5 N6 O6 R6 S6 T6 U6',
    2: 'D3 G2 M3',
    3: 'B2 C2 P2',
    4: 'F2 H2 V2',
    8: 'J1 Q1',
    10: 'K1 W1 X1 Y1 Z1',
  },
  spanish: {
    1: 'A12 E12 I6 L4 N5 O9 R5 S6 T4 U5',
    2: 'D5 G2',
    3: 'B2 C4 M2 P2',
    4: 'F1 H2 V1 Y1',
    5: 'Ⓒ1 Q1',
    8: 'J1 Ⓛ1 Ñ1 Ⓡ1 X1',
    10: 'Z1',
  },
  german: {
    1: 'A5 D4 E15 I6 N9 R6 S7 T6 U6',
    2: 'G3 H4 L3 O3',
    3: 'B2 M4 W1 Z1',
    4: 'C2 F2 K2 P1',
    6: 'Ä1 J1 Ü1 V1',
    8: 'Ö1 X1',
    10: 'Q1 Y1',
  },
  dutch: {
    1: 'A6 E18 I4 N10 O6',
    2: 'D5 R5 S5 T5',
    3: 'B2 G3 K3 L3 M3 P2',
    4: 'F2 H2 J2 U3 V2 Z2',
    5: 'C2 W2',
    8: 'X1 Y1',
    10: 'Q1',
  },
  polish: {
    1: 'A9 E7 I8 N5 O6 R4 S4 W4 Z5',
    2: 'C3 D3 K3 L3 M3 P3 T3 Y4',
    3: 'B2 G2 H2 J2 Ł2 U2',
    5: 'Ą1 Ę1 F1 Ó1 Ś1 Ż1',
    6: 'Ć1',
    7: 'Ń1',
    9: 'Ź1',
  },
  norwegian: {
    1: 'A7 D5 E9 I5 L5 N6 R6 S6 T6',
    2: 'F4 G4 K4 M3 O4',
    3: 'H3',
    4: 'B3 J2 P2 U3 V3 Å2',
    5: 'Ø2',
    6: 'Y1 Æ1',
    8: 'W1',
    10: 'C1',
  },
};

const made: Partial<Record<Language, TileSet>> = {};

/** The set that is sold for a language. */
export function standardTiles(language: Language): TileSet {
  return (made[language] ??= makeTiles(language));
}

function makeTiles(language: Language): TileSet {
  const rows = Object.entries(DISTRIBUTIONS[language]);
  const figures = Array.from(alphabetOf({ language }).letters, (letter) => {
    const [points = '0', tiles = ''] = rows.find(([, each]) => each.includes(letter)) ?? [];
    return { points: Number(points), count: Number.parseInt(tiles.slice(tiles.indexOf(letter) + 1)) || 0 };
  });
  return {
    ...(language !== 'english' && { language }),
    points: figures.map(({ points }) => points),
    counts: figures.map(({ count }) => count),
    blanks: 2,
  };
}

export const ENGLISH_TILES: TileSet = standardTiles('english');

export const BINGO_POINTS = 50;
/** That of a Quick game. */
export const MAX_RACK_SIZE = 9;

/** A tile is a capital letter, `?` for a blank, or a small letter for a blank that stands for that letter. */
export function pointsOf(tile: string, set: TileSet): number {
  return set.points[alphabetOf(set).letters.indexOf(tile)] ?? 0;
}

export function tileTotal({ counts, blanks }: TileSet): number {
  return counts.reduce((sum, count) => sum + count, blanks);
}

/** More of one tile than the set holds. */
export interface Excess {
  /** A capital letter, or `?`. */
  readonly tile: string;
  readonly used: number;
  readonly available: number;
}

export function excessTiles(tiles: Iterable<string>, set: TileSet): Excess[] {
  const { letters } = alphabetOf(set);
  const counts = new Map<string, number>();
  for (const tile of tiles) {
    const kind = letters.includes(tile) ? tile : BLANK;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts]
    .map(([tile, used]) => ({ tile, used, available: set.counts[letters.indexOf(tile)] ?? set.blanks }))
    .filter(({ used, available }) => used > available);
}
