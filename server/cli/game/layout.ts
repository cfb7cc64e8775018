/** Lays out a game with its board, or without one, for whichever stage is showing it. */
import type { Game } from '../../scrabble/game.ts';
import { lastPlayOf } from '../../scrabble/score-sheet.ts';
import { writtenRows } from '../../scrabble/wording.ts';
import { wrapAll } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, type Line } from '../../terminal/text.ts';
import { arrange, hasSide, spareRows } from '../board/arrange.ts';
import { fittingStatus, latestTurns, scoreRows, scoreStrip, turnLine, type Notes } from '../board/panels.ts';
import type { Picture } from '../board/picture.ts';

export interface GameLayout {
  readonly game: Game;
  /** Whose turn to mark. */
  readonly turn: number | undefined;
  readonly clocks: Notes;
  readonly withBoard: boolean;
  readonly marks?: Partial<Picture> | undefined;
  /** The one line that matters most just now, longest first. Without it, a short screen shows the latest turn there. */
  readonly status?: readonly Line[] | undefined;
  /** What there is room for: a play's arithmetic, or places to choose from. */
  readonly detail?: ((width: number, height: number) => Line[]) | undefined;
  /** The detail takes the place of the latest turns. */
  readonly detailFills?: boolean;
}

const MAX_PLAIN_WIDTH = 50;
const MAX_SCORES_WIDTH = 40;
/** A main word, three cross-words and their total. */
const DETAIL_ROWS = 5;
/** Besides the board's own: the scores, the column letters, the status and the shortest list of turns. */
const ROWS_TO_LIST_TURNS = 8;
/** Besides the board's own: two rows of scores, and the column letters. */
const ROWS_TO_STACK_SCORES = 3;

/** The turns keep their rows whatever is being typed: moving them at a key would be most of what the key sends. */
function turnsThenDetail({ game, detail, detailFills }: GameLayout, width: number, height: number): Line[] {
  const count = detailFills ? 0 : Math.max(height - DETAIL_ROWS - 2, Math.min(2, height - 1));
  const turns = latestTurns(writtenRows(game, -count), game, width, count);
  const top = turns.length > 0 ? [...turns, BLANK_LINE] : [];
  return [...top, ...wrapAll(detail?.(width, height - top.length) ?? [], width)].slice(0, height);
}

export function drawGame(layout: GameLayout, frame: Frame): Line[] {
  const { game, turn, clocks, status } = layout;
  const panel = (width: number, height: number): Line[] => [
    ...scoreRows(game, turn, width, clocks),
    BLANK_LINE,
    ...turnsThenDetail(layout, width, Math.max(0, height - game.scores.length - 1)),
  ];
  if (!layout.withBoard) {
    const foot = wrapAll(status?.slice(0, 1) ?? [], frame.cols);
    const room = frame.rows - foot.length;
    const lines = panel(Math.min(frame.cols, MAX_PLAIN_WIDTH), room - 1);
    // The status keeps next to the prompt, since it is about what is being typed there.
    return [
      ...Array.from({ length: Math.max(room, game.scores.length) }, (_, row) => lines[row] ?? BLANK_LINE),
      ...foot,
    ];
  }
  const picture = { design: game.setup.design, board: game.board, last: lastPlayOf(game), ...layout.marks };
  const listsTurns = hasSide(game.board.length, frame) || spareRows(game.board.length, frame) >= ROWS_TO_LIST_TURNS;
  const [last] = writtenRows(game, -1);
  const latest = (width: number): Line | undefined =>
    listsTurns || !last ? undefined : turnLine(last, game, Math.min(width, MAX_PLAIN_WIDTH));
  const under = (width: number): Line[] => fittingStatus(status ?? [latest(width) ?? BLANK_LINE], width, 1);
  return arrange(
    picture,
    {
      side: panel,
      above: (width) =>
        scoreStrip(game, turn, width, clocks, spareRows(game.board.length, frame) < ROWS_TO_STACK_SCORES),
      below: (width, height) => [BLANK_LINE, ...turnsThenDetail(layout, width, Math.max(0, height - 1))],
      under,
    },
    frame,
  );
}

/** A question with the scores above it, where there is room for both. */
export function underScores(game: Game, lines: readonly Line[], { cols, rows }: Frame): Pick<View, 'body' | 'spoken'> {
  const scores = scoreRows(game, undefined, Math.min(cols, MAX_SCORES_WIDTH));
  const roomy = scores.length + lines.length + 1 < rows;
  return { body: [...(roomy ? [...scores, BLANK_LINE] : []), ...lines], spoken: lines };
}
