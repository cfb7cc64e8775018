/** The screen that every moment of a game shares: the board, the scores, a rack and a line that says what to do. */
import { SPECIALS } from '../../../scrabble/specials.ts';
import type { GameView } from '../../../services/tables/view-contract.ts';
import { BUTTON_ROWS } from '../../../terminal/figure.ts';
import { beside, spaces } from '../../../terminal/layout.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { BLANK_LINE, KEPT_CLEAR, type Line } from '../../../terminal/text.ts';
import { lineWidth } from '../../../terminal/width.ts';
import { arrange, hasSide, hasStrip, spareRows, widestBeside } from '../../board/arrange.ts';
import { fittingStatus, latestTurns } from '../../board/panels.ts';
import { MARGIN_WIDTH, type Label, type Picture, type Scale } from '../../board/picture.ts';
import { TRAY_TARGET } from '../../composer/gestures.ts';
import type { Context } from '../../shell/environment.ts';
import type { TableState } from '../state.ts';
import { handOf } from '../table/seats.ts';
import { newsPanel, scoreCards, scoresAbove, scoresBeside, scoresInStrip, seatNotes } from './panels.ts';
import { rackFigure, rackLines, wellFigure, type Slot } from './rack.ts';
import { hasPanel } from './room.ts';

export interface TableLayout {
  readonly picture?: Partial<Picture> | undefined;
  /** Empty for someone with no rack to show. */
  readonly slots: readonly Slot[];
  /** Tiles can be dropped beside the rack, to exchange them. */
  readonly tray?: boolean | undefined;
  /** The same news at several lengths, longest first. The longest that fits is shown. */
  readonly status: readonly Line[];
  /** Takes the place of the rack and the status. */
  readonly instead?: ((width: number) => Line[]) | undefined;
  /** The tiles in the tray, during an exchange. */
  readonly traded?: readonly Slot[] | undefined;
  /** For the panel, on a screen that has one. */
  detail?(width: number, height: number): Line[];
  /** Takes the whole panel. */
  panel?(width: number): Line[];
}

const TRAY_STYLE = { fg: '#d9c9a3', bg: '#33291a' } as const;

function trayLines(height: number): Line[] {
  const rows = height === 1 ? [' Swap '] : ['  Swap  ', '  tray  ', '        '];
  return rows.slice(0, height).map((text) => [{ text, style: TRAY_STYLE, target: TRAY_TARGET }]);
}

function rackBlock(game: GameView, layout: TableLayout, width: number, height: number, frame: Frame): Line[] {
  const { design, rules } = game.setup;
  const indent = width >= MARGIN_WIDTH + rules.rackSize * 4 ? MARGIN_WIDTH : 0;
  const rack = rackLines(layout.slots, design, { width: width - indent, height, count: rules.rackSize }, frame);
  const tray = trayLines(height);
  const fits = indent + lineWidth(rack[0] ?? []) + 1 + lineWidth(tray[0] ?? []) <= width;
  return (layout.tray && fits ? beside(rack, tray, 1) : rack).map((line) => [
    ...KEPT_CLEAR,
    ...spaces(indent),
    ...line,
  ]);
}

interface Space {
  readonly width: number;
  readonly rows: number;
  /** Of the tiles on the board. */
  readonly tileHeight: number;
}

/** The status comes last, where a message will cover it and nothing else. */
function underBoard(game: GameView, layout: TableLayout, space: Space, frame: Frame): Line[] {
  const { width, rows, tileHeight } = space;
  if (layout.slots.length === 0) {
    const lines = layout.instead?.(width) ?? fittingStatus(layout.status, width, Math.min(2, rows));
    // As tall as a rack would be, so that the board keeps its scale.
    const padding = Array.from({ length: Math.min(rows, MIN_ROWS_UNDER_LARGE_BOARD) - lines.length }, () => BLANK_LINE);
    return rows > 3 ? [BLANK_LINE, ...lines, ...padding] : [...lines, ...padding];
  }
  if (rows < 2) {
    const [rack = BLANK_LINE] = rackBlock(game, { ...layout, tray: false }, game.setup.rules.rackSize * 3, 1, frame);
    return [[...rack, ...(fittingStatus(layout.status, width - lineWidth(rack), 1)[0] ?? [])]];
  }
  const height = rows < 3 ? 1 : Math.min(rows - 1, Math.max(2, tileHeight));
  const rack = rackBlock(game, layout, width, height, frame);
  const statusRows = rows > 6 && width < 70 ? 2 : 1;
  const status = fittingStatus(layout.status, width, statusRows);
  const padding = status.length < statusRows ? [BLANK_LINE] : [];
  return [
    ...(rows > height + 1 ? [BLANK_LINE] : []),
    ...rack,
    ...(rows > 5 ? [BLANK_LINE] : []),
    ...status,
    ...padding,
  ];
}

function specialLabels(state: TableState): Label[] {
  return (handOf(state)?.own.specialsLaid ?? []).map(({ row, col, kind }) => {
    return { row, col, kind: 'special', text: `${SPECIALS[kind].name.charAt(0)}!` };
  });
}

/** A board of the larger scales is worth having only with a rack of full-size tiles under it. */
const MIN_ROWS_UNDER_LARGE_BOARD = 3;

/** With this many rows, a board beside a panel is large enough to give some of them to a rack beneath it. */
const ROWS_FOR_RACK_UNDER_FIGURE = 34;

/** More players than this are easier to read in rows. */
const MAX_CARDS = 4;
/** Around the board: the cards, a rack and the status. */
const ROWS_FOR_CARDS = 2 * BUTTON_ROWS + 1;

