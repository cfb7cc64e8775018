/** The scorekeeper's commands, in the order of their buttons. */
import { command, type Action } from '../../terminal/actions.ts';
import { usesFingers } from '../../terminal/screen.ts';
import { info } from '../../terminal/text.ts';
import { exportGame, PORTABLE_EXPORT } from '../board/exports.ts';
import { boardPage } from '../board/pages.ts';
import { needing } from '../shell/commands.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command } from '../shell/program.ts';
import { adjust, exchange, fix, insert, pass, redo, remove, share, undo } from './actions.ts';
import { bestCommand } from './best.ts';
import { browseTo } from './browse.ts';
import { challenge } from './challenge.ts';
import { hasFace, setClock } from './clock.ts';
import { beginEnding } from './ending.ts';
import { SHOW_FACE } from './layout.ts';
import { noteCommand } from './notes.ts';
import { keptSheet, keptUnseen } from './pages.ts';
import { rackCommand, racksCommand } from './rack-questions.ts';
import { NEEDS_RACKS, whyNoReview } from './reviewing.ts';
import { preparing } from './setup.ts';
import { fixingOf, moveTo, TURN, type GameState, type Keeping } from './state.ts';
import { takeTally } from './turn.ts';
import { WORD_COMMANDS } from './words.ts';

export const GAME_OVER = 'This game is over. /new starts another; /undo reopens it.';

const KEY = { group: 'key' } as const;
const OF_TURN = { section: 'turn' } as const;
const OF_FILES = { section: 'files' } as const;

/** What the scorekeeper is doing, as far as its commands care. */
type Moment = 'turn' | 'fixing' | 'over' | 'browse' | 'face' | 'question';

type Button = (state: Keeping, context: Context) => Partial<Action>;

function momentOf({ stage, journal }: Keeping): Moment {
  if (stage.type !== 'turn') return stage.type === 'browse' || stage.type === 'face' ? stage.type : 'question';
  return stage.fixing ? 'fixing' : journal.game.ended ? 'over' : 'turn';
}

/** A command is available at these moments. At any other, the visitor is told how to get to one. */
function during(...moments: Moment[]): (state: Keeping) => string | undefined {
  return (state) => {
    const moment = momentOf(state);
    if (moments.includes(moment)) return undefined;
    if (moment === 'browse' || moment === 'face') return 'Go /back to the game first, then try again.';
    return moment === 'over' ? GAME_OVER : 'Finish this or /cancel first, then try again.';
  };
}

/** Its button is on the bar at these moments, and otherwise in the bar's menu. */
function inReach(...moments: Moment[]): (state: Keeping) => Partial<Action> {
  return (state) => ({ group: moments.includes(momentOf(state)) ? 'key' : 'more' });
}

/** A keyboard's footer has room for it at this moment, but a phone's bar has not. */
function inFooter(moment: Moment): Button {
  return (state, { frame }) => (usesFingers(frame) ? {} : inReach(moment)(state));
}

/** A finger cannot type arguments, so its button enters the command alone, which then asks. */
function asksFingers(name: `/${string}`): Button {
  return (_, { frame }) => (usesFingers(frame) ? { does: 'submit', text: name } : {});
}

const AT_REST = during('turn', 'over', 'browse');

const ABOUT_A_TURN = during('turn', 'fixing', 'over', 'browse');

function needsTurn({ journal }: Keeping): string | undefined {
  return journal.game.turnsTaken > 0 ? undefined : 'Enter a turn first.';
}

function whileFixing(advice: string): (state: Keeping) => string | undefined {
  return (state) => (fixingOf(state)?.missed === false ? undefined : advice);
}

