/**
 * Figures: regions of cells that the page draws as graphics. They travel among the terminal's bytes, as
 * `ESC ] 7770 ; JSON ESC \`, so that each is in step with the text around it. Only a page that asks gets them.
 *
 * A `part` is something in a figure that can be tapped. Its name is the `target` of a span in the text that the
 * figure covers, or else the `text` of that span's action.
 */
import type { Region } from './page.ts';
import { patched } from './patch.ts';

export const FIGURES_OSC = 7770;

export interface ButtonsFigure {
  readonly kind: 'buttons';
  readonly columns: number;
  readonly buttons: readonly {
    readonly part: string;
    readonly label: string;
    /** What to type for it, in a numbered menu. */
    readonly number?: number | undefined;
    readonly detail?: string | undefined;
    readonly primary?: boolean | undefined;
    /** Laid as tiles over the label. A dot is an empty place. */
    readonly emblem?: string | undefined;
    /** It has the colours of this kind of square, as in `BoardFigure.premiums`, and can be dragged to one. */
    readonly swatch?: string | undefined;
  }[];
}

export interface TileFace {
  /** A small letter is a blank that stands for it, and `?` is a blank that does not yet. */
  readonly letter: string;
  readonly points?: number | undefined;
  /** `used` is spoken for, `away` has left its place empty, and `hidden` lies face down. */
  readonly look?: 'lifted' | 'used' | 'away' | 'hidden' | 'refused' | undefined;
  readonly part?: string | undefined;
  readonly drags?: boolean | undefined;
  /** A few characters under the tile. */
  readonly note?: string | undefined;
}

interface Place {
  readonly part: string;
  readonly label: string;
}

/** Tiles in rows of `columns` places, such as a rack. */
export interface TilesFigure {
  readonly kind: 'tiles';
  readonly columns: number;
  /** By default, as many as the tiles take. Where there are several, the tray is the last place of the last. */
  readonly rows?: number | undefined;
  readonly tiles: readonly TileFace[];
  /** One more place, for dropping a tile. `shut` keeps its room, so that the tiles stay where they are. */
  readonly tray?: Place | 'shut' | undefined;
  /** The whole figure is such a place, and the tiles lie in it. */
  readonly well?: Place | undefined;
}

/** Squares are numbered from 0 in reading order. Each is the part that `squarePart` names. */
export interface BoardFigure {
  readonly kind: 'board';
  /** A string a row: `d`, `t`, `D` and `T` double and treble a letter and a word. */
  readonly premiums: readonly string[];
  /** A string a row, with a dot for an empty square and a small letter for a blank. */
  readonly tiles: readonly string[];
  readonly points: Readonly<Record<string, number>>;
  readonly last?: readonly number[] | undefined;
  /** Tiles being tried, which are `refused` while they are no possible play. */
  readonly pending?: readonly SquareText[] | undefined;
  readonly refused?: boolean | undefined;
  readonly cursor?: readonly [square: number, way: 'across' | 'down' | 'here'] | undefined;
  /** Places where a word fits. */
  readonly spots?: readonly SquareText[] | undefined;
  readonly specials?: readonly SquareText[] | undefined;
  readonly drags?: 'pending' | 'all' | undefined;
  /** Nobody is working at it, so it never zooms. */
  readonly still?: boolean | undefined;
}

type SquareText = readonly [square: number, text: string];

/** `square H8`. */
export function squarePart(row: number, col: number): string {
  return `square ${String.fromCharCode(65 + col)}${row + 1}`;
}

export interface HoneycombFigure {
  readonly kind: 'honeycomb';
  /** The centre, then the others clockwise. */
  readonly cells: readonly { readonly letter: string; readonly part: string }[];
}

/** A word being made in a puzzle. */
export interface EntryFigure {
  readonly kind: 'entry';
  readonly word: string;
  /** A character a letter: `*` for one that every word needs, and `!` for one that cannot be used. */
  readonly marks: string;
}