/** With no room for a tray, the tiles to be exchanged stay on the rack, marked. */
function withoutTray(layout: TableLayout): TableLayout {
  if (!layout.traded) return layout;
  const slots = layout.slots.map((slot): Slot => (slot.look === 'away' ? { ...slot, look: 'lifted' } : slot));
  return { ...layout, slots, traded: undefined };
}

/** The tiles as figures, with the tray above them during an exchange. */
function handFigures(game: GameView, layout: TableLayout, width: number, height: number, frame: Frame): Line[] {
  const { slots, traded, tray = false, instead } = layout;
  if (instead) return instead(width);
  const room = { width, height, count: game.setup.rules.rackSize };
  const { design } = game.setup;
  const lines = [
    ...(traded ? wellFigure(traded, design, room, frame) : []),
    ...(slots.length > 0 ? rackFigure(slots, design, { ...room, tray }, frame) : []),
  ];
  return lines.map((line) => [...KEPT_CLEAR, ...line]);
}

/** Where the rack and the status go: before the board, in its panel or above it, or after it. */
interface RackPlace {
  before(width: number): Line[];
  after(width: number, scale: Scale): Line[];
  /** The rack in a strip beside the board, if it goes there. */
  readonly stacked?: (width: number, height: number) => Line[];
}

function figureHand(game: GameView, wanted: TableLayout, scoreRows: number, frame: Frame): RackPlace {
  const size = game.board.length;
  const spare = spareRows(size, frame) - scoreRows;
  const wide = hasSide(size, frame);
  const layout = wide || (spare > 2 * BUTTON_ROWS && !hasStrip(size, frame)) ? wanted : withoutTray(wanted);
  const hand = (width: number): Line[] => handFigures(game, layout, width, wide || spare > 3 ? 3 : 2, frame);
  const status = (width: number): Line[] => {
    const rows = !wide && spare > (layout.traded ? 7 : 4) ? 2 : 1;
    return [...fittingStatus(layout.status, width, rows), BLANK_LINE].slice(0, rows);
  };
  if (hasStrip(size, frame) && !layout.instead) {
    const { design, rules } = game.setup;
    const { slots, tray = false } = layout;
    const stacked = (width: number, rows: number): Line[] => {
      const height = Math.min(rows, BUTTON_ROWS * Math.ceil((rules.rackSize + 1) / 2));
      return rackFigure(slots, design, { width, height, count: rules.rackSize, tray, isStacked: true }, frame);
    };
    return { before: () => [], after: status, stacked };
  }
  if (!wide) return { before: () => [], after: (width) => [...hand(width), ...status(width)] };
  if (frame.rows < ROWS_FOR_RACK_UNDER_FIGURE || layout.instead || layout.traded) {
    return { before: (width) => [BLANK_LINE, ...hand(width)], after: status };
  }
  const boardWidth = 2 * widestBeside(size, { ...frame, rows: frame.rows - 4 });
  return { before: () => [], after: (width) => [BLANK_LINE, ...hand(boardWidth), ...status(width)] };
}

function textHand(game: GameView, layout: TableLayout, scoreRows: number, frame: Frame): RackPlace {
  const size = game.board.length;
  const rack = (width: number, rows: number, tileHeight = 1): Line[] =>
    underBoard(game, layout, { width, rows, tileHeight }, frame);
  // A board taller than the screen scrolls, and would take a rack beneath it out of sight.
  if (spareRows(size, frame) - scoreRows < 1) {
    return { before: (width) => rack(width, hasSide(size, frame) ? 7 : 2), after: () => [] };
  }
  const rowsUnder = ({ height }: Scale): number =>
    Math.max(height > 1 ? MIN_ROWS_UNDER_LARGE_BOARD : 1, frame.rows - size * height - scoreRows);
  return { before: () => [], after: (width, scale) => rack(width, rowsUnder(scale), scale.height) };
}

export function boardBody(state: TableState, game: GameView, layout: TableLayout, context: Context): Line[] {
  const { frame } = context;
  const { table } = state;
  const size = game.board.length;
  const notes = seatNotes(table, game, context.nowMs());
  const hasCards = frame.display.figures && game.scores.length <= MAX_CARDS;
  const spare = spareRows(size, frame);
  const above = (): Line[] =>
    hasCards && spare >= ROWS_FOR_CARDS
      ? scoreCards(game, notes, frame.cols, frame)
      : scoresAbove(game, notes, frame.cols, spare < 6);
  const scores = hasSide(size, frame) ? [] : above();
  const hand = (frame.display.figures ? figureHand : textHand)(game, layout, scores.length, frame);
  const panel = (width: number, height: number): Line[] =>
    layout.panel?.(width) ?? newsPanel(table, game, layout.detail?.(width, height - 1) ?? [], width, height);
  const picture: Picture = {
    design: game.setup.design,
    board: game.board,
    last: game.lastPlay,
    ...layout.picture,
    labels: [...specialLabels(state), ...(layout.picture?.labels ?? [])],
  };
  const { stacked } = hand;
  return arrange(
    picture,
    {
      side(width, height) {
        const top = [
          ...(hasCards ? scoreCards(game, notes, width, frame) : scoresBeside(game, notes, width)),
          ...hand.before(width),
        ];
        return [...top, ...panel(width, height - top.length)];
      },
      strip:
        stacked &&
        ((width, height) => {
          const top = scoresInStrip(game, notes, width);
          return [...top, ...stacked(width, height - top.length)];
        }),
      above: (width) => [...scores, ...hand.before(width)],
      below: (width, height) =>
        hasPanel(game, frame) ? panel(width, height) : latestTurns(game.sheet, game, width, height - 1),
      under: (width, scale) => hand.after(width, scale),
    },
    frame,
  );
}
