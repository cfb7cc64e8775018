import * as v from 'valibot';
import { command } from '../../terminal/actions.ts';
import { BLANK_LINE, error, info, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { likeness } from '../../text/typed.ts';
import { DEFAULT_LIST } from '../../words/catalogue.ts';
import { localDate } from '../dates.ts';
import { WELCOME } from '../home/first-screen.ts';
import { loadUnfinished } from '../home/unfinished.ts';
import { houseCommands } from '../house/commands.ts';
import { MARKS } from '../marking/marking.ts';
import { extendDocument, loadDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Command, Opening, Outcome, Program } from '../shell/program.ts';
import { languageCommand, listCommand } from '../words/list-choice.ts';
import {
  enterWord,
  moveTo,
  pendingWord,
  questionOf,
  refusedEntry,
  STAGE,
  withList,
  type PadState,
} from './dialogue.ts';
import { emptyPad, PAD, type ScoredWord } from './document.ts';
import { padCsv, totalLine, totals } from './report.ts';
import { judgeOf } from './tapping.ts';

const PLACE = v.object({
  version: v.literal(1),
  id: v.string(),
  list: v.string(),
  question: STAGE,
  marks: v.optional(MARKS),
});

function recap({ pad, list, stage }: PadState, { wordData }: Context): Line[] {
  const chosen = stage.type === 'list' ? [] : [info(`Word list: ${wordData.find(list)?.label}`)];
  const last = pad.words.at(-1);
  if (!last) return chosen.length > 0 ? [BLANK_LINE, ...chosen] : [];
  const count = counted(pad.words.length, 'word');
  return [
    BLANK_LINE,
    ...chosen,
    info(`Your pad has ${count}; the last was ${last.word} (${last.total}). /new starts another.`),
    totalLine(pad),
  ];
}

async function restore({ place, documentId }: Opening, context: Context): Promise<PadState> {
  const saved = v.is(PLACE, place) && (documentId ?? place.id) === place.id ? place : undefined;
  const id = documentId ?? saved?.id;
  if (id === undefined) return { pad: emptyPad(context.newId()), list: DEFAULT_LIST.id, stage: { type: 'list' } };
  const pad = (await loadDocument(PAD, id, context.services)) ?? emptyPad(id);
  const list = context.list ?? saved?.list ?? pad.words.at(-1)?.list ?? DEFAULT_LIST.id;
  // The owner may have removed the list since.
  if (!context.wordData.find(list)) return { pad, list: DEFAULT_LIST.id, stage: { type: 'list' } };
  return { pad, list, stage: saved?.question ?? { type: 'next' }, marks: saved?.marks };
}

async function open(opening: Opening, context: Context): Promise<Outcome<PadState>> {
  const restored = await restore(opening, context);
  const list = context.wordData.find(opening.args);
  let state = list ? withList(restored, list) : restored;
  if (opening.documentId !== undefined) return { state, say: totals(state.pad, context.frame) };
  if (state.stage.type === 'list')
    state = { ...state, unfinished: opening.isNewcomer ? [] : await loadUnfinished(context) };
  const guide = state.unfinished ? [] : [info('/home has games, puzzles and word tools.')];
  return { state, say: [...(context.previous ? [BLANK_LINE] : []), ...WELCOME, ...guide, ...recap(state, context)] };
}

function move(state: PadState, type: 'undo' | 'redo', { id, word, total }: ScoredWord): Outcome<PadState> {
  const { document: pad, append } = extendDocument(PAD, state.pad, [{ type, id }]);
  const done = type === 'undo' ? `Took back ${word} (${total}). /redo puts it back.` : `Put back ${word} (${total}).`;
  return { state: { ...state, pad }, append, say: [info(done), totalLine(pad)] };
}

const COMMANDS: readonly Command<PadState>[] = [
  {
    action: command('/undo', 'Undo', 'Take back the last word', { group: 'key' }),
    button: ({ stage }) => (stage.type === 'list' ? { group: 'more' } : {}),
    // Never unavailable, so that its button does not come and go under a thumb.
    run(state, _, context) {
      const [pending, last] = [pendingWord(state, context), state.pad.words.at(-1)];
      if (pending)
        return moveTo(state, { type: 'entry' }, [info(`${pending.typed} was not scored.`), totalLine(state.pad)]);
      if (last) return move(state, 'undo', last);
      return { state, say: [error('There is nothing to undo: no word has been scored.')] };
    },
  },
  {
    action: command('/redo', 'Redo', 'Put back a word that was taken back'),
    unavailable: ({ pad }) => (pad.undone.length > 0 ? undefined : 'There is nothing to redo.'),
    run: (state) => move(state, 'redo', state.pad.undone.at(-1)!),
  },
  {
    action: command('/total', 'Totals', 'Show every word and the total'),
    run: (state, _, { frame }) => ({ state, say: totals(state.pad, frame) }),
  },
  listCommand((state) => moveTo(state, { type: 'list' }), withList),
  languageCommand({
    now: (state, context) => judgeOf(state, context).alphabet.language,
    use: (state, list) => ({ state: withList(state, list) }),
  }),
  ...houseCommands<PadState>({
    judge: judgeOf,
    refused: (state, context) => [refusedEntry(state, context)?.word ?? []].flat(),
    // The word that was refused is taken up where it was left.
    adopt(state, _, context) {
      const { stage } = state;
      const word = refusedEntry(state, context)?.word;
      const isGoodNow = stage.type === 'next' && word !== undefined && judgeOf(state, context).has(word);
      return isGoodNow ? enterWord(state, stage.refused ?? '', context) : { state };
    },
  }),
  {
    action: command('/new', 'New pad', 'Start an empty pad; this one stays in /history'),
    run(state, _, context) {
      const note = info(`This is a new pad.${state.pad.storedEvents > 0 ? ' The last one is in /history.' : ''}`);
      const type = state.stage.type === 'list' ? 'list' : 'entry';
      return moveTo({ ...state, pad: emptyPad(context.newId()) }, { type }, [note]);
    },
  },
  {
    action: command('/export', 'Export', 'Save this pad as a CSV file'),
    verbatim: true,
    unavailable: ({ pad }) =>
      pad.words.length > 0 ? undefined : 'There is nothing to export yet. Score a word first.',
    run(state, args, { nowMs, utcOffsetMinutes, wordData }) {
      const name = `scorepad-${localDate(nowMs(), utcOffsetMinutes)}.csv`;
      const path = likeness(args) === 'csv' ? undefined : args;
      return { state, download: { name, mime: 'text/csv', text: padCsv(state.pad, wordData), path } };
    },
  },
  {
    action: command('/import', 'Import', ''),
    unavailable: () => 'Game records open in the scorekeeper: type /game, then /import.',
    run: (state) => ({ state }),
  },
];

/** Checks and scores one word at a time, with a running total. */
export const pad: Program<PadState> = {
  open,
  ask: (state, context) => ({ ...questionOf(state, context), layout: 'inline', keepAwake: state.pad.words.length > 0 }),
  commands: COMMANDS,
  help: [
    info("Type a word to check it and score it. At a menu, type an option's number or tap it."),
    info('On the page, tap the tiles of a word that you have typed to mark premiums and blanks.'),
    [...info('To skip the menus, put it all on one line: '), ...strong('r2ain*bow3 x2 bingo')],
    info('Your pad is saved after every word.'),
  ],
  place: (state): v.InferOutput<typeof PLACE> => ({
    version: 1,
    id: state.pad.id,
    list: state.list,
    question: state.stage,
    marks: state.marks,
  }),
  saves: PAD,
  document: (state) => state.pad.id,
  list: ({ list, stage }) => (stage.type === 'list' ? undefined : list),
  parting: (state) =>
    state.pad.words.length > 0 ? [totalLine(state.pad), info('Your pad is saved for next time.')] : [],
  retriesConflicts: true,
};
