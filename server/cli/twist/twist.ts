import { TWIST } from '../../puzzles/twist.ts';
import { command, type Action } from '../../terminal/actions.ts';
import { info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { hasEarnedRound } from '../puzzle/actions.ts';
import { newDayLine } from '../puzzle/furniture.ts';
import type { Game, Scene } from '../puzzle/game.ts';
import { puzzleProgram } from '../puzzle/program.ts';
import type { Tally } from '../puzzle/tally.ts';
import { groupsOf } from './slots.ts';
import { twistBody } from './view.ts';

const GIVE_UP = command('/giveup', 'Give up', 'End the puzzle and show the words you missed');
const ANSWERS = command('/answers', 'Answers', 'The same as /giveup', { group: 'hidden' });
const NEXT = command('/next', 'End round', 'End this round early; you have earned the next');

const HELP = [
  info('Make words of four to seven letters, using each tile once. One word at least uses all seven.'),
  info('A word scores 10 times its length squared: 160, 250, 360 or 490.'),
  info('The slots hold everyday words, in alphabetical order. Any other Scrabble word scores too, as an extra (+).'),
];

/** By the least share of the best possible score that earns it, best first. */
const VERDICTS: readonly (readonly [number, string])[] = [
  [0.75, 'Outstanding! Hardly a word got past you.'],
  [0.5, 'Well played: over half way to perfect.'],
  [0.25, 'A good effort.'],
  [Number.MIN_VALUE, 'A start. Shuffling helps to shake words loose.'],
  [0, 'Better luck with the next one.'],
];

/** Squares in the longest row of a shared result. */
const PICTURE_WIDTH = 10;

function verdict({ score, target, missed }: Tally): string {
  if (missed.length === 0) return 'Perfect! You found every word.';
  return VERDICTS.find(([share]) => score / target >= share)?.[1] ?? '';
}

function standing({ score, extraScore, target }: Tally): string {
  const extra = extraScore > 0 ? ` +${extraScore} extra` : '';
  return `${score - extraScore} of ${target} points${extra}`;
}

function actions(scene: Scene): Action[] {
  return hasEarnedRound(scene) ? [NEXT, { ...GIVE_UP, group: 'hidden' }, ANSWERS] : [GIVE_UP, ANSWERS];
}

function spoken(scene: Scene): Line[] {
  const { order, tally } = scene;
  const left = groupsOf(scene)
    .filter(({ answers, found }) => found.length < answers.length)
    .map(({ length, answers, found }) => `${answers.length - found.length} of ${length} letters`);
  const newDay = newDayLine(scene);
  return [
    ...(newDay ? [newDay] : []),
    ...(hasEarnedRound(scene) ? [info('You have earned the next round; /next ends this one.')] : []),
    info(`Letters: ${[...order].join(', ')}.`),
    info(`Score: ${standing(tally)}. ${counted(tally.missed.length, 'word')} left: ${left.join(', ')}.`),
  ];
}

function picture(scene: Scene): string[] {
  return groupsOf(scene).map(({ length, answers, found }) => {
    const squares = Math.min(answers.length, PICTURE_WIDTH);
    const lit = Math.floor((found.length * squares) / answers.length);
    return `${length} ${'🟩'.repeat(lit)}${'⬜'.repeat(squares - lit)} ${found.length}/${answers.length}`;
  });
}

const game: Game = {
  rules: TWIST,
  title: 'Text Twist',
  fixedLetters: 0,
  hasTimedMode: true,
  cheer: 'All seven!',
  primer:
    'Make words of four to seven letters, using each letter once. Commands: /shuffle, /giveup, /new, /timed, /help.',
  help: HELP,
  actions,
  body: twistBody,
  spoken,
  standing,
  verdict,
  picture,
};

export const twist = puzzleProgram(game);
