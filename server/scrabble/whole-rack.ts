/** Whether all of the rack that a turn was taken from is known. A record may give only the tiles that were played. */
import type { EventOf, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { asRackTiles, sortTiles, takeTiles } from './rack.ts';
import type { SheetRow } from './score-sheet.ts';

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

/** The rack of a turn on the sheet, sorted, if all of it is known. */
export function wholeRackOf({
  event,
  rack,
  rackLength,
}: Pick<SheetRow, 'event' | 'rack' | 'rackLength'>): string | undefined {
  if (!isBoardTurn(event) || !rack || rack.length !== rackLength) return undefined;
  return takeTiles(rack, tilesUsed(event)).missing === '' ? sortTiles(rack) : undefined;
}

/** The same for a turn about to be applied to the game `before` it. */
export function wholeRack({ racks, counts }: Game, event: BoardTurn): string | undefined {
  const { player, rack } = event;
  return wholeRackOf({ event, rack: racks?.[player] ?? rack, rackLength: counts?.racks[player] });
}
