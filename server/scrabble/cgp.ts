/** CGP: a position on the standard board, in one line. `BOARD RACK/RACK SCORE/SCORE SCORELESS-TURNS lex NAME; ld SET;` */
import { fromBrackets } from '../text/digraphs.ts';
import { counted, listed, quoted } from '../text/prose.ts';
import {
  ALPHABETS,
  ENGLISH,
  languageIn,
  LANGUAGES,
  straysIn,
  type Alphabet,
  type Language,
} from '../words/alphabet.ts';
import { EMPTY, type Board } from './board.ts';
import { STANDARD_DESIGN, STANDARD_LAYOUT_NAME } from './design.ts';
import { BINGO_POINTS, BLANK } from './tiles.ts';

export interface CgpPosition {
  readonly board: Board;
  /** The mover's first. An empty one may only be unknown. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scoreless: number;
  /** 7, or 9 if a rack holds nine tiles. */
  readonly rackSize: number;
  /** The word list, as the position names it. */
  readonly lexicon: string | undefined;
  /** Its tile set. */
  readonly language: Language;
}

type CgpReading = { readonly position: CgpPosition } | { readonly problem: string };

const SIZE = STANDARD_DESIGN.premiums.length;
const RACK_SIZE = 7;
const QUICK_RACK_SIZE = 9;

/** Operations that change which plays there are or what they score, and the values for which our answers hold. */
const FIXED: readonly { readonly name: string; readonly usual: RegExp; readonly only: string }[] = [
  { name: 'var', usual: /^classic$/i, only: 'the classic game' },
  { name: 'bdn', usual: STANDARD_LAYOUT_NAME, only: 'the standard board' },
  { name: 'bb', usual: new RegExp(`^${BINGO_POINTS}$`), only: `a bingo of ${BINGO_POINTS}` },
  { name: 'ld', usual: /^(?!.*super)/i, only: 'a standard tile set' },
  { name: 'l1', usual: /^$/, only: 'one word list for both players, named by "lex",' },
  { name: 'l2', usual: /^$/, only: 'one word list for both players, named by "lex",' },
];

/** MAGPIE writes `-lex NAME -ld SET` for `lex NAME; ld SET;`. */
const DASHED = /(?:^| )--?(?=[a-z])/gi;
const OPERATION = /^(--?[a-z]|(lex|ld|var|bdn|bb);?$)/i;

class Malformed extends Error {}

function readRow(text: string, index: number, alphabet: Alphabet): string {
  const [stray] = straysIn(text, alphabet, '0123456789');
  if (stray) {
    const letter = alphabet === ENGLISH ? 'a letter' : `a tile of the ${alphabet.name} set`;
    throw new Malformed(`row ${index + 1} of the board has ${quoted(stray)}, which is neither ${letter} nor a number`);
  }
  const parts = text.match(/\d+|./g) ?? [];
  const width = parts.reduce((sum, part) => sum + (/\d/.test(part) ? Number(part) : 1), 0);
  if (width !== SIZE)
    throw new Malformed(`row ${index + 1} of the board, ${quoted(text)}, has ${width} squares, not ${SIZE}`);
  return text.replaceAll(/\d+/g, (run) => EMPTY.repeat(Number(run)));
}

function readBoard(text: string, alphabet: Alphabet): Board {
  const rows = text.split('/');
  if (rows.length === SIZE) return rows.map((row, index) => readRow(row, index, alphabet));
  throw new Malformed(`the board has ${counted(rows.length, 'row')}, not ${SIZE} joined by "/"`);
}

