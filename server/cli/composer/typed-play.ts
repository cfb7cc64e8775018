/** A play as people type it: `8H QUIZ`, `h-8 qu*iz`, `quiz 8h down 44`, or only the word, or only the square. */
import { EMPTY, parseStart, type Start } from '../../scrabble/board.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { writtenOut } from '../../text/digraphs.ts';
import { quoted } from '../../text/prose.ts';
import { isCommand, tidied, unquoted } from '../../text/typed.ts';
import { asTiles, ENGLISH, SMALLS, straysIn, TYPED_LETTER, whyNoTile, type Alphabet } from '../../words/alphabet.ts';

export interface TypedPlay {
  readonly start?: Start | undefined;
  /** Capitals, small letters for blanks, and dots. Empty when only a square was typed. */
  readonly letters: string;
  /** The line ends in a dot, which may be a full stop or a tile on the board. It is not among the `letters`. */
  readonly dotted?: boolean | undefined;
  /** The score typed after it. */
  readonly claimed?: number | undefined;
}

/** The ways to write a square, the plainest first: whole, in two parts, or run into its word. */
const SQUARES = [
  /(?<!\S)(?:\d{1,2}[a-z]|[a-z]\d{1,2})(?=$|[\s:-])[:-]?/i,
  /(?<!\S)(?:\d{1,2}[ -][a-z]|[a-z][ -]\d{1,2})(?!\S)/i,
  // After a letter, a lone 2 or 3 is the pad's mark for a premium square.
  new RegExp(`^(?:\\d{1,2}[A-Za-z]|[A-Za-z](?:1\\d?|2\\d|[4-9]))(?=[${TYPED_LETTER}.(])`),
];
const ENDS_IN_DOT = new RegExp(`[${TYPED_LETTER}*]\\.$`);
const SMALL = new RegExp(`[${SMALLS}]`, 'g');

/** Case means nothing, since phones change it: a blank is a letter followed by `*`. */
function readLetters(typed: string, alphabet: Alphabet): string | { problem: string } {
  // Records put brackets round the tiles that a word passes through.
  const word = asTiles(typed.replaceAll(/[()]/g, ''), alphabet);
  const [bad] = straysIn(word, alphabet, '.*');
  if (bad === '2' || bad === '3') return { problem: 'Premium squares are worked out for you: leave out the 2 and 3.' };
  if (bad)
    return {
      problem: whyNoTile(bad, alphabet) ?? `${quoted(bad)} cannot be in a word. Use letters, and * after a blank.`,
    };
  if (/(^|[.*])\*/.test(word)) return { problem: 'Put * after the letter that a blank stands for, as in QU*IZ.' };
  return word.toUpperCase().replaceAll(/(.)\*/g, (_, letter: string) => letter.toLowerCase());
}

export function parseTypedPlay(line: string, alphabet: Alphabet = ENGLISH): TypedPlay | { problem: string } {
  if (isCommand(line)) return { letters: '' };
  const text = tidied(line)
    .replace(/\((\d+[a-z]|[a-z]\d+)\)/i, '$1')
    .replace(/(?<=[^\d\s]) (?:at|on) (?=\d+[a-z]|[a-z]\d)/i, ' ')
    .replaceAll(',', ' ');
  const square = SQUARES.map((form) => form.exec(text)).find((match) => match);
  let start = square ? parseStart(square[0].replaceAll(/[ :-]/g, '')) : undefined;
  const rest = square ? `${text.slice(0, square.index)} ${text.slice(square.index + square[0].length)}` : text;
  const [, body = '', points] =
    /^(.*?)(?:(?:^|\s)(?:for |[+=] ?)?(\d{1,4})(?: ?(?:points?|pts?))?)?\s*$/i.exec(rest) ?? [];
  const words = body.split(' ').filter((word) => word !== '' && word !== '-');
  const way = words.length === 2 ? words.findLastIndex((word) => /^(across|down)$/i.test(word)) : -1;
  if (start && way >= 0) start = { ...start, across: words.splice(way, 1).join('').toLowerCase() === 'across' };
  if (words.length > 1)
    return { problem: 'Type a square and the main word, as in 8H QUIZ. Cross-words are found for you.' };
  const letters = readLetters(words[0] ?? '', alphabet);
  if (typeof letters !== 'string') return letters;
  const dotted = ENDS_IN_DOT.test(unquoted(line)) && !letters.endsWith(EMPTY);
  return { start, letters, dotted, claimed: points === undefined ? undefined : Number(points) };
}

/** Letters as they are typed, with `*` after each blank. */
export function asTyped(letters: string): string {
  return writtenOut(letters.replaceAll(SMALL, '$&*').toLowerCase());
}

/** Loose tiles as people type them: any case, spaced or not, and `?`, `*` or `_` for a blank. `c h` is not `ch`. */
function looseTiles(line: string, alphabet: Alphabet): string {
  return asTiles(tidied(line).replaceAll(/[*_]/g, BLANK), alphabet).replaceAll(/[\s,]/g, '');
}

export function parseTiles(line: string, alphabet: Alphabet = ENGLISH): string | { problem: string } {
  const typed = looseTiles(line, alphabet);
  const [bad] = straysIn(typed, alphabet, BLANK);
  if (!bad) return typed.toUpperCase();
  return { problem: whyNoTile(bad, alphabet) ?? `${quoted(bad)} is not a tile. Type the letters, with ? for a blank.` };
}

/** The same, to be found on a known rack. If that has no CH, the visitor means its C and its H. */
export function tilesOfRack(line: string, rack: string, alphabet: Alphabet): string {
  const tiles = [...looseTiles(line, alphabet).toUpperCase()];
  return tiles.map((tile) => (rack.includes(tile) ? tile : writtenOut(tile))).join('');
}
