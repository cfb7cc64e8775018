import { choice, command, press, type Action } from '../../terminal/actions.ts';
import { documentId } from './deal.ts';
import type { Scene } from './game.ts';

export const SHUFFLE = command('/shuffle', 'Shuffle', 'Shuffle the letters', { shortcut: ' ', repeats: true });
export const DELETE = press('backspace', 'Delete', 'Take back the last letter', 'more');
export const NEW = command('/new', '⚡ New', 'Start a new puzzle at random');
export const DAILY = command('/daily', 'Daily', "Play the day's puzzle, the same for everyone", {
  args: '[DATE]',
});
export const FOUND = command('/found', 'My words', 'List the words you have found');
const TIMED = command('/timed', 'Timed', 'Play two-minute rounds against the clock');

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
    .filter(([applies]) => applies)
    .map(([, name, label], index) => ({ name, action: choice(index + 1, label) }));
}

/** A phone's key bar holds three buttons and Help. A desktop's footer takes as many as fit. */
const BAR_KEYS = 3;
/** On a screen lower than this the drawn buttons shrink, and the key bar's are easier to hit. */
const LOW_ROWS = 12;

/** The most wanted first. */
function offered(scene: Scene): Action[] {
  const { game, phase, sitting, today } = scene;
  const isToday = sitting.date === today;
  return [
    ...(phase === 'playing' ? game.actions(scene) : []),
    ...(isToday ? [] : [DAILY]),
    ...(game.hasTimedMode ? [TIMED] : []),
    command('/share', 'Share', 'Copy your result, without spoilers'),
    FOUND,
    command('/stats', 'Records', 'Show your streak and bests'),
    command('/invite', 'Copy link', 'Copy a link to this puzzle for a friend'),
    command('/define', 'Meaning', 'Say what a word means; by default, your last', { args: '[WORD]' }),
    NEW,
    ...(isToday ? [DAILY] : []),
  ];
}

function playingActions(scene: Scene): Action[] {
  const { touch, reader } = scene.frame.display;
  const needsBar = touch && (reader || scene.frame.rows < LOW_ROWS);
  // Linear text reads whole lines, in which a leading space is only a stray one.
  const shuffle = reader ? { ...SHUFFLE, shortcut: undefined } : SHUFFLE;
  const first = needsBar ? [DELETE, shuffle] : touch ? [] : [shuffle];
  const all = [...first, ...offered(scene)];
  // Against the clock, a slip of the thumb must not leave the run.
  const candidates = scene.sitting.timed ? all.slice(0, first.length + 1) : all;
  const inReach = candidates.filter(({ group }) => group !== 'hidden').slice(0, touch ? BAR_KEYS : undefined);
  return [
    ...all.map((action): Action => (inReach.includes(action) ? { ...action, group: 'key' } : action)),
    ...[shuffle, DELETE].filter((action) => !first.includes(action)),
  ];
}

export function actionsOf(scene: Scene): Action[] {
  if (scene.phase === 'playing') return playingActions(scene);
  const options = optionsOf(scene);
  return [
    ...options.map(({ action }) => action),
    ...offered(scene),
    command('/answers', 'Answers', 'List the answers', { group: 'hidden' }),
    ...(options[0]?.name === '/next' ? [command('/next', 'Go on', 'Start the round', { group: 'hidden' })] : []),
  ];
}
