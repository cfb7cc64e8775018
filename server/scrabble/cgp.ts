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
import { STANDARD_DESIGN } from './design.ts';
import { BLANK } from './tiles.ts';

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

function operandOf(wanted: 'lex' | 'ld', operations: string): string | undefined {
  for (const operation of operations.split(';')) {
    const [name, ...operands] = operation.trim().split(' ');
    if (name?.toLowerCase() !== wanted) continue;
    const named = wanted === 'lex' ? 'word list' : 'tile set';
    if (operands.length === 0) throw new Malformed(`"${wanted}" should be followed by the name of a ${named}`);
    return operands.join(' ');
  }
  return undefined;
}

function readTileSet(operations: string): Language | undefined {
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
 * Anything after the mover's rack may be left off the end, and operations other than `lex` and `ld` are ignored. The
 * words on the board are not judged.
 */
export function parseCgp(text: string, given: GivenSets = {}): CgpReading {
  const fields = fromBrackets(text.normalize('NFC')).trim().split(/\s+/);
  const lexAt = fields.findIndex((field, index) => index > 1 && /^(lex|ld);?$/i.test(field));
  const operations = fields.splice(lexAt < 0 ? 4 : Math.min(lexAt, 4)).join(' ');
  try {
    if (fields[0] === '') throw new Malformed('the position is empty');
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
