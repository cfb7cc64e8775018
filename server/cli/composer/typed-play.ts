/** A play as people type it: `8H QUIZ`, `h-8 qu*iz`, `quiz 8h down 44`, or only the word, or only the square. */
import { EMPTY, parseStart, type Start } from '../../scrabble/board.ts';
import { quoted } from '../../text/prose.ts';
import { isCommand, tidied, unquoted } from '../../text/typed.ts';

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
  /^(?:\d{1,2}[a-z]|[a-z](?:1\d?|2\d|[4-9]))(?=[a-z.(])/i,
];

/** Case means nothing, since phones change it: a blank is a letter followed by `*`. */
function readLetters(typed: string): string | { problem: string } {
  // Records put brackets round the tiles that a word passes through.
  const word = typed.replaceAll(/[()]/g, '');
  const [bad] = /[^a-z.*]/iu.exec(word) ?? [];
  if (bad === '2' || bad === '3') return { problem: 'Premium squares are worked out for you: leave out the 2 and 3.' };
  if (bad) return { problem: `${quoted(bad)} cannot be in a word. Use letters, and * after a blank.` };
  if (/(?<![a-z])\*/i.test(word)) return { problem: 'Put * after the letter that a blank stands for, as in QU*IZ.' };
  return word.toUpperCase().replaceAll(/([A-Z])\*/g, (_, letter: string) => letter.toLowerCase());
}

export function parseTypedPlay(line: string): TypedPlay | { problem: string } {
  if (isCommand(line)) return { letters: '' };
  const text = tidied(line)
    .replace(/\((\d+[a-z]|[a-z]\d+)\)/i, '$1')
    .replace(/(?<=[a-z*]) (?:at|on) (?=\d+[a-z]|[a-z]\d)/i, ' ')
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
  const letters = readLetters(words[0] ?? '');
  if (typeof letters !== 'string') return letters;
  const dotted = /[a-z*]\.$/i.test(unquoted(line)) && !letters.endsWith(EMPTY);
  return { start, letters, dotted, claimed: points === undefined ? undefined : Number(points) };
}

/** Letters as they are typed, with `*` after each blank. */
export function asTyped(letters: string): string {
  return letters.replaceAll(/[a-z]/g, '$&*').toLowerCase();
}

/** Loose tiles as people type them: any case, spaced or not, and `?`, `*` or `_` for a blank. */
export function parseTiles(line: string): string | { problem: string } {
  const typed = tidied(line).replaceAll(/[\s,]/g, '').replaceAll(/[*_]/g, '?');
  const [bad] = /[^a-z?]/iu.exec(typed) ?? [];
  return bad ? { problem: `${quoted(bad)} is not a tile. Type the letters, with ? for a blank.` } : typed.toUpperCase();
}
