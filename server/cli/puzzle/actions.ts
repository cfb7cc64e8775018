import { choice, command, press, type Action } from '../../terminal/actions.ts';
import { documentId } from './deal.ts';
import type { Scene } from './game.ts';

export const SHUFFLE = command('/shuffle', 'Shuffle', 'Shuffle the letters', { group: 'key', shortcut: ' ' });
export const DELETE = press('backspace', 'Delete', 'Take back the last letter');
export const NEW = command('/new', '⚡ New', 'Start a new puzzle at random');
export const DAILY = command('/daily', "Today's puzzle", "Play the day's puzzle, the same for everyone", {
  args: '[DATE]',
});
export const FOUND = command('/found', 'My words', 'List the words you have found');
const TIMED = command('/timed', 'Two-minute mode', 'Play rounds against the clock');

export const ENTER_TARGET = 'enter';
export const TILE_TARGET = 'tile:';

export function hasEarnedRound({ sitting, tally }: Scene): boolean {
  return sitting.timed && tally.fullWords > 0;
}

export function isDailyWaiting({ game, sitting, records, today }: Scene): boolean {
  return sitting.date !== today && !sitting.ownList && !records.has(documentId(game.rules, today));
}

export interface Option {
  readonly action: Action;
  /** The command that it stands for. */
  readonly name: string;
}

/** The numbered menu before a timed run, and under a result. */
export function optionsOf(scene: Scene): Option[] {
  const { game, sitting, phase } = scene;
  const offers: [boolean, string, string][] = [
    [phase === 'ready', '/next', 'Start the clock'],
    [phase === 'over' && hasEarnedRound(scene), '/next', 'Next round'],
    [phase === 'over' && sitting.timed && !hasEarnedRound(scene), '/timed', 'Try again'],
    [true, '/new', sitting.timed ? 'Untimed puzzle' : 'New puzzle'],
    [phase === 'over', '/share', 'Copy result'],
    [phase === 'over' && isDailyWaiting(scene), '/daily', "Today's puzzle"],
    [game.hasTimedMode && !sitting.timed, '/timed', 'Two-minute mode'],
  ];
  return offers
    .filter(([offered]) => offered)
    .map(([, name, label], index) => ({ name, action: choice(index + 1, label) }));
}

export function actionsOf(scene: Scene): Action[] {
  const { game, phase } = scene;
  const own =
    phase === 'playing'
      ? [DELETE, SHUFFLE, ...game.actions(scene)]
      : [
          ...optionsOf(scene).map(({ action }) => action),
          command('/answers', 'Answers', 'List the answers', { group: 'hidden' }),
        ];
  return [
    ...own,
    NEW,
    DAILY,
    ...(game.hasTimedMode ? [TIMED] : []),
    FOUND,
    command('/define', 'Meaning', 'Say what a word means; by default, your last', { args: '[WORD]' }),
    command('/share', 'Copy result', 'Copy your result, without spoilers'),
    command('/invite', 'Copy link', 'Copy a link to this puzzle for a friend'),
    command('/stats', 'Records', 'Show your streak and bests'),
  ];
}
