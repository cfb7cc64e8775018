/** Whether all of the rack that a turn was taken from is known. A record may give only the tiles that were played. */
import type { EventOf, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { asRackTiles, sortTiles, takeTiles } from './rack.ts';

/** A turn that can be set beside what else its rack could have done. One scored without the board cannot. */
export type BoardTurn = EventOf<'play' | 'pass' | 'exchange'>;

export function isBoardTurn(event: GameEvent): event is BoardTurn {
  return event.type === 'play' || event.type === 'pass' || event.type === 'exchange';
}

/** The tiles that a turn is known to have taken off the rack. */
export function tilesUsed(event: GameEvent): string {
  if (event.type === 'play') return asRackTiles(event.placement.tiles);
  return event.type === 'exchange' ? (event.tiles ?? '') : '';
}

/** The mover's rack, sorted, if all of it is known. `before` is the game as the turn began. */
export function wholeRack(before: Game, event: BoardTurn): string | undefined {
  const rack = before.racks?.[event.player] ?? event.rack;
  if (!rack || rack.length !== before.counts?.racks[event.player]) return undefined;
  return takeTiles(rack, tilesUsed(event)).missing === '' ? sortTiles(rack) : undefined;
}
