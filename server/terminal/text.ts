import type { Figure } from '../protocol/figures.ts';
import type { Action } from './actions.ts';

/** A terminal's own colour, which follows the visitor's theme, or an exact `#rrggbb`. */
export type Colour =
  'cyan' | 'yellow' | 'green' | 'red' | 'white' | 'gray' | 'black' | 'magenta' | 'blue' | `#${string}`;

export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** Screens never write escape sequences: they describe text, and the runtime cleans and paints it. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  /** Carried out by the runtime when this text is clicked or tapped. */
  readonly action?: Action;
  /** Names this text in the pointer events that the screen receives, such as a square of a board. */
  readonly target?: string;
  /** A press here may become a drag. Needs a `target`. */
  readonly draggable?: boolean;
  /** Both halves of a double tap on this `target` count, as on a letter. */
  readonly repeats?: boolean;
  readonly cover?: Cover;
  readonly keptClear?: boolean;
}

/** Says that a span is one row of the cells under a figure. */
export interface Cover {
  readonly key: string;
  readonly figure: Figure;
  /** The text that the figure stands for, whose targets and actions are its parts. */
  readonly lines: readonly Line[];
  readonly row: number;
  readonly height: number;
}

/** Join lines by spreading them: `[...info('Total: '), ...strong('44')]`. */
export type Line = readonly Span[];

export const BLANK_LINE: Line = [];

/** Begins a row that no message may cover, such as a rack. A message that would is shown above it. */
export const KEPT_CLEAR: Line = [{ text: '', keptClear: true }];

function tone(style: Style): (text: string) => Line {
  return (text) => [{ text, style }];
}

export const heading = tone({ fg: 'cyan', bold: true });
export const menu = tone({ fg: 'yellow' });
export const prompt = tone({ fg: 'green' });
export const error = tone({ fg: 'red' });
export const info = tone({ fg: 'white' });
export const strong = tone({ fg: 'white', bold: true });
export const muted = tone({ fg: 'gray' });

export function textOf(line: Line): string {
  let text = '';
  for (const span of line) text += span.text;
  return text;
}
