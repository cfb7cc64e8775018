import type { Figure } from '../protocol/figures.ts';
import type { Action } from './actions.ts';
import { fit, spaces, type Alignment } from './layout.ts';
import type { Frame } from './screen.ts';
import { menu, muted, textOf, type Line } from './text.ts';
import { lineWidth } from './width.ts';

/** The cells that a figure takes, where they are not those of its text. */
export interface Extent {
  readonly width?: number;
  readonly height?: number;
}

/**
 * Lays a figure over `lines`, for a page that draws figures. Everyone else gets the lines as they are. Their targets and
 * actions are the figure's parts, even those that `extent` leaves out. `key` is a word that tells it from the other
 * figures on the screen, and stays the same as it changes.
 */
export function withFigure(
  { display, cols }: Pick<Frame, 'display' | 'cols'>,
  key: string,
  figure: Figure,
  lines: readonly Line[],
  extent: Extent = {},
): Line[] {
  if (!display.figures) return [...lines];
  const width = Math.min(cols, extent.width ?? Math.max(0, ...lines.map(lineWidth)));
  const height = extent.height ?? lines.length;
  // Nobody sees the text's colours, which would be most of the bytes sent.
  return Array.from({ length: height }, (_, row) => [
    { text: textOf(fit(lines[row] ?? [], width)), cover: { key, figure, lines, row, height } },
  ]);
}

export interface Button {
  readonly action: Action;
  /** A second line, under the action's label. */
  readonly detail?: string | undefined;
  readonly primary?: boolean | undefined;
}

/** Three rows are as tall as a finger on the narrowest phone. */
export const BUTTON_ROWS = 3;

/** Buttons of one size, `columns` to a row, that together fill `width`. */
export function buttonLines(
  frame: Pick<Frame, 'display' | 'cols'>,
  key: string,
  buttons: readonly Button[],
  { columns = 1, width = frame.cols } = {},
): Line[] {
  const each = Math.floor(width / columns);
  const alignment: Alignment = frame.display.figures ? 'centre' : 'left';
  const face = ({ action, detail = '' }: Button, row: number): Line => {
    const text = [[], menu(action.label), muted(detail)][row] ?? [];
    return [...fit(text, each - 1, alignment).map((span) => ({ ...span, action })), ...spaces(1)];
  };
  const lines = Array.from({ length: Math.ceil(buttons.length / columns) * BUTTON_ROWS }, (_, row) => {
    const first = Math.floor(row / BUTTON_ROWS) * columns;
    return buttons.slice(first, first + columns).flatMap((button) => face(button, row % BUTTON_ROWS));
  });
  const faces = buttons.map(({ action, ...look }) => ({ part: action.text, label: action.label, ...look }));
  return withFigure(frame, key, { kind: 'buttons', columns, buttons: faces }, lines, { width });
}
