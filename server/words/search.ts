import { firstLetter, letterAt, letterName, type GraphNode, type WordGraph } from './graph.ts';

/** Above what seven tiles with two blanks can make, and small enough for a visitor's process. */
export const MAX_FOUND_WORDS = 3000;
/** A pattern's places are the bits of one integer, and it needs one more for its end. */
export const MAX_PATTERN_LENGTH = 30;

export interface Found {
  /** Words of one length each, in alphabetical order. Together they hold at most `MAX_FOUND_WORDS`. */
  readonly groups: readonly { readonly length: number; readonly words: readonly string[] }[];
  /** How many there are, listed or not. */
  readonly total: number;
}

/** Calls `visit` for each match, in alphabetical order, with its letters at the start of `path`. */
type Walk = (path: number[], visit: (length: number) => void) => void;

const ALL_LETTERS = (1 << 26) - 1;

/** Walks once to count and once to spell, so that no string is made for a word that will not be listed. */
function gather(walk: Walk, order: 'longestFirst' | 'shortestFirst'): Found {
  const path: number[] = [];
  const counts: number[] = [];
  walk(path, (length) => (counts[length] = (counts[length] ?? 0) + 1));

  const lengths = counts.flatMap((_, length) => length);
  if (order === 'longestFirst') lengths.reverse();
  const shares: ({ length: number; room: number; words: string[] } | undefined)[] = [];
  let total = 0;
  for (const length of lengths) {
    if (total < MAX_FOUND_WORDS) shares[length] = { length, room: MAX_FOUND_WORDS - total, words: [] };
    total += counts[length] ?? 0;
  }

  walk(path, (length) => {
    const share = shares[length];
    if (!share || share.words.length === share.room) return;
    let word = '';
    for (let index = 0; index < length; index++) word += letterName(path[index]!);
    share.words.push(word);
  });
  const groups = lengths.flatMap((length) => shares[length] ?? []).map(({ length, words }) => ({ length, words }));
  return { groups, total };
}

/** The words made from some or all of a rack of capitals and `?` blanks, longest first. */
export function findAnagrams(graph: WordGraph, rack: string): Found {
  const held = new Uint8Array(26);
  const tiles = rack.replaceAll('?', '');
  let rackLetters = 0;
  for (let index = 0; index < tiles.length; index++) {
    held[letterAt(tiles, index)]!++;
    rackLetters |= 1 << letterAt(tiles, index);
  }

  return gather((path, visit) => {
    // A blank is spent only on a letter that has run out, so each word is reached once.
    const descend = (node: GraphNode, length: number, inHand: number, blanks: number): void => {
      if (graph.isWord(node)) visit(length);
      for (let next = graph.letters(node) & (blanks > 0 ? ALL_LETTERS : inHand); next !== 0; next &= next - 1) {
        const letter = firstLetter(next);
        path[length] = letter;
        if (held[letter] === 0) {
          descend(graph.child(node, letter), length + 1, inHand, blanks - 1);
        } else {
          const left = --held[letter]! === 0 ? inHand & ~(1 << letter) : inHand;
          descend(graph.child(node, letter), length + 1, left, blanks);
          held[letter]!++;
        }
      }
    };
    descend(graph.root, 0, rackLetters, rack.length - tiles.length);
  }, 'longestFirst');
}

/**
 * The words that fit a pattern of capitals, `?` for one letter and `*` for any run of them, shortest first. All the
 * places that a prefix could have reached are carried together as bits, so no pattern makes the walk backtrack.
 */
export function findMatches(graph: WordGraph, pattern: string): Found {
  const places = pattern.replaceAll(/\*+/g, '*').split('');
  if (places.length > MAX_PATTERN_LENGTH) throw new RangeError(`The pattern ${pattern} is too long`);
  const placesOf = (symbol: string): number => places.reduce((bits, it, at) => bits | (it === symbol ? 1 << at : 0), 0);
  const stars = placesOf('*');
  const accepting = Array.from({ length: 26 }, (_, letter) => placesOf(letterName(letter)) | placesOf('?'));
  const end = 1 << places.length;
  const skipStars = (reached: number): number => reached | ((reached & stars) << 1);

  return gather((path, visit) => {
    const descend = (node: GraphNode, length: number, reached: number): void => {
      if ((reached & end) !== 0 && graph.isWord(node)) visit(length);
      for (let next = graph.letters(node) & ALL_LETTERS; next !== 0; next &= next - 1) {
        const letter = firstLetter(next);
        const after = skipStars(((reached & accepting[letter]!) << 1) | (reached & stars));
        path[length] = letter;
        if (after !== 0) descend(graph.child(node, letter), length + 1, after);
      }
    };
    descend(graph.root, 0, skipStars(1));
  }, 'shortestFirst');
}

/** The letters that make a word when put before these capitals, and after them. */
export function findHooks(graph: WordGraph, word: string): { front: string[]; back: string[] } {
  const alphabet = Array.from({ length: 26 }, (_, letter) => letterName(letter));
  return {
    front: alphabet.filter((letter) => graph.has(letter + word)),
    back: alphabet.filter((letter) => graph.has(word + letter)),
  };
}
