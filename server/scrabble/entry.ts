/**
 * The pad's notation for a word scored without a board: `r2ain*bow3 x2 bingo`. After a letter, `*` marks a blank, and
 * `2` or `3` a double or triple letter square.
 */
import { tidied } from '../text/typed.ts';
import { asTiles, ENGLISH, straysIn, whyNoTile, type Alphabet } from '../words/alphabet.ts';
import { BINGO_POINTS, pointsOf, type TileSet } from './tiles.ts';

export interface MarkedTile {
  /** A capital letter, or a small one for a blank. */
  readonly tile: string;
  readonly times: 1 | 2 | 3;
}

export interface MarkedWord {
  /** In capitals, without marks. */
  readonly word: string;
  /** The word with its marks, as typed. */
  readonly typed: string;
  readonly tiles: readonly MarkedTile[];
}

export interface Multiplier {
  readonly label: string;
  readonly times: number;
  /** The shortest word that can reach these squares on the standard board. */
  readonly minLength: number;
}

export const MULTIPLIERS: readonly Multiplier[] = [
  { label: 'None', times: 1, minLength: 2 },
  { label: 'Double', times: 2, minLength: 2 },
  { label: 'Triple', times: 3, minLength: 2 },
  { label: 'Double x2', times: 4, minLength: 7 },
  { label: 'Triple x2', times: 9, minLength: 8 },
  { label: 'Triple x3', times: 27, minLength: 15 },
];

export const MIN_BINGO_LENGTH = 7;

export interface Extras {
  readonly times: number;
  readonly bingo: boolean;
}

export interface WordEntry extends MarkedWord {
  /** Present when the line said anything after the word. */
  readonly extras?: Extras;
}

export type EntryFault =
  | { readonly fault: 'tooShort' }
  | { readonly fault: 'badCharacters'; readonly characters: readonly string[] }
  | { readonly fault: 'noTile'; readonly why: string }
  | { readonly fault: 'leadingMark'; readonly mark: string }
  | { readonly fault: 'twoMarks'; readonly marked: string }
  | { readonly fault: 'unknownExtra'; readonly extra: string }
  | { readonly fault: 'impossibleMultiplier'; readonly times: number; readonly length: number }
  | { readonly fault: 'shortBingo'; readonly length: number };

export function multipliersFor(length: number): Multiplier[] {
  return MULTIPLIERS.filter(({ minLength }) => length >= minLength);
}

/** The word in an entry, in capitals: `qu2iz x2` gives `QUIZ`. */
export function unmarked(typed: string, alphabet: Alphabet = ENGLISH): string {
  return asTiles(typed, alphabet)
    .replaceAll(/ .*|[*23]/g, '')
    .toUpperCase();
}

export function parseMarkedWord(typed: string, alphabet: Alphabet = ENGLISH): MarkedWord | EntryFault {
  if ([...typed].length < 2) return { fault: 'tooShort' };
  const text = asTiles(typed, alphabet);
  const characters = straysIn(text, alphabet, '*23');
  const why = whyNoTile(characters[0] ?? '', alphabet);
  if (why) return { fault: 'noTile', why };
  if (characters.length > 0) return { fault: 'badCharacters', characters };
  if (/^[*23]/.test(text)) return { fault: 'leadingMark', mark: text.charAt(0) };
  const marked = /.[*23]{2,}/.exec(text)?.[0];
  if (marked) return { fault: 'twoMarks', marked };
  const tiles = [...text.matchAll(/(.)([*23]?)/g)].map(([, letter = '', mark]): MarkedTile => ({
    tile: mark === '*' ? letter.toLowerCase() : letter.toUpperCase(),
    times: mark === '2' ? 2 : mark === '3' ? 3 : 1,
  }));
  if (tiles.length < 2) return { fault: 'tooShort' };
  return { word: unmarked(typed, alphabet), typed, tiles };
}

/** Whether a word of this length can have these extras. */
export function checkExtras(length: number, { times, bingo }: Extras): EntryFault | undefined {
  if (!multipliersFor(length).some((multiplier) => multiplier.times === times)) {
    return { fault: 'impossibleMultiplier', times, length };
  }
  return bingo && length < MIN_BINGO_LENGTH ? { fault: 'shortBingo', length } : undefined;
}

const NAMED_MULTIPLIERS = new Map([
  ['none', 1],
  ['double', 2],
  ['dw', 2],
  ['triple', 3],
  ['tw', 3],
]);

/** Reads what follows a word: `x2`, `2x`, `×2`, `double`, a menu label such as `triple x2`, and `bingo`. */
export function parseExtras(text: string): Extras | EntryFault {
  let times = 1;
  let bingo = false;
  const spelled = text.toLowerCase().replaceAll('×', 'x');
  for (const [token, name, repeats] of spelled.matchAll(/(double|triple)\s*x\s*([23])(?!\S)|x\s*\d+(?!\S)|\S+/g)) {
    const digits = /^(?:x\s*(\d{1,4})|(\d{1,4})x)$/.exec(token);
    const named = NAMED_MULTIPLIERS.get(name ?? token);
    if (named !== undefined) times *= named ** Number(repeats ?? 1);
    else if (digits) times *= Number(digits[1] ?? digits[2]);
    else if (token === 'bingo' || token === 'bonus' || token === '+50') bingo = true;
    else return { fault: 'unknownExtra', extra: token };
  }
  return { times, bingo };
}

/** `×2` may stand anywhere in its word, since it is typed on reaching the square: `qu×2iz` is `quiz x2`. */
export function withMultipliersLast(text: string): string {
  return text.replaceAll(/\S*[^\s×]×\d\S*/g, (word) =>
    [word.replaceAll(/×\d+/g, ''), ...(word.match(/×\d+/g) ?? [])].join(' '),
  );
}

export function parseEntry(line: string, alphabet: Alphabet = ENGLISH): WordEntry | EntryFault {
  const [first = '', ...rest] = withMultipliersLast(tidied(line)).split(' ');
  const word = parseMarkedWord(first, alphabet);
  if ('fault' in word || rest.length === 0) return word;
  const extras = parseExtras(rest.join(' '));
  if ('fault' in extras) return extras;
  return checkExtras(word.tiles.length, extras) ?? { ...word, extras };
}

interface WordScore {
  /** The tiles' points, with their letter squares. */
  readonly letters: number;
  readonly times: number;
  readonly bonus: number;
  readonly total: number;
}

export function scoreWord({ tiles }: MarkedWord, { times, bingo }: Extras, set: TileSet): WordScore {
  const letters = tiles.reduce((sum, tile) => sum + pointsOf(tile.tile, set) * tile.times, 0);
  const bonus = bingo ? BINGO_POINTS : 0;
  return { letters, times, bonus, total: letters * times + bonus };
}
