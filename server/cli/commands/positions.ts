/** What `moves` and `endgame` share: positions from the command line or standard input, each with its word list. */
import type { Position } from '../../engine/questions.ts';
import { startName, tilesOnBoard } from '../../scrabble/board.ts';
import { parseCgp, type CgpPosition } from '../../scrabble/cgp.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import type { Placement } from '../../scrabble/placement.ts';
import { BLANK, excessTiles } from '../../scrabble/tiles.ts';
import { DEFAULT_LIST, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { inputLines } from './input.ts';
import { UsageError } from './outcome.ts';

export interface PositionOptions {
  /** Only if it was asked for. It then overrides the one that the input names. */
  readonly list?: WordList | undefined;
  readonly json?: boolean | undefined;
}

export interface GivenPosition extends Position, CgpPosition {
  readonly list: WordList;
  /** To go before a message: `line 3: `, or nothing. */
  readonly where: string;
}

/** As in a GCG record, with a dot for each tile already on the board: `12C OUTB..`. */
export function notationOf(placement: Placement): string {
  return `${startName(placement)} ${placement.tiles}`;
}

/** The list asked for, else the one that the position names, else the default. */
function chooseList(asked: WordList | undefined, named: string | undefined, where: string): WordList {
  const list = asked ?? (named === undefined ? DEFAULT_LIST : installed.find(named));
  if (list) return list;
  const choices = installed.lists.map(({ id }) => `--list ${id}`);
  throw new UsageError(
    `${where}there is no word list called ${named?.slice(0, 32)} here. Add ${choices.join(' or ')}.`,
  );
}

function readPosition(text: string, where: string, asked: WordList | undefined): GivenPosition {
  const reading = parseCgp(text);
  if ('problem' in reading) throw new UsageError(`${where}${reading.problem}`);
  const { board, racks, rackSize, lexicon } = reading.position;
  const [rack = ''] = racks;
  const list = chooseList(asked, lexicon, where);
  // A real board may hold a stray tile from another set, and its plays are still worth finding.
  for (const { tile, used, available } of excessTiles(tilesOnBoard(board) + racks.join(''), STANDARD_DESIGN.tiles)) {
    const tiles = tile === BLANK ? 'blanks' : `${tile} tiles`;
    console.error(`warning: ${where}the position has ${used} ${tiles}, and a set has ${available}`);
  }
  const rules = { rulebook: 'tournament', challenge: 'void', rackSize, list: list.id } as const;
  return { ...reading.position, design: STANDARD_DESIGN, rules, rack, list, where };
}

/** `given` is one position, in pieces if it was not quoted. */
export async function* positionsFrom(
  given: readonly string[],
  { list }: PositionOptions,
): AsyncGenerator<GivenPosition> {
  if (given.length > 0) {
    yield readPosition(given.join(' '), '', list);
    return;
  }
  let count = 0;
  for await (const { text, lineNumber } of inputLines('CGP positions')) {
    count++;
    yield readPosition(text, `line ${lineNumber}: `, list);
  }
  if (count === 0) throw new UsageError('no position was given. Pass one in CGP, or one a line on standard input.');
}
