/** A play as people type it: `8H QUIZ`, `h8 qu*iz`, `quiz 8h down`, or only the word, or only the square. */
import {
  along,
  EMPTY,
  isOnBoard,
  parseStart,
  tileAt,
  type Board,
  type LaidTile,
  type Start,
} from '../../scrabble/board.ts';
import { place, type Placement, type PlacementFault } from '../../scrabble/placement.ts';
import { quoted } from '../../text/prose.ts';

export interface TypedPlay {
  readonly start: Start | undefined;
  /** Capitals, small letters for blanks, and dots. Empty when only a square was typed. */
  readonly letters: string;
}

/** Case means nothing, since phones change it: a blank is a letter followed by `*`. */
function readLetters(word: string): string | { problem: string } {
  const [bad] = /[^a-z.*]/iu.exec(word) ?? [];
  if (bad === '2' || bad === '3') return { problem: 'Premium squares are worked out for you: leave out the 2 and 3.' };
  if (bad) return { problem: `${quoted(bad)} cannot be in a word. Use letters, and * after a blank.` };
  if (/(?<![a-z])\*/i.test(word)) return { problem: 'Put * after the letter that a blank stands for, as in QU*IZ.' };
  return word.toUpperCase().replaceAll(/([A-Z])\*/g, (_, letter: string) => letter.toLowerCase());
}

export function parseTypedPlay(line: string): TypedPlay | { problem: string } {
  const tidy = line
    .normalize('NFKC')
    .trim()
    .replace(/^(\d{1,2}) ([a-z]) /i, '$1$2 ')
    .replace(/^([a-z]) (\d{1,2}) /i, '$1$2 ');
  const words = tidy.split(/[\s,]+/).filter((word) => word !== '');
  const at = words.findIndex((word) => parseStart(word));
  let start = at < 0 ? undefined : parseStart(words.splice(at, 1)[0] ?? '');
  const direction = words.at(-1)?.toLowerCase();
  if (start && words.length === 2 && (direction === 'across' || direction === 'down')) {
    start = { ...start, across: direction === 'across' };
    words.pop();
  }
  if (words.length > 1)
    return { problem: 'Type a square and the main word, as in 8H QUIZ. Cross-words are found for you.' };
  const letters = readLetters(words[0] ?? '');
  return typeof letters === 'string' ? { start, letters } : letters;
}

/** The line as it would be typed from a tapped square: the word alone, if it named a square as well. */
export function withoutStart(line: string): string {
  const typed = parseTypedPlay(line);
  return 'problem' in typed || !typed.start ? line : typed.letters.replaceAll(/[a-z]/g, '$&*').toLowerCase();
}

/** Only the new tiles were typed: a dot goes in for each tile that they pass over. */
function steppingOver(board: Board, start: Start, letters: string): string {
  let spread = '';
  for (const letter of letters) {
    while (tileAt(board, along(start, spread.length))) spread += EMPTY;
    spread += letter;
  }
  return spread;
}

/** Like `place`, but from a tapped square the tiles already on the board may also simply be skipped. */
export function placeFromTap(board: Board, start: Start, letters: string): Placement | PlacementFault {
  const literal = place(board, start, letters);
  if (!('fault' in literal) || literal.fault !== 'occupied' || letters.includes(EMPTY)) return literal;
  const skipping = place(board, start, steppingOver(board, start, letters));
  return 'fault' in skipping ? literal : skipping;
}

/** The typed letters where they would fall, for showing a play that is not yet possible. */
export function strewnTiles(board: Board, start: Start, letters: string): LaidTile[] {
  return [...letters]
    .map((tile, index) => ({ ...along(start, index), tile }))
    .filter((laid) => laid.tile !== EMPTY && isOnBoard(board, laid) && !tileAt(board, laid));
}
