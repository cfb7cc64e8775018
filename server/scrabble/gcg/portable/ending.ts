/**
 * Both programs know two endings: a player goes out and gains twice the other's tiles, or six turns score nothing and
 * each loses their own. Any other game is written as unfinished.
 */
import { counted } from '../../../text/prose.ts';
import { tilesOffBoard } from '../../bag.ts';
import { isEmptyBoard } from '../../board.ts';
import { finisherOf } from '../../ending.ts';
import type { GameEvent } from '../../events.ts';
import type { Game } from '../../game.ts';
import { rackValue, sortTiles } from '../../rack.ts';
import { nameOf } from '../../wording.ts';
import type { LastRacks } from './racks.ts';
import { dropRound, nextPlayer, passBy, SCORELESS_LIMIT, scorelessRun, type Draft } from './turns.ts';

/** A line after the turns: the `last` tiles of the game, a rack lost in a `stalemate`, or a `time` penalty. */
export interface Closing {
  readonly type: 'last' | 'stalemate' | 'time';
  readonly player: number;
  readonly tiles: string;
  readonly points: number;
}

/** What a player has had from rows of one kind. */
function pointsFrom({ sheet }: Game, type: GameEvent['type'], player: number): number {
  return sheet.reduce((sum, row) => (row.event.type === type && row.player === player ? sum + row.points : sum), 0);
}

function goingOut({ game, changes }: Draft, player: number): Closing[] {
  const tiles = tilesOffBoard(game);
  if (tiles === '') return [];
  const gained = pointsFrom(game, 'leftover', player);
  // Quackle takes any figure. MAGPIE, which seats only two, insists on double.
  const points = game.scores.length === 2 ? 2 * rackValue(tiles, game.setup.design.tiles) : gained;
  if (points !== gained) {
    changes.push(
      `The ending is the tournament one: ${nameOf(game, player)} gains twice the tiles left, ${points} for ${tiles}.`,
    );
  }
  return [{ type: 'last', player, tiles, points }];
}

/** Quackle deducts the racks that it last saw, so the last round must be passes, which show them. */
function stalemate({ game, turns, changes }: Draft, racks: readonly string[]): Closing[] {
  const real = new Set(turns);
  const pass = (): number => turns.push(passBy(nextPlayer(turns, game), game));
  while (turns.slice(-racks.length).filter(({ event }) => event.type === 'pass').length < racks.length) pass();
  while (scorelessRun(turns) > SCORELESS_LIMIT) dropRound(turns, racks.length);
  while (scorelessRun(turns) < SCORELESS_LIMIT) pass();
  const added = turns.filter((turn) => !real.has(turn)).length;
  const dropped = real.size + added - turns.length;
  for (const turn of turns.slice(-racks.length)) turn.rack = sortTiles(racks[turn.event.player] ?? '');
  const steps = [
    ...(dropped > 0 ? [`leaves out ${counted(dropped, 'scoreless turn')}`] : []),
    ...(added > 0 ? [`adds ${counted(added, 'pass', 'passes')}`] : []),
  ];
  if (steps.length > 0) changes.push(`To end on six scoreless turns, it ${steps.join(' and ')}.`);
  if (isEmptyBoard(game.board)) changes.push('Quackle ends no game on an empty board, and will deduct no tiles.');
  return turns.slice(-racks.length).map(({ event: { player }, rack }) => {
    return { type: 'stalemate', player, tiles: rack, points: 0 - rackValue(rack, game.setup.design.tiles) };
  });
}

function rackLines(draft: Draft, { racks, isGuess }: LastRacks): Closing[] {
  const { game, changes } = draft;
  const finisher = finisherOf(game);
  if (finisher !== undefined) return goingOut(draft, finisher);
  const isDeducted = racks.every(
    (rack, player) =>
      rack.length === game.counts?.racks[player] &&
      pointsFrom(game, 'leftover', player) === 0 - rackValue(rack, game.setup.design.tiles),
  );
  if (game.ended && game.ended !== 'resigned' && isDeducted && !isGuess) {
    if (racks.length === 2) return stalemate(draft, racks);
    // With more racks Quackle loses track of them, and it counts one closing line, which may be a loss.
    return [{ type: 'last', player: 0, tiles: sortTiles(racks[0] ?? ''), points: pointsFrom(game, 'leftover', 0) }];
  }
  if (game.ended === 'resigned') changes.push('GCG has no resignation, so the game stops there, with a note.');
  else if (game.ended)
    changes.push('It is written as unfinished: the tiles left fit neither going out nor a stalemate.');
  return [];
}

/** MAGPIE takes one time penalty a player, and only after the tiles left. Quackle takes none. */
export function closingOf(draft: Draft, last: LastRacks): Closing[] {
  const { game, changes } = draft;
  const lines = rackLines(draft, last);
  if (lines.length === 0 || game.scores.length !== 2) return lines;
  for (const player of game.scores.keys()) {
    const points = pointsFrom(game, 'overtime', player);
    if (points >= 0) continue;
    lines.push({ type: 'time', player, tiles: sortTiles(last.racks[player] ?? ''), points });
    changes.push(
      `Quackle ignores time penalties, so there ${nameOf(game, player)} will have ${0 - points} points too many.`,
    );
  }
  return lines;
}
