/** The pages that a player can ask for during a game. */
import { describeHelp } from '../../../scrabble/help.ts';
import type { GameView } from '../../../services/tables/view-contract.ts';
import { command, type Action } from '../../../terminal/actions.ts';
import { info, muted, type Line } from '../../../terminal/text.ts';
import { counted } from '../../../text/prose.ts';
import { boardPage, sheetPage, unseenPage } from '../../board/pages.ts';
import { spokenScores } from '../../board/panels.ts';
import type { Context } from '../../shell/environment.ts';
import type { Command, Page } from '../../shell/program.ts';
import { describeOptions } from '../setup/form.ts';
import type { PlayState, TableState } from '../state.ts';
import { describeSpecials } from '../turn/shop.ts';
import { seatNotes } from '../view/panels.ts';
import { handOf, seatName } from './seats.ts';

function standings(state: TableState, game: GameView, context: Context): Line[] {
  const { table } = state;
  const hand = handOf(state);
  const notes = seatNotes(table, game, context.nowMs()).flatMap((note, seat) =>
    note ? [info(`${seatName(table, seat)}: ${note}.`)] : [],
  );
  const specials = hand ? describeSpecials(hand) : '';
  const helped = game.mine.filter(({ help }) => help.length > 0);
  return [
    spokenScores(game),
    info(`${counted(game.bagCount, 'tile')} in the bag.`),
    ...notes,
    ...helped.map(({ seat, help }) => info(`${seatName(table, seat)} ${describeHelp(help)}.`)),
    ...(specials === '' ? [] : [info(specials)]),
    muted(`${describeOptions(table.options, context.wordData)}.`),
  ];
}

/** Those that only repeat what can be seen are offered to a screen reader alone. */
function report(
  action: Action,
  repeatsScreen: boolean,
  page: (state: TableState, game: GameView, context: Context) => Page,
): Command<TableState, PlayState> {
  return {
    action,
    button: (_, { frame }) => (repeatsScreen && !frame.display.reader ? { group: 'hidden' } : {}),
    unavailable: ({ table }) => (table.game ? undefined : `${action.text} is for a game under way.`),
    run: (state, _, context) => ({
      state,
      page: state.table.game ? { ...page(state, state.table.game, context), renewedBy: action.text } : undefined,
    }),
  };
}

export const REPORTS = [
  report(command('/sheet', 'Score sheet', 'List every turn so far'), false, (state, game, context) =>
    sheetPage({ game, rows: game.sheet, top: standings(state, game, context) }, context.frame),
  ),
  report(
    command('/tiles', 'Unseen tiles', 'Count the tiles that you have not seen'),
    false,
    (state, game, { frame }) => {
      const note = `${counted(game.bagCount, 'tile')} in the bag; the rest are on racks.`;
      return unseenPage(handOf(state)?.own.unseen ?? game.unseen, note, frame);
    },
  ),
  report(command('/board', 'Read the board', 'List the words on the board, with their squares'), true, (_, game) =>
    boardPage(game.board),
  ),
  report(command('/scores', 'Read the scores', 'Give the scores, clocks and rules'), true, (state, game, context) => ({
    title: 'Scores',
    lines: standings(state, game, context),
  })),
];
