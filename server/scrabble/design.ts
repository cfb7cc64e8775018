import { ALPHABETS, type Language } from '../words/alphabet.ts';
import { ENGLISH_TILES, standardTiles, type TileSet } from './tiles.ts';

/** A board and its tiles. A game keeps its own copy, so later changes to a design never reach it. */
export interface Design {
  readonly name: string;
  /**
   * A square board, a string a row from the top: `d` and `t` double and triple a letter, `D` and `T` a word, and `.`
   * is plain.
   */
  readonly premiums: readonly string[];
  readonly tiles: TileSet;
}

export type Premium = '.' | 'd' | 't' | 'D' | 'T';

/** Columns are lettered, and 21 is the largest board sold. */
export const MAX_BOARD_SIZE = 21;

export const STANDARD_DESIGN: Design = {
  name: 'Standard',
  premiums: [
    'T..d...T...d..T',
    '.D...t...t...D.',
    '..D...d.d...D..',
    'd..D...d...D..d',
    '....D.....D....',
    '.t...t...t...t.',
    '..d...d.d...d..',
    'T..d...D...d..T',
    '..d...d.d...d..',
    '.t...t...t...t.',
    '....D.....D....',
    'd..D...d...D..d',
    '..D...d.d...D..',
    '.D...t...t...D.',
    'T..d...T...d..T',
  ],
  tiles: ENGLISH_TILES,
};

/** What other programs' files call the standard board. */
export const STANDARD_LAYOUT_NAME = /^(CrosswordGame|standard(15)?)$/i;

/** The standard board, with the tiles that are sold for a language. */
export function standardDesign(language: Language = 'english'): Design {
  if (language === 'english') return STANDARD_DESIGN;
  return { ...STANDARD_DESIGN, name: `Standard ${ALPHABETS[language].name}`, tiles: standardTiles(language) };
}

export function premiumAt(design: Design, row: number, col: number): Premium {
  const mark = design.premiums[row]?.[col];
  return mark === 'd' || mark === 't' || mark === 'D' || mark === 'T' ? mark : '.';
}

export const LETTER_TIMES: Readonly<Record<Premium, number>> = { '.': 1, d: 2, t: 3, D: 1, T: 1 };
export const WORD_TIMES: Readonly<Record<Premium, number>> = { '.': 1, d: 1, t: 1, D: 2, T: 3 };
