import { BEE, PANGRAM_BONUS, TOP_LEVEL } from '../../puzzles/bee.ts';
import { command } from '../../terminal/actions.ts';
import { info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { newDayLine } from '../puzzle/controls.ts';
import type { Tally } from '../puzzle/document.ts';
import { askToReveal } from '../puzzle/moves.ts';
import { puzzleProgram } from '../puzzle/program.ts';
import { wordCount } from '../puzzle/report.ts';
import type { PuzzleGame, PuzzleState, Snapshot } from '../puzzle/state.ts';
import type { Outcome } from '../shell/program.ts';
import { hintLines, HINTS } from './hints.ts';
import { distance, ranking } from './progress.ts';
import { beeBody, sideHints } from './view.ts';

const ANSWERS = command('/answers', 'Answers', 'End the puzzle and show the answers', { shortcut: 'alt' });

const HELP = [
  info('Make words of four letters or more. Each must use the centre letter, and letters may repeat.'),
  info(
    `Four letters score 1, and longer words 1 a letter. A pangram uses all seven letters and scores ${PANGRAM_BONUS} more.`,
  ),
  info(
    'The answers are everyday words. Any other Scrabble word, or a newer one, scores too, as an extra, marked with a +.',
  ),
];

/** By the lowest rank that earns it, best first. */
const VERDICTS: readonly (readonly [number, string])[] = [
  [TOP_LEVEL, 'Queen Bee! You found every word.'],
  [8, 'Genius! The hive is buzzing.'],
  [6, 'A fine haul of honey.'],
  [3, 'A solid effort.'],
  [1, 'A start. The hints can help next time.'],
  [0, 'Better luck with the next one.'],
];

function standing(tally: Tally): string {
  return `${ranking(tally).rank.name}, ${counted(tally.score, 'point')}`;
}

function spoken(snapshot: Snapshot): Line[] {
  const { order, tally } = snapshot;
  const newDay = newDayLine(snapshot);
  return [
    ...(newDay ? [newDay] : []),
    info(`Centre letter: ${order.charAt(0)}. Outer letters: ${Array.from(order.slice(1)).join(', ')}.`),
    info(`${standing(tally)}; ${distance(tally)}. Found ${wordCount(snapshot)}.`),
  ];
}

function picture({ tally }: Snapshot): string[] {
  const { level } = ranking(tally).rank;
  const pangrams = tally.fullWords > 0 ? ` ${counted(tally.fullWords, 'pangram')}` : '';
  return ['🟨'.repeat(level) + '⬜'.repeat(TOP_LEVEL - level) + pangrams];
}

/** Beside the honeycomb where there is room, so that they stay in sight during play. */
function showHints(snapshot: Snapshot): Outcome<PuzzleState> {
  const { state } = snapshot;
  if (!snapshot.frame.display.reader && sideHints(snapshot))
    return { state: { ...state, showsHints: !state.showsHints } };
  return { state, page: { title: 'Hints', lines: hintLines(snapshot, snapshot.frame.cols) } };
}

const game: PuzzleGame = {
  rules: BEE,
  title: 'Spelling Bee',
  fixedLetters: 1,
  hasTimedMode: false,
  cheer: 'Pangram!',
  primer:
    'Make words of four letters or more that use the centre letter. Commands: /hints, /found, /answers, /new, /help.',
  help: HELP,
  commands: [
    { action: HINTS, run: showHints },
    { action: ANSWERS, run: askToReveal },
  ],
  body: beeBody,
  spoken,
  standing,
  verdict: (tally) => VERDICTS.find(([level]) => level <= ranking(tally).rank.level)?.[1] ?? '',
  picture,
};

export const bee = puzzleProgram(game);