/** A puzzle's answers, in groups of one length. One that is still to be found has a dot for each letter. */
export interface SlotsFigure {
  readonly kind: 'slots';
  readonly groups: readonly (readonly string[])[];
  readonly latest?: string | undefined;
  /** The whole figure is one part, or else each word found is the part that this and the word name. */
  readonly part?: string;
  readonly wordPart?: string;
}

export interface TotalsFigure {
  readonly kind: 'totals';
  readonly columns: number;
  readonly names: readonly string[];
  readonly scores: readonly number[];
  /** Each player's clock, in a timed game. */
  readonly times: readonly string[];
  readonly turn?: number | undefined;
  /** Whose clock is running, which need not be the player whose turn is still to be entered. */
  readonly running?: number | undefined;
  readonly lead?: { readonly player: number; readonly by: number } | undefined;
  readonly winners?: readonly number[] | undefined;
  readonly part?: string | undefined;
}

/** A player's part is `clock` and their seat, from 0. */
export interface ClockFigure {
  readonly kind: 'clock';
  readonly titles: readonly string[];
  readonly times: readonly string[];
  readonly notes: readonly string[];
  /** Whose time it is, even while paused. */
  readonly player: number;
  readonly paused: boolean;
  /** Of two halves, the far one is upside down. */
  readonly facing: boolean;
}

type Square = '.' | 'd' | 't' | 'D' | 'T';

/** Words on their squares. While one is `chosen`, each tile is the part `tile` and its number. */
export interface WordFigure {
  readonly kind: 'word';
  readonly rows: readonly (readonly (readonly [letter: string, points: number, square: Square, number: number])[])[];
  readonly chosen?: number | undefined;
  readonly total?: number | undefined;
  readonly note?: string | undefined;
  readonly warns?: boolean | undefined;
  /** They mark the chosen tile. */
  readonly keys?:
    | readonly {
        readonly part: string;
        readonly label: string;
        readonly detail: string;
        readonly square?: Square;
        readonly on: boolean;
      }[]
    | undefined;
}

/** A chance of winning through a game. Each is a percentage, and the points are evenly spaced. */
export interface ChancesFigure {
  readonly kind: 'chances';
  readonly points: readonly {
    readonly win: number;
    /** What a better play would have left. */
    readonly could?: number | undefined;
    /** A few characters under it. */
    readonly label?: string | undefined;
  }[];
}

/** Each kind has a drawer in client/figures. */
export type Figure =
  | ButtonsFigure
  | TilesFigure
  | BoardFigure
  | HoneycombFigure
  | EntryFigure
  | SlotsFigure
  | TotalsFigure
  | ClockFigure
  | WordFigure
  | ChancesFigure;

/** On a full screen `row` counts from the top. In a dialogue it counts from the cursor's row, so it is negative. */
export interface Placement extends Region {
  /** Rows lost at the top and at the foot, to scrolling or under a message. */
  readonly cut?: readonly [number, number] | undefined;
}

export interface PlacedFigure {
  readonly at: Placement;
  readonly figure: Figure;
}

/** By key. */
export type LiveFigures = Readonly<Record<string, PlacedFigure>>;

export interface FigureUpdate {
  /** The screen has been cleared, and its figures with it. */
  readonly clear?: true;
  /** These have joined the transcript. They scroll with it, and never change or answer a tap. */
  readonly settled?: readonly PlacedFigure[];
  /** All the others that are showing. */
  readonly live?: LiveFigures;
  /** Or how they differ from those last sent: see patch.ts. */
  readonly changes?: unknown;
}

/** A part of a live figure. */
export interface PartName {
  readonly key: string;
  readonly name: string;
}

/** The live figures after an update. */
export function liveAfter(before: LiveFigures, { clear, live, changes }: FigureUpdate): LiveFigures {
  const all = live ?? patched(clear ? {} : before, changes);
  return Object.fromEntries(Object.entries(all).filter(([, each]) => each !== undefined));
}
