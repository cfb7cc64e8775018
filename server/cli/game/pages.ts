import { tilesOffBoard } from '../../scrabble/ending.ts';
import type { Game } from '../../scrabble/game.ts';
import { sortTiles } from '../../scrabble/rack.ts';
import { command } from '../../terminal/actions.ts';
import { fit } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { spokenBoard, spokenScores, turnLine, unseenLines } from '../board/panels.ts';
import { describeRow, isTurn, nameOf, signed } from '../board/sheet.ts';
import type { Page } from '../shell/program.ts';

const MAX_SHEET_WIDTH = 60;

/** With `fixable`, tapping a turn corrects it. */
export function sheetPage(game: Game, { cols, display }: Frame, fixable: boolean): Page {
  let turn = 0;
  const rows = game.sheet.map((row): Line => {
    const number = isTurn(row) ? `${++turn}` : '';
    if (display.reader) {
      return info(
        `${number && `${number}. `}${nameOf(game, row.player)}: ${describeRow(row, game)}, ${signed(row.points)}, total ${row.total}`,
      );
    }
    const line = [...fit(muted(number), 3), ...turnLine(row, game, Math.min(cols, MAX_SHEET_WIDTH) - 3, true)];
    const action = command(`/fix ${number}`, 'Correct', 'Correct this turn');
    return fixable && number !== '' ? line.map((span) => ({ ...span, action })) : line;
  });
  const hint =
    fixable && rows.length > 0
      ? [muted('To change or remove a turn, or add one before it, tap it or type /fix and its number.')]
      : [];
  const totals = spokenScores(game).flatMap(({ text }) => strong(text));
  return {
    title: 'Score sheet',
    lines: [totals, ...hint, BLANK_LINE, ...(rows.length > 0 ? rows : [info('No turns yet.')])],
  };
}

export function unseenPage(game: Game, { cols, display }: Frame): Page {
  const note = game.counts
    ? `About ${counted(game.counts.bag, 'tile')} in the bag; the rest are on racks.`
    : 'Tiles of turns scored without the board are still counted here.';
  return {
    title: 'Tiles not yet seen',
    lines: [...unseenLines(sortTiles(tilesOffBoard(game)), cols, display.reader), BLANK_LINE, muted(note)],
  };
}

export function boardPage(game: Game): Page {
  return { title: 'Words on the board', lines: spokenBoard(game.board) };
}

export const GAME_HELP: readonly Line[] = [
  info('Keeps the score of a game on a real board.'),
  BLANK_LINE,
  [
    ...strong('8H QUIZ'),
    ...info(' runs across from row 8, column H, and '),
    ...strong('H8 QUIZ'),
    ...info(' runs down.'),
  ],
  info('Or tap a square and type; tap it again to turn. Or type only the word, and pick its place.'),
  [
    ...info('Put * after a blank: '),
    ...strong('QU*IZ'),
    ...info('. Letters already on the board may be typed, or left as dots.'),
  ],
  BLANK_LINE,
  [...info('Without the board, a turn is a number, or its words as on the pad: '), ...strong('qu2iz x2 za')],
];
