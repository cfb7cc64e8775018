import * as v from 'valibot';
import { BLANK_LINE, error, info, menu, type Line } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Program } from '../shell/legacy.ts';
import { arrive, NO_SUCH_TABLE, openSetup } from './arriving.ts';
import { defaultForm } from './setup/form.ts';
import { readCode } from './setup/seating.ts';
import { tell } from './table/news.ts';
import { setupView, updateSetup } from './setup.ts';
import { placeOf, PLAY_PLACE, type PlayState, type Result } from './state.ts';
import { tableView, updateTable } from './table/table.ts';

const HELP: readonly Line[] = [
  menu('Making a play'),
  info(
    'Casual: type a word, and every place where it fits lights up with its score. Tab, the arrows or a tap choose one. Enter plays it.',
  ),
  info('Classic: type a word, tap its first square (or use the arrows, and Tab to turn it), then Enter.'),
  info(
    '8H QUIZ goes across from row 8, column H, and H8 QUIZ goes down. A blank is used when you need one; QU*IZ makes it the U.',
  ),
  info('Or drag tiles to the board, or tap a tile and then a square. Drag along the rack to reorder it.'),
  BLANK_LINE,
  info('Every game is saved as you play. /history lists them.'),
];

async function open({ place, args }: Opening, context: Context): Promise<Result> {
  const parsed = v.safeParse(PLAY_PLACE, place);
  const saved = parsed.success ? parsed.output : undefined;
  const form = saved?.form ?? defaultForm(context.options.list);
  const resumes = args === '';
  const code = resumes ? saved?.sitting?.code : readCode(args.replace(/^join\b/i, ''));
  const table = code === undefined ? null : await context.services.call('tables.view', { code });
  if (table) {
    const arrival = await arrive(form, table, context, table.code === saved?.sitting?.code ? saved.sitting : undefined);
    // A session that is woken shows nothing of this outcome, but its task still runs, and tells what happened meanwhile.
    return {
      ...arrival,
      task: Promise.resolve((state, { frame }) => (state.screen === 'table' ? tell(state, frame) : { state })),
    };
  }
  const state = await openSetup(form, context, resumes ? saved?.step : undefined);
  if (resumes || /^new$/i.test(args)) return { state };
  const wantsTable = code !== undefined || /^join\b/i.test(args);
  return { state, say: [error(wantsTable ? NO_SUCH_TABLE : `${quoted(args)} is not a table's link or code.`)] };
}

const DURING_A_GAME = /^\/(pass|swap|exchange|hint|challenge|shuffle|sort|rack|shop|lay|end|resign)$/;
const AFTER_A_GAME = /^\/(export|review|rematch)$/;

function explain(state: PlayState, name: string): string | undefined {
  const table = state.screen === 'table' ? state.table : undefined;
  if (AFTER_A_GAME.test(name) && table?.phase !== 'over') return `${name} is for when a game is over.`;
  if (!DURING_A_GAME.test(name)) return undefined;
  if (table?.phase !== 'playing') return `${name} is for a game under way.`;
  if (!table.game?.mine.length) return 'You are only watching this game.';
  if ((name === '/shop' || name === '/lay') && !table.options.specials) return 'This game has no special tiles.';
  return 'Finish here first, or go /back.';
}

/** Scrabble against the computer, round one screen, or with friends on their own devices. The services referee it. */
export const play: Program<PlayState> = {
  open,
  update: (state, event, context) =>
    state.screen === 'setup' ? updateSetup(state, event, context) : updateTable(state, event, context),
  view: (state, context) => (state.screen === 'setup' ? setupView(state, context) : tableView(state, context)),
  place: placeOf,
  explain,
  help: () => HELP,
  close: ({ services }) => services.call('tables.leave', null),
};
