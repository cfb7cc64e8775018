/** What a line of a record says against itself. Such a line is still read, and its points stand. */
import type { GameEvent } from '../events.ts';
import { rackValue, takeTiles } from '../rack.ts';
import type { TileSet } from '../tiles.ts';
import { tilesUsed } from '../whole-rack.ts';
import { signed } from '../wording.ts';

export function doubtAbout(event: GameEvent, set: TileSet): string | undefined {
  if (event.type === 'leftover') {
    const { tiles, points } = event;
    const value = rackValue(tiles, set);
    if (Math.abs(points) === value || points === 2 * value) return undefined;
    const due = points < 0 ? signed(0 - value) : `${signed(value)} or, doubled, ${signed(2 * value)}`;
    return `recorded as ${signed(points)}, but the tiles left, ${tiles}, come to ${due}.`;
  }
  if (!('rack' in event) || event.rack === undefined) return undefined;
  const { missing } = takeTiles(event.rack, tilesUsed(event));
  return missing === '' ? undefined : `the rack, ${event.rack}, lacks ${missing} for this ${event.type}.`;
}
