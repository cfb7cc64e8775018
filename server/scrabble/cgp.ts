/** CGP: a position on the standard board, in one line. `BOARD RACK/RACK SCORE/SCORE SCORELESS-TURNS lex NAME;` */
import { counted, quoted } from '../text/prose.ts';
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
}

type CgpReading = { readonly position: CgpPosition } | { readonly problem: string };

const SIZE = STANDARD_DESIGN.premiums.length;
const RACK_SIZE = 7;
const QUICK_RACK_SIZE = 9;

class Malformed extends Error {}

function readRow(text: string, index: number): string {
  const stray = /[^A-Za-z\d]/u.exec(text)?.[0];
  if (stray) {
    throw new Malformed(`row ${index + 1} of the board has ${quoted(stray)}, which is neither a letter nor a number`);
  }
  const parts = text.match(/\d+|./g) ?? [];
  const width = parts.reduce((sum, part) => sum + (/\d/.test(part) ? Number(part) : 1), 0);
  if (width !== SIZE)
    throw new Malformed(`row ${index + 1} of the board, ${quoted(text)}, has ${width} squares, not ${SIZE}`);
  return text.replaceAll(/\d+/g, (run) => EMPTY.repeat(Number(run)));
}

function readBoard(text: string): Board {
  const rows = text.split('/');
  if (rows.length === SIZE) return rows.map(readRow);
  throw new Malformed(`the board has ${counted(rows.length, 'row')}, not ${SIZE} joined by "/"`);
}

function readRacks(text: string | undefined): { racks: string[]; rackSize: number } {
  if (text === undefined) throw new Malformed('the racks are missing: after the board, write them as in AEINST?/');
  const stray = /[^A-Za-z?/]/u.exec(text)?.[0];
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

/** Operations other than `lex` are ignored. */
function readLexicon(operations: string): string | undefined {
  for (const operation of operations.split(';')) {
    const [name, ...operands] = operation.trim().split(' ');
    if (name?.toLowerCase() !== 'lex') continue;
    if (operands.length === 0) throw new Malformed('"lex" should be followed by the name of a word list');
    return operands.join(' ');
  }
  return undefined;
}

/** Anything after the mover's rack may be left off the end. The words on the board are not judged. */
export function parseCgp(text: string): CgpReading {
  const fields = text.trim().split(/\s+/);
  const lexAt = fields.findIndex((field, index) => index > 1 && /^lex;?$/i.test(field));
  const operations = fields.splice(lexAt < 0 ? 4 : Math.min(lexAt, 4)).join(' ');
  try {
    if (fields[0] === '') throw new Malformed('the position is empty');
    const board = readBoard(fields[0] ?? '');
    const racks = readRacks(fields[1]);
    const [scores, scoreless] = [readScores(fields[2]), readScoreless(fields[3])];
    return { position: { board, ...racks, scores, scoreless, lexicon: readLexicon(operations) } };
  } catch (error) {
    if (error instanceof Malformed) return { problem: error.message };
    throw error;
  }
}
