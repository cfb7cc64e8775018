/** Lays out a game with its board, or without one, for whichever stage is showing it. */
import { timesLeft, type Clock } from '../../scrabble/clock.ts';
import type { Game } from '../../scrabble/game.ts';
import { lastPlayOf } from '../../scrabble/score-sheet.ts';
import { writtenRows } from '../../scrabble/wording.ts';
import { command } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines, type Button } from '../../terminal/figure.ts';
import { beside, spaces, wrapAll } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, menu, type Line } from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';
import { arrange, hasSide, spareRows } from '../board/arrange.ts';
import { fittingStatus, latestTurns, turnLine } from '../board/panels.ts';
import type { Picture } from '../board/picture.ts';
import { totalsBlock, totalsStrip, type Standing } from '../board/totals.ts';
import { menuButtons, menuLines } from '../shell/menu.ts';
import type { Option, Question } from '../shell/program.ts';

export interface GameLayout extends Standing {
  readonly game: Game;
  readonly withBoard: boolean;
  readonly marks?: Partial<Picture> | undefined;
  /** The one line that matters most just now, longest first. Without it, a short screen shows the latest turn there. */
  readonly status?: readonly Line[] | undefined;
  /** What there is room for: a play's arithmetic, or places to choose from. */
  readonly detail?: ((width: number, height: number) => Line[]) | undefined;
  /** The detail takes the place of the latest turns. */
  readonly detailFills?: boolean;
  /** Without the board: the words being marked, which take the place of the latest turns. */
  readonly tiles?: readonly Line[] | undefined;
}

export const SHOW_FACE = command('/timer', 'Clock', "Show the clock's face, where each player ends their own time", {
  group: 'key',
});

const MAX_PLAIN_WIDTH = 50;
const MAX_BUTTONS_WIDTH = 84;
const MAX_SCORES_WIDTH = 40;
/** A main word, three cross-words and their total. */
const DETAIL_ROWS = 5;
/** Besides the board's own: the scores, the column letters, the status and the shortest list of turns. */
const ROWS_TO_LIST_TURNS = 8;
const STRIP_ROWS = 3;
const SIDE_TURNS_WIDTH = 36;
/** Of a screen without a board. The rest lists the latest turns. */
const TOTALS_SHARE = 0.65;
const MAX_TOTALS_ROWS = 22;
const MAX_SIDE_TOTALS_ROWS = 12;
const MAX_CARD_ROWS = 10;

/** The turns keep their rows whatever is being typed: moving them at a key would be most of what the key sends. */
function turnsThenDetail({ game, detail, detailFills }: GameLayout, width: number, height: number): Line[] {
  const count = detailFills ? 0 : Math.max(height - DETAIL_ROWS - 2, Math.min(2, height - 1));
  const turns = latestTurns(writtenRows(game, -count), game, width, count);
  const top = turns.length > 0 ? [...turns, BLANK_LINE] : [];
  return [...top, ...wrapAll(detail?.(width, height - top.length) ?? [], width)].slice(0, height);
}

function padded(lines: readonly Line[], height: number): Line[] {
  return [...lines, ...Array.from({ length: height - lines.length }, () => BLANK_LINE)];
}

/** The totals take the room that the latest turns and the detail leave, beside those on a screen that is low and wide. */
function withoutBoard(layout: GameLayout, frame: Frame): Line[] {
  const { game, status, tiles = [] } = layout;
  const { cols } = frame;
  const foot = wrapAll(status?.slice(0, 1) ?? [], cols);
  const room = frame.rows - foot.length;
  const turns = (width: number, height: number): Line[] =>
    layout.detail
      ? turnsThenDetail(layout, width, height)
      : latestTurns(writtenRows(game, 1 - height), game, width, height - 1);
  const share = Math.min(MAX_TOTALS_ROWS, Math.ceil(frame.rows * TOTALS_SHARE));
  let lines: Line[];
  if (tiles.length > 0) {
    // The tiles keep near the keys.
    const spare = room - tiles.length;
    // Text would slide along as it grew, but a figure has one width.
    const indent = frame.display.figures ? spaces(Math.floor((cols - lineWidth(tiles[0] ?? [])) / 2)) : [];
    const totals =
      spare > 2 * STRIP_ROWS
        ? totalsBlock(layout, frame, cols, Math.min(share, spare - 1))
        : totalsStrip(layout, frame, cols, Math.min(STRIP_ROWS, spare));
    lines = [...padded(totals, spare).slice(0, spare), ...tiles.map((line) => [...indent, ...line])];
  } else if (cols >= 4 * frame.rows && cols >= 2 * SIDE_TURNS_WIDTH) {
    lines = beside(totalsBlock(layout, frame, cols - SIDE_TURNS_WIDTH - 2, room), turns(SIDE_TURNS_WIDTH, room), 2);
  } else {
    const totals = totalsBlock(layout, frame, cols, share);
    lines = [...totals, BLANK_LINE, ...turns(Math.min(cols, MAX_PLAIN_WIDTH), Math.max(0, room - totals.length - 1))];
  }
  // The status keeps next to the prompt, since it is about what is being typed there.
  return [...padded(lines, room), ...foot];
}

