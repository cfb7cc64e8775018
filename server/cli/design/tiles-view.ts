/** The screen where each letter's points and count are set. */
import { tileTotal } from '../../scrabble/design-check.ts';
import { ALPHABET, BLANK } from '../../scrabble/tiles.ts';
import type { Action } from '../../terminal/actions.ts';
import { fit, flow } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { paletteFor } from '../board/palette.ts';
import { button, FEWER_POINTS, FEWER_TILES, MORE_POINTS, MORE_TILES, standing, titleRow } from './controls.ts';
import { BLANK_INDEX, type DesignState } from './state.ts';
import { figuresOf, tileTarget } from './tile-edits.ts';

/** A mark for the chosen one, the tile with its points, and its count. */
const CELL_WIDTH = 10;
const MAX_COLUMNS = 9;
/** The title, the two settings, the total, the design's standing, two hints, and the gaps between them. */
const OTHER_ROWS = 10;

export function tileColumns({ cols }: Frame): number {
  return Math.max(1, Math.min(MAX_COLUMNS, Math.floor(cols / CELL_WIDTH)));
}

function cell({ draft, tools }: DesignState, letter: number, frame: Frame): Line {
  const { points, count } = figuresOf(draft.design.tiles, letter);
  const palette = paletteFor(frame.display);
  const chosen = letter === tools.letter;
  const shade = Math.floor(letter / tileColumns(frame)) % 2 === 0 ? 0 : 1;
  const wood = chosen ? palette.pending[0] : count === 0 ? palette.refused[1] : palette.tile[shade];
  const spans: Line = [
    ...strong(chosen ? '>' : ' '),
    { text: ` ${ALPHABET[letter] ?? BLANK} `, style: wood },
    { text: String(points).padEnd(2), style: { ...wood, bold: false } },
    ...(count === 0 ? muted : info)(` ×${count}`.padEnd(4)),
  ];
  return spans.map((span) => ({ ...span, target: tileTarget(letter) }));
}

function stepper(label: string, value: number, less: Action, more: Action): Line {
  return [...info(`${label} `), button('-', less), ...fit(strong(String(value)), 4, 'centre'), button('+', more)];
}

export function tilesBody(state: DesignState, frame: Frame): Line[] {
  const { design } = state.draft;
  const { letter } = state.tools;
  const columns = tileColumns(frame);
  const cells = Array.from({ length: BLANK_INDEX + 1 }, (_, each) => cell(state, each, frame));
  const rows = flow(cells, columns * CELL_WIDTH, 0);
  const roomy = rows.length * 2 + OTHER_ROWS <= frame.rows;
  const { points, count } = figuresOf(design.tiles, letter);
  const steppers = [
    ...(letter === BLANK_INDEX ? [] : [stepper('Points', points, FEWER_POINTS, MORE_POINTS)]),
    stepper('Count', count, FEWER_TILES, MORE_TILES),
  ];
  const worth = design.tiles.points.reduce((sum, each, index) => sum + each * (design.tiles.counts[index] ?? 0), 0);
  return [
    titleRow(state, columns * CELL_WIDTH),
    BLANK_LINE,
    ...(roomy ? rows.flatMap((row) => [row, BLANK_LINE]) : [...rows, BLANK_LINE]),
    ...flow([strong(`${ALPHABET[letter] ?? 'Blank'}:`), ...steppers], frame.cols),
    BLANK_LINE,
    info(`The bag has ${counted(tileTotal(design.tiles), 'tile')}, worth ${worth}.`),
    standing(design),
    muted(frame.display.touch ? 'Tap a tile, then - or +.' : 'Arrows choose; < > points; - + count.'),
    muted('Or type letter, points and count.'),
  ];
}