const COMMANDS: readonly Command<Keeping, GameState>[] = [
  {
    action: command('/cancel', 'Cancel', 'Go back', { ...KEY, shortcut: 'escape' }),
    aliases: ['/back'],
    unavailable: (state) =>
      during('fixing', 'question')(state) && 'There is nothing to cancel. /undo takes back the last entry.',
    run: (state) => moveTo(state, TURN),
  },
  {
    action: command('/undo', 'Undo', 'Take back the last entry', { ...KEY, ...OF_TURN }),
    button: ({ stage }) => (stage.type === 'turn' || stage.type === 'leftovers' ? {} : { group: 'hidden' }),
    unavailable: during('turn', 'over', 'question'),
    run: undo,
  },
  {
    action: command('/pass', 'Pass', 'The player passes', { ...KEY, ...OF_TURN }),
    // Without the board a pass is a 0 on the digits, and the bar is wanted for Word and Bingo.
    button: ({ journal }, { frame }) => (usesFingers(frame) && !journal.config.board ? { group: 'more' } : {}),
    unavailable: during('turn', 'fixing'),
    run: pass,
  },
  {
    action: command('/remove', 'Remove', 'Strike this turn out', { ...KEY, ...OF_TURN }),
    unavailable: whileFixing('Choose the turn with /fix first, then /remove it.'),
    run: remove,
  },
  {
    action: command('/insert', 'Insert', 'Add a missed turn before this one', { ...KEY, ...OF_TURN, args: '[TURN]' }),
    unavailable: whileFixing('Choose the turn after the missed one with /fix first, then /insert.'),
    run: insert,
  },
  {
    action: command('/end', 'End game', 'Enter the leftover tiles and see who won', KEY),
    button: ({ journal }) =>
      journal.game.ended ? { label: 'Correct the ending', help: 'Enter the leftover tiles again', group: 'more' } : {},
    unavailable: during('turn', 'over'),
    run: (state, _, context) => beginEnding(state, context),
  },
  {
    action: command('/challenge', 'Challenge', 'Look up the last play, and apply the rule', {
      ...OF_TURN,
      args: '[NAME]',
    }),
    button: inFooter('turn'),
    unavailable: during('turn', 'over'),
    run: challenge,
  },
  {
    action: SHOW_FACE,
    unavailable: (state) =>
      hasFace(state.journal) ? during('turn')(state) : 'No clock is running. /clock 25 sets one.',
    run: (state) => moveTo(state, { type: 'face' }),
  },
  {
    action: command('/clock', 'Set a clock', 'Pause or resume the clock, or set it', { args: 'MINUTES' }),
    button(state, context) {
      const { config, paused } = state.journal;
      if (config.clockMinutes === 0) return asksFingers('/clock')(state, context);
      const group = paused || momentOf(state) === 'face' || !usesFingers(context.frame) ? 'key' : 'more';
      return command('/clock', paused ? 'Resume' : 'Pause', 'Pause or resume the clock', { group, args: '[MINUTES]' });
    },
    unavailable: during('turn', 'face'),
    run: setClock,
  },
  {
    action: command('/new', 'New game', 'Start another; this one stays in /history'),
    button: inReach('over'),
    unavailable: AT_REST,
    run: async ({ journal }, _, context) => ({
      state: await preparing(journal.config, context),
      say: [info('The last game is in /history.')],
    }),
  },
  {
    action: command('/replay', 'Step through', 'Go through the game turn by turn'),
    button: inFooter('over'),
    unavailable: during('turn', 'over'),
    run: (state) => browseTo(state, 1),
  },
  {
    action: command('/review', 'Review', 'Compare each turn with the best, where the racks are known'),
    button: inReach('over'),
    unavailable: (state, context) => AT_REST(state) ?? whyNoReview(state, context),
    run: (state) => ({ state, go: { program: 'review', args: `game ${state.journal.id}` } }),
  },
  {
    action: command('/racks', 'Give racks', "Give a player's racks turn after turn, for a review", { args: '[NAME]' }),
    button: (state, context) => (whyNoReview(state, context) === NEEDS_RACKS ? inReach('over')(state) : {}),
    unavailable: (state) => AT_REST(state) ?? needsTurn(state),
    run: racksCommand,
  },
  {
    action: command('/sheet', 'Sheet', 'Show the whole score sheet'),
    button(state, { frame }) {
      const { board, clockMinutes } = state.journal.config;
      const isCrowded = usesFingers(frame) && (!board || clockMinutes > 0);
      return (isCrowded ? inReach('over') : inReach('turn', 'over', 'browse'))(state);
    },
    run: (state, _, { frame }) => ({ state, page: keptSheet(state.journal.game, frame, !AT_REST(state)) }),
  },
  {
    action: command('/exchange', 'Exchange', 'The player exchanges tiles', { ...OF_TURN, args: '[COUNT or LETTERS]' }),
    aliases: ['/swap'],
    button: inFooter('turn'),
    unavailable: during('turn', 'fixing'),
    run: (state, args, context) =>
      args === '' && usesFingers(context.frame)
        ? moveTo(state, { type: 'exchanging', fixing: fixingOf(state) })
        : exchange(state, args, context),
  },
  {
    action: command('/score', 'Points only', 'Score a turn without placing it', { ...OF_TURN, args: 'POINTS' }),
    button: (_, { frame }) => (usesFingers(frame) ? { group: 'hidden' } : {}),
    unavailable: during('turn', 'fixing'),
    run: (state, args, context) =>
      takeTally(state, args, context) ?? refuse(state, 'Give the points, as in /score 24.'),
  },
  {
    action: command('/rack', 'Rack', 'Give the rack for this turn or another', { ...OF_TURN, args: '[TURN] [TILES]' }),
    unavailable: (state) => ABOUT_A_TURN(state) ?? (state.journal.game.ended && needsTurn(state)),
    run: rackCommand,
  },
  {
    action: command('/note', 'Note', 'Write a note on the last turn or another', { ...OF_TURN, args: '[TURN] [TEXT]' }),
    verbatim: true,
    unavailable: (state) => ABOUT_A_TURN(state) ?? needsTurn(state),
    run: noteCommand,
  },
  {
    action: command('/best', 'Best plays', 'Show the best plays for the rack', { ...OF_TURN, args: '[RACK]' }),
    unavailable: (state) =>
      state.journal.config.board ? during('turn')(state) : '/best needs the board, which /settings turns on.',
    run: bestCommand,
  },
  { action: command('/redo', 'Redo', 'Put back what was undone', OF_TURN), unavailable: AT_REST, run: redo },
  {
    action: command('/fix', 'Correct a turn', 'Change, remove or insert an earlier turn', { args: '[NUMBER]' }),
    unavailable: AT_REST,
    run: fix,
  },
  {
    action: command('/adjust', 'Adjust a score', 'Add or take off points', { args: 'NAME POINTS REASON' }),
    button: asksFingers('/adjust'),
    unavailable: AT_REST,
    run: adjust,
  },
  {
    action: command('/tiles', 'Unseen tiles', 'Show the tiles not yet played'),
    run: (state, _, { frame }) => ({ state, page: keptUnseen(state.journal.game, frame) }),
  },
  {
    action: command('/board', 'Read the board', 'List the words on the board'),
    run: (state) => ({ state, page: boardPage(state.journal.game.board) }),
  },
  {
    action: command('/share', 'Share live', 'Let the others follow the score on their phones', {
      ...OF_FILES,
      args: '[off]',
    }),
    unavailable: AT_REST,
    run: share,
  },
  {
    action: command('/settings', 'Game settings', 'Change the names, the list or the rules'),
    unavailable: AT_REST,
    run: (state) => moveTo(state, { type: 'settings' }),
  },
  ...[
    command('/export', 'Export GCG', 'Save the game as a file', { ...OF_FILES, args: '[gcg or csv]' }),
    PORTABLE_EXPORT,
    command('/export csv', 'Export CSV', 'Save the score sheet for a spreadsheet', OF_FILES),
  ].map((action): Command<Keeping, GameState> => ({
    action,
    verbatim: true,
    run(state, args, context) {
      const { config, events, headers } = state.journal;
      return { state, ...exportGame({ setup: config.setup, events, headers }, args, context) };
    },
  })),
];

export const GAME_COMMANDS: readonly Command<GameState>[] = [
  ...needing<GameState, Keeping, GameState>(
    (state, name) =>
      'journal' in state ? state : `Type the names first: ${name} needs a game. Earlier ones are in /history.`,
    COMMANDS,
  ),
  {
    action: command('/import', 'Import', 'Open a GCG game record', { ...OF_FILES, args: '[PATH]' }),
    verbatim: true,
    button: (state, { frame }) => ('journal' in state || usesFingers(frame) ? {} : KEY),
    run: (state, path) => ({ state, upload: { path } }),
  },
  ...WORD_COMMANDS,
];
