/** The page of text with a menu that comes before a timed run, and after any puzzle. */
import { command } from '../../terminal/actions.ts';
import { BUTTON_ROWS, needsButtons } from '../../terminal/figure.ts';
import { flow, wrapAll } from '../../terminal/layout.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted, quoted } from '../../text/prose.ts';
import { needing } from '../shell/commands.ts';
import { menuButtons, menuItem, type MenuEntry } from '../shell/menu.ts';
import type { Option, Question, Reply } from '../shell/program.ts';
import { share, sharedCommands, showFound, switchTo } from './commands.ts';
import { isDailyWaiting } from './controls.ts';
import { totalScore } from './document.ts';
import { placed } from './drawing.ts';
import { startRound, wordIn } from './moves.ts';
import { bestsOf } from './records.ts';
import { labelOf, runSoFar, wordCount } from './report.ts';
import { hasEarnedRound, type PuzzleCommand, type PuzzleState, type Snapshot } from './state.ts';
import { tapHint, wordGroups } from './word-list.ts';

/** Text is harder to read in longer lines. */
const MAX_TEXT_WIDTH = 72;

const TIMED_RULES = [
  info('Each round lasts two minutes. Find a seven-letter word to earn the next one, and see how far you get.'),
  info('The clock keeps running if you leave.'),
];

function headline(snapshot: Snapshot): string {
  if (!snapshot.document.timed) return snapshot.game.verdict(snapshot.tally);
  if (hasEarnedRound(snapshot)) return 'You have earned the next round!';
  return `No seven-letter word, so the run ends. ${snapshot.game.verdict(snapshot.tally)}`;
}

function recordLine({ document, records, today }: Snapshot): Line[] {
  if (document.ownList) return [];
  const bests = bestsOf(records, today);
  const best = document.timed ? bests.timedScore : bests.score;
  const isBest = best === totalScore(document);
  const parts = [
    ...(bests.current > 0 ? [`Streak: ${counted(bests.current, 'day')}.`] : []),
    ...(best > 0 && records.size > 1 ? [isBest ? 'Your best score yet!' : `Your best: ${best}.`] : []),
  ];
  return parts.length > 0 ? [muted(parts.join(' '))] : [];
}

function outcomeLines(snapshot: Snapshot): Line[] {
  if (snapshot.phase === 'ready') return TIMED_RULES;
  return [
    strong(headline(snapshot)),
    info(`${snapshot.game.standing(snapshot.tally)}.`),
    info(`You found ${wordCount(snapshot)}.`),
    ...(snapshot.document.timed ? [info(`This run: ${runSoFar(snapshot.document)}.`)] : []),
    ...recordLine(snapshot),
  ];
}

function drawing(
  snapshot: Snapshot,
  options: readonly MenuEntry[],
  menu: readonly Line[],
): Pick<View, 'body' | 'spoken'> {
  const { game, frame, phase } = snapshot;
  const label = phase === 'ready' ? 'Two-minute mode' : labelOf(snapshot);
  const top = [[...heading(game.title), ...muted(`  ${label}`)], ...outcomeLines(snapshot)];
  const width = Math.min(frame.cols - 2, MAX_TEXT_WIDTH);
  const words = phase === 'over' ? [...wordGroups(snapshot, width), BLANK_LINE, tapHint(snapshot)] : [];
  const items = needsButtons(frame)
    ? menuButtons(options, { ...frame, cols: width }, 2 * BUTTON_ROWS)
    : flow(options.map(menuItem), width, 3);
  const body = wrapAll([...top.toSpliced(1, 0, BLANK_LINE), BLANK_LINE, ...items, ...words], width);
  return { body: placed(body, width, frame), spoken: [...top, ...menu] };
}

const COMMANDS: readonly PuzzleCommand[] = [
  {
    action: command('/answers', 'Answers', 'List the answers', { group: 'hidden' }),
    unavailable: ({ phase }) => (phase === 'ready' ? 'This round has not begun.' : undefined),
    run: showFound,
  },
  {
    action: command('/next', 'Go on', 'Start the round', { group: 'hidden' }),
    unavailable: (snapshot) =>
      snapshot.phase === 'ready' || hasEarnedRound(snapshot) ? undefined : 'There is no next round.',
    run: startRound,
  },
];

function optionsOf(snapshot: Snapshot): Option<PuzzleState>[] {
  const { game, document, phase } = snapshot;
  const isOver = phase === 'over';
  const start = (): Reply<PuzzleState> => startRound(snapshot);
  const open = (asked: string) => (): Reply<PuzzleState> => switchTo(snapshot, asked);
  return [
    { applies: !isOver, label: 'Start the clock', choose: start },
    { applies: isOver && hasEarnedRound(snapshot), label: 'Next round', choose: start },
    { applies: isOver && document.timed && !hasEarnedRound(snapshot), label: 'Try again', choose: open('timed') },
    { applies: true, label: document.timed ? 'Untimed puzzle' : 'New puzzle', choose: open('new') },
    { applies: isOver, label: 'Copy result', choose: () => share(snapshot) },
    { applies: isOver && isDailyWaiting(snapshot), label: "Today's puzzle", choose: open('daily') },
    { applies: game.hasTimedMode && !document.timed, label: 'Two-minute mode', choose: open('timed') },
  ].filter(({ applies }) => applies);
}

export function askWhatNext(snapshot: Snapshot): Question<PuzzleState> {
  const { state, document } = snapshot;
  const options = optionsOf(snapshot);
  const common: Question<PuzzleState> = {
    options,
    commands: needing(() => snapshot, [...sharedCommands(snapshot), ...COMMANDS]),
    draw: (menu) => drawing(snapshot, options, menu),
  };
  // Under a result, Enter alone does nothing: it may be the last of a flurry against the clock.
  if (snapshot.phase === 'ready') return { ...common, enter: () => startRound(snapshot) };
  return {
    ...common,
    keypad: 'none',
    line(text) {
      const late = `Too late for ${quoted(text)}: this ${document.timed ? 'round' : 'puzzle'} is over.`;
      return /^[A-Z]+$/.test(wordIn(text)) ? { state, say: [error(late)] } : undefined;
    },
  };
}
