import type { EndReason, EventOf, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { rackValue, sortTiles } from './rack.ts';

const TOURNAMENT_SCORELESS_TURNS = 6;
const BOX_PASSES_EACH = 2;

/** The player with no tiles and none to draw, as far as the counts are known. */
export function finisherOf({ counts }: Game): number | undefined {
  const player = counts?.bag === 0 ? counts.racks.indexOf(0) : -1;
  return player < 0 ? undefined : player;
}

/** Why the game should now end, if it should. A going-out play can still be challenged until the `end` event. */
export function endDue(game: Game): EndReason | undefined {
  const { resigned, passes, scoreless, setup } = game;
  if (game.ended) return undefined;
  if (resigned.includes(true) && resigned.filter((gone) => !gone).length <= 1) return 'resigned';
  if (finisherOf(game) !== undefined) return 'out';
  const stalled =
    setup.rules.rulebook === 'tournament'
      ? scoreless >= TOURNAMENT_SCORELESS_TURNS
      : passes.every((count, player) => count >= BOX_PASSES_EACH || resigned[player]);
  return stalled ? 'stalemate' : undefined;
}

/** What is left on a rack: its tiles or, if only that was counted, their points. */
type Leftover = string | number;

/** The events that end a game, given what is left on each rack and who, if anyone, went out. */
export function endingEvents(
  game: Game,
  reason: EndReason,
  racks: readonly Leftover[],
  finisher?: number,
): GameEvent[] {
  const { design, rules } = game.setup;
  const end: GameEvent = { type: 'end', reason };
  if (reason === 'resigned') return [end];
  const losses = racks.flatMap((rack, player): EventOf<'leftover'>[] => {
    if (!rack || player === finisher) return [];
    const [tiles, value] = typeof rack === 'number' ? ['', rack] : [sortTiles(rack), rackValue(rack, design.tiles)];
    return [{ type: 'leftover', player, tiles, points: 0 - value }];
  });
  if (finisher === undefined || losses.length === 0) return [...losses, end];
  const tiles = losses.every((loss) => loss.tiles !== '') ? sortTiles(losses.map((loss) => loss.tiles).join('')) : '';
  const value = losses.reduce((sum, { points }) => sum - points, 0);
  if (rules.rulebook === 'tournament') return [{ type: 'leftover', player: finisher, tiles, points: 2 * value }, end];
  return [...losses, { type: 'leftover', player: finisher, tiles, points: value }, end];
}

export interface GameResult {
  /** More than one is a draw. */
  readonly winners: readonly number[];
  /** The top scores were level, and the higher score before leftovers won. */
  readonly tieBroken: boolean;
}

function bestOf(players: readonly number[], measure: (player: number) => number): number[] {
  const top = Math.max(...players.map(measure));
  return players.filter((player) => measure(player) === top);
}

export function resultOf({ setup, scores, sheet, resigned }: Game): GameResult {
  const finalScore = (player: number): number => scores[player] ?? 0;
  const level = bestOf(
    [...scores.keys()].filter((player) => !resigned[player]),
    finalScore,
  );
  if (setup.rules.rulebook === 'tournament') return { winners: level, tieBroken: false };
  const leftovers = sheet.filter(({ event }) => event.type === 'leftover');
  const winners = bestOf(level, (player) =>
    leftovers.reduce((score, row) => (row.player === player ? score - row.points : score), finalScore(player)),
  );
  return { winners, tieBroken: winners.length < level.length };
}
