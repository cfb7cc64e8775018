import { TWIST } from '../../puzzles/twist.ts';
import { command } from '../../terminal/actions.ts';
import { info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { newDayLine } from '../puzzle/controls.ts';
import type { Tally } from '../puzzle/document.ts';
import { askToReveal } from '../puzzle/moves.ts';
import { puzzleProgram } from '../puzzle/program.ts';
import { hasEarnedRound, type PuzzleCommand, type PuzzleGame, type Snapshot } from '../puzzle/state.ts';
import { groupsOf } from './slots.ts';
import { tilesUsed, twistBody } from './view.ts';

const COMMANDS: readonly PuzzleCommand[] = [
  {
    action: command('/next', 'End round', 'End this round early; you have earned the next'),
    unavailable: (snapshot) =>
      hasEarnedRound(snapshot) ? undefined : 'Against the clock, a seven-letter word earns the next round.',
    run: askToReveal,
  },
  {
    action: command('/giveup', 'Give up', 'End the puzzle and show the words you missed'),
    aliases: ['/answers'],
    button: (snapshot) => (hasEarnedRound(snapshot) ? { group: 'hidden' } : {}),
    run: askToReveal,
  },
];

const HELP = [
  info('Make words of four to seven letters, using each tile once. One word at least uses all seven.'),
  info('A word scores 10 times its length squared: 160, 250, 360 or 490.'),
  info(
    'The slots hold everyday words, in alphabetical order. Other Scrabble words, and newer ones, score as extras (+).',
  ),
];

/** By the least share of the answers' points that earns it, best first. */
const VERDICTS: readonly (readonly [number, string])[] = [
  [0.75, 'Outstanding! Hardly a word got past you.'],
  [0.5, 'Well played: over half way to perfect.'],
  [0.25, 'A good effort.'],
  [0, 'A start. Shuffling helps to shake words loose.'],
];

/** Squares in the longest row of a shared result. */
const PICTURE_WIDTH = 10;

function verdict({ score, extraScore, target, missed }: Tally): string {
  if (missed.length === 0) return 'Perfect! You found every word.';
  if (score === 0) return 'Better luck with the next one.';
  return VERDICTS.find(([share]) => (score - extraScore) / target >= share)?.[1] ?? '';
}

function standing({ score, extraScore, target }: Tally): string {
  const extra = extraScore > 0 ? ` +${extraScore} extra` : '';
  return `${score - extraScore} of ${target} points${extra}`;
}

function spoken(snapshot: Snapshot): Line[] {
  const { order, tally } = snapshot;
  const left = groupsOf(snapshot)
    .filter(({ answers, found }) => found.length < answers.length)
    .map(({ length, answers, found }) => `${answers.length - found.length} of ${length} letters`);
  const newDay = newDayLine(snapshot);
  return [
    ...(newDay ? [newDay] : []),
    ...(hasEarnedRound(snapshot) ? [info('You have earned the next round; /next ends this one.')] : []),
    info(`Letters: ${[...order].join(', ')}.`),
    info(`Score: ${standing(tally)}. ${counted(tally.missed.length, 'word')} left: ${left.join(', ')}.`),
  ];
}

function picture(snapshot: Snapshot): string[] {
  return groupsOf(snapshot).map(({ length, answers, found }) => {
    const squares = Math.min(answers.length, PICTURE_WIDTH);
    const lit = Math.floor((found.length * squares) / answers.length);
    return `${length} ${'🟩'.repeat(lit)}${'⬜'.repeat(squares - lit)} ${found.length}/${answers.length}`;
  });
}

const game: PuzzleGame = {
  rules: TWIST,
  title: 'Text Twist',
  fixedLetters: 0,
  hasTimedMode: true,
  cheer: 'All seven!',
  primer:
    'Make words of four to seven letters, using each letter once. Commands: /shuffle, /giveup, /new, /timed, /help.',
  help: HELP,
  commands: COMMANDS,
  tilesUsed,
  body: twistBody,
  spoken,
  standing,
  verdict,
  picture,
};

export const twist = puzzleProgram(game);
