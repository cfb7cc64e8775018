/** A finished game: the result, then review, export and a rematch. */
import { replay } from '../../../scrabble/game.ts';
import type { GameView } from '../../../services/tables/view-contract.ts';
import { command, type Action } from '../../../terminal/actions.ts';
import { fit, flow } from '../../../terminal/layout.ts';
import type { View } from '../../../terminal/screen.ts';
import { BLANK_LINE, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { exportGame } from '../../board/exports.ts';
import { spokenScores } from '../../board/panels.ts';
import { resultLines } from '../../board/result.ts';
import { refuseChoice } from '../../menus.ts';
import type { Context } from '../../shell/environment.ts';
import { arrive, openSetup } from '../arriving.ts';
import { boardBody } from '../view/layout.ts';
import { CHAT, SAY } from './chat.ts';
import { LOOKUP_ACTIONS, NEW_GAME } from './commands.ts';
import { BACK } from '../menu-scene.ts';
import { optionActions, optionLines, runOption, type Option } from '../menu.ts';
import { reportActions } from './reports.ts';
import { USUAL, type Result, type Scene, type TableState } from '../state.ts';

type Record = NonNullable<TableState['record']>;

const OPTION_WIDTH = 19;

async function rematch(state: TableState, context: Context): Promise<Result> {
  return arrive(state.form, await context.services.call('tables.rematch', { code: state.code }), context);
}

function review(state: TableState): Result {
  return { state, go: { program: 'review', args: `table ${state.code}` } };
}

function download(state: TableState, record: Record, args: string, context: Context): Result {
  return { state, ...exportGame({ ...record, headers: {} }, args, context) };
}

function optionsOf(state: TableState, record: Record, context: Context): Option[] {
  return [
    { label: 'Rematch', button: 'Rematch', choose: () => rematch(state, context) },
    { label: 'Review', button: 'Review', choose: () => review(state) },
    { label: 'Export', choose: () => download(state, record, '', context) },
    { label: 'See the board', button: 'Board', choose: () => ({ state: { ...state, mode: { type: 'board' } } }) },
    { label: 'New game', choose: async () => ({ state: await openSetup(state.form, context) }) },
  ];
}

function afterwards({ table }: TableState, { frame }: Context): Action[] {
  return [...(table.online ? [CHAT, SAY] : []), ...reportActions(frame.display.reader), ...LOOKUP_ACTIONS, NEW_GAME];
}

function view(state: TableState, game: GameView, record: Record, context: Context): View {
  const { frame } = context;
  const { rematch: offer } = state.table;
  const options = optionsOf(state, record, context);
  const choices = optionLines(options, frame);
  const last = game.result?.reason === 'out' ? game.sheet.findLast(({ type }) => type === 'play') : undefined;
  const cells = choices.map((line) => (frame.cols < 80 ? fit(line, OPTION_WIDTH) : line));
  const body = resultLines(replay(record.setup, record.events), frame, [
    ...(last ? [muted(last.text)] : []),
    ...(offer && state.table.online ? [menu(`${offer.by} would like a rematch.`)] : []),
    ...(frame.display.reader ? [] : [BLANK_LINE, ...flow(cells, frame.cols, 1)]),
  ]);
  return {
    layout: 'full',
    body,
    spoken: [...body, ...choices],
    prompt: `Choose 1-${options.length}:`,
    actions: [
      ...optionActions(options),
      command('/rematch', 'Rematch', 'Play the same people again', { group: 'hidden' }),
      command('/review', 'Review', 'Go through the game, with better plays', { group: 'hidden' }),
      command('/export', 'Export', 'Save the game as a GCG or CSV file', { args: '[gcg|csv]' }),
      ...afterwards(state, context),
    ],
  };
}

export function resultScene(game: GameView, record: Record): Scene {
  return {
    view: (state, context) => view(state, game, record, context),
    update(state, event, context) {
      if (event.type === 'line') {
        const options = optionsOf(state, record, context);
        return runOption(state, event.text, options) ?? { state, say: [refuseChoice(event.text, options.length)] };
      }
      if (event.type !== 'command') return undefined;
      if (event.name === '/export') return download(state, record, event.args, context);
      if (event.name === '/review') return review(state);
      return event.name === '/rematch' ? rematch(state, context) : undefined;
    },
  };
}

/** The last position. For a watcher, who gets no record, it is also the result. */
export function finalBoardScene(game: GameView): Scene {
  const verdict = game.result?.text ?? '';
  const closing = (): Line[] =>
    game.sheet.filter(({ type }) => type === 'leftover' || type === 'overtime').map(({ text }) => info(text));
  return {
    view: (state, context) => ({
      layout: 'full',
      body: boardBody(state, game, { slots: [], status: [strong(verdict)], detail: closing }, context),
      spoken: [info(verdict), ...closing(), spokenScores(game)],
      prompt: state.record ? 'Enter to go back:' : 'The game is over:',
      actions: [...(state.record ? [{ ...BACK, help: 'Go back to the result' }] : []), ...afterwards(state, context)],
    }),
    update: (state, event) =>
      event.type === 'line' || (event.type === 'command' && event.name === '/back')
        ? { state: { ...state, mode: USUAL } }
        : undefined,
  };
}
