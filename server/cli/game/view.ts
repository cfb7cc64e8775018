import type { Config } from '../../scrabble/journal.ts';
import { describeRow, nameOf, signed } from '../../scrabble/wording.ts';
import { choice, menuLines, type Action } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, menu, muted, type Line } from '../../terminal/text.ts';
import { breakdownRows, clockTickMs, scoreRows, spokenScores } from '../board/panels.ts';
import { resultLines } from '../board/result.ts';
import { choicePrompt } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import { WORD_TOOL_ACTIONS } from '../words/tools.ts';
import { actionsOf, IMPORT } from './actions.ts';
import { challengers, RULINGS } from './challenge.ts';
import { turnNumber } from './correction.ts';
import { deducedRack, finisherChoices } from './finish.ts';
import { REMOVALS } from './fixing.ts';
import { gameBefore, type Journal } from './journal.ts';
import { drawScene } from './layout.ts';
import { settingsForm } from './settings.ts';
import type { GameState, Keeping, StageOf } from './state.ts';
import { offersView, turnView } from './turn-view.ts';

type Showing = Pick<View, 'body' | 'spoken' | 'prompt' | 'enterRepeats'> & { readonly choices?: readonly Action[] };

function formView(config: Config, begun: boolean): Showing {
  const { lines, actions } = settingsForm(config, begun);
  const names = config.setup.players.join(', ');
  const guide = begun
    ? `Type new names to rename ${names}. Enter alone goes back.`
    : `Type the names in playing order, with commas between. Enter alone starts with ${names}.`;
  return {
    body: [
      heading(begun ? 'Settings' : 'Keep the score of a game'),
      info(guide),
      BLANK_LINE,
      menu('To change a setting, tap it or type its number'),
      ...lines,
    ],
    prompt: begun ? 'Number or names:' : 'Names:',
    choices: [choice('', begun ? 'Done' : 'Start'), ...actions.map((action): Action => ({ ...action, group: 'more' }))],
  };
}

function questionView(
  journal: Journal,
  lines: readonly Line[],
  prompt: string,
  choices: readonly Action[],
  context: Context,
): Showing {
  const scores = scoreRows(journal.game, undefined, Math.min(context.frame.cols, 40));
  const roomy = scores.length + lines.length + 1 < context.frame.rows;
  return { body: [...(roomy ? [...scores, BLANK_LINE] : []), ...lines], spoken: lines, prompt, choices };
}

function menuView(journal: Journal, title: string, choices: readonly Action[], context: Context): Showing {
  return questionView(journal, menuLines(title, choices), choicePrompt(choices.length), choices, context);
}

function leftoversView(journal: Journal, stage: StageOf<'leftovers'>, context: Context): Showing {
  const { game } = journal;
  const name = nameOf(game, stage.racks.length);
  const deduced = deducedRack(game, stage);
  const known = stage.racks.map((rack, player) =>
    muted(`${nameOf(game, player)}: ${player === stage.finisher ? 'went out' : rack || 'nothing'}`),
  );
  const guide =
    deduced === undefined
      ? 'Type the letters, with ? for a blank, or - for none.'
      : `Going by the board: ${deduced || 'nothing'}. Press Enter if that is right, or type the letters.`;
  const choices = [
    deduced === undefined ? choice('-', 'None') : choice(deduced || '-', `Yes, ${deduced || 'nothing'}`),
  ];
  return questionView(
    journal,
    [...known, menu(`Which tiles does ${name} have left?`), info(guide)],
    'Tiles left:',
    choices,
    context,
  );
}

function browseView(journal: Journal, { rows }: StageOf<'browse'>, context: Context): Showing {
  const { sheet } = journal.game;
  const row = sheet[Math.min(rows, sheet.length) - 1];
  const game = gameBefore(journal, row ? row.index + 1 : 0);
  const what = row ? `${nameOf(game, row.player)}: ${describeRow(row, game)} ${signed(row.points)}` : 'The empty board';
  const computed = row?.play?.computed;
  const notes = [
    ...(row?.rack ? [info(`Rack: ${row.rack}`)] : []),
    ...(computed && computed.total !== row.points
      ? [menu(`Recorded as ${row.points}; it scores ${computed.total}.`)]
      : []),
    ...(row?.event.note?.split('\n').map(muted) ?? []),
  ];
  const detail = (width: number): Line[] => [...(computed ? breakdownRows(computed, width) : []), ...notes];
  const withBoard = sheet.some(({ play }) => play);
  return {
    body: drawScene(
      { game, turn: row?.player, clocks: [], withBoard, status: info(what), detail, detailFills: withBoard },
      context.frame,
    ),
    spoken: [info(what), ...notes, spokenScores(game)],
    prompt: `Step ${rows} of ${sheet.length}:`,
    enterRepeats: true,
  };
}

function stageView(state: Keeping, context: Context): Showing {
  const { stage, journal } = state;
  switch (stage.type) {
    case 'turn':
      if (!journal.game.ended || stage.fixing !== undefined) return turnView(state, stage, context);
      return { body: resultLines(journal.game, context.frame), prompt: 'Game over:' };
    case 'offers':
      return offersView(state, stage, context);
    case 'removing': {
      const title = `If turn ${turnNumber(journal.game, stage.index)} was entered twice, the turns after it went to the wrong players. What should happen to them?`;
      return menuView(journal, title, REMOVALS, context);
    }
    case 'challenger':
      return menuView(
        journal,
        'Who is challenging?',
        challengers(journal).map(({ action }) => action),
        context,
      );
    case 'ruling':
      return menuView(journal, 'That turn has no words to look up. What is the ruling?', RULINGS, context);
    case 'finisher':
      return menuView(journal, 'Who played their last tile?', finisherChoices(journal.game), context);
    case 'leftovers':
      return leftoversView(journal, stage, context);
    case 'browse':
      return browseView(journal, stage, context);
    case 'settings':
      return formView(journal.config, true);
  }
}

export function gameView(state: GameState, context: Context): View {
  const common = { layout: 'full', accepts: ['.gcg'] } as const;
  if (!('journal' in state)) {
    const { choices = [], ...showing } = formView(state.config, false);
    return { ...common, ...showing, actions: [...choices, { ...IMPORT, group: 'key' }] };
  }
  const { choices = [], ...showing } = stageView(state, context);
  return {
    ...common,
    ...showing,
    actions: [...choices, ...actionsOf(state, context.frame.draft), ...WORD_TOOL_ACTIONS],
    live: true,
    keepAwake: !state.journal.game.ended,
    tickMs: clockTickMs(state.journal.clock, context),
  };
}
