import type { GameEvent } from '../../scrabble/events.ts';
import { advance, type Game } from '../../scrabble/game.ts';
import { describePlacementFault } from '../../scrabble/placement-messages.ts';
import { place, spelledOut } from '../../scrabble/placement.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { describeRow, isTurn } from '../board/sheet.ts';
import { wordsOf } from './challenge.ts';
import { gameBefore, type Journal } from './journal.ts';

export interface Correction {
  /** The game's events from the corrected one on. */
  readonly events: GameEvent[];
  /** How many later plays changed their score. */
  readonly rescored: number;
  /** What became of a challenge of the corrected play. */
  readonly challenge: 'dropped' | 'withdrawn' | 'stands' | undefined;
}

/** The number by which the score sheet names the turn at an event's index. */
export function turnNumber(game: Game, index: number): number {
  return game.sheet.filter((row) => isTurn(row) && row.index <= index).length;
}

/** Puts another turn, or none, in place of the one at `index`, and plays the rest again on the board that results. */
export function correct(
  journal: Journal,
  index: number,
  replacement: GameEvent | undefined,
): Correction | { problem: string } {
  const { design, rules } = journal.config.setup;
  const events: GameEvent[] = [];
  let game = gameBefore(journal, index);
  let rescored = 0;
  let challenge: Correction['challenge'];
  const isLatest = !journal.game.sheet.some((row) => isTurn(row) && row.index > index);
  const add = (event: GameEvent): void => {
    events.push(event);
    game = advance(game, event);
  };
  if (replacement) add(replacement);

  for (const [offset, event] of journal.events.slice(index + 1).entries()) {
    const row = journal.game.sheet.find((each) => each.index === index + 1 + offset);
    if (event.type === 'withdrawn' || event.type === 'stands') {
      // A challenge goes with its play. Until the next turn, a ruling on mistyped words is simply made again.
      if (game.open?.row.player !== event.player || game.open.row.index < index) continue;
      const corrected = game.open.row.index === index && replacement !== undefined;
      const was = journal.game.sheet.find((each) => each.index === index);
      const dropped =
        corrected && isLatest && !journal.game.ended && was && wordsOf(was).join() !== wordsOf(game.open.row).join();
      if (corrected) challenge = dropped ? 'dropped' : event.type;
      if (!dropped) add(event);
    } else if (event.type === 'play' && row?.play) {
      // The same tiles on the same squares; failing that the same word, whose other letters were then this play's own.
      const sameTiles = place(game.board, event.placement, event.placement.tiles);
      const placement =
        'fault' in sameTiles
          ? place(game.board, event.placement, spelledOut(row.play.board, event.placement))
          : sameTiles;
      if ('fault' in placement) {
        const turn = `Turn ${turnNumber(journal.game, row.index)} (${describeRow(row, game)})`;
        return { problem: `${turn} would no longer fit. ${describePlacementFault(placement)}` };
      }
      const { total } = scorePlacement(design, game.board, placement, rules.rackSize);
      // A play that this does not touch keeps its recorded score, even a miscounted one.
      const touched = total !== row.play.computed.total;
      if (touched) rescored++;
      add({ ...event, placement, score: touched ? total : event.score });
    } else {
      add(event);
    }
  }
  return { events, rescored, challenge };
}
