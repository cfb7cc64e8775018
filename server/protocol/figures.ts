/**
 * Figures: regions of cells that the page draws as graphics. They travel among the terminal's bytes, as
 * `ESC ] 7770 ; JSON ESC \`, so that each is in step with the text around it. Only a page that asks gets them.
 *
 * A `part` is something in a figure that can be tapped. Its name is the `target` of a span in the text that the
 * figure covers, or else the `text` of that span's action.
 */
import type { Region } from './page.ts';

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
  }[];
}

/** Each kind has a drawer in client/figures. A field is sent again whole when anything in it changes. */
export type Figure = ButtonsFigure;

/** On a full screen `row` counts from the top. In a dialogue it counts from the cursor's row, so it is negative. */
export interface Placement extends Region {
  /** Rows lost at the top and at the foot, to scrolling or under a message. */
  readonly cut?: readonly [number, number] | undefined;
}

export interface FigureUpdate {
  /** The screen has been cleared, and its figures with it. */
  readonly clear?: true;
  /** These have joined the transcript. They scroll with it, and never change or answer a tap. */
  readonly settled?: readonly { readonly at: Placement; readonly figure: Figure }[];
  /** All the others that are showing, each with the fields that changed since it was last sent. Null removes a field. */
  readonly live?: readonly { readonly key: string; readonly at: Placement; readonly changes: object }[];
}

/** A part of a live figure. */
export interface PartName {
  readonly key: string;
  readonly name: string;
}

/** Changes that include the `kind` are a whole figure: a process that has just woken knows of nothing to remove. */
export function withChanges(old: Figure | undefined, changes: object): Figure {
  const fields = Object.entries({ ...('kind' in changes ? {} : old), ...changes });
  return Object.fromEntries(fields.filter(([, value]) => value !== null)) as unknown as Figure;
}
