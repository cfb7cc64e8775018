/** The playing screen, from a phone on its side to a large window. */
import { BUTTON_ROWS } from '../../terminal/figure.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, muted, type Line } from '../../terminal/text.ts';
import {
  buttonRow,
  DELETE_BUTTON,
  draftWord,
  ENTER,
  entryRows,
  SHUFFLE_BUTTON,
  titleBlock,
  titleRow,
  type Button,
  type Mark,
} from '../puzzle/controls.ts';
import { assemble, blankLines, centred, filled, placed, type KeySize, type Piece } from '../puzzle/drawing.ts';
import type { Snapshot } from '../puzzle/state.ts';
import { asWayToWords } from '../puzzle/word-list.ts';
import { hintLines, HINTS } from './hints.ts';
import { BROAD, honeycombFigure, honeycombPieces, LARGE, MEDIUM, SQUAT, TINY, type Honeycomb } from './honeycomb.ts';
import { foundLines, ladderRow, rankRow } from './progress.ts';

const PAD_WIDTH = 39;
const PANEL_GAP = 3;
const PANEL_WIDTHS = { least: 32, most: 52 };
const MAX_COLUMN_WIDTH = 48;
const CORNER_WIDTH = 9;
/** For the figure. With the least, each cell is as tall as a button. */
const COMB_ROWS = { least: 3 * BUTTON_ROWS, most: 17 };
/** What the score and the words found may take above the figures. */
const PANEL_SHARE = 0.28;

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

function cornerButtons(width: number, height: number, shape: KeySize['shape'], snapshot: Snapshot): Piece[] {
  const size: KeySize = { width: CORNER_WIDTH, shape };
  const [bottom, right] = [height - (shape === 'slim' ? 1 : 3), width - size.width];
  return [
    { row: 0, col: 0, lines: buttonRow(size, snapshot, [SHUFFLE_BUTTON]) },
    { row: 0, col: right, lines: buttonRow(size, snapshot, [HINTS_BUTTON]) },
    { row: bottom, col: 0, lines: buttonRow(size, snapshot, [DELETE_BUTTON]) },
    { row: bottom, col: right, lines: buttonRow(size, snapshot, [ENTER]) },
  ];
}

function entry(snapshot: Snapshot, width: number): Line[] {
  const { order, tally } = snapshot;
  const marks = [...draftWord(snapshot)].map((letter): Mark => {
    if (!order.includes(letter)) return '!';
    return order.startsWith(letter) ? '*' : ' ';
  });
  const hint = tally.score === 0 ? `Make words of 4+ letters that use ${order.charAt(0)}` : 'Type or tap a word';
  return entryRows(snapshot, width, hint, marks);
}

/** The word being made, the honeycomb and the buttons. */
function textPad(snapshot: Snapshot, isWide: boolean): Line[] {
  const fits = (plan: Plan): boolean => snapshot.frame.rows >= (isWide ? plan.rowsIfWide : plan.rowsIfNarrow);
  const { comb, buttons, air } = PLANS.find(fits) ?? LAST_RESORT;
  const top = [...entry(snapshot, PAD_WIDTH), ...blankLines(air)];
  const cells = honeycombPieces(comb, (PAD_WIDTH - comb.width) / 2, snapshot);
  if (buttons === 'corners') {
    const corners = cornerButtons(PAD_WIDTH, comb.height, comb === TINY ? 'slim' : 'square', snapshot);
    return [...top, ...assemble([...cells, ...corners])];
  }
  return [
    ...top,
    ...assemble(cells),
    ...blankLines(air),
    ...centred(buttonRow({ width: 11, shape: buttons }, snapshot), PAD_WIDTH),
  ];
}

/** The same as figures, in about `height` rows. */
function figurePad(snapshot: Snapshot, width: number, height: number): Line[] {
  const top = entry(snapshot, width);
  const rows = height - top.length;
  if (rows - BUTTON_ROWS < COMB_ROWS.least && width >= PAD_WIDTH) {
    const tall = Math.max(rows, COMB_ROWS.least);
    const comb = { row: 0, col: CORNER_WIDTH, lines: honeycombFigure(width - 2 * CORNER_WIDTH, tall, snapshot) };
    return [...top, ...assemble([comb, ...cornerButtons(width, tall, 'square', snapshot)])];
  }
  const air = blankLines(rows - BUTTON_ROWS > COMB_ROWS.least + 2 ? 1 : 0);
  const combRows = Math.min(Math.max(rows - BUTTON_ROWS - 2 * air.length, COMB_ROWS.least), COMB_ROWS.most);
  const buttons = buttonRow({ width: Math.floor(Math.min(width, PAD_WIDTH) / 3), shape: 'square' }, snapshot);
  return [...top, ...air, ...honeycombFigure(width, combRows, snapshot), ...air, ...centred(buttons, width)];
}

/** As rows run short, the ladder goes, then the title, then the words. */
function header(snapshot: Snapshot, width: number, height: number): Line[] {
  if (height < 3) return [rankRow(snapshot, width)];
  const air = blankLines(height >= 10 ? 1 : 0);
  return titleBlock(snapshot, width, (room) => [
    ...air,
    rankRow(snapshot, room),
    ...(height >= 5 ? [ladderRow(snapshot, room)] : []),
    ...air,
  ]);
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
  const room = Math.max(0, height - top.length - margin);
  return filled([...top, ...asWayToWords(filled(foundLines(snapshot, width, room), room), width, snapshot)], height);
}

export function beeBody(snapshot: Snapshot): Line[] {
  const { frame } = snapshot;
  const sideWidth = panelWidth(frame);
  const { figures } = frame.display;
  if (sideWidth === undefined) {
    const width = Math.min(frame.cols - (figures ? 0 : 1), MAX_COLUMN_WIDTH);
    const left = figures
      ? figurePad(snapshot, width, Math.floor(frame.rows * (1 - PANEL_SHARE)))
      : textPad(snapshot, false);
    const height = Math.max(1, frame.rows - left.length);
    const inset = figures ? 0 : Math.floor((width - PAD_WIDTH) / 2);
    const body = assemble([
      { row: 0, col: 0, lines: panel(snapshot, width, height, height >= 8 ? 1 : 0) },
      { row: height, col: Math.max(0, inset), lines: left },
    ]);
    return placed(body, width, frame);
  }
  const left = figures ? figurePad(snapshot, PAD_WIDTH, frame.rows) : textPad(snapshot, true);
  const hints = snapshot.showsHints ? sideHints(snapshot) : undefined;
  const right = hints ?? panel(snapshot, sideWidth, left.length, 0);
  const body = assemble([
    { row: 0, col: 0, lines: left },
    { row: 0, col: PAD_WIDTH + PANEL_GAP, lines: right },
  ]);
  return placed(body, PAD_WIDTH + PANEL_GAP + sideWidth, frame);
}
