/** A note on a turn. */
import { TAG } from '../../scrabble/gcg/record.ts';
import { command } from '../../terminal/actions.ts';
import { error, info, muted } from '../../terminal/text.ts';
import { plainLine } from '../../text/printable.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command } from '../shell/program.ts';
import { aboutTurn, readTurn, rowOfTurn, stageAfter, stepCommands, turnInView, turnTitle } from './annotating.ts';
import {
  commit,
  moveTo,
  type GameQuestion,
  type GameReply,
  type GameState,
  type Keeping,
  type StageOf,
} from './state.ts';

/** A few sentences, which still fit a typed line after `/note` and a number. */
export const MAX_NOTE_LENGTH = 300;

type Noting = StageOf<'note'>;

function noteOf({ journal }: Keeping, { turn }: Noting): string {
  return rowOfTurn(journal.game, turn)?.event.note ?? '';
}

/** `-` takes the note away. */
function giveNote(state: Keeping, noting: Noting, typed: string, context: Context): GameReply {
  const { turn } = noting;
  const note = plainLine(typed).replace(/^-$/, '');
  if ([...note].length > MAX_NOTE_LENGTH) return refuse(state, `Keep a note within ${MAX_NOTE_LENGTH} characters.`);
  if (note.startsWith(TAG)) return refuse(state, `A note cannot begin with ${TAG}, which marks our own in a GCG file.`);
  const next = stageAfter(state, noting);
  if (note === noteOf(state, noting))
    return { ...moveTo(state, next, note ? [] : [error(`Turn ${turn} has no note.`)]), setLine: '' };
  const index = rowOfTurn(state.journal.game, turn)?.index ?? 0;
  const verb = noteOf(state, noting) ? 'changed' : 'added';
  const outcome = commit(state, { type: 'annotate', index, note }, context);
  return {
    ...outcome,
    ...moveTo(outcome.state, next, [info(`Turn ${turn}: note ${note ? verb : 'removed'}.`)]),
    setLine: '',
  };
}

/** A note that is there already waits on the line, to be changed. An imported one may be too long for that. */
function askForNote(state: Keeping, noting: Noting): GameReply {
  const note = noteOf(state, noting);
  return { ...moveTo(state, noting), setLine: note.length <= MAX_NOTE_LENGTH && !/^\/|\n/.test(note) ? note : '' };
}

/** `/note [TURN] [TEXT]`. By default it is about the turn just entered. */
export function noteCommand(state: Keeping, args: string, context: Context): GameReply {
  const { turnsTaken } = state.journal.game;
  const read = readTurn(args, turnsTaken);
  if ('problem' in read) return refuse(state, read.problem);
  const turn = read.turn ?? turnInView(state) ?? turnsTaken;
  const noting: Noting = { type: 'note', turn, browsing: state.stage.type === 'browse' };
  return read.rest === '' ? askForNote(state, noting) : giveNote(state, noting, read.rest, context);
}

export function noteQuestion(state: Keeping, noting: Noting, context: Context): GameQuestion {
  const { game } = state.journal;
  const { turn } = noting;
  const note = noteOf(state, noting);
  const turns = Array.from({ length: game.turnsTaken }, (_, index) => index + 1);
  const remove: Command<GameState> = {
    action: command('/remove', 'Remove', 'Take this note away', { group: 'key' }),
    run: () => giveNote(state, noting, '-', context),
  };
  const lines = note ? note.split('\n').map(info) : [muted('Type a note. It goes on the sheet, and in the export.')];
  return {
    prompt: 'Note:',
    question: `note ${turn}`,
    verbatim: true,
    ownsBar: true,
    commands: [
      ...stepCommands(turns, turn, (to) => askForNote(state, { ...noting, turn: to })),
      ...(note ? [remove] : []),
    ],
    back: { label: 'Cancel', run: () => ({ ...moveTo(state, stageAfter(state, noting)), setLine: '' }) },
    line: (text) => giveNote(state, noting, text, context),
    draw: () => ({
      body: aboutTurn(state, turn, () => lines, context.frame),
      spoken: [turnTitle(game, turn), ...lines],
    }),
  };
}
