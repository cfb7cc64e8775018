import * as v from 'valibot';
import { BLANK_LINE, error, info, menu, type Line } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program } from '../shell/program.ts';
import { arrive, NO_SUCH_TABLE, openSetup, tableAt } from './arriving.ts';
import { defaultForm } from './setup/form.ts';
import { setupQuestion } from './setup/pages.ts';
import { readCode } from './setup/seating.ts';
import { placeOf, PLAY_PLACE, type PlayState } from './state.ts';
import { PLAY_COMMANDS } from './table/commands.ts';
import { heardOf, tell } from './table/news.ts';
import { handOf } from './table/seats.ts';
import { tableQuestion } from './table/table.ts';
import { listOf } from './words.ts';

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

async function open({ place, args, onScreen }: Opening, context: Context): Promise<Outcome<PlayState>> {
  const parsed = v.safeParse(PLAY_PLACE, place);
  const saved = parsed.success ? parsed.output : undefined;
  const form = saved?.form ?? defaultForm();
  if (/^games$/i.test(args)) return { state: await openSetup(form, context, { type: 'games' }) };
  const resumes = args === '';
  const code = resumes ? saved?.sitting?.code : readCode(args.replace(/^join\b/i, ''));
  const table = code && (await (resumes ? context.services.call('tables.view', { code }) : tableAt(code, context)));
  if (table) {
    const visit = table.code === saved?.sitting?.code ? saved.sitting : undefined;
    // Whoever opens the page may not be whoever left it, so racks round one screen are face down.
    const arrival = await arrive(
      form,
      table,
      context,
      visit && { ...visit, shown: onScreen ? visit.shown : undefined },
    );
    // A session that is woken shows nothing of this outcome, but its task still runs, and tells what happened meanwhile.
    const isTold = !onScreen && (arrival.say?.length ?? 0) > 0;
    return {
      ...arrival,
      state: isTold ? { ...arrival.state, heard: heardOf(arrival.state.table) } : arrival.state,
      setLine: visit?.mode.type === 'places' && handOf(arrival.state) ? visit.mode.word : undefined,
      task: Promise.resolve((state, { frame }) => (state.screen === 'table' ? tell(state, frame) : { state })),
    };
  }
  const state = await openSetup(form, context, resumes ? saved?.step : undefined);
  if (resumes || /^new$/i.test(args)) return { state };
  const wantsTable = code !== undefined || /^join\b/i.test(args);
  return { state, say: [error(wantsTable ? NO_SUCH_TABLE : `${quoted(args)} is not a table's link or code.`)] };
}

/** Scrabble against the computer, round one screen, or with friends on their own devices. The services referee it. */
export const play: Program<PlayState> = {
  open,
  ask: (state, context) => (state.screen === 'setup' ? setupQuestion(state, context) : tableQuestion(state, context)),
  commands: PLAY_COMMANDS,
  help: HELP,
  place: placeOf,
  list: (state, { wordData }) => listOf(state, wordData).id,
  close: ({ services }) => services.call('tables.leave', null),
};
