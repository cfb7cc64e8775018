import type { ChancesFigure } from '../../server/protocol/figures.ts';
import { piece } from './markup.ts';

const LEVELS = [100, 50, 0];

function shape(name: string, attributes: Readonly<Record<string, string>>, ...children: SVGElement[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.append(...children);
  return element;
}

/** A line over a shaded area. From a turn that could have been better, a stalk rises to where it could have been. */
export function drawChances({ points }: ChancesFigure): HTMLElement {
  const placed = points.map((point, index) => ({ ...point, x: (100 * index) / Math.max(1, points.length - 1) }));
  const line = placed.map(({ x, win }) => `${x},${100 - win}`).join(' ');
  const graph = shape(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
    shape('polygon', { points: `0,100 ${line} 100,100` }),
    shape('polyline', { points: line }),
  );
  const levels = LEVELS.map((win) => piece('chances-level', { vars: { win } }, piece('', {}, `${win}%`)));
  const marks = placed.flatMap(({ x, win, could, label }) => [
    could !== undefined && piece('chances-miss', { vars: { x, win, could } }),
    label !== undefined && piece(`chances-label${could === undefined ? '' : ' missed'}`, { vars: { x } }, label),
  ]);
  return piece('chances', {}, piece('chances-plot', {}, ...levels, graph, ...marks));
}
