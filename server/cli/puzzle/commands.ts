/** What can be done besides entering a word: the commands, and the menu between rounds. */
import { command } from '../../terminal/actions.ts';
import { BLANK_LINE, error, info } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';
import { confirmation } from '../shell/overlay.ts';
import { refuse, type Option, type Outcome, type Reply } from '../shell/program.ts';
import { DAILY, FOUND, isDailyWaiting, NEW, SHUFFLE } from './controls.ts';
import { readRequest } from './deal.ts';
import { shuffle, startRound, wordIn } from './moves.ts';
import { openRequested } from './opening.ts';
import { invitation, recordsPage, runSoFar, sharedResult } from './report.ts';
import { hasEarnedRound, type PuzzleCommand, type PuzzleState, type Snapshot } from './state.ts';
import { wordsOf } from './tally.ts';
import { foundPage, meaningPage } from './word-list.ts';

async function switchTo(snapshot: Snapshot, asked: string, context: Context): Promise<Outcome<PuzzleState>> {
  const { game, state, document, phase } = snapshot;
  const opened = await openRequested(game, readRequest(asked, game, snapshot.today), state.records, context);
  if ('reason' in opened) return { state, say: [error(opened.reason)] };
  if (phase !== 'playing' || document.storedEvents === 0 || opened.state.document.id === document.id) return opened;
  const leaving = { ...opened, say: [info('The last puzzle is kept in /history.'), ...(opened.say ?? [])] };
  if (!document.timed) return leaving;
  const question = `Leave this run, at ${runSoFar(document)}? Its clock will not stop.`;
  const query = confirmation(question, 'Yes, leave it', 'No, keep playing', () => leaving);
  return { state, askFirst: { ...query, onlyIfTapped: true } };
}

function copied(state: PuzzleState, title: string, text: string): Outcome<PuzzleState> {
  // Emoji suit a chat, but overlap in a terminal that gives each one column.
  const shown = text.replaceAll(/[🟨🟩]/gu, '■').replaceAll('⬜', '□');
  const lines = [BLANK_LINE, ...shown.split('\n').map(info)];
  return { state, toPage: [{ type: 'copy', text }], page: { title, lines } };
}

function share(snapshot: Snapshot, { origin }: Context): Outcome<PuzzleState> {
  return copied(snapshot.state, 'Your result, to paste anywhere', sharedResult(snapshot, origin));
}

function showFound(snapshot: Snapshot): Outcome<PuzzleState> {
  return { state: snapshot.state, page: foundPage(snapshot) };
}

export const SHUFFLE_COMMAND: PuzzleCommand = {
  action: SHUFFLE,
  // Linear text reads whole lines, in which a leading space is only a stray one.
  button: ({ frame }) => (frame.display.reader ? { shortcut: undefined } : {}),
  run: ({ game, state }, _, context) => ({ state: shuffle(game, state, context) }),
};

const DAILY_COMMAND: PuzzleCommand = {
  action: DAILY,
  run: (snapshot, args, context) => switchTo(snapshot, args || 'daily', context),
};

const TIMED_COMMAND: PuzzleCommand = {
  action: command('/timed', 'Timed', 'Play two-minute rounds against the clock'),
  run: (snapshot, _, context) => switchTo(snapshot, 'timed', context),
};

const ALWAYS: readonly PuzzleCommand[] = [
  {
    action: command('/share', 'Share', 'Copy your result, without spoilers'),
    run: (snapshot, _, context) => share(snapshot, context),
  },
  { action: FOUND, run: showFound },
  {
    action: command('/stats', 'Records', 'Show your streak and bests'),
    run: (snapshot) => ({ state: snapshot.state, page: recordsPage(snapshot) }),
  },
  {
    action: command('/invite', 'Copy link', 'Copy a link to this puzzle for a friend'),
    unavailable: ({ document }) => (document.ownList ? 'A puzzle from your own list cannot be shared.' : undefined),
    run: (snapshot, _, { origin }) => copied(snapshot.state, 'This puzzle, for a friend', invitation(snapshot, origin)),
  },
  {
    action: command('/define', 'Meaning', 'Say what a word means; by default, your last', { args: '[WORD]' }),
    run({ state, document }, args) {
      const word = wordIn(args) || (wordsOf(document.round).at(-1) ?? '');
      const isWord = /^[A-Z]+$/.test(word) && !args.includes(' ');
      return isWord ? { state, page: meaningPage(word) } : refuse(state, 'Give one word, as in /define honey.');
    },
  },
  { action: NEW, run: (snapshot, _, context) => switchTo(snapshot, 'new', context) },
];

/** Those of both games, the most wanted first. */
export function sharedCommands({ game, document, today }: Snapshot): PuzzleCommand[] {
  const others = [...(game.hasTimedMode ? [TIMED_COMMAND] : []), ...ALWAYS];
  return document.date === today ? [...others, DAILY_COMMAND] : [DAILY_COMMAND, ...others];
}

export const INTERLUDE_COMMANDS: readonly PuzzleCommand[] = [
  {
    action: command('/answers', 'Answers', 'List the answers', { group: 'hidden' }),
    unavailable: ({ phase }) => (phase === 'ready' ? 'This round has not begun.' : undefined),
    run: showFound,
  },
  {
    action: command('/next', 'Go on', 'Start the round', { group: 'hidden' }),
    unavailable: (snapshot) =>
      snapshot.phase === 'ready' || hasEarnedRound(snapshot) ? undefined : 'There is no next round.',
    run: (snapshot, _, context) => startRound(snapshot, context),
  },
];

/** The numbered menu before a timed run, and under a result. */
export function interludeOptions(snapshot: Snapshot, context: Context): Option<PuzzleState>[] {
  const { game, document, phase } = snapshot;
  const isOver = phase === 'over';
  const start = (): Reply<PuzzleState> => startRound(snapshot, context);
  const open = (asked: string) => (): Reply<PuzzleState> => switchTo(snapshot, asked, context);
  return [
    { applies: !isOver, label: 'Start the clock', choose: start },
    { applies: isOver && hasEarnedRound(snapshot), label: 'Next round', choose: start },
    { applies: isOver && document.timed && !hasEarnedRound(snapshot), label: 'Try again', choose: open('timed') },
    { applies: true, label: document.timed ? 'Untimed puzzle' : 'New puzzle', choose: open('new') },
    { applies: isOver, label: 'Copy result', choose: () => share(snapshot, context) },
    { applies: isOver && isDailyWaiting(snapshot), label: "Today's puzzle", choose: open('daily') },
    { applies: game.hasTimedMode && !document.timed, label: 'Two-minute mode', choose: open('timed') },
  ].filter(({ applies }) => applies);
}
