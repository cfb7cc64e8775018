/** What `moves` and `endgame` share: positions from the command line or standard input, each with its word list. */
import type { Position } from '../../engine/questions.ts';
import { startName, tilesOnBoard } from '../../scrabble/board.ts';
import { parseCgp, type CgpPosition } from '../../scrabble/cgp.ts';
import { standardDesign } from '../../scrabble/design.ts';
import type { Placement } from '../../scrabble/placement.ts';
import { BLANK, excessTiles } from '../../scrabble/tiles.ts';
import { bracketed } from '../../text/digraphs.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import type { WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { inputLines } from './input.ts';
import { playableListAndTiles, type CommonOptions } from './options.ts';
import { UsageError } from './outcome.ts';

export interface GivenPosition extends Position, CgpPosition {
  readonly list: WordList;
  /** To go before a message: `line 3: `, or nothing. */
  readonly where: string;
}

/** As in a GCG record, with a dot for each tile already on the board: `12C OUTB..`. */
export function notationOf(placement: Placement): string {
  return `${startName(placement)} ${bracketed(placement.tiles)}`;
}

/** The list asked for, else the one that the position names, else the one for its tiles. */
function chooseList(asked: WordList | undefined, { lexicon: named, language }: CgpPosition, where: string): WordList {
  const list = asked ?? installed.find(named ?? '');
  const chosen = playableListAndTiles({ list, tiles: language }).list;
  if (list || named === undefined) return chosen;
  const choices = installed.listsIn(language).map(({ id }) => `--list ${id}`);
  throw new UsageError(`${where}there is no word list called ${named.slice(0, 32)} here. Add ${choices.join(' or ')}.`);
}

function readPosition(text: string, where: string, { list: asked, tiles }: CommonOptions): GivenPosition {
  const reading = parseCgp(text, { tiles, list: asked && alphabetOf(asked).language });
  if ('problem' in reading) throw new UsageError(`${where}${reading.problem}`);
  const { board, racks, rackSize, language } = reading.position;
  const [rack = ''] = racks;
  const list = chooseList(asked, reading.position, where);
  const design = standardDesign(language);
  // A real board may hold a stray tile from another set, and its plays are still worth finding.
  for (const { tile, used, available } of excessTiles(tilesOnBoard(board) + racks.join(''), design.tiles)) {
    const kind = tile === BLANK ? 'blanks' : `${bracketed(tile)} tiles`;
    console.error(`warning: ${where}the position has ${used} ${kind}, and a set has ${available}`);
  }
  const rules = { rulebook: 'tournament', challenge: 'void', rackSize, list: list.id } as const;
  return { ...reading.position, design, rules, rack, list, where };
}

/** `given` is one position, in pieces if it was not quoted. */
export async function* positionsFrom(given: readonly string[], options: CommonOptions): AsyncGenerator<GivenPosition> {
  if (given.length > 0) {
    yield readPosition(given.join(' '), '', options);
    return;
  }
  let count = 0;
  for await (const { text, lineNumber } of inputLines('CGP positions')) {
    count++;
    yield readPosition(text, `line ${lineNumber}: `, options);
  }
  if (count === 0) throw new UsageError('no position was given. Pass one in CGP, or one a line on standard input.');
}
