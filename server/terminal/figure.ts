import type { Figure } from '../protocol/figures.ts';
import type { Action } from './actions.ts';
import { fit, spaces, type Alignment } from './layout.ts';
import type { Frame } from './screen.ts';
import { menu, muted, textOf, type Line } from './text.ts';
import { lineWidth, textWidth } from './width.ts';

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
  /** What to type for it, in a numbered menu. */
  readonly number?: number | undefined;
  /** A few letters to lay over the label as tiles, on a button that is `CARD_ROWS` tall. */
  readonly emblem?: string | undefined;
}

/** Three rows are as tall as a finger on the narrowest phone, and six columns as wide. */
export const BUTTON_ROWS = 3;
export const BUTTON_COLS = 6;
export const CARD_ROWS = 6;

/** A row of text is too thin for a finger, so whatever is there to be tapped is drawn as a button. */
export function needsButtons({ display }: Pick<Frame, 'display'>): boolean {
  return display.touch && display.figures;
}

/** Buttons of one size, `columns` to a row, that together fill `width`. */
export function buttonLines(
  frame: Pick<Frame, 'display' | 'cols'>,
  key: string,
  buttons: readonly Button[],
  { columns = 1, width = frame.cols, height = BUTTON_ROWS } = {},
): Line[] {
  const edge = (column: number): number => Math.round((column * width) / columns);
  const alignment: Alignment = frame.display.figures ? 'centre' : 'left';
  const face = ({ action, detail = '' }: Button, column: number, row: number): Line => {
    const text = [muted(detail), menu(action.label)][height - 1 - row] ?? [];
    return [
      ...fit(text, edge(column + 1) - edge(column) - 1, alignment).map((span) => ({ ...span, action })),
      ...spaces(1),
    ];
  };
  const lines = Array.from({ length: Math.ceil(buttons.length / columns) * height }, (_, row) => {
    const first = Math.floor(row / height) * columns;
    return buttons.slice(first, first + columns).flatMap((button, column) => face(button, column, row % height));
  });
  const faces = buttons.map(({ action, emblem, ...look }) => ({
    part: action.text,
    label: action.label,
    emblem: height >= CARD_ROWS ? emblem : undefined,
    ...look,
  }));
  return withFigure(frame, key, { kind: 'buttons', columns, buttons: faces }, lines, { width });
}

/** How many buttons with a word of this length on each fit across `width`. */
export function buttonsAcross(letters: number, width: number): number {
  return Math.max(1, Math.floor(width / Math.max(BUTTON_COLS, letters + 2)));
}

/** A button for each word, as many to a row as leave room for the longest. */
export function wordButtons(frame: Frame, key: string, words: readonly Action[], width = frame.cols): Line[] {
  const columns = buttonsAcross(Math.max(0, ...words.map(({ label }) => textWidth(label))), width);
  return buttonLines(
    frame,
    key,
    words.map((action) => ({ action })),
    { columns, width },
  );
}
