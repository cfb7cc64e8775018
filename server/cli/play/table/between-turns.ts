/** The moments of a game at which nobody here is making a play: the board stays in sight above a question. */
import type { GameView } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { spaces } from '../../../terminal/layout.ts';
import type { View } from '../../../terminal/screen.ts';
import { heading, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { tapering } from '../../board/panels.ts';
import { cleared } from '../../composer/arrangement.ts';
import type { Context } from '../../shell/environment.ts';
import { menuItem, NO, YES } from '../../shell/menu.ts';
import { refuse, type Option } from '../../shell/program.ts';
import type { PlayQuestion, PlayState, TableState } from '../state.ts';
import { boardBody, type TableLayout } from '../view/layout.ts';
import { slotsOf, type Slot } from '../view/rack.ts';
import { agreeToEnd, challenge, declineToEnd } from './consent.ts';
import { newsStatus } from './news.ts';
import { handOf, seatName, seatsThatMay, waitingText } from './seats.ts';
import { send } from './sync.ts';

function aboveBoard(
  state: TableState,
  game: GameView,
  { spoken, ...layout }: Partial<TableLayout> & Pick<TableLayout, 'status'> & { spoken: readonly Line[] },
  context: Context,
): Pick<View, 'body' | 'spoken'> {
  const hand = handOf(state);
  const slots = hand ? slotsOf(cleared(hand.arrangement), '') : [];
  return { body: boardBody(state, game, { slots, ...layout }, context), spoken };
}

/** Between two people at one screen. */
export function handOverQuestion(state: TableState, game: GameView, seat: number, context: Context): PlayQuestion {
  const name = seatName(state.table, seat);
  const ready = { state: { ...state, shown: seat } };
  return {
    prompt: `Ready, ${name}? Press Enter:`,
    keypad: 'none',
    commands: [
      {
        action: command('/ready', 'Show my tiles', 'Turn your tiles face up', { group: 'key', shortcut: 'enter' }),
        run: () => ready,
      },
    ],
    line: (text) => ({ ...ready, setLine: text }),
    point: ({ phase, target }) => (phase === 'tap' && target === 'hidden' ? ready : { state }),
    draw() {
      const call = strong(`Pass the screen to ${name}.`);
      const [, news = [], short = []] = newsStatus(game, [], []);
      const lead = (line: Line): Line => (line.length > 0 ? [...line, ...info(' ')] : []);
      const status = [
        [...lead(news), ...call],
        [...lead(short), ...strong(`· ${name} next`)],
        call,
        strong(`${name} next`),
      ];
      const faceDown: Slot = { tile: '', look: 'hidden', target: 'hidden' };
      const slots = Array.from({ length: game.rackCounts[seat] ?? 0 }, () => faceDown);
      const spoken = [info(`Pass to ${name}, whose rack will be read out next.`)];
      return aboveBoard(state, game, { slots, status, spoken }, context);
    },
  };
}

/** For a watcher, someone who has resigned, or friends at one screen while another seat has the turn. */
export function watchingQuestion(state: TableState, game: GameView, context: Context): PlayQuestion {
  const waiting = waitingText(state.table, game, context);
  const [absent] = seatsThatMay(state.table, 'reclaim');
  const isWatcher = game.mine.length === 0;
  return {
    prompt: absent ? 'Enter to take it back:' : isWatcher ? 'Watching:' : 'Waiting:',
    keypad: 'none',
    line: () =>
      absent
        ? send(state, absent, { type: 'reclaim' }, context)
        : refuse(state, isWatcher ? 'You are watching. /seat gets your seat back; /new starts a game.' : waiting),
    draw() {
      const role = absent ? 'The computer has your seat.' : isWatcher ? 'You are watching.' : '';
      const status = absent
        ? tapering(menu(role), menu(' /reclaim takes it back.'))
        : newsStatus(game, muted(waiting), [muted(waiting)]);
      return aboveBoard(state, game, { status, spoken: [info(`${role} ${waiting}`.trim())] }, context);
    },
  };
}

interface Decision {
  readonly question: string;
  /** The same in a few words, to go before the answers on a phone. */
  readonly brief: string;
  readonly yes: Option<PlayState>;
  readonly no: Option<PlayState>;
}

function decision(
  state: TableState,
  game: GameView,
  { question, brief, yes, no }: Decision,
  context: Context,
): PlayQuestion {
  const options = [
    { ...yes, also: YES },
    { ...no, also: NO },
  ];
  return {
    prompt: `1 ${yes.label}, 2 ${no.label}:`,
    keypad: 'none',
    question,
    options,
    ownsBar: true,
    line: () => refuse(state, `First choose: 1 ${yes.label}, or 2 ${no.label}.`),
    draw(lines) {
      const answers = options.flatMap((option, index) => [...spaces(2), ...menuItem(option, index)]);
      const status = [[...strong(question), ...answers], [...strong(brief), ...answers], strong(brief)];
      const detail = (): Line[] => [heading('Your answer is needed'), info(question)];
      return aboveBoard(state, game, { status, detail, spoken: [info(question), ...lines] }, context);
    },
  };
}

/** A play that does not count until everyone has had the chance to challenge it. */
export function heldQuestion(state: TableState, game: GameView, context: Context): PlayQuestion {
  const play = game.sheet.findLast(({ type }) => type === 'play');
  const [own] = seatsThatMay(state.table, 'accept');
  const held: Decision = {
    question: `${play?.text ?? ''}${game.held?.goesOut ? ' It ends the game.' : ''}`,
    brief: `${play?.label ?? ''}?`,
    yes: { label: 'Accept', choose: () => (own ? send(state, own, { type: 'accept' }, context) : { state }) },
    no: { label: 'Challenge', choose: () => challenge(state, context) },
  };
  return decision(state, game, held, context);
}

export function proposalQuestion(state: TableState, game: GameView, context: Context): PlayQuestion {
  const proposal: Decision = {
    question: `${seatName(state.table, game.endProposal?.by ?? 0)} would like to end the game now.`,
    brief: 'End the game?',
    yes: { label: 'End it', choose: () => agreeToEnd(state, context) },
    no: { label: 'Play on', choose: () => declineToEnd(state, context) },
  };
  return decision(state, game, proposal, context);
}
