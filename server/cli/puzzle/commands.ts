/** The commands that both games have. */
import { command } from '../../terminal/actions.ts';
import { BLANK_LINE, error, info } from '../../terminal/text.ts';
import { unreachableNote } from '../sharing/invitation.ts';
import { confirmation } from '../shell/overlay.ts';
import { refuse, type Outcome } from '../shell/program.ts';
import { DAILY, NEW, SHUFFLE } from './controls.ts';
import { readRequest } from './deal.ts';
import { wordsOf } from './document.ts';
import { shuffle, wordIn } from './moves.ts';
import { openRequested } from './opening.ts';
import { invitation, recordsPage, runSoFar, sharedResult } from './report.ts';
import type { PuzzleCommand, PuzzleState, Snapshot } from './state.ts';
import { FOUND, foundPage, meaningPage } from './word-list.ts';

export async function switchTo(snapshot: Snapshot, asked: string): Promise<Outcome<PuzzleState>> {
  const { game, state, document, phase, context } = snapshot;
  const opened = await openRequested(game, readRequest(asked, game, snapshot.today), state.records, context);
  if ('reason' in opened) return { state, say: [error(opened.reason)] };
  if (phase !== 'playing' || document.storedEvents === 0 || opened.state.document.id === document.id) return opened;
  const leaving = { ...opened, say: [info('The last puzzle is kept in /history.'), ...(opened.say ?? [])] };
  if (!document.timed) return leaving;
  const question = `Leave this run, at ${runSoFar(document)}? Its clock will not stop.`;
  const query = confirmation(question, 'Yes, leave it', 'No, keep playing', () => leaving);
  return { state, askFirst: { ...query, onlyIfTapped: true } };
}

function copied({ state, context }: Snapshot, title: string, text: string): Outcome<PuzzleState> {
  // Emoji suit a chat, but overlap in a terminal that gives each one column.
  const shown = text.replaceAll(/[🟨🟩]/gu, '■').replaceAll('⬜', '□');
  const lines = [BLANK_LINE, ...shown.split('\n').map(info), ...(text.includes('://') ? unreachableNote(context) : [])];
  return { state, toPage: [{ type: 'copy', text }], page: { title, lines } };
}

export function share(snapshot: Snapshot): Outcome<PuzzleState> {
  return copied(snapshot, 'Your result, to paste anywhere', sharedResult(snapshot));
}

export function showFound(snapshot: Snapshot): Outcome<PuzzleState> {
  return { state: snapshot.state, page: foundPage(snapshot) };
}

export const SHUFFLE_COMMAND: PuzzleCommand = {
  action: SHUFFLE,
  // Linear text reads whole lines, in which a leading space is only a stray one.
  button: ({ frame }) => (frame.display.reader ? { shortcut: undefined } : {}),
  run: (snapshot) => ({ state: shuffle(snapshot, snapshot.state) }),
};

const DAILY_COMMAND: PuzzleCommand = {
  action: DAILY,
  run: (snapshot, args) => switchTo(snapshot, args || 'daily'),
};

const TIMED_COMMAND: PuzzleCommand = {
  action: command('/timed', 'Timed', 'Play two-minute rounds against the clock'),
  run: (snapshot) => switchTo(snapshot, 'timed'),
};

const ALWAYS: readonly PuzzleCommand[] = [
  { action: command('/share', 'Share', 'Copy your result, without spoilers'), run: share },
  { action: FOUND, run: showFound },
  {
    action: command('/stats', 'Records', 'Show your streak and bests'),
    run: (snapshot) => ({ state: snapshot.state, page: recordsPage(snapshot) }),
  },
  {
    action: command('/invite', 'Copy link', 'Copy a link to this puzzle for a friend'),
    unavailable: ({ document }) => (document.ownList ? 'A puzzle from your own list cannot be shared.' : undefined),
    run: (snapshot) => copied(snapshot, 'This puzzle, for a friend', invitation(snapshot)),
  },
  {
    action: command('/define', 'Meaning', 'Say what a word means; by default, your last', { args: '[WORD]' }),
    run({ state, document }, args, { wordData }) {
      const word = wordIn(args) || (wordsOf(document.round).at(-1) ?? '');
      const isWord = /^[A-Z]+$/.test(word) && !args.includes(' ');
      return isWord
        ? { state, page: meaningPage(word, wordData) }
        : refuse(state, 'Give one word, as in /define honey.');
    },
  },
  { action: NEW, run: (snapshot) => switchTo(snapshot, 'new') },
];

/** Those of both games, the most wanted first. */
export function sharedCommands({ game, document, today }: Snapshot): PuzzleCommand[] {
  const others = [...(game.hasTimedMode ? [TIMED_COMMAND] : []), ...ALWAYS];
  return document.date === today ? [...others, DAILY_COMMAND] : [DAILY_COMMAND, ...others];
}
