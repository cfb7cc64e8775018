import type { PartName } from '../../server/protocol/figures.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Part extends PartName {
  readonly element: HTMLElement;
}

type Edges = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

function distancePx({ x, y }: Point, { left, top, right, bottom }: Edges): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function overlap(a: Edges, b: Edges): Edges | undefined {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
  return right - left > 1 && bottom - top > 1 ? { left, top, right, bottom } : undefined;
}

/**
 * The part of a live figure at a point of the window, or else the nearest within `reachPx`. Figures take no events
 * themselves, because a browser loses a touch whose element is drawn again under it.
 */
export function partAt(layer: HTMLElement, point: Point, reachPx: number): Part | undefined {
  let nearest: Part | undefined;
  let leastCost = Infinity;
  for (const figure of layer.querySelectorAll<HTMLElement>('[data-key]')) {
    const whole = figure.getBoundingClientRect();
    if (distancePx(point, whole) > reachPx) continue;
    const inSight = overlap(whole, figure.querySelector('.window')?.getBoundingClientRect() ?? whole);
    for (const element of figure.querySelectorAll<HTMLElement>('[data-part]')) {
      const box = element.getBoundingClientRect();
      const seen = inSight && overlap(box, inSight);
      const awayPx = seen ? distancePx(point, seen) : Infinity;
      if (awayPx > reachPx) continue;
      // Where boxes overlap, as those of hexagons do, the nearer middle decides, unless one lies over or under all.
      const offCentrePx = Math.hypot(point.x - box.x - box.width / 2, point.y - box.y - box.height / 2);
      const cost = awayPx * 1e4 + (element.matches('.way-out') ? 0 : element.matches('.well') ? 1e3 : offCentrePx);
      if (cost >= leastCost) continue;
      nearest = { key: figure.dataset.key ?? '', name: element.dataset.part ?? '', element };
      leastCost = cost;
    }
  }
  return nearest;
}
