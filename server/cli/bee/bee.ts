import { BEE, PANGRAM_BONUS } from '../../puzzles/bee.ts';
import { TOP_LEVEL } from '../../puzzles/ranks.ts';
import { command } from '../../terminal/actions.ts';
import { info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { newDayLine } from '../puzzle/furniture.ts';
import type { Game, PuzzleState, Scene } from '../puzzle/game.ts';
import { puzzleProgram } from '../puzzle/program.ts';
import { wordCount } from '../puzzle/report.ts';
import type { Tally } from '../puzzle/tally.ts';
import type { Outcome } from '../shell/legacy.ts';
import { hintLines, HINTS } from './hints.ts';
import { distance, ranking } from './progress.ts';
import { beeBody, sideHints } from './view.ts';

const ANSWERS = command('/answers', 'Answers', 'End the puzzle and show the answers', { shortcut: 'alt' });

const HELP = [
  info('Make words of four letters or more. Each must use the centre letter, and letters may repeat.'),
  info(
    `Four letters score 1, and longer words 1 a letter. A pangram uses all seven letters and scores ${PANGRAM_BONUS} more.`,
  ),
  info('The answers are everyday words. Any other Scrabble word scores too, as an extra, marked with a +.'),
];

/** By the lowest rank that earns it, best first. */
const VERDICTS: readonly (readonly [number, string])[] = [
  [TOP_LEVEL, 'Queen Bee! You found every word.'],
  [8, 'Genius! That is nearly the whole hive.'],
  [6, 'A fine haul of honey.'],
  [3, 'A solid effort.'],
  [1, 'A start. The hints can help next time.'],
  [0, 'Better luck with the next one.'],
];

function standing(tally: Tally): string {
  return `${ranking(tally).rank.name}, ${counted(tally.score, 'point')}`;
}

function spoken(scene: Scene): Line[] {
  const { order, tally } = scene;
  const newDay = newDayLine(scene);
  return [
    ...(newDay ? [newDay] : []),
    info(`Centre letter: ${order.charAt(0)}. Outer letters: ${Array.from(order.slice(1)).join(', ')}.`),
    info(`${standing(tally)}; ${distance(tally)}. Found ${wordCount(scene)}.`),
  ];
}

function picture({ tally }: Scene): string[] {
  const { level } = ranking(tally).rank;
  const pangrams = tally.fullWords > 0 ? ` ${counted(tally.fullWords, 'pangram')}` : '';
  return ['🟨'.repeat(level) + '⬜'.repeat(TOP_LEVEL - level) + pangrams];
}

/** Beside the honeycomb where there is room, so that they stay in sight during play. */
function showHints(state: PuzzleState, scene: Scene): Outcome<PuzzleState> {
  if (!scene.frame.display.reader && sideHints(scene)) return { state: { ...state, showsHints: !state.showsHints } };
  return { state, page: { title: 'Hints', lines: hintLines(scene, scene.frame.cols) } };
}

const game: Game = {
  rules: BEE,
  title: 'Spelling Bee',
  fixedLetters: 1,
  hasTimedMode: false,
  cheer: 'Pangram!',
  primer:
    'Make words of four letters or more that use the centre letter. Commands: /hints, /found, /answers, /new, /help.',
  help: HELP,
  actions: () => [HINTS, ANSWERS],
  command: (state, name, scene) => (name === HINTS.text ? showHints(state, scene) : undefined),
  body: beeBody,
  spoken,
  standing,
  verdict: (tally) => VERDICTS.find(([level]) => level <= ranking(tally).rank.level)?.[1] ?? '',
  picture,
};

export const bee = puzzleProgram(game);
