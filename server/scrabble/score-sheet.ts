import type { Board } from './board.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { PlayScore } from './scoring.ts';

/** One row of the score sheet. */
export interface SheetRow {
  readonly event: Exclude<GameEvent, { type: 'deal' | 'end' | 'accept' | 'settle' | 'hint' | 'lay' }>;
  /** The event's place in the game's list. */
  readonly index: number;
  readonly player: number;
  readonly points: number;
  /** The player's score after this row. */
  readonly total: number;
  /** The player's rack before the event, as far as it is known. */
  readonly rack: string | undefined;
  /** For a play: the board before it, and its score as worked out from that board. */
  readonly play?: { readonly board: Board; readonly computed: PlayScore } | undefined;
  /** A play or tally that was challenged off. */
  readonly withdrawn?: boolean;
  /** A turn taken after a hint. */
  readonly hinted?: boolean;
}

export function record(game: Game, event: SheetRow['event'], points: number, play?: SheetRow['play']): Game {
  const { player } = event;
  const total = (game.scores[player] ?? 0) + points;
  const row: SheetRow = {
    event,
    index: game.eventCount,
    player,
    points,
    total,
    rack: event.rack ?? game.racks?.[player],
    play,
  };
  return { ...game, scores: game.scores.with(player, total), sheet: [...game.sheet, row] };
}

export function recordTurn(game: Game, event: SheetRow['event'], points: number, play?: SheetRow['play']): Game {
  const after = record(game, event, points, play);
  const hinted = game.hinted === event.player;
  const sheet = hinted
    ? after.sheet.map((row) => (row.index === game.eventCount ? { ...row, hinted } : row))
    : after.sheet;
  return { ...after, sheet, turnsTaken: game.turnsTaken + 1, hinted: undefined };
}
