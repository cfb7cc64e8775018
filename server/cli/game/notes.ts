/** A note on a turn. */
import { TAG } from '../../scrabble/gcg/record.ts';
import { command } from '../../terminal/actions.ts';
import { error, info, muted } from '../../terminal/text.ts';
import { plainLine } from '../../text/printable.ts';
import { isCommand } from '../../text/typed.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Outcome } from '../shell/program.ts';
import {
  aboutTurn,
  readTurn,
  rowOfTurn,
  stageAfter,
  stepCommands,
  thenMove,
  turnInView,
  turnTitle,
} from './annotating.ts';
import { commitHere, type GameQuestion, type GameReply, type GameState, type Keeping, type StageOf } from './state.ts';

/** A few sentences, which still fit a typed line after `/note` and a number. */
export const MAX_NOTE_LENGTH = 300;

type Noting = StageOf<'note'>;

function noteOf({ journal }: Keeping, { turn }: Noting): string {
  return rowOfTurn(journal.game, turn)?.event.note ?? '';
}

/** `-` takes the note away. It leaves the question as it is. */
function storeNote(state: Keeping, noting: Noting, typed: string, context: Context): Outcome<Keeping> {
  const { turn } = noting;
  const note = plainLine(typed).replace(/^-$/, '');
  if ([...note].length > MAX_NOTE_LENGTH) return refuse(state, `Keep a note within ${MAX_NOTE_LENGTH} characters.`);
  if (note.startsWith(TAG)) return refuse(state, `A note cannot begin with ${TAG}, which marks our own in a GCG file.`);
  if (note === noteOf(state, noting)) return { state, say: note ? [] : [error(`Turn ${turn} has no note.`)] };
  const index = rowOfTurn(state.journal.game, turn)?.index ?? 0;
  const verb = noteOf(state, noting) ? 'changed' : 'added';
  const say = [info(`Turn ${turn}: note ${note ? verb : 'removed'}.`)];
  return commitHere(state, { type: 'annotate', index, note }, context, say);
}

function giveNote(state: Keeping, noting: Noting, typed: string, context: Context): GameReply {
  return thenMove(storeNote(state, noting, typed, context), stageAfter(state, noting));
}

/** A note that is there already waits on the line, to be changed. An imported one may be too long for that. */
function askForNote(from: Outcome<Keeping>, noting: Noting): GameReply {
  const note = noteOf(from.state, noting);
  return thenMove(from, noting, note.length <= MAX_NOTE_LENGTH && !/^\/|\n/.test(note) ? note : '');
}

/** `/note [TURN] [TEXT]`. By default it is about the turn just entered. */
export function noteCommand(state: Keeping, args: string, context: Context): GameReply {
  const { turnsTaken } = state.journal.game;
  const read = readTurn(args, turnsTaken);
  if ('problem' in read) return refuse(state, `${read.problem} A note that begins with a number needs its turn first.`);
  const turn = read.turn ?? turnInView(state) ?? turnsTaken;
  const noting: Noting = { type: 'note', turn, browsing: state.stage.type === 'browse' };
  return read.rest === '' ? askForNote({ state }, noting) : giveNote(state, noting, read.rest, context);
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
  const draft = context.frame.draft.trim();
  const keepTyped = (): Outcome<Keeping> =>
    draft === '' || isCommand(draft) ? { state } : storeNote(state, noting, draft, context);
  const lines = note ? note.split('\n').map(info) : [muted('Type a note. It goes on the sheet, and in the export.')];
  return {
    prompt: 'Note:',
    question: `note ${turn}`,
    verbatim: true,
    live: true,
    ownsBar: true,
    commands: [
      ...stepCommands(turns, turn, (to) => askForNote(keepTyped(), { ...noting, turn: to })),
      ...(note ? [remove] : []),
    ],
    back: { label: 'Cancel', run: () => thenMove({ state }, stageAfter(state, noting)) },
    line: (text) => giveNote(state, noting, text, context),
    draw: () => ({
      body: aboutTurn(state, turn, () => lines, context.frame),
      spoken: [turnTitle(game, turn), ...lines],
    }),
  };
}
