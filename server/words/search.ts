import { DEAD_END, lowestBit, SYMBOL_COUNT, type GraphNode, type WordGraph } from './graph.ts';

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
  /** How many more there would be, but for those that were to be hidden. */
  readonly hidden: number;
}

/** Calls `visit` for each match, in alphabetical order, with its letters' numbers at the start of `path`. */
type Walk = (path: number[], visit: (length: number) => void) => void;

const ALL_LETTERS = -1;
/** Characters are passed to `fromCharCode` as arguments, of which there can be only so many. */
const CHARACTERS_AT_ONCE = 4096;

export function wordsIn({ length, letters }: WordGroup): string[] {
  return Array.from({ length: letters.length / length }, (_, at) => letters.slice(at * length, (at + 1) * length));
}

function textOf(characters: Uint16Array): string {
  let text = '';
  for (let start = 0; start < characters.length; start += CHARACTERS_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, undefined, characters.subarray(start, start + CHARACTERS_AT_ONCE));
  return text;
}

/** Counts the matches of each length, and keeps those that `wants`, given how many of that length came before. */
function collect(
  { alphabet }: WordGraph,
  walk: Walk,
  wants: (length: number, earlier: number) => boolean,
): (WordGroup & { count: number })[] {
  const path: number[] = [];
  const codes = Array.from(alphabet.letters, (letter) => letter.charCodeAt(0));
  const byLength: { length: number; count: number; characters: Uint16Array; used: number }[] = [];
  walk(path, (length) => {
    // Pages of a buffer that are never written take no memory.
    const group = (byLength[length] ??= {
      length,
      count: 0,
      characters: new Uint16Array(length * MAX_FOUND_WORDS),
      used: 0,
    });
    if (!wants(length, group.count++)) return;
    for (let index = 0; index < length; index++) group.characters[group.used++] = codes[path[index]!]!;
  });
  return Object.values(byLength).map(({ length, count, characters, used }) => ({
    length,
    count,
    letters: textOf(characters.subarray(0, used)),
  }));
}

function holdsPath(graph: WordGraph, path: readonly number[], length: number): boolean {
  let node = graph.root;
  for (let index = 0; index < length && node !== DEAD_END; index++) node = graph.child(node, path[index]!);
  return graph.isWord(node);
}

/** A search that finds too many is walked again, once the counts have told which lengths to keep. */
function gather(graph: WordGraph, hiding: WordGraph | undefined, all: Walk, isLongestFirst: boolean): Found {
  let [total, hidden] = [0, 0];
  const walk: Walk = (path, visit) => {
    hidden = 0;
    all(path, hiding ? (length) => (holdsPath(hiding, path, length) ? hidden++ : visit(length)) : visit);
  };
  const inOrder = <T>(groups: T[]): T[] => (isLongestFirst ? groups.toReversed() : groups);
  const groups = inOrder(collect(graph, walk, () => ++total <= MAX_FOUND_WORDS));
  if (total <= MAX_FOUND_WORDS) return { groups, total, hidden };

  const rooms: number[] = [];
  let room = SAMPLE_WORDS;
  for (const { length, count } of groups) {
    rooms[length] = room;
    room -= count;
  }
  const kept = inOrder(collect(graph, walk, (length, earlier) => earlier < rooms[length]!));
  return { groups: kept.filter(({ letters }) => letters !== ''), total, hidden };
}

/** The words made from some or all of a rack of capitals and `?` blanks, longest first, but for any in `hiding`. */
export function findAnagrams(graph: WordGraph, rack: string, hiding?: WordGraph): Found {
  const held = new Uint8Array(SYMBOL_COUNT);
  let rackLetters = 0;
  for (const tile of rack) {
    const letter = graph.alphabet.letters.indexOf(tile);
    if (letter < 0) continue;
    held[letter]!++;
    rackLetters |= 1 << letter;
  }

  const walk: Walk = (path, visit) => {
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
    descend(graph.root, 0, rackLetters, rack.split('?').length - 1);
  };
  return gather(graph, hiding, walk, true);
}

/** The words that use all of these capitals, in alphabetical order. Quick enough to ask of a thousand racks. */
export function findWholeAnagrams(graph: WordGraph, tiles: string): string[] {
  const words: string[] = [];
  const descend = (node: GraphNode, word: string, rest: string): void => {
    if (rest === '' && graph.isWord(node)) words.push(word);
    for (let at = 0; at < rest.length; at++) {
      const tile = rest.charAt(at);
      const next = rest.indexOf(tile) === at ? graph.follow(tile, node) : DEAD_END;
      if (next !== DEAD_END) descend(next, word + tile, rest.slice(0, at) + rest.slice(at + 1));
    }
  };
  descend(graph.root, '', tiles);
  return words.sort();
}

/**
 * The words that fit a pattern of capitals, `?` for one letter and `*` for any run of them, shortest first. All the
 * places that a prefix could have reached are carried together as bits, so no pattern makes the walk backtrack.
 */
export function findMatches(graph: WordGraph, pattern: string, hiding?: WordGraph): Found {
  const places = pattern.replaceAll(/\*+/g, '*').split('');
  if (places.length > MAX_PATTERN_LENGTH) throw new RangeError(`The pattern ${pattern} is too long`);
  const placesOf = (symbol: string): number => places.reduce((bits, it, at) => bits | (it === symbol ? 1 << at : 0), 0);
  const stars = placesOf('*');
  const accepting = Array.from(graph.alphabet.letters, (letter) => placesOf(letter) | placesOf('?'));
  const end = 1 << places.length;
  const skipStars = (reached: number): number => reached | ((reached & stars) << 1);

  const walk: Walk = (path, visit) => {
    const descend = (node: GraphNode, length: number, reached: number): void => {
      if ((reached & end) !== 0 && graph.isWord(node)) visit(length);
      for (let next = graph.letters(node); next !== 0; next &= next - 1) {
        const letter = lowestBit(next);
        const after = skipStars(((reached & accepting[letter]!) << 1) | (reached & stars));
        path[length] = letter;
        if (after !== 0) descend(graph.child(node, letter), length + 1, after);
      }
    };
    descend(graph.root, 0, skipStars(1));
  };
  return gather(graph, hiding, walk, false);
}

/** The letters that make a word when put before these capitals, and after them. */
export function findHooks(graph: WordGraph, word: string, hiding?: WordGraph): { front: string[]; back: string[] } {
  const isShown = (longer: string): boolean => graph.has(longer) && !hiding?.has(longer);
  const letters = [...graph.alphabet.letters];
  return {
    front: letters.filter((letter) => isShown(letter + word)),
    back: letters.filter((letter) => isShown(word + letter)),
  };
}
