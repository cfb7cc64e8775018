/** The screen where the board is painted. */
import { emptyBoard, sameSquare, squareName } from '../../scrabble/board.ts';
import { premiumAt, type Design, type Premium } from '../../scrabble/design.ts';
import { BUTTON_ROWS, buttonLines, withFigure } from '../../terminal/figure.ts';
import { beside, fit, flow, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, muted, type Line, type Span } from '../../terminal/text.ts';
import { boardBlock, figureRows, hasSide, hasStrip, TINY, widestBeside } from '../board/arrange.ts';
import { paletteFor } from '../board/palette.ts';
import { boardFigure, drawBoard, MARGIN_WIDTH, SCALES, squareOfTarget, type Scale } from '../board/picture.ts';
import { brushTarget } from './board-edits.ts';
import { button, MIRROR, SHOW_TILES, standing, stepping, titleRow } from './controls.ts';
import { titleOf } from './document.ts';
import { BRUSH_NAMES, BRUSHES, mirrored, painted, squaresWith, symmetryName } from './painting.ts';
import { cursorOf, type DesignState } from './state.ts';

const GAP = 2;
const SIDE_WIDTH = 29;
/** On a narrow screen, what the standard board needs with a row of settings, and with gaps as well. */
const ROWS_FOR_SETTINGS = 19;
const ROWS_FOR_GAPS = 28;
const MAX_TOOLS_WIDTH = 44;

/** The design with the stroke that is being made. */
function wetDesign({ draft, tools, stroke = [] }: DesignState): Design {
  const { premiums } = draft.design;
  const wet = mirrored(stroke, tools.symmetry, premiums.length);
  return { ...draft.design, premiums: painted(premiums, wet, tools.brush) };
}

/** A game's board, but with every premium named, even on the centre, under the cursor or in one cell. */
function canvas(state: DesignState, scale: Scale, frame: Frame): Line[] {
  const design = wetDesign(state);
  const cursor = cursorOf(state);
  const relabel = (span: Span): Span => {
    const square = squareOfTarget(span.target);
    if (!square) return span;
    const premium = premiumAt(design, square.row, square.col);
    const name = scale.width === 1 ? premium : brushMark(premium, frame);
    const hidden = premium !== '.' && (scale.width === 1 || /[◆*]/.test(span.text));
    const text = hidden ? (' '.repeat((scale.width - name.length) / 2) + name).padEnd(scale.width) : span.text;
    if (!cursor || !sameSquare(cursor, square)) return { ...span, text };
    const marked = frame.coloured ? text : '#'.repeat(scale.width);
    return { ...span, text: marked, style: paletteFor(frame.display).cursor };
  };
  const lines = drawBoard({ design, board: emptyBoard(design), draggable: 'all' }, scale, frame);
  return lines.map((line) => line.map(relabel));
}

/** As the board shows it: without colour, that keeps capitals for tiles. */
function brushMark(brush: Premium, { coloured }: Frame): string {
  if (brush === '.') return coloured ? '  ' : '. ';
  return coloured ? BRUSH_NAMES[brush].short : { d: '2l', t: '3l', D: '2w', T: '3w' }[brush];
}

/** While the keys are in use, a board too tall for the screen follows the cursor. Otherwise the screen scrolls. */
function cropped([header = BLANK_LINE, ...rows]: Line[], state: DesignState, height: number): Line[] {
  const cursor = cursorOf(state);
  const room = Math.max(1, height - 1);
  if (!cursor || rows.length <= room) return [header, ...rows];
  const top = Math.max(0, Math.min(rows.length - room, cursor.row - Math.floor(room / 2)));
  return [header, ...rows.slice(top, top + room)];
}

function brushButton(brush: Premium, { tools }: DesignState, frame: Frame, label: string, after: Line = []): Line {
  const held = brush === tools.brush;
  const swatch = { text: label, style: { ...paletteFor(frame.display).squares[brush][0], bold: held } };
  const bracket = (text: string): Span => ({ text: held ? text : ' ', style: { fg: 'white', bold: true } });
  const spans = [bracket('['), swatch, bracket(']'), ...after];
  return spans.map((span) => ({ ...span, target: brushTarget(brush), draggable: true }));
}

function settings({ draft, tools }: DesignState): Line[] {
  const size = draft.design.premiums.length;
  const resize = (sign: string): Span => button(sign, stepping(`/size ${sign}`, 'Size'));
  return [
    [...info('Size '), resize('-'), ...fit(info(String(size)), 4, 'centre'), resize('+')],
    [...info('Mirror '), button(symmetryName(tools.symmetry), MIRROR)],
  ];
}

function guidance(state: DesignState, { display }: Frame): Line[] {
  const cursor = cursorOf(state);
  const under = cursor && BRUSH_NAMES[premiumAt(state.draft.design, cursor.row, cursor.col)].long;
  return [
    standing(state.draft.design),
    muted(`${display.touch ? 'Tap' : 'Click'} or drag to paint.`),
    ...(display.touch ? [] : [muted('Or arrows, then Space.'), muted('Tab changes the brush.')]),
    ...(cursor ? [info(`${squareName(cursor)} is ${under}.`)] : []),
  ];
}

