import { CODE_OF_A, LETTER_COUNT, letterAt, letterName, lowestBit, type GraphNode, type WordGraph } from './graph.ts';

/** Above the 8,866 that a rack as fruitful as AERST?? makes in SOWPODS, and small enough for a visitor's process. */
export const MAX_FOUND_WORDS = 10_000;
/** How many are listed from a search that finds more. Nobody reads that far: it needs narrowing. */
export const SAMPLE_WORDS = 1000;
/** A pattern's places are the bits of one integer, and it needs one more for its end. */
const MAX_PATTERN_LENGTH = 30;

/** Words of one length, in alphabetical order, run together: a string for each would cost more than finding them. */
export interface WordGroup {
  readonly length: number;
  readonly letters: string;
}

export interface Found {
  /** Past `MAX_FOUND_WORDS`, these hold only `SAMPLE_WORDS` in all. */
  readonly groups: readonly WordGroup[];
  /** How many there are, listed or not. */
  readonly total: number;
}

/** Calls `visit` for each match, in alphabetical order, with its letters at the start of `path`. */
type Walk = (path: number[], visit: (length: number) => void) => void;

const ALL_LETTERS = (1 << LETTER_COUNT) - 1;

export function wordsIn({ length, letters }: WordGroup): string[] {
  return Array.from({ length: letters.length / length }, (_, at) => letters.slice(at * length, (at + 1) * length));
}

/** Counts the matches of each length, and keeps those that `wants`, given how many of that length came before. */
function collect(walk: Walk, wants: (length: number, earlier: number) => boolean): (WordGroup & { count: number })[] {
  const path: number[] = [];
  const byLength: { length: number; count: number; bytes: Uint8Array; used: number }[] = [];
  walk(path, (length) => {
    // Pages of a buffer that are never written take no memory.
    const group = (byLength[length] ??= {
      length,
      count: 0,
      bytes: new Uint8Array(length * MAX_FOUND_WORDS),
      used: 0,
    });
    if (!wants(length, group.count++)) return;
    for (let index = 0; index < length; index++) group.bytes[group.used++] = CODE_OF_A + path[index]!;
  });
  return Object.values(byLength).map(({ length, count, bytes, used }) => ({
    length,
    count,
    letters: new TextDecoder().decode(bytes.subarray(0, used)),
  }));
}

/** A search that finds too many is walked again, once the counts have told which lengths to keep. */
function gather(walk: Walk, order: 'longestFirst' | 'shortestFirst'): Found {
  const inOrder = <T>(groups: T[]): T[] => (order === 'longestFirst' ? groups.toReversed() : groups);
  let total = 0;
  const groups = inOrder(collect(walk, () => ++total <= MAX_FOUND_WORDS));
  if (total <= MAX_FOUND_WORDS) return { groups, total };

  const rooms: number[] = [];
  let room = SAMPLE_WORDS;
  for (const { length, count } of groups) {
    rooms[length] = room;
    room -= count;
  }
  const kept = inOrder(collect(walk, (length, earlier) => earlier < rooms[length]!));
  return { groups: kept.filter(({ letters }) => letters !== ''), total };
}

/** The words made from some or all of a rack of capitals and `?` blanks, longest first. */
export function findAnagrams(graph: WordGraph, rack: string): Found {
  const held = new Uint8Array(LETTER_COUNT);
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
        const letter = lowestBit(next);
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
  const accepting = Array.from({ length: LETTER_COUNT }, (_, letter) => placesOf(letterName(letter)) | placesOf('?'));
  const end = 1 << places.length;
  const skipStars = (reached: number): number => reached | ((reached & stars) << 1);

  return gather((path, visit) => {
    const descend = (node: GraphNode, length: number, reached: number): void => {
      if ((reached & end) !== 0 && graph.isWord(node)) visit(length);
      for (let next = graph.letters(node) & ALL_LETTERS; next !== 0; next &= next - 1) {
        const letter = lowestBit(next);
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
  const alphabet = Array.from({ length: LETTER_COUNT }, (_, letter) => letterName(letter));
  return {
    front: alphabet.filter((letter) => graph.has(letter + word)),
    back: alphabet.filter((letter) => graph.has(word + letter)),
  };
}
