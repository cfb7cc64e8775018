import { tilesOffBoard } from '../../scrabble/bag.ts';
import type { Game } from '../../scrabble/game.ts';
import { sortTiles } from '../../scrabble/rack.ts';
import { isTurn, type SheetRow } from '../../scrabble/score-sheet.ts';
import { tilesUsed } from '../../scrabble/whole-rack.ts';
import { describeRow, nameOf, signed, writtenRows } from '../../scrabble/wording.ts';
import { command, type Action } from '../../terminal/actions.ts';
import { usesFingers, type Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, info, muted, strong, textOf, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { sheetPage, unseenPage } from '../board/pages.ts';
import { spokenScores } from '../board/panels.ts';
import type { Page } from '../shell/program.ts';
import { fingerButtons } from './layout.ts';

function fixTurn(turn: number): Action {
  return command(`/fix ${turn}`, 'Correct', 'Correct this turn');
}

/** The sheet is shown round the table, and a rack tells what its player still holds, so racks wait for the end. */
function remarksOn(row: SheetRow, { ended }: Game): string[] {
  const { rack, note } = row.event;
  const isWorthShowing = ended && rack && isTurn(row) && rack.length > tilesUsed(row.event).length;
  return [...(isWorthShowing ? [`Rack: ${rack}`] : []), ...(note?.split('\n') ?? [])];
}

/** With `fixable`, tapping a turn corrects it. A row is too thin for a finger, so that gets a button to `turnPicker`. */
export function keptSheet(game: Game, frame: Frame, fixable: boolean): Page {
  const remarks = game.sheet.map((row) => remarksOn(row, game));
  const sheet = { game, rows: writtenRows(game), remarks, top: [strong(textOf(spokenScores(game)))] };
  if (!fixable || game.sheet.length === 0) return sheetPage(sheet, frame);
  if (!usesFingers(frame)) {
    const hint = muted(
      `To change or remove a turn, or add one before it, ${frame.display.reader ? '' : 'tap it or '}type /fix and its number.`,
    );
    return sheetPage({ ...sheet, top: [...sheet.top, hint], onTurn: fixTurn }, frame);
  }
  const correcting = fingerButtons(
    frame,
    'correct',
    [{ action: command('/fix', 'Correct a turn', 'Choose a turn') }],
    40,
  );
  return sheetPage({ ...sheet, top: [...sheet.top, ...correcting] }, frame);
}

/** A button a turn, the latest first. */
export function turnPicker(game: Game, frame: Frame): Page {
  const buttons = game.sheet.filter(isTurn).map((row, index) => ({
    action: { ...fixTurn(index + 1), label: `${nameOf(game, row.player)} ${signed(row.points)}` },
    detail: `${index + 1}. ${describeRow(row, game)}`,
  }));
  const lines = fingerButtons(frame, 'turns', buttons.toReversed());
  return { title: 'Which turn needs correcting?', lines: lines.length > 0 ? lines : [info('No turns yet.')] };
}

export function keptUnseen(game: Game, frame: Frame): Page {
  const note = game.counts
    ? `About ${counted(game.counts.bag, 'tile')} in the bag; the rest are on racks.`
    : 'Tiles of turns scored without the board are still counted here.';
  return unseenPage(sortTiles(tilesOffBoard(game)), note, frame);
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
  info('Or type a word plainly, and tap its tiles to mark blanks and premiums.'),
  BLANK_LINE,
  info("Give a player's racks, during the game or after it, and their turns can be reviewed."),
  info("The best plays are ranked by value: a play's points, plus what the tiles that it keeps are worth."),
];
