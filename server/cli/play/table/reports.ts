/** The pages that a player can ask for during a game. */
import type { GameView } from '../../../services/tables/view-contract.ts';
import { command, type Action } from '../../../terminal/actions.ts';
import { info, muted, type Line } from '../../../terminal/text.ts';
import { counted } from '../../../text/prose.ts';
import { boardPage, sheetPage, unseenPage } from '../../board/pages.ts';
import { spokenScores } from '../../board/panels.ts';
import type { Context } from '../../shell/environment.ts';
import type { Page } from '../../shell/program.ts';
import { seatNotes } from '../view/panels.ts';
import { handOf, seatName } from './seats.ts';
import { describeOptions } from '../../setup/settings.ts';
import { describeSpecials } from '../turn/shop.ts';
import type { TableState } from '../state.ts';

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
  switch (name) {
    case '/board':
      return boardPage(game.board);
    case '/scores':
      return { title: 'Scores', lines: standings(state, game, context) };
    case '/tiles': {
      const note = `${counted(game.bagCount, 'tile')} in the bag; the rest are on racks.`;
      return unseenPage(handOf(state)?.own.unseen ?? game.unseen, note, context.frame);
    }
    case '/sheet':
      return sheetPage({ game, rows: game.sheet, top: standings(state, game, context) }, context.frame);
    default:
      return undefined;
  }
}
