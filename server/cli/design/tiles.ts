/** The screen where each letter's points and count are set, by typing, keys and pointer. */
import type { TileFace } from '../../protocol/figures.ts';
import { figureFault } from '../../scrabble/design-check.ts';
import { BLANK, tileTotal, type TileSet } from '../../scrabble/tiles.ts';
import { press, type Action } from '../../terminal/actions.ts';
import { buttonLines, withFigure } from '../../terminal/figure.ts';
import { fit, flow } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { writtenOut } from '../../text/digraphs.ts';
import { counted } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { paletteFor } from '../board/palette.ts';
import { ARROWS } from '../composer/gestures.ts';
import type { Command } from '../shell/program.ts';
import { button, MOVES, SHOW_BOARD, standing, stepping, titleRow } from './controls.ts';
import { titleOf } from './document.ts';
import { blankIndex, chosenTile, record, withTools, type DesignOutcome, type DesignState } from './state.ts';
import type { TileChange } from './typed.ts';

/** What each key adds to the chosen tile's points and count. */
const NUDGES: ReadonlyMap<string, { points: number; count: number }> = new Map([
  ['+', { points: 0, count: 1 }],
  ['-', { points: 0, count: -1 }],
  ['>', { points: 1, count: 0 }],
  ['<', { points: -1, count: 0 }],
]);

function figuresOf(tiles: TileSet, letter: number): { points: number; count: number } {
  return { points: tiles.points[letter] ?? 0, count: tiles.counts[letter] ?? tiles.blanks };
}

/** "Q: 10 points, 1 tile". */
export function describeTile(tiles: TileSet, letter: number): string {
  const { points, count } = figuresOf(tiles, letter);
  return `${alphabetOf(tiles).letters[letter] ?? 'Blank'}: ${counted(points, 'point')}, ${counted(count, 'tile')}`;
}

function change(before: DesignState, { letter, ...wanted }: TileChange): DesignOutcome {
  const state = withTools(before, { screen: 'tiles', letter });
  const old = state.draft.design.tiles;
  const was = figuresOf(old, letter);
  const { points = was.points, count = was.count } = wanted;
  if (points === was.points && count === was.count) return { state };
  const isBlank = letter === blankIndex(old);
  if (isBlank && points > 0) return { state, say: [error('A blank is always worth 0.')] };
  const tiles = isBlank
    ? { ...old, blanks: count }
    : { ...old, points: old.points.with(letter, points), counts: old.counts.with(letter, count) };
  const fault = figureFault(tiles);
  return fault ? { state, say: [error(fault)] } : record(state, { type: 'tiles', tiles });
}

export function setTyped(state: DesignState, typed: TileChange): DesignOutcome {
  const outcome = change(state, typed);
  if (outcome.say?.length) return outcome;
  return { ...outcome, say: [info(`${describeTile(outcome.state.draft.design.tiles, typed.letter)}.`)] };
}

/** The change that `+`, `-`, `<` or `>` asks for. */
export function nudged(state: DesignState, key: string): TileChange | undefined {
  const letter = chosenTile(state);
  const nudge = NUDGES.get(key);
  const { points, count } = figuresOf(state.draft.design.tiles, letter);
  return nudge && { letter, points: Math.max(0, points + nudge.points), count: Math.max(0, count + nudge.count) };
}

/** `columns` is how many tiles the screen shows to a row. */
function pressOnTiles(state: DesignState, key: string, columns: number): DesignOutcome {
  const letter = chosenTile(state);
  const wanted = nudged(state, key);
  if (wanted) return change(state, wanted);
  const step = ARROWS[key];
  const next = step ? letter + step.row * columns + step.col : letter;
  return {
    state: next < 0 || next > blankIndex(state.draft.design.tiles) ? state : withTools(state, { letter: next }),
  };
}

function tileTarget(letter: number): string {
  return `tile ${letter}`;
}

export function tapOnTiles(state: DesignState, target: string | undefined): DesignOutcome {
  const letter = /^tile (\d+)$/.exec(target ?? '')?.[1];
  return { state: letter === undefined ? state : withTools(state, { letter: Number(letter) }) };
}

/** A mark for the chosen one, the tile with its points, and its count. */
const CELL_WIDTH = 10;
const MAX_COLUMNS = 9;
/** The title, the two settings, the total, the design's standing, two hints, and the gaps between them. */
const OTHER_ROWS = 10;

const FEWER_POINTS = stepping('<', 'Points -');
const MORE_POINTS = stepping('>', 'Points +');
const FEWER_TILES = stepping('-', 'Count -');
const MORE_TILES = stepping('+', 'Count +');

/** As figures, the tiles are in four rows on a phone and in three on a wider screen. */
const FIGURE = { narrow: 7, wide: 9, wideFrom: 53, otherRows: 6 };

