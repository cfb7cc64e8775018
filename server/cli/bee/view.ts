/** The playing screen, from a phone on its side to a large window. */
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, muted, type Line, type Style } from '../../terminal/text.ts';
import {
  button,
  buttonRow,
  DELETE_BUTTON,
  draftWord,
  ENTER,
  entryRow,
  SHUFFLE_BUTTON,
  titleRow,
  type Button,
} from '../puzzle/controls.ts';
import { assemble, blankLines, centred, filled, placed, type KeySize } from '../puzzle/drawing.ts';
import type { Snapshot } from '../puzzle/state.ts';
import { hintLines, HINTS } from './hints.ts';
import { BROAD, honeycombPieces, LARGE, MEDIUM, SQUAT, TINY, type Honeycomb } from './honeycomb.ts';
import { foundLines, ladderRow, rankRow } from './progress.ts';

const PAD_WIDTH = 39;
const PANEL_GAP = 3;
const PANEL_WIDTHS = { least: 32, most: 52 };
const MAX_COLUMN_WIDTH = 48;

const HINTS_BUTTON: Button = { label: 'Hints', touch: { action: HINTS } };

interface Plan {
  readonly comb: Honeycomb;
  /** Under the honeycomb in this shape, or else at its corners. */
  readonly buttons: KeySize['shape'] | 'corners';
  /** Blank rows above and below the honeycomb. */
  readonly air: number;
  /** The rows needed with the words beside the honeycomb, and with them above it. */
  readonly rowsIfWide: number;
  readonly rowsIfNarrow: number;
}

/** The roomiest first. */
const PLANS: readonly Plan[] = [
  { comb: LARGE, buttons: 'square', air: 1, rowsIfWide: 23, rowsIfNarrow: 31 },
  { comb: LARGE, buttons: 'slim', air: 1, rowsIfWide: 21, rowsIfNarrow: Infinity },
  { comb: BROAD, buttons: 'square', air: 1, rowsIfWide: 17, rowsIfNarrow: 24 },
  { comb: MEDIUM, buttons: 'corners', air: 1, rowsIfWide: 13, rowsIfNarrow: 18 },
  { comb: MEDIUM, buttons: 'corners', air: 0, rowsIfWide: 12, rowsIfNarrow: 15 },
  { comb: SQUAT, buttons: 'corners', air: 0, rowsIfWide: 10, rowsIfNarrow: 11 },
];
const LAST_RESORT: Plan = { comb: TINY, buttons: 'corners', air: 0, rowsIfWide: 0, rowsIfNarrow: 0 };

/** The width of the panel beside the honeycomb, if there is room for one. */
function panelWidth({ cols }: Frame): number | undefined {
  const spare = cols - PAD_WIDTH - PANEL_GAP - 2;
  return spare < PANEL_WIDTHS.least ? undefined : Math.min(spare, PANEL_WIDTHS.most);
}

function combWithCorners(comb: Honeycomb, snapshot: Snapshot): Line[] {
  const size: KeySize = { width: 9, shape: comb === TINY ? 'slim' : 'square' };
  const [bottom, right] = [comb.height - (comb === TINY ? 1 : 3), PAD_WIDTH - size.width];
  return assemble([
    ...honeycombPieces(comb, (PAD_WIDTH - comb.width) / 2, snapshot),
    { row: 0, col: 0, lines: button(SHUFFLE_BUTTON, size, snapshot) },
    { row: 0, col: right, lines: button(HINTS_BUTTON, size, snapshot) },
    { row: bottom, col: 0, lines: button(DELETE_BUTTON, size, snapshot) },
    { row: bottom, col: right, lines: button(ENTER, size, snapshot) },
  ]);
}

/** The word being made, the honeycomb and the buttons. */
function pad({ comb, buttons, air }: Plan, snapshot: Snapshot): Line[] {
  const { order, tally } = snapshot;
  const word = draftWord(snapshot);
  const styleOf = (index: number): Style => {
    const letter = word.charAt(index);
    if (!order.includes(letter)) return { fg: 'red', underline: true };
    return { fg: order.startsWith(letter) ? 'yellow' : 'white', bold: true };
  };
  const hint = tally.score === 0 ? `Make words of 4+ letters that use ${order.charAt(0)}` : 'Type or tap a word';
  const top = [entryRow(snapshot, PAD_WIDTH, hint, styleOf), ...blankLines(air)];
  if (buttons === 'corners') return [...top, ...combWithCorners(comb, snapshot)];
  return [
    ...top,
    ...assemble(honeycombPieces(comb, (PAD_WIDTH - comb.width) / 2, snapshot)),
    ...blankLines(air),
    ...centred(buttonRow({ width: 11, shape: buttons }, snapshot), PAD_WIDTH),
  ];
}

/** As rows run short, the ladder goes, then the title, then the words. */
function header(snapshot: Snapshot, width: number, height: number): Line[] {
  const [title, rank, ladder] = [titleRow(snapshot, width), rankRow(snapshot, width), ladderRow(snapshot, width)];
  if (height >= 10) return [title, BLANK_LINE, rank, ladder, BLANK_LINE];
  if (height >= 5) return [title, rank, ladder];
  return height >= 3 ? [title, rank] : [rank];
}

/** The hints as they would stand beside the honeycomb, if they fit there. */
export function sideHints(snapshot: Snapshot): Line[] | undefined {
  const width = panelWidth(snapshot.frame);
  if (width === undefined) return undefined;
  const lines = [titleRow(snapshot, width), rankRow(snapshot, width), BLANK_LINE, ...hintLines(snapshot, width)];
  return lines.length < snapshot.frame.rows ? [...lines, muted('/hints goes back to your words.')] : undefined;
}

function panel(snapshot: Snapshot, width: number, height: number, margin: number): Line[] {
  const top = header(snapshot, width, height);
  return filled([...top, ...foundLines(snapshot, width, height - top.length - margin)], height);
}

export function beeBody(snapshot: Snapshot): Line[] {
  const { frame } = snapshot;
  const sideWidth = panelWidth(frame);
  const fits = (plan: Plan): boolean => frame.rows >= (sideWidth === undefined ? plan.rowsIfNarrow : plan.rowsIfWide);
  const left = pad(PLANS.find(fits) ?? LAST_RESORT, snapshot);
  if (sideWidth === undefined) {
    const width = Math.min(frame.cols - 1, MAX_COLUMN_WIDTH);
    const height = Math.max(1, frame.rows - left.length);
    const inset = Math.floor((width - PAD_WIDTH) / 2);
    const body = assemble([
      { row: 0, col: 0, lines: panel(snapshot, width, height, height >= 8 ? 1 : 0) },
      { row: height, col: Math.max(0, inset), lines: left },
    ]);
    return placed(body, width, frame);
  }
  const hints = snapshot.showsHints ? sideHints(snapshot) : undefined;
  const right = hints ?? panel(snapshot, sideWidth, left.length, 0);
  const body = assemble([
    { row: 0, col: 0, lines: left },
    { row: 0, col: PAD_WIDTH + PANEL_GAP, lines: right },
  ]);
  return placed(body, PAD_WIDTH + PANEL_GAP + sideWidth, frame);
}
