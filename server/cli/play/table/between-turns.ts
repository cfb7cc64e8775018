/** The moments of a game at which nobody here is making a play: the board stays in sight above a question. */
import type { GameView } from '../../../services/tables/view-contract.ts';
import { choice, command, press, type Action } from '../../../terminal/actions.ts';
import type { View } from '../../../terminal/screen.ts';
import { error, heading, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { chosenIndex, yesOrNo } from '../../menus.ts';
import type { Context } from '../../shell/environment.ts';
import { boardBody, type Scenery } from '../view/layout.ts';
import { gameActions } from './commands.ts';
import { agreeToEnd, challenge, declineToEnd } from './consent.ts';
import { send } from './sync.ts';
import { slotsOf, type Slot } from '../view/rack.ts';
import { handOf, seatName, seatsThatMay } from './seats.ts';
import type { Result, Scene, TableState } from '../state.ts';
import { newsStatus, tapering, waitingText } from '../view/status.ts';

interface Moment extends Pick<Scenery, 'status' | 'detail'> {
  readonly spoken: readonly Line[];
  readonly prompt: string;
  readonly actions: readonly Action[];
  readonly slots?: readonly Slot[];
}

function momentView(state: TableState, game: GameView, moment: Moment, context: Context): View {
  const { spoken, prompt, actions } = moment;
  const desk = handOf(state)?.desk;
  const slots =
    moment.slots ?? (desk ? slotsOf({ ...desk, pieces: desk.pieces.map(({ tile }) => ({ tile })) }, '') : []);
  const body = boardBody(state, game, { ...moment, slots }, context);
  return {
    layout: 'full',
    body,
    spoken,
    prompt,
    actions: [
      ...actions,
      ...gameActions(
        state,
        context,
        actions.some(({ group }) => group === 'choice'),
      ),
    ],
  };
}

/** Between two people at one screen. */
export function curtainScene(game: GameView, seat: number): Scene {
  return {
    view(state, context) {
      const name = seatName(state.table, seat);
      const call = strong(`Pass the screen to ${name}.`);
      const [, news = [], short = []] = newsStatus(game, [], []);
      const lead = (line: Line): Line => (line.length > 0 ? [...line, ...info(' ')] : []);
      const moment: Moment = {
        slots: Array.from({ length: game.rackCounts[seat] ?? 0 }, () => ({
          tile: '',
          look: 'hidden',
          target: 'hidden',
        })),
        status: [[...lead(news), ...call], [...lead(short), ...strong(`· ${name} next`)], call, strong(`${name} next`)],
        spoken: [info(`Pass to ${name}, whose rack will be read out next.`)],
        prompt: `Ready, ${name}? Press Enter:`,
        actions: [
          command('/ready', 'Show my tiles', 'Turn your tiles face up', { group: 'key', shortcut: 'enter' }),
          // Otherwise it would bring back the last player's lines, such as where they laid a special tile.
          press('up', 'Up', 'Nothing, until the tiles are showing', 'hidden'),
        ],
      };
      return momentView(state, game, moment, context);
    },
    update(state, event) {
      const tapped = event.type === 'pointer' && event.phase === 'tap' && event.target === 'hidden';
      if (event.type === 'line') return { state: { ...state, shown: seat }, setLine: event.text };
      return tapped || (event.type === 'command' && event.name === '/ready')
        ? { state: { ...state, shown: seat } }
        : undefined;
    },
  };
}

/** For a watcher, someone who has resigned, or friends at one screen while another seat has the turn. */
export function watchingScene(game: GameView): Scene {
  return {
    view(state, context) {
      const waiting = waitingText(state.table, game);
      const [absent] = seatsThatMay(state.table, 'reclaim');
      const role = absent ? 'The computer has your seat.' : game.mine.length === 0 ? 'You are watching.' : '';
      const moment: Moment = {
        status: absent
          ? tapering(menu(role), menu(' /reclaim takes it back.'))
          : newsStatus(game, muted(waiting), [muted(waiting)]),
        spoken: [info(`${role} ${waiting}`.trim())],
        prompt: absent ? 'Enter to take it back:' : game.mine.length === 0 ? 'Watching:' : 'Waiting:',
        actions: [],
      };
      return momentView(state, game, moment, context);
    },
    update(state, event, context) {
      if (event.type !== 'line') return undefined;
      const [absent] = seatsThatMay(state.table, 'reclaim');
      if (absent) return send(state, absent, { type: 'reclaim' }, context);
      return {
        state,
        say: [error(game.mine.length === 0 ? 'You are watching. /new starts a game.' : waitingText(state.table, game))],
        keepLine: true,
      };
    },
  };
}

interface Decision {
  readonly question: string;
  /** The same in a few words, to go before the answers on a phone. */
  readonly brief: string;
  readonly answers: readonly [string, string];

  decide(isFirst: boolean, state: TableState, context: Context): Result | Promise<Result>;
}

function decisionScene(game: GameView, decision: Decision): Scene {
  const { question, brief, answers } = decision;
  const choices = answers.map((label, index) => choice(index + 1, label));
  const buttons = choices.flatMap((action): Line => [
    ...info('  '),
    { text: `${action.text} - ${action.label}`, style: { fg: 'yellow' }, action },
  ]);
  return {
    view(state, context) {
      const moment: Moment = {
        status: [[...strong(question), ...buttons], [...strong(brief), ...buttons], strong(brief)],
        detail: () => [heading('Your answer is needed'), info(question)],
        spoken: [info(question), ...choices.map(({ text, label }) => menu(`${text} - ${label}`))],
        prompt: `1 ${answers[0]}, 2 ${answers[1]}:`,
        actions: choices,
      };
      return momentView(state, game, moment, context);
    },
    update(state, event, context) {
      if (event.type !== 'line') return undefined;
      const index = chosenIndex(event.text, choices);
      const isFirst = index < 0 ? yesOrNo(event.text) : index === 0;
      if (isFirst !== undefined) return decision.decide(isFirst, state, context);
      return { state, say: [error(`First choose: 1 ${answers[0]}, or 2 ${answers[1]}.`)], keepLine: true };
    },
  };
}

/** A play that does not count until everyone has had the chance to challenge it. */
export function heldScene(game: GameView): Scene {
  const play = game.sheet.findLast(({ type }) => type === 'play');
  return decisionScene(game, {
    question: `${play?.text ?? ''}${game.held?.goesOut ? ' It ends the game.' : ''}`,
    brief: `${play?.label ?? ''}?`,
    answers: ['Accept', 'Challenge'],
    decide(accepts, state, context) {
      const [own] = seatsThatMay(state.table, 'accept');
      return accepts && own ? send(state, own, { type: 'accept' }, context) : challenge(state, context);
    },
  });
}

export function proposalScene(game: GameView, proposer: string): Scene {
  return decisionScene(game, {
    question: `${proposer} would like to end the game now.`,
    brief: 'End the game?',
    answers: ['End it', 'Play on'],
    decide: (agrees, state, context) => (agrees ? agreeToEnd(state, context) : declineToEnd(state, context)),
  });
}