function sidePanel(state: DesignState, frame: Frame): Line[] {
  const brushes = BRUSHES.map((brush) => {
    const count = squaresWith(state.draft.design.premiums, brush).length;
    const after = [...fit(info(` ${BRUSH_NAMES[brush].long}`), 15), ...fit(muted(String(count)), 4, 'right')];
    return brushButton(brush, state, frame, ` ${brushMark(brush, frame)} `, after);
  });
  const parts = [[titleRow(state, SIDE_WIDTH)], brushes, settings(state), wrapAll(guidance(state, frame), SIDE_WIDTH)];
  return parts.flatMap((part, index) => (index === 0 ? part : [BLANK_LINE, ...part]));
}

function canvasFigure(state: DesignState, width: number, height: number, frame: Frame): Line[] {
  const design = wetDesign(state);
  const cursor = cursorOf(state);
  const figure = {
    ...boardFigure({ design, board: emptyBoard(design), draggable: 'all' }),
    cursor: cursor && ([cursor.row * design.premiums.length + cursor.col, 'here'] as const),
  };
  return boardBlock(figure, (scale) => canvas(state, scale, frame), { width, height }, frame);
}

/** The title, then the settings and the brushes as buttons for a finger. */
function toolFigures(state: DesignState, width: number, frame: Frame, perRow: number = BRUSHES.length): Line[] {
  const { draft, tools } = state;
  const { premiums } = draft.design;
  const size = `${premiums.length}×${premiums.length}`;
  const buttons = [
    { action: stepping('/size -', 'Size −'), detail: size },
    { action: stepping('/size +', 'Size +'), detail: size },
    { action: MIRROR, detail: symmetryName(tools.symmetry) },
    { action: SHOW_TILES },
  ];
  const brushes = BRUSHES.map((brush) => ({
    part: brushTarget(brush),
    label: BRUSH_NAMES[brush].short,
    detail: String(squaresWith(premiums, brush).length),
    primary: brush === tools.brush,
    swatch: brush,
  }));
  const figure = { kind: 'buttons', columns: perRow, buttons: brushes } as const;
  return [
    fit(heading(titleOf(draft.design)), width),
    ...buttonLines(frame, 'settings', buttons, { columns: Math.min(perRow, buttons.length), width }),
    ...withFigure(frame, 'brushes', figure, [brushRow(state, frame).flat()], {
      width,
      height: BUTTON_ROWS * Math.ceil(brushes.length / perRow),
    }),
  ];
}

function figureBody(state: DesignState, frame: Frame): Line[] {
  const { cols, rows, display } = frame;
  const size = state.draft.design.premiums.length;
  const isStrip = hasStrip(size, frame);
  if (isStrip || hasSide(size, frame)) {
    const height = widestBeside(size, frame);
    const width = Math.min(MAX_TOOLS_WIDTH, cols - 2 * height - GAP);
    const tools = (): Line[] => toolFigures(state, width, frame, isStrip ? 2 : undefined);
    const side =
      display.touch || isStrip
        ? [...tools(), BLANK_LINE, ...wrapAll(guidance(state, frame), width)]
        : sidePanel(state, frame);
    return beside(side.slice(0, rows), canvasFigure(state, 2 * height, height, frame), GAP);
  }
  const top = toolFigures(state, cols, frame);
  const board = canvasFigure(state, cols, figureRows(size, cols, rows - top.length), frame);
  return [...top, ...board, ...wrapAll(guidance(state, frame), cols)].slice(
    0,
    Math.max(rows + 1, top.length + board.length),
  );
}

function brushRow(state: DesignState, frame: Frame): Line[] {
  return BRUSHES.map((brush) =>
    brushButton(brush, state, frame, brush === '.' ? ' Plain ' : ` ${brushMark(brush, frame)} `),
  );
}

/** The controls come before the board, so that they stay under the finger while its size changes. */
export function boardBody(state: DesignState, frame: Frame): Line[] {
  if (frame.display.figures) return figureBody(state, frame);
  const size = state.draft.design.premiums.length;
  const largest = (cols: number, rows: number): Scale | undefined =>
    SCALES.find(({ width, height }) => MARGIN_WIDTH + size * width <= cols && (height === 1 || size * height < rows));
  const wide = largest(frame.cols - GAP - SIDE_WIDTH, frame.rows);
  if (wide) {
    const board = cropped(canvas(state, wide, frame), state, frame.rows);
    return beside(sidePanel(state, frame).slice(0, Math.max(frame.rows, board.length)), board, GAP);
  }
  const gap = frame.rows >= ROWS_FOR_GAPS ? [BLANK_LINE] : [];
  const top = [
    titleRow(state, frame.cols),
    ...(frame.rows >= ROWS_FOR_SETTINGS ? [...gap, ...flow(settings(state), frame.cols, 3)] : []),
    ...gap,
    ...flow(brushRow(state, frame), frame.cols, 0),
    ...gap,
  ];
  const scale = largest(frame.cols, frame.rows - top.length) ?? TINY;
  // The row kept for messages is the body's whenever there is none.
  const board = cropped(canvas(state, scale, frame), state, frame.rows + 1 - top.length);
  const below = [...gap, ...wrapAll(guidance(state, frame), frame.cols)];
  return [...top, ...board, ...below.slice(0, Math.max(0, frame.rows - 1 - top.length - board.length))];
}
