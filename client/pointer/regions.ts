import type { Region } from '../../server/protocol/page.ts';

export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A place on the screen in cells, with fractions, and the size of a cell. */
export interface Spot extends Cell {
  readonly cellWidthPx: number;
  readonly cellHeightPx: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function regionAt<Kind extends Region>(regions: readonly Kind[], { row, col }: Cell): Kind | undefined {
  return regions.find(
    (region) =>
      row >= region.row && row < region.row + region.height && col >= region.col && col < region.col + region.width,
  );
}

/** The cell of any region that is closest to `spot`, if one lies within `reachPx`. */
export function nearestCell(regions: readonly Region[], spot: Spot, reachPx: number): Cell | undefined {
  let nearest: Cell | undefined;
  let nearestPx = Infinity;
  for (const region of regions) {
    // Just inside the far edges, which belong to the next cell.
    const row = clamp(spot.row, region.row, region.row + region.height - 1e-6);
    const col = clamp(spot.col, region.col, region.col + region.width - 1e-6);
    const distancePx = Math.hypot((row - spot.row) * spot.cellHeightPx, (col - spot.col) * spot.cellWidthPx);
    if (distancePx > reachPx || distancePx >= nearestPx) continue;
    nearest = { row: Math.floor(row), col: Math.floor(col) };
    nearestPx = distancePx;
  }
  return nearest;
}
