/** Giving a turn its rack: checking it, storing it, and handing it on when the turn is entered or corrected. */
import type { GameEvent } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { rackClues, rackFault, type RackClues, type RackFault } from '../../scrabble/rack-clues.ts';
import { sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { tilesUsed } from '../../scrabble/whole-rack.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { error, info, muted, type Line } from '../../terminal/text.ts';
import { counted, listed } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { parseTiles } from '../composer/typed-play.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Outcome } from '../shell/program.ts';
import { rowOfTurn } from './annotating.ts';
import { turnNumber } from './correction.ts';
import { gameBefore, type Journal } from './journal.ts';
import { commitHere, fixingOf, type Keeping } from './state.ts';

/** The number of the turn that is still to be entered. */
export function comingTurn({ turnsTaken }: Game): number {
  return turnsTaken + 1;
}

export function playerOfTurn(game: Game, turn: number): number {
  return rowOfTurn(game, turn)?.player ?? game.turn;
}

/** Empty if none has been given. */
export function rackOfTurn({ game, holding }: Journal, turn: number): string {
  const row = rowOfTurn(game, turn);
  if (row) return row.event.rack ?? '';
  return holding?.turn === turn && holding.player === game.turn ? holding.rack : '';
}

export function cluesFor(journal: Journal, turn: number): RackClues {
  const row = rowOfTurn(journal.game, turn);
  return rackClues(journal.game, row ? { ...gameBefore(journal, row.index), turn: row.player } : journal.game);
}

export function readRack({ setup }: Game, text: string): string | { problem: string } {
  const tiles = parseTiles(text, alphabetOf(setup.design.tiles));
  if (typeof tiles !== 'string' || tiles.length <= setup.rules.rackSize) return tiles;
  return { problem: `That is ${tiles.length} tiles; a rack holds ${setup.rules.rackSize}.` };
}

function namesOf(tiles: string): string {
  return listed([...new Set(tiles)].map((tile) => (tile === BLANK ? 'a blank' : tile)));
}

export function describeRackFault(fault: RackFault, rack: string, turn: number): string {
  if (fault.fault === 'lacks') {
    const advice =
      rack.includes(BLANK) && fault.tiles !== BLANK ? ` If it played the blank, /fix ${turn} and add *.` : '';
    return `${rack} is short of ${namesOf(fault.tiles)}, which turn ${turn} used.${advice}`;
  }
  const name = fault.tile === BLANK ? 'blank' : fault.tile;
  const left = fault.left === 0 ? `no ${name} is` : `only ${counted(fault.left, `${name} is`, `${name}s are`)}`;
  return `${rack} cannot be: ${left} off the board.`;
}

/** Either may be the right one, so neither is refused. */
function doubtsAbout(rack: string, { length, kept }: RackClues, { counts }: Game): Line[] {
  const { missing } = takeTiles(rack, kept);
  if (counts && rack.length !== length)
    return [muted(`By the count it had ${length} tiles, so a review will skip it.`)];
  return missing === '' ? [] : [error(`Warning: it lacks ${namesOf(missing)}, kept from the turn before.`)];
}

/** Stores the rack, or with an empty one takes it away, and leaves the question as it is. A refusal keeps the line. */
export function giveRack(state: Keeping, turn: number, tiles: string, context: Context): Outcome<Keeping> {
  const { journal } = state;
  const { game } = journal;
  const rack = sortTiles(tiles);
  const clues = cluesFor(journal, turn);
  const fault = rack === '' ? undefined : rackFault(clues, rack);
  if (fault) return refuse(state, describeRackFault(fault, rack, turn));
  const row = rowOfTurn(game, turn);
  const player = playerOfTurn(game, turn);
  const whose = `${nameOf(game, player)}'s rack for turn ${turn}`;
  const say =
    rack === '' ? [info(`${whose} is removed.`)] : [info(`${whose}: ${rack}.`), ...doubtsAbout(rack, clues, game)];
  if (rack === sortTiles(rackOfTurn(journal, turn)))
    return { state, say: rack ? say : [error(`Turn ${turn} has no rack.`)] };
  return commitHere(
    state,
    row ? { type: 'annotate', index: row.index, rack } : { type: 'hold', turn, player, rack },
    context,
    say,
  );
}

/**
 * A turn as it is to be stored. A corrected one keeps its note and its rack, even one that no longer fits, since that
 * may be all there is of it. A new one takes the rack that was given for it, if it can have come from there.
 */
export function annotated(state: Keeping, event: GameEvent): { turn: GameEvent; warnings: Line[] } {
  const { journal } = state;
  const fixing = fixingOf(state);
  if (fixing?.missed) return { turn: event, warnings: [] };
  const number = fixing ? turnNumber(journal.game, fixing.index) : comingTurn(journal.game);
  const rack = rackOfTurn(journal, number);
  const note = rowOfTurn(journal.game, number)?.event.note;
  const { missing } = takeTiles(rack, tilesUsed(event));
  const fits = rack === '' || missing === '';
  const fate = fixing ? `/rack ${number} changes it.` : `It is not kept; /rack ${number} gives another.`;
  return {
    turn: { ...event, ...(rack !== '' && (fits || fixing) && { rack }), ...(note && { note }) },
    warnings: fits ? [] : [error(`Warning: the rack ${rack} is short of ${namesOf(missing)}. ${fate}`)],
  };
}
