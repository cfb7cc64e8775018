/**
 * A game is its setup and a list of events, folded by `advance`. Scorekeeping, live play, undo, replay and import all
 * go through it. It trusts its events: whoever makes one checks it first.
 */
import { emptyBoard, withTiles, type Board } from './board.ts';
import type { EndReason, EventOf, GameEvent } from './events.ts';
import { laidTiles } from './placement.ts';
import { asRackTiles, fullBag, takeTiles } from './rack.ts';
import type { Setup } from './rules.ts';
import { scorePlacement, type PlayScore } from './scoring.ts';
import { loseTurn, passTurn, type TurnOrder } from './turn-order.ts';

/** One row of the score sheet. */
export interface SheetRow {
  readonly event: Exclude<GameEvent, { type: 'deal' | 'end' }>;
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
}

/** How many tiles are where. Unknown once a turn has been scored without the board. */
export interface TileCounts {
  readonly bag: number;
  readonly racks: readonly number[];
}

export interface Game extends TurnOrder {
  readonly setup: Setup;
  readonly eventCount: number;
  readonly board: Board;
  readonly scores: readonly number[];
  /** Known only after a `deal`. */
  readonly racks: readonly string[] | undefined;
  readonly counts: TileCounts | undefined;
  readonly sheet: readonly SheetRow[];
  /** Each player's passes since anyone did anything else. */
  readonly passes: readonly number[];
  /** The last turn, while it is a play that can still be challenged, and the game as it was before it. */
  readonly open: { readonly row: SheetRow; readonly before: Game } | undefined;
  readonly ended: EndReason | undefined;
}

export function startGame(setup: Setup): Game {
  const zeros = setup.players.map(() => 0);
  let bag = fullBag(setup.design.tiles).length;
  const racks = zeros.map(() => {
    const dealt = Math.min(bag, setup.rules.rackSize);
    bag -= dealt;
    return dealt;
  });
  return {
    setup,
    eventCount: 0,
    board: emptyBoard(setup.design),
    scores: zeros,
    racks: undefined,
    counts: { bag, racks },
    sheet: [],
    turn: setup.first,
    direction: 1,
    turnsLost: zeros,
    resigned: zeros.map(() => false),
    scoreless: 0,
    passes: zeros,
    open: undefined,
    ended: undefined,
  };
}

function record(game: Game, event: SheetRow['event'], points: number, play?: SheetRow['play']): Game {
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

function swapTiles({ racks }: Game, player: number, given = '', drawn = ''): Game['racks'] {
  return racks?.with(player, takeTiles(racks[player] ?? '', given).rest + drawn);
}

function refill({ bag, racks }: TileCounts, player: number, played: number): TileCounts {
  const held = racks[player] ?? 0;
  const drawn = Math.min(bag, played);
  return { bag: bag - drawn, racks: racks.with(player, Math.max(0, held - played + drawn)) };
}

function finishScoringTurn(before: Game, after: Game, player: number): Game {
  const row = after.sheet.at(-1);
  const open = row && { row, before: { ...before, open: undefined } };
  return passTurn({ ...after, open, scoreless: 0, passes: after.passes.map(() => 0) }, player);
}

function play(game: Game, event: EventOf<'play'>): Game {
  const { board, setup, counts } = game;
  const { player, placement } = event;
  const laid = laidTiles(placement);
  const computed = scorePlacement(setup.design, board, placement, setup.rules.rackSize);
  const after: Game = {
    ...record(game, event, event.score, { board, computed }),
    board: withTiles(board, laid),
    racks: swapTiles(game, player, asRackTiles(placement.tiles), event.drawn),
    counts: counts && refill(counts, player, laid.length),
  };
  return finishScoringTurn(game, after, player);
}

function scorelessTurn(game: Game, event: EventOf<'pass' | 'exchange'>): Game {
  const { player } = event;
  const passed = event.type === 'pass';
  const after: Game = {
    ...record(game, event, 0),
    racks: passed ? game.racks : swapTiles(game, player, event.tiles, event.drawn),
    passes: passed ? game.passes.with(player, (game.passes[player] ?? 0) + 1) : game.passes.map(() => 0),
    scoreless: game.scoreless + 1,
    open: undefined,
  };
  return passTurn(after, player);
}

/** The tiles go back to the rack, and those drawn to the bag, but the turn has still been taken. */
function withdraw(game: Game, event: EventOf<'withdrawn'>): Game {
  if (!game.open) return game;
  const { row, before } = game.open;
  const restored: Game = {
    ...game,
    board: before.board,
    racks: before.racks,
    counts: before.counts,
    sheet: game.sheet.map((each) => (each.index === row.index ? { ...each, withdrawn: true } : each)),
    direction: before.direction,
    turnsLost: before.turnsLost,
    scoreless: before.scoreless + 1,
    open: undefined,
  };
  return passTurn(record(restored, { ...event, player: row.player }, 0 - row.points), row.player);
}

function apply(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'deal':
      return { ...game, racks: event.racks };
    case 'play':
      return play(game, event);
    case 'tally':
      return finishScoringTurn(game, { ...record(game, event, event.score), counts: undefined }, event.player);
    case 'pass':
    case 'exchange':
      return scorelessTurn(game, event);
    case 'withdrawn':
      return withdraw(game, event);
    case 'stands': {
      const after: Game = { ...record(game, event, event.bonus), open: undefined };
      return event.losesTurn ? loseTurn(after, event.challenger ?? game.turn) : after;
    }
    case 'adjust':
    case 'overtime':
    case 'leftover':
      return record(game, event, event.points);
    case 'resign': {
      const after: Game = { ...record(game, event, 0), resigned: game.resigned.with(event.player, true) };
      return game.turn === event.player ? passTurn(after, event.player) : after;
    }
    case 'end':
      return { ...game, ended: event.reason, open: undefined };
  }
}

export function advance(game: Game, event: GameEvent): Game {
  return { ...apply(game, event), eventCount: game.eventCount + 1 };
}

export function replay(setup: Setup, events: readonly GameEvent[]): Game {
  return events.reduce(advance, startGame(setup));
}
