/** Setting the clock, pausing it, and its full-screen face, where a tap ends a player's time. */
import { overtimeEvents, timesLeft } from '../../scrabble/clock.ts';
import { endDue } from '../../scrabble/ending.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { choice, command } from '../../terminal/actions.ts';
import { usesFingers } from '../../terminal/screen.ts';
import { heading, info, muted, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { wholeNumber } from '../../text/typed.ts';
import { faceLines, seatOfTarget, type Face } from '../board/clock-face.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Outcome } from '../shell/program.ts';
import { playerOnClock, turnsAhead, type Journal } from './journal.ts';
import { fingerButtons } from './layout.ts';
import { CLOCK } from './setup.ts';
import {
  commit,
  commitHere,
  moveTo,
  TURN,
  type GameQuestion,
  type GameReply,
  type GameState,
  type Keeping,
  type StageOf,
} from './state.ts';
import { turnQuestion } from './turn.ts';

/** A day, for games played by post. */
const MAX_CLOCK_MINUTES = 1440;

/** There is a clock, and still a turn for it to time. */
export function hasFace({ config, game }: Journal): boolean {
  return config.clockMinutes > 0 && !game.ended && !endDue(game);
}

function spokenTimes({ config, clock }: Journal, nowMs: number): Line {
  return info(
    timesLeft(clock, nowMs)
      .map((time, player) => `${nameOf(config, player)} ${time}`)
      .join(', '),
  );
}

function pauseOrResume(state: Keeping, context: Context): Outcome<Keeping> {
  const { journal, stage } = state;
  const { reader } = context.frame.display;
  const say = [
    ...(stage.type === 'face' ? [] : [info(journal.paused ? 'The clock is running.' : 'The clock is paused.')]),
    ...(reader && stage.type !== 'face' ? [spokenTimes(journal, context.nowMs())] : []),
  ];
  return commitHere(state, { type: journal.paused ? 'resume' : 'pause' }, context, say);
}

export function setClock(state: Keeping, args: string, context: Context): GameReply {
  const { config } = state.journal;
  if (args === '' && config.clockMinutes > 0) return pauseOrResume(state, context);
  if (args === '' && usesFingers(context.frame)) return moveTo(state, { type: 'minutes' });
  const clockMinutes = args.toLowerCase() === 'off' ? 0 : wholeNumber(args.replace(/ ?min(ute)?s?$/i, ''));
  if (clockMinutes === undefined || clockMinutes > MAX_CLOCK_MINUTES)
    return refuse(state, "Give each player's minutes, as in /clock 25, or /clock off.");
  const said = info(clockMinutes === 0 ? 'The clock is off.' : `Each player has ${counted(clockMinutes, 'minute')}.`);
  return commit(state, { type: 'config', config: { ...config, clockMinutes } }, context, [said]);
}

export function minutesQuestion(state: Keeping, context: Context): GameQuestion {
  const { frame } = context;
  const buttons = CLOCK.values
    .toSorted((a, b) => a - b)
    .map((minutes) => ({ action: choice(minutes, minutes === 0 ? 'No clock' : `${minutes} min`) }));
  return {
    prompt: 'Minutes each:',
    keypad: 'digits',
    line: (text) => (text === '' ? moveTo(state, TURN) : setClock(state, text, context)),
    draw: () => ({
      body: [
        heading('How long does each player have?'),
        muted(`${CLOCK.note(1)}.`),
        ...fingerButtons(frame, 'minutes', buttons, 10),
      ],
      spoken: [heading('How many minutes does each player have?')],
    }),
  };
}

/** Any tap starts a paused clock again. Otherwise only the player whose time it is can end it, and alone that is a pause. */
function tap(state: Keeping, seat: number, context: Context): GameReply {
  const { journal } = state;
  if (journal.paused || journal.game.scores.length === 1) return pauseOrResume(state, context);
  return seat === playerOnClock(journal) ? commitHere(state, { type: 'tap' }, context) : { state };
}

function faceOf(journal: Journal, upright: boolean, { frame, nowMs }: Context): Face {
  const { game, clock, paused } = journal;
  const now = nowMs();
  const player = playerOnClock(journal);
  const gesture = frame.display.touch ? 'Tap' : 'Enter';
  const advice = paused
    ? `Paused. ${gesture} to go on`
    : `${gesture} ${game.scores.length > 1 ? 'when you have played' : 'to pause'}`;
  const penalties = overtimeEvents(clock, now).filter((event) => event.type === 'overtime');
  const notes = game.scores.map((_, seat) => {
    const penalty = penalties.find((each) => each.player === seat);
    if (penalty && !paused) return `Over time: ${-penalty.points} points off`;
    return paused || seat === player ? advice : '';
  });
  const titles = game.scores.map((score, seat) => `${nameOf(game, seat)} (${score})`);
  return { titles, times: timesLeft(clock, now), notes, player, paused, facing: !upright };
}

export function faceQuestion(state: Keeping, { upright = false }: StageOf<'face'>, context: Context): GameQuestion {
  const { journal } = state;
  const { game, clock, paused } = journal;
  const player = playerOnClock(journal);
  const name = nameOf(game, player);
  const ahead = turnsAhead(journal);
  const commands: Command<GameState>[] = [
    {
      action: command('/undo', 'Undo tap', 'Give the time back to the player before', { group: 'key' }),
      run: () =>
        ahead > 0
          ? commitHere(state, { type: 'untap' }, context)
          : { state, say: [info('There is no tap to take back.')] },
    },
    {
      action: command('/flip', 'Flip', 'Turn the far half the other way up'),
      unavailable: () => (game.scores.length === 2 ? undefined : 'Only a clock for two has a far half.'),
      run: () => moveTo(state, { type: 'face', upright: !upright }),
    },
    {
      action: command('/minutes', 'Set the time', "Change each player's minutes"),
      run: () => moveTo(state, { type: 'minutes' }),
    },
  ];
  const [standing, instruction] = paused
    ? ['Paused', 'Enter starts the clock:']
    : [`${name}'s time`, `Enter ends ${name}'s time:`];
  const toEnter = ahead > 0 ? ` ${counted(ahead, 'turn')} to enter.` : '';
  return {
    prompt: usesFingers(context.frame) ? standing : instruction,
    question: 'clock',
    keypad: 'none',
    fills: true,
    commands,
    back: { label: 'Scores', run: () => moveTo(state, TURN) },
    enter: () => tap(state, player, context),
    line: (text) => turnQuestion({ ...state, stage: TURN }, TURN, context).line?.(text),
    point({ phase, target }) {
      const seat = seatOfTarget(target);
      return phase === 'tap' && seat !== undefined ? tap(state, seat, context) : { state };
    },
    draw: () => ({
      body: faceLines(faceOf(journal, upright, context), context.frame),
      spoken: [
        info(`${paused ? 'The clock is paused' : `${name}'s time is running`}.${toEnter}`),
        // As the clock last changed hands: a time that moved on would have all this read out again.
        spokenTimes(journal, clock.atMs),
        info('/clock pauses, and /back returns to the scores.'),
      ],
    }),
  };
}