function tileColumns({ cols, display }: Frame): number {
  if (display.figures) return cols < FIGURE.wideFrom ? FIGURE.narrow : FIGURE.wide;
  return Math.max(1, Math.min(MAX_COLUMNS, Math.floor(cols / CELL_WIDTH)));
}

function cell(state: DesignState, letter: number, frame: Frame): Line {
  const { tiles } = state.draft.design;
  const { points, count } = figuresOf(tiles, letter);
  const palette = paletteFor(frame.display);
  const chosen = letter === chosenTile(state);
  const shade = Math.floor(letter / tileColumns(frame)) % 2 === 0 ? 0 : 1;
  const wood = chosen ? palette.pending[0] : count === 0 ? palette.refused[1] : palette.tile[shade];
  const spans: Line = [
    ...strong(chosen ? '>' : ' '),
    { text: ` ${writtenOut(alphabetOf(tiles).letters[letter] ?? BLANK)}`.padEnd(3), style: wood },
    { text: String(points).padEnd(2), style: { ...wood, bold: false } },
    ...(count === 0 ? muted : info)(` ×${count}`.padEnd(4)),
  ];
  return spans.map((span) => ({ ...span, target: tileTarget(letter) }));
}

function stepper(label: string, value: number, less: Action, more: Action): Line {
  return [...info(`${label} `), button('-', less), ...fit(strong(String(value)), 4, 'centre'), button('+', more)];
}

function bagLine(tiles: TileSet): Line {
  const worth = tiles.points.reduce((sum, each, index) => sum + each * (tiles.counts[index] ?? 0), 0);
  return info(`The bag has ${counted(tileTotal(tiles), 'tile')}, worth ${worth}.`);
}

function figureBody(state: DesignState, cells: readonly Line[], frame: Frame): Line[] {
  const { design } = state.draft;
  const letter = chosenTile(state);
  const columns = tileColumns(frame);
  const tiles = cells.map((_, each): TileFace => {
    const { points, count } = figuresOf(design.tiles, each);
    const look = each === letter ? 'lifted' : count === 0 ? 'refused' : undefined;
    return {
      letter: alphabetOf(design.tiles).letters[each] ?? BLANK,
      points,
      look,
      part: tileTarget(each),
      note: `×${count}`,
    };
  });
  const rows = Math.ceil(tiles.length / columns);
  const extent = { width: frame.cols, height: rows * (rows > 3 && frame.rows < 4 * rows + FIGURE.otherRows ? 3 : 4) };
  const buttons = TILE_BUTTONS.map((action) => ({
    action: { ...action, label: action.label.slice(-1).replace('-', '−') },
    detail: action.label.slice(0, -2),
  }));
  return [
    fit(heading(titleOf(design)), frame.cols),
    ...withFigure(frame, 'tiles', { kind: 'tiles', columns, tiles }, flow(cells, frame.cols, 0), extent),
    strong(describeTile(design.tiles, letter)),
    ...buttonLines(frame, 'settings', [...buttons, { action: SHOW_BOARD }], { columns: buttons.length + 1 }),
    bagLine(design.tiles),
    standing(design),
  ];
}

export function tilesBody(state: DesignState, frame: Frame): Line[] {
  const { design } = state.draft;
  const letter = chosenTile(state);
  const columns = tileColumns(frame);
  const cells = Array.from({ length: blankIndex(design.tiles) + 1 }, (_, each) => cell(state, each, frame));
  if (frame.display.figures) return figureBody(state, cells, frame);
  const rows = flow(cells, columns * CELL_WIDTH, 0);
  const roomy = rows.length * 2 + OTHER_ROWS <= frame.rows;
  const { points, count } = figuresOf(design.tiles, letter);
  const steppers = [
    ...(letter === blankIndex(design.tiles) ? [] : [stepper('Points', points, FEWER_POINTS, MORE_POINTS)]),
    stepper('Count', count, FEWER_TILES, MORE_TILES),
  ];
  return [
    titleRow(state, columns * CELL_WIDTH),
    BLANK_LINE,
    ...(roomy ? rows.flatMap((row) => [row, BLANK_LINE]) : [...rows, BLANK_LINE]),
    ...flow([strong(`${alphabetOf(design.tiles).letters[letter] ?? 'Blank'}:`), ...steppers], frame.cols),
    BLANK_LINE,
    bagLine(design.tiles),
    standing(design),
    muted(frame.display.touch ? 'Tap a tile, then - or +.' : 'Arrows choose; < > points; - + count.'),
    muted('Or type letter, points and count.'),
  ];
}

export const TILE_BUTTONS = [FEWER_POINTS, MORE_POINTS, FEWER_TILES, MORE_TILES];

export const TILE_KEYS: readonly Command<DesignState>[] = [
  ...MOVES,
  ...TILE_BUTTONS.map(({ text, label }) => press(text, label, `${label}1 for the chosen letter`, 'hidden')),
].map((action) => ({ action, run: (state, _, { frame }) => pressOnTiles(state, action.text, tileColumns(frame)) }));
