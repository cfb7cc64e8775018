import type { PartName } from '../../server/protocol/figures.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Part extends PartName {
  readonly element: HTMLElement;
}

function distancePx({ x, y }: Point, { left, top, right, bottom }: DOMRect): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * The part of a live figure at a point of the window, or else the nearest within `reachPx`. Figures take no events
 * themselves, because a browser loses a touch whose element is drawn again under it.
 */
export function partAt(layer: HTMLElement, point: Point, reachPx: number): Part | undefined {
  let nearest: Part | undefined;
  let nearestPx = Infinity;
  for (const figure of layer.querySelectorAll<HTMLElement>('[data-key]')) {
    if (distancePx(point, figure.getBoundingClientRect()) > 0) continue;
    for (const element of figure.querySelectorAll<HTMLElement>('[data-part]')) {
      const box = element.getBoundingClientRect();
      const awayPx = distancePx(point, box);
      // Where boxes overlap, as those of hexagons do, the nearer middle decides.
      const px = awayPx * 1000 + Math.hypot(point.x - box.x - box.width / 2, point.y - box.y - box.height / 2);
      if (awayPx > reachPx || px >= nearestPx) continue;
      nearest = { key: figure.dataset.key ?? '', name: element.dataset.part ?? '', element };
      nearestPx = px;
    }
  }
  return nearest;
}
