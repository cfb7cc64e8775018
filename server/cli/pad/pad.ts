import * as v from 'valibot';
import { BLANK_LINE, error, info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { DEFAULT_LIST, findWordList } from '../../words/catalogue.ts';
import { localDate } from '../dates.ts';
import { newId, type Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program } from '../shell/legacy.ts';
import { answer, ask, chooseList } from './dialogue.ts';
import { emptyPad, extend, readPad, type Pad } from './document.ts';
import { padCsv, totalLine, totals, welcome } from './report.ts';
import { PAD_PLACE, placeOf, type PadState } from './state.ts';
import { PAD_HELP, padView } from './view.ts';

async function load(id: string, { services }: Context): Promise<Pad> {
  return readPad(id, (await services.call('saves.read', { id }))?.events ?? []);
}

function recap({ pad, list, question }: PadState): Line[] {
  const chosen = question.type === 'list' ? [] : [info(`Word list: ${findWordList(list)?.label}`)];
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
  const saved = v.safeParse(PAD_PLACE, place);
  if (saved.success && (documentId ?? saved.output.id) === saved.output.id) {
    const { id, list, question } = saved.output;
    return { pad: await load(id, context), list, question };
  }
  if (documentId === undefined)
    return { pad: emptyPad(newId(context)), list: DEFAULT_LIST.id, question: { type: 'list' } };
  const pad = await load(documentId, context);
  return { pad, list: pad.words.at(-1)?.list ?? DEFAULT_LIST.id, question: { type: 'next' } };
}

async function open(opening: Opening, context: Context): Promise<Outcome<PadState>> {
  let state = await restore(opening, context);
  // The owner may have removed the list since.
  if (!findWordList(state.list)) state = { ...state, list: DEFAULT_LIST.id, question: { type: 'list' } };
  const list = findWordList(opening.args);
  if (list) state = { ...state, list: list.id, question: { type: 'entry' } };
  if (opening.documentId !== undefined) return { state, say: totals(state.pad, context.frame) };
  return { state, say: [...(context.previous ? [BLANK_LINE] : []), ...welcome(context.frame), ...recap(state)] };
}

function undo(state: PadState): Outcome<PadState> {
  if (state.question.type === 'multiplier' || state.question.type === 'bonus') {
    return ask(state, { type: 'entry' }, [info(`${state.question.typed} was not scored.`), totalLine(state.pad)]);
  }
  const last = state.pad.words.at(-1);
  if (!last) return { state, say: [error('There is nothing to undo: no word has been scored.')] };
  const { pad, append } = extend(state.pad, { type: 'undo', id: last.id });
  return {
    state: { ...state, pad },
    append,
    say: [info(`Took back ${last.word} (${last.total}). /redo puts it back.`), totalLine(pad)],
  };
}

function redo(state: PadState): Outcome<PadState> {
  const word = state.pad.undone.at(-1);
  if (!word) return { state, say: [error('There is nothing to redo.')] };
  const { pad, append } = extend(state.pad, { type: 'redo', id: word.id });
  return { state: { ...state, pad }, append, say: [info(`Put back ${word.word} (${word.total}).`), totalLine(pad)] };
}

function runCommand(state: PadState, name: string, args: string, context: Context): Outcome<PadState> {
  switch (name) {
    case '/undo':
      return undo(state);
    case '/redo':
      return redo(state);
    case '/total':
      return { state, say: totals(state.pad, context.frame) };
    case '/list':
      return args === '' ? ask(state, { type: 'list' }) : chooseList(state, args);
    case '/new': {
      const pad = emptyPad(newId(context));
      const kept = state.pad.eventCount > 0 ? ' The last one is in /history.' : '';
      return ask({ ...state, pad }, { type: state.question.type === 'list' ? 'list' : 'entry' }, [
        info(`This is a new pad.${kept}`),
      ]);
    }
    case '/export': {
      if (state.pad.words.length === 0)
        return { state, say: [error('There is nothing to export yet. Score a word first.')] };
      const fileName = `scorepad-${localDate(context.nowMs(), context.utcOffsetMinutes)}.csv`;
      const path = args.toLowerCase() === 'csv' ? undefined : args;
      return { state, download: { name: fileName, mime: 'text/csv', text: padCsv(state.pad), path } };
    }
    default:
      return { state };
  }
}

/** Checks and scores one word at a time, with a running total. */
export const pad: Program<PadState> = {
  open,
  update(state, event, context) {
    if (event.type === 'line') return answer(state, event.text, context);
    return event.type === 'command' ? runCommand(state, event.name, event.args, context) : { state };
  },
  view: padView,
  place: placeOf,
  document: (state) => state.pad.id,
  help: () => PAD_HELP,
  explain: (_, command) =>
    command === '/import' ? 'Game records open in the scorekeeper: type /game, then /import.' : undefined,
  parting: (state) =>
    state.pad.words.length > 0 ? [totalLine(state.pad), info('Your pad is saved for next time.')] : [],
  retriesConflicts: true,
};