export function drawGame(layout: GameLayout, frame: Frame): Line[] {
  if (!layout.withBoard) return withoutBoard(layout, frame);
  const { game, status } = layout;
  const panel = (width: number, height: number): Line[] => {
    const totals = totalsBlock(layout, frame, width, Math.min(MAX_SIDE_TOTALS_ROWS, Math.floor(height / 3)));
    return [...totals, BLANK_LINE, ...turnsThenDetail(layout, width, Math.max(0, height - totals.length - 1))];
  };
  const picture = { design: game.setup.design, board: game.board, last: lastPlayOf(game), ...layout.marks };
  const listsTurns = hasSide(game.board.length, frame) || spareRows(game.board.length, frame) >= ROWS_TO_LIST_TURNS;
  const [last] = writtenRows(game, -1);
  const latest = (width: number): Line | undefined =>
    listsTurns || !last ? undefined : turnLine(last, game, Math.min(width, MAX_PLAIN_WIDTH));
  const under = (width: number): Line[] => fittingStatus(status ?? [latest(width) ?? BLANK_LINE], width, 1);
  const gap = layout.detailFills ? [] : [BLANK_LINE];
  return arrange(
    picture,
    {
      side: panel,
      strip: (width, height) => totalsBlock(layout, frame, width, Math.min(height, MAX_CARD_ROWS * game.scores.length)),
      above: (width) =>
        totalsStrip(layout, frame, width, Math.min(STRIP_ROWS, spareRows(game.board.length, frame) - 1)),
      below: (width, height) => [...gap, ...turnsThenDetail(layout, width, Math.max(0, height - gap.length))],
      under,
    },
    frame,
  );
}

/** As many buttons to a row as leave each about `buttonWidth` columns. */
export function fingerButtons(
  frame: Frame,
  key: string,
  buttons: readonly Button[],
  buttonWidth = 20,
  height = BUTTON_ROWS,
): Line[] {
  const width = Math.min(frame.cols, MAX_BUTTONS_WIDTH);
  return buttonLines(frame, key, buttons, { columns: Math.max(1, Math.floor(width / buttonWidth)), width, height });
}

/** A question with the scores above it, where there is room for both. */
export function underScores(game: Game, lines: readonly Line[], frame: Frame): Pick<View, 'body' | 'spoken'> {
  const scores = frame.display.figures
    ? totalsStrip({ game }, frame, Math.min(frame.cols, MAX_BUTTONS_WIDTH), STRIP_ROWS)
    : totalsBlock({ game }, frame, Math.min(frame.cols, MAX_SCORES_WIDTH), 0);
  const roomy = scores.length + wrapAll(lines, frame.cols).length + 1 <= frame.rows;
  return { body: [...(roomy ? [...scores, BLANK_LINE] : []), ...lines], spoken: lines };
}

export function menuUnderScores<State>(game: Game, title: string, options: readonly Option<State>[]): Question<State> {
  return {
    options,
    keypad: 'none',
    draw(_, frame) {
      const top = wrapAll([menu(title)], frame.cols);
      const shown = underScores(game, [...top, ...menuButtons(options, frame, frame.rows - top.length)], frame);
      return { ...shown, spoken: [menu(title), ...menuLines(options, frame)] };
    },
  };
}

/** Each player's clock as it stands, for the totals. */
export function clocksOf(clock: Clock, nowMs: number): Pick<Standing, 'times' | 'running'> {
  return { times: timesLeft(clock, nowMs), running: clock.running ?? undefined };
}