function readRacks(text: string | undefined, alphabet: Alphabet): { racks: string[]; rackSize: number } {
  if (text === undefined) throw new Malformed('the racks are missing: after the board, write them as in AEINST?/');
  const [stray] = straysIn(text, alphabet, '?/');
  if (stray) throw new Malformed(`the racks, ${quoted(text)}, have ${quoted(stray)}: use letters, and ? for a blank`);
  const racks = text.toUpperCase().split('/');
  if (racks.length > 2) throw new Malformed(`there are ${racks.length} racks, not 2`);
  const rackSize = racks.some(({ length }) => length === QUICK_RACK_SIZE) ? QUICK_RACK_SIZE : RACK_SIZE;
  for (const rack of racks) {
    const blanks = rack.split(BLANK).length - 1;
    if (rack.length > rackSize) {
      throw new Malformed(`the rack ${quoted(rack)} has ${rack.length} tiles: a full one has 7, or 9 in a Quick game`);
    }
    if (blanks > STANDARD_DESIGN.tiles.blanks) {
      throw new Malformed(
        `the rack ${quoted(rack)} has ${blanks} blanks, and the set has ${STANDARD_DESIGN.tiles.blanks}`,
      );
    }
  }
  return { racks: [racks[0] ?? '', racks[1] ?? ''], rackSize };
}

function readScores(text = '0/0'): number[] {
  if (/^-?\d{1,6}\/-?\d{1,6}$/.test(text)) return text.split('/').map((score) => Number(score) + 0);
  throw new Malformed(`the scores, ${quoted(text)}, should be two whole numbers, as in 120/95`);
}

function readScoreless(text = '0'): number {
  if (/^\d{1,3}$/.test(text)) return Number(text);
  throw new Malformed(`the count of scoreless turns, ${quoted(text)}, should be a whole number`);
}

/** Each operation's operands, by its name in lower case. */
type Operations = ReadonlyMap<string, string>;

function readOperations(text: string): Operations {
  const operations = new Map<string, string>();
  for (const operation of text.replaceAll(DASHED, ';').split(';')) {
    const [written = '', ...operands] = operation.trim().split(' ');
    const [name, value] = [written.toLowerCase(), operands.join(' ')];
    const fixed = FIXED.find((each) => each.name === name);
    if (fixed && !fixed.usual.test(value)) {
      throw new Malformed(`${quoted(operation.trim())} cannot be honoured: only ${fixed.only} is played here`);
    }
    if (!operations.has(name)) operations.set(name, value);
  }
  return operations;
}

function operandOf(wanted: 'lex' | 'ld', operations: Operations): string | undefined {
  const operand = operations.get(wanted);
  if (operand !== '') return operand;
  throw new Malformed(`"${wanted}" should be followed by the name of a ${wanted === 'lex' ? 'word list' : 'tile set'}`);
}

function readTileSet(operations: Operations): Language | undefined {
  const name = operandOf('ld', operations);
  const language = name === undefined ? undefined : languageIn(name);
  if (name === undefined || language) return language;
  throw new Malformed(`there is no tile set called ${quoted(name)}: it can be ${listed(LANGUAGES, 'or')}`);
}

/** What the reader is told from outside. `tiles` overrides the position, and `list` is the set that its list implies. */
interface GivenSets {
  readonly tiles?: Language | undefined;
  readonly list?: Language | undefined;
}

/**
 * Anything after the mover's rack may be left off the end. `lex` and `ld` are honoured, an operation that makes it
 * another game is refused, and the rest are ignored. The words on the board are not judged.
 */
export function parseCgp(text: string, given: GivenSets = {}): CgpReading {
  const fields = fromBrackets(text.normalize('NFC')).trim().split(/\s+/);
  const firstAt = fields.findIndex((field, index) => index > 1 && OPERATION.test(field));
  const tail = fields.splice(firstAt < 0 ? 4 : Math.min(firstAt, 4)).join(' ');
  try {
    if (fields[0] === '') throw new Malformed('the position is empty');
    const operations = readOperations(tail);
    const lexicon = operandOf('lex', operations);
    const language = given.tiles ?? readTileSet(operations) ?? given.list ?? languageIn(lexicon ?? '') ?? 'english';
    const board = readBoard(fields[0] ?? '', ALPHABETS[language]);
    const racks = readRacks(fields[1], ALPHABETS[language]);
    const [scores, scoreless] = [readScores(fields[2]), readScoreless(fields[3])];
    return { position: { board, ...racks, scores, scoreless, lexicon, language } };
  } catch (error) {
    if (error instanceof Malformed) return { problem: error.message };
    throw error;
  }
}
