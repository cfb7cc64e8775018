/** Changes to the board, by typing, keys and pointer. */
import { centreOf, squareName, type Square } from '../../scrabble/board.ts';
import { MIN_BOARD_SIZE, sizeFault } from '../../scrabble/design-check.ts';
import { STANDARD_DESIGN, MAX_BOARD_SIZE, premiumAt, type Premium } from '../../scrabble/design.ts';
import { press } from '../../terminal/actions.ts';
import { needsButtons } from '../../terminal/figure.ts';
import type { Frame, PointerEvent } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { counted, listed } from '../../text/prose.ts';
import { wholeNumber } from '../../text/typed.ts';
import { squareOfTarget } from '../board/picture.ts';
import { ARROWS } from '../composer/gestures.ts';
import type { Command } from '../shell/program.ts';
import { MOVES } from './controls.ts';
import {
  between,
  BRUSH_NAMES,
  BRUSHES,
  distinct,
  mirrored,
  nextOf,
  resized,
  SYMMETRIES,
  symmetryName,
} from './painting.ts';
import { cursorOf, record, withTools, type DesignOutcome, type DesignState } from './state.ts';

export function brushTarget(brush: Premium): string {
  return `brush ${brush}`;
}

function imagesOf({ draft, tools }: DesignState, squares: readonly Square[]): Square[] {
  return mirrored(squares, tools.symmetry, draft.design.premiums.length);
}

function paint(state: DesignState, squares: readonly Square[], premium: Premium): DesignOutcome {
  const changed = imagesOf(state, squares).filter(
    ({ row, col }) => premiumAt(state.draft.design, row, col) !== premium,
  );
  if (changed.length === 0) return { state };
  return record(state, { type: 'paint', premium, squares: changed.map(({ row, col }) => [row, col]) });
}

/** Touching a square that already has the brush's colour wipes it, so a slip is put right by another touch. */
function touch(state: DesignState, square: Square): DesignOutcome {
  const { brush } = state.tools;
  return paint(state, [square], premiumAt(state.draft.design, square.row, square.col) === brush ? '.' : brush);
}

export function paintTyped(before: DesignState, squares: readonly Square[], named: Premium | undefined): DesignOutcome {
  const brush = named ?? before.tools.brush;
  const state = withTools(before, { screen: 'board', brush });
  const { long } = BRUSH_NAMES[brush];
  if (squares.length === 0) return { state, say: [info(`Brush: ${long}.`)] };
  const images = imagesOf(state, squares);
  const which = images.length > 4 ? counted(images.length, 'square') : listed(images.map(squareName), 'and');
  return { ...paint(state, squares, brush), say: [info(`${which}: ${long}.`)] };
}

export function pressOnBoard(state: DesignState, key: string): DesignOutcome {
  const { premiums } = state.draft.design;
  const cursor = cursorOf(state);
  if (!cursor) return { state: withTools(state, { cursor: centreOf(premiums) }) };
  const step = ARROWS[key];
  if (!step) return key === ' ' ? touch(state, cursor) : paint(state, [cursor], '.');
  const within = (line: number): number => Math.max(0, Math.min(premiums.length - 1, line));
  return {
    state: withTools(state, { cursor: { row: within(cursor.row + step.row), col: within(cursor.col + step.col) } }),
  };
}

export const BOARD_KEYS: readonly Command<DesignState>[] = [
  ...[
    ...MOVES,
    press(' ', 'Paint', 'Paint the square under the cursor, or wipe it', 'hidden'),
    press('backspace', 'Wipe', 'Make that square plain', 'hidden'),
  ].map((action): Command<DesignState> => ({ action, run: (state) => pressOnBoard(state, action.text) })),
  {
    action: press('tab', 'Brush', 'Take the next brush', 'hidden'),
    run: (state) => ({ state: withTools(state, { brush: nextOf(BRUSHES, state.tools.brush) }) }),
  },
];

export function pointOnBoard(before: DesignState, { phase, target, from }: PointerEvent, frame: Frame): DesignOutcome {
  const state = withTools(before, {});
  const square = squareOfTarget(target);
  const brush = BRUSHES.find((each) => brushTarget(each) === (from ?? target));
  if (brush) {
    // A brush may be tapped, or carried to one square.
    const holding = withTools(state, { brush });
    return phase === 'drop' && square ? paint(holding, [square], brush) : { state: holding };
  }
  // The page zooms to the cursor, which a finger needs on a board larger than the standard one.
  const hasCursor =
    state.tools.cursor ?? (needsButtons(frame) && state.draft.design.premiums.length > STANDARD_DESIGN.premiums.length);
  if (phase === 'tap')
    return square ? touch(withTools(state, { cursor: hasCursor ? square : undefined }), square) : { state };
  const start = squareOfTarget(from);
  if (!start) return { state };
  const sofar = before.stroke?.[0]?.row === start.row && before.stroke[0].col === start.col ? before.stroke : [start];
  // The last square stays last, to draw on from; the rest are kept once each, however long the drag.
  const crossed = square ? [...distinct([...sofar, ...between(sofar.at(-1) ?? start, square)]), square] : sofar;
  return phase === 'drop' ? paint(state, crossed, state.tools.brush) : { state: { ...state, stroke: crossed } };
}

/** `+` and `-` step in twos, so that a board keeps a middle square. */
function sizeAskedFor(args: string, size: number): number | undefined {
  if (args === '+') return Math.min(MAX_BOARD_SIZE, size + 2);
  if (args === '-') return Math.max(MIN_BOARD_SIZE, size - 2);
  return wholeNumber(args.replace(/^(\d+) ?[x×] ?\1$/i, '$1'));
}

export function setSize(before: DesignState, args: string): DesignOutcome {
  const size = sizeAskedFor(args, before.draft.design.premiums.length);
  if (size === undefined) return { state: before, say: [error('Give the squares a side, as in /size 11.')] };
  const fault = sizeFault(size);
  if (fault) return { state: before, say: [error(fault)] };
  const state = withTools(before, { screen: 'board' });
  const { premiums } = state.draft.design;
  const say = [info(`The board is ${size}×${size}.`)];
  return size === premiums.length
    ? { state, say }
    : record(state, { type: 'board', premiums: resized(premiums, size) }, say);
}

export function setSymmetry(state: DesignState, args: string): DesignOutcome {
  const ways = /^(off|no|none|0)$/i.test(args) ? 1 : /^on$/i.test(args) ? 8 : Number(args.replace(/[ -]?ways?$/i, ''));
  const symmetry = args === '' ? nextOf(SYMMETRIES, state.tools.symmetry) : SYMMETRIES.find((each) => each === ways);
  if (!symmetry) return { state, say: [error('Type /mirror off, 2, 4 or 8.')] };
  return { state: withTools(state, { symmetry }), say: [info(`Mirror: ${symmetryName(symmetry)}.`)] };
}

export function clearBoard(before: DesignState): DesignOutcome {
  const premiums = before.draft.design.premiums.map((row) => '.'.repeat(row.length));
  const say = [info('Board cleared. /undo brings it back.')];
  return record(withTools(before, { screen: 'board' }), { type: 'board', premiums }, say);
}
