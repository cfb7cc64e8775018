/** The pages that a player can ask for during a game. */
import type { GameView } from '../../../services/tables/view-contract.ts';
import { command, type Action } from '../../../terminal/actions.ts';
import { BLANK_LINE, info, muted, type Line } from '../../../terminal/text.ts';
import { counted } from '../../../text/prose.ts';
import { spokenBoard, spokenScores, unseenLines } from '../../board/panels.ts';
import type { Context, Page } from '../../shell/program.ts';
import { seatNotes, turnLine } from '../view/panels.ts';
import { handOf, seatName } from './seats.ts';
import { describeOptions } from '../../setup/settings.ts';
import { describeSpecials } from '../turn/shop.ts';
import type { TableState } from '../state.ts';

/** Wider than this, a name and its score are too far apart to read across. */
const MAX_SHEET_WIDTH = 52;

export function reportActions(reader: boolean): Action[] {
  const group = reader ? 'more' : 'hidden';
  return [
    command('/sheet', 'Score sheet', 'List every turn so far'),
    command('/tiles', 'Unseen tiles', 'Count the tiles that you have not seen'),
    command('/board', 'Read the board', 'List the words on the board, with their squares', { group }),
    command('/scores', 'Read the scores', 'Give the scores, clocks and rules', { group }),
  ];
}

function standings(state: TableState, game: GameView, context: Context): Line[] {
  const { table } = state;
  const hand = handOf(state);
  const notes = seatNotes(table, game, context.nowMs()).flatMap((note, seat) =>
    note ? [info(`${seatName(table, seat)}: ${note}.`)] : [],
  );
  const specials = hand ? describeSpecials(hand) : '';
  return [
    spokenScores(game),
    info(`${counted(game.bagCount, 'tile')} in the bag.`),
    ...notes,
    ...(specials === '' ? [] : [info(specials)]),
    muted(`${describeOptions(table.options)}.`),
  ];
}

export function report(name: string, state: TableState, game: GameView, context: Context): Page | undefined {
  const { cols, display } = context.frame;
  switch (name) {
    case '/board':
      return { title: 'Board', lines: spokenBoard(game.board) };
    case '/scores':
      return { title: 'Scores', lines: standings(state, game, context) };
    case '/tiles': {
      const unseen = unseenLines(handOf(state)?.own.unseen ?? game.unseen, cols, display.reader);
      return {
        title: 'Unseen tiles',
        lines: [muted(`${game.bagCount} in the bag, and the rest on racks.`), ...unseen],
      };
    }
    case '/sheet': {
      const rows = game.sheet.map((row) =>
        display.reader ? info(row.text) : turnLine(row, game, Math.min(cols, MAX_SHEET_WIDTH)),
      );
      return { title: 'Score sheet', lines: [...standings(state, game, context), BLANK_LINE, ...rows] };
    }
    default:
      return undefined;
  }
}
