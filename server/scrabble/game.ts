/**
 * A game is its setup and a list of events, folded by `advance`. Scorekeeping, live play, undo, replay and import all
 * go through it. It trusts its events: whoever makes one checks it first.
 */
import { emptyBoard, withTiles, type Board } from './board.ts';
import type { EndReason, EventOf, GameEvent } from './events.ts';
import { helpOf, type HelpGiven } from './help.ts';
import { laidTiles } from './placement.ts';
import { asRackTiles, takeTiles } from './rack.ts';
import type { Setup } from './rules.ts';
import { TURN_TYPES, type SheetRow } from './score-sheet.ts';
import { scorePlacement } from './scoring.ts';
import { afterBuying, afterFiring, afterLaying, NO_SPECIALS, type Specials } from './specials.ts';
import { tileTotal } from './tiles.ts';
import { loseTurn, passTurn, type TurnOrder } from './turn-order.ts';

/** How many tiles are where. Unknown once a turn has been scored without the board. */
interface TileCounts {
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
  /** A play that is not final yet, and the players who have still to accept it. The turn stays with its author. */
  readonly held: { readonly row: SheetRow; readonly awaiting: readonly number[] } | undefined;
  readonly turnsTaken: number;
  readonly help: readonly HelpGiven[];
  readonly specials: Specials;
  readonly ended: EndReason | undefined;
}

/** The turn that help was for or, if the game ends before it, the player's last row. */
const MARKS_HELP: ReadonlySet<GameEvent['type']> = new Set([...TURN_TYPES, 'resign', 'leftover']);

export function startGame(setup: Setup): Game {
  const zeros = setup.players.map(() => 0);
  let bag = tileTotal(setup.design.tiles);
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
    held: undefined,
    turnsTaken: 0,
    help: [],
    specials: NO_SPECIALS,
    ended: undefined,
  };
}

function record(game: Game, event: SheetRow['event'], points: number, play?: SheetRow['play']): Game {
  const { player } = event;
  const total = (game.scores[player] ?? 0) + points;
  const rack = event.rack ?? game.racks?.[player];
  const rackLength = game.counts?.racks[player];
  const help = MARKS_HELP.has(event.type) ? helpOf(game, player, game.turnsTaken) : [];
  const row: SheetRow = {
    event,
    index: game.eventCount,
    player,
    points,
    total,
    rack,
    rackLength,
    play,
    ...(help.length > 0 && { help }),
  };
  return { ...game, scores: game.scores.with(player, total), sheet: [...game.sheet, row] };
}

function recordTurn(game: Game, event: SheetRow['event'], points: number, play?: SheetRow['play']): Game {
  return { ...record(game, event, points, play), turnsTaken: game.turnsTaken + 1 };
}

function swapTiles({ racks }: Game, player: number, given = '', drawn = ''): Game['racks'] {
  return racks?.with(player, takeTiles(racks[player] ?? '', given).rest + drawn);
}

function refill({ bag, racks }: TileCounts, player: number, played: number): TileCounts {
  const held = racks[player] ?? 0;
  const drawn = Math.min(bag, played);
  return { bag: bag - drawn, racks: racks.with(player, Math.max(0, held - played + drawn)) };
}

function finishScoringTurn(before: Game, after: Game, player: number, heldFor?: readonly number[]): Game {
  const row = after.sheet.at(-1);
  const open = row && { row, before: { ...before, open: undefined } };
  const scored: Game = { ...after, open, scoreless: 0, passes: after.passes.map(() => 0) };
  return row && heldFor ? { ...scored, held: { row, awaiting: heldFor } } : passTurn(scored, player);
}

function play(game: Game, event: EventOf<'play'>): Game {
  const { board, setup, counts } = game;
  const { player, placement } = event;
  const laid = laidTiles(placement);
  const computed = scorePlacement(setup.design, board, placement, setup.rules.rackSize);
  const after: Game = {
    ...recordTurn(game, event, event.score, { board, computed }),
    board: withTiles(board, laid),
    racks: swapTiles(game, player, asRackTiles(placement.tiles), event.drawn),
    counts: counts && refill(counts, player, laid.length),
  };
  return finishScoringTurn(game, after, player, event.heldFor);
}

function scorelessTurn(game: Game, event: EventOf<'pass' | 'exchange'>): Game {
  const { player } = event;
  const passed = event.type === 'pass';
  const after: Game = {
    ...recordTurn(game, event, 0),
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
    held: undefined,
  };
  return passTurn(record(restored, { ...event, player: row.player }, 0 - row.points), row.player);
}

function stopAwaiting({ held }: Game, player?: number): Game['held'] {
  return held && { ...held, awaiting: player === undefined ? [] : held.awaiting.filter((each) => each !== player) };
}

function fire(game: Game, event: EventOf<'special'>): Game {
  return {
    ...record(game, event, event.points),
    board: withTiles(game.board, event.changes),
    racks: swapTiles(game, event.player, event.returned, event.drawn),
    direction: event.kind !== 'reverse' ? game.direction : game.direction === 1 ? -1 : 1,
    specials: afterFiring(game.specials, event, game.board),
  };
}

function apply(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'deal':
      return { ...game, racks: event.racks };
    case 'play':
      return play(game, event);
    case 'tally':
      return finishScoringTurn(game, { ...recordTurn(game, event, event.score), counts: undefined }, event.player);
    case 'pass':
    case 'exchange':
      return scorelessTurn(game, event);
    case 'withdrawn':
      return withdraw(game, event);
    case 'stands': {
      const after: Game = { ...record(game, event, event.bonus), open: undefined, held: stopAwaiting(game) };
      return event.losesTurn ? loseTurn(after, event.challenger ?? game.turn) : after;
    }
    case 'adjust':
    case 'overtime':
    case 'leftover':
      return record(game, event, event.points);
    case 'resign': {
      const after: Game = {
        ...record(game, event, 0),
        resigned: game.resigned.with(event.player, true),
        held: stopAwaiting(game, event.player),
      };
      return game.turn === event.player && !game.held ? passTurn(after, event.player) : after;
    }
    case 'accept':
      return { ...game, held: stopAwaiting(game, event.player) };
    case 'settle':
      return game.held ? passTurn({ ...game, open: undefined, held: undefined }, game.held.row.player) : game;
    case 'hint': {
      const { player, kind = 'hint' } = event;
      return { ...game, help: [...game.help, { player, kind, turnsTaken: game.turnsTaken }] };
    }
    case 'buy':
      return { ...record(game, event, 0 - event.price), specials: afterBuying(game.specials, event, game.turnsTaken) };
    case 'lay':
      return { ...game, specials: afterLaying(game.specials, event) };
    case 'special':
      return fire(game, event);
    case 'end':
      return { ...game, ended: event.reason, open: undefined, held: undefined };
  }
}

export function advance(game: Game, event: GameEvent): Game {
  return { ...apply(game, event), eventCount: game.eventCount + 1 };
}

export function replay(setup: Setup, events: readonly GameEvent[]): Game {
  return events.reduce(advance, startGame(setup));
}
