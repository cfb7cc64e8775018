/** A finished game: the result, then review, export and a rematch. */
import { whyNoComputer } from '../../../scrabble/computer-levels.ts';
import { replay } from '../../../scrabble/game.ts';
import { TURN_TYPES } from '../../../scrabble/score-sheet.ts';
import { orNothing } from '../../../services/failure.ts';
import type { GameView, TableView } from '../../../services/tables/view-contract.ts';
import { BUTTON_ROWS, needsButtons } from '../../../terminal/figure.ts';
import { fit, flow } from '../../../terminal/layout.ts';
import { BLANK_LINE, error, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { alphabetOf } from '../../../words/alphabet.ts';
import { exportGame } from '../../board/exports.ts';
import { spokenScores } from '../../board/panels.ts';
import { drawResult } from '../../board/result.ts';
import type { Context } from '../../shell/environment.ts';
import { chosen, menuButtons } from '../../shell/menu.ts';
import type { Option } from '../../shell/program.ts';
import { arrive, openSetup } from '../arriving.ts';
import {
  inMode,
  type PlayQuestion,
  type PlayReply,
  type PlayState,
  type TableOutcome,
  type TableState,
} from '../state.ts';
import { boardBody } from '../view/layout.ts';
import { catchUp } from './sync.ts';

const OPTION_WIDTH = 19;

/** Whoever asks stays with the others, and their chat, until all have accepted. Asking again opens the new table. */
export async function rematch(state: TableState, context: Context): Promise<TableOutcome> {
  const next = await context.services.call('tables.rematch', { code: state.code });
  if (next.phase !== 'lobby' || state.table.rematch?.isAccepted) return arrive(state.form, next, context);
  return onToRematch({ ...(await catchUp({ ...state, awaitsRematch: true }, context)), stored: true }, context);
}

export async function onToRematch(outcome: TableOutcome, context: Context): Promise<TableOutcome> {
  const { awaitsRematch, table } = outcome.state;
  if (!awaitsRematch || !table.rematch?.hasStarted) return outcome;
  const arrival = await rematch(outcome.state, context).catch(orNothing);
  return arrival ? { ...arrival, say: [strong('The rematch has begun.')] } : outcome;
}

function offerLines({ rematch: offer, online }: TableView): Line[] {
  if (!offer || !online || offer.hasStarted) return [];
  return [menu(offer.isAccepted ? 'The rematch starts when the others accept.' : `${offer.by} would like a rematch.`)];
}

/** The racks of a dealt game are all known, so any turn of a person's will do. */
export function whyNoReview({ table }: TableState, { wordData }: Context): string | undefined {
  const { game, seats, options } = table;
  const hasTurn = game?.sheet.some(({ type, player }) => TURN_TYPES.has(type) && seats[player]?.kind === 'person');
  if (!hasTurn) return 'No person took a turn in this game, so there is nothing to review.';
  return whyNoComputer(wordData.nearest(options.rules.list, alphabetOf(options.design.tiles).language));
}

export function review(state: TableState): PlayReply {
  return { state, go: { program: 'review', args: `table ${state.code}` } };
}

export function download(state: TableState, args: string, context: Context): PlayReply {
  return { state, ...(state.record && exportGame({ ...state.record, headers: {} }, args, context)) };
}

export function resultQuestion(
  state: TableState,
  game: GameView,
  { setup, events }: NonNullable<TableState['record']>,
  context: Context,
): PlayQuestion {
  const { frame } = context;
  const noReview = whyNoReview(state, context);
  const all: Option<PlayState>[] = [
    { label: state.table.rematch?.isAccepted ? 'Rematch table' : 'Rematch', choose: () => rematch(state, context) },
    { label: 'Review', choose: () => review(state) },
    { label: 'Export', group: 'more', choose: () => download(state, '', context) },
    { label: 'See the board', button: 'Board', choose: () => inMode(state, { type: 'board' }) },
    { label: 'New game', group: 'more', choose: async () => ({ state: await openSetup(state.form, context) }) },
  ];
  // The others keep their numbers.
  const choices = all
    .map((option, index) => ({ ...option, number: index + 1 }))
    .filter(({ label }) => !noReview || label !== 'Review');
  return {
    options: choices,
    keypad: 'none',
    line: (text) => (noReview && chosen(text, all) ? { state, say: [error(noReview)] } : undefined),
    draw(options) {
      const last = game.result?.reason === 'out' ? game.sheet.findLast(({ type }) => type === 'play') : undefined;
      const cells = options.map((line) => (frame.cols < 80 ? fit(line, OPTION_WIDTH) : line));
      const offered = needsButtons(frame) ? menuButtons(choices, frame, 2 * BUTTON_ROWS) : flow(cells, frame.cols, 1);
      const body = drawResult(replay(setup, events), frame, [
        ...(last ? [muted(last.text)] : []),
        ...offerLines(state.table),
        ...(frame.display.reader ? [] : [BLANK_LINE, ...offered]),
      ]);
      return { body, spoken: [...body, ...options] };
    },
  };
}

/** The last position. For a watcher, who gets no record, it is also the result. */
export function finalBoardQuestion(state: TableState, game: GameView, context: Context): PlayQuestion {
  const verdict = game.result?.text ?? '';
  const closing = (): Line[] =>
    game.sheet.filter(({ type }) => type === 'leftover' || type === 'overtime').map(({ text }) => info(text));
  return {
    prompt: state.record ? 'Enter to go back:' : 'The game is over:',
    keypad: 'none',
    back: state.record && { run: () => inMode(state) },
    line: () => inMode(state),
    draw: () => ({
      body: boardBody(state, game, { slots: [], status: [strong(verdict)], detail: closing }, context),
      spoken: [info(verdict), ...closing(), spokenScores(game)],
    }),
  };
}
