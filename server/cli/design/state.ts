import * as v from 'valibot';
import type { Square } from '../../scrabble/board.ts';
import type { TileSet } from '../../scrabble/tiles.ts';
import type { Line } from '../../terminal/text.ts';
import { extendDocument } from '../shell/document.ts';
import type { Outcome } from '../shell/program.ts';
import { DRAFT, type DesignEvent, type Draft } from './document.ts';
import { BRUSHES, SYMMETRIES } from './painting.ts';

/** The blank comes after the letters. */
export function blankIndex({ points }: TileSet): number {
  return points.length;
}

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));

const TOOLS = v.object({
  screen: v.picklist(['board', 'tiles']),
  brush: v.picklist(BRUSHES),
  symmetry: v.picklist(SYMMETRIES),
  /** Only while the arrow keys are in use. */
  cursor: v.nullable(v.object({ row: INDEX, col: INDEX })),
  /** The chosen tile, from 0 for A. */
  letter: INDEX,
});

export const DESIGN_PLACE = v.object({ version: v.literal(1), id: v.string(), tools: TOOLS });

export type Tools = v.InferOutput<typeof TOOLS>;

/** The standard board is symmetrical eight ways, and a change to it most likely should be too. */
export const FIRST_TOOLS: Tools = { screen: 'board', brush: 'd', symmetry: 8, cursor: null, letter: 0 };

export interface DesignState {
  readonly draft: Draft;
  readonly tools: Tools;
  /** The squares that a drag has crossed so far. They are stored, as one change, when it ends. */
  readonly stroke?: readonly Square[] | undefined;
}

export type DesignOutcome = Outcome<DesignState>;

export function withTools(state: DesignState, tools: Partial<Tools>): DesignState {
  return { draft: state.draft, tools: { ...state.tools, ...tools } };
}

/** Stores one change. */
export function record(state: DesignState, event: DesignEvent, say: readonly Line[] = []): DesignOutcome {
  const { document: draft, append } = extendDocument(DRAFT, state.draft, [event]);
  return { state: { draft, tools: state.tools }, append, say };
}

/** The chosen tile, which may have been past the end of another language's alphabet. */
export function chosenTile({ draft, tools }: DesignState): number {
  return Math.min(tools.letter, blankIndex(draft.design.tiles));
}

/** The cursor, brought back onto a board that may have shrunk. */
export function cursorOf({ draft, tools: { cursor } }: DesignState): Square | undefined {
  const far = draft.design.premiums.length - 1;
  return cursor ? { row: Math.min(cursor.row, far), col: Math.min(cursor.col, far) } : undefined;
}
