import { timesLeft } from '../../scrabble/clock.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { beforeEnding } from '../../scrabble/journal.ts';
import { maxExchange } from '../../scrabble/rules.ts';
import { describeRow, nameOf, signed } from '../../scrabble/wording.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { exportGame } from '../board/exports.ts';
import { boardPage } from '../board/pages.ts';
import type { Context } from '../shell/environment.ts';
import { challenge } from './challenge.ts';
import { askAgain, beginFinish, finishAgain } from './finish.ts';
import { fix, insert, remove } from './fixing.ts';
import type { Journal } from './journal.ts';
import { bestPlays, share } from './outreach.ts';
import { keptSheet, keptUnseen } from './pages.ts';
import { findPlayer } from './players.ts';
import { MAX_POINTS, readTally } from './tally.ts';
import { commit, moveTo, refuse, TURN, type Keeping, type Result } from './state.ts';
import { baseGame, takeScoredTurn, takeTurn } from './turns.ts';

type Command = (state: Keeping, args: string, context: Context) => Result | Promise<Result>;

const MAX_REASON_LENGTH = 80;
/** A day, for games played by post. */
const MAX_CLOCK_MINUTES = 1440;

/** What one version of the game has that the other has not. */
function difference(shorter: Game, longer: Game): string {
  if (longer.ended && !shorter.ended) return 'the ending';
  const same = (row: Game['sheet'][number], index: number): boolean =>
    JSON.stringify(row.event) === JSON.stringify(shorter.sheet[index]?.event);
  const row = longer.sheet.find((each, index) => !same(each, index));
  if (!row || longer.sheet.length <= shorter.sheet.length) return 'a correction';
  return `${nameOf(longer, row.player)}, ${describeRow(row, longer)} (${signed(row.points)})`;
}

function undo(state: Keeping, _: string, context: Context): Result {
  const { stage } = state;
  // In the middle of a question it is the last answer that is taken back, never the turn before it.
  if (stage.type === 'leftovers') return askAgain(state, stage);
  if (['finisher', 'challenger', 'ruling', 'removing'].includes(stage.type)) return moveTo(state, TURN);
  const { events, past, game } = state.journal;
  if (events.length === 0 && past.length === 0) return { state, say: [error('There is nothing to undo.')] };
  return commit(state, { type: 'undo' }, context, (after) => [info(`Undid ${difference(after.game, game)}.`)]);
}

function redo(state: Keeping, _: string, context: Context): Result {
  const { future, game } = state.journal;
  if (future.length === 0) return { state, say: [error('There is nothing to redo.')] };
  return commit(state, { type: 'redo' }, context, (after) => [info(`Redid ${difference(game, after.game)}.`)]);
}

function pass(state: Keeping, _: string, context: Context): Result {
  const game = baseGame(state);
  return takeTurn(state, { type: 'pass', player: game.turn }, [info(`${nameOf(game, game.turn)} passes.`)], context);
}

function exchange(state: Keeping, args: string, context: Context): Result {
  const game = baseGame(state);
  const { rules } = game.setup;
  const text = args.replaceAll(/\s/g, '').replaceAll('*', '?');
  const tiles = /^[a-z?]+$/i.test(text) ? text.toUpperCase() : undefined;
  const count = tiles?.length ?? (/^\d*$/.test(text) ? Number(text) : NaN);
  if (!(count <= rules.rackSize))
    return refuse(state, `Give how many tiles, up to ${rules.rackSize}, or their letters.`);
  const allowed = game.counts ? maxExchange(rules, game.counts.bag) : rules.rackSize;
  const warnings =
    Math.max(1, count) > allowed ? [error(`Warning: the bag has too few tiles for that (${game.counts?.bag}).`)] : [];
  const event = { type: 'exchange', player: game.turn, count, ...(tiles ? { tiles } : {}) } as const;
  return takeTurn(state, event, [info(`${nameOf(game, game.turn)} exchanges.`), ...warnings], context);
}

function score(state: Keeping, args: string, context: Context): Result {
  const reading = readTally(baseGame(state), state.journal.config, args);
  if (reading.type === 'turn') return takeScoredTurn(state, reading, context);
  return refuse(state, reading.type === 'refused' ? reading.problem : 'Give the points, as in /score 24.');
}

/** `NAME POINTS [REASON]`. A name may hold a number itself, so each number is tried as the points, signed ones first. */
function adjust(state: Keeping, args: string, context: Context): Result {
  const { game, events } = state.journal;
  const words = args
    .replaceAll(/[−–]/g, '-')
    .replace(/ ([+-]) +(?=\d)/, ' $1')
    .split(/\s+/);
  const splits = [/^[+-]\d+$/, /^\d+$/].flatMap((form) => [...words.keys()].filter((at) => form.test(words[at] ?? '')));
  const at = splits.find((index) => findPlayer(game.setup.players, words.slice(0, index).join(' ')) !== undefined);
  const player = findPlayer(game.setup.players, words.slice(0, at ?? 0).join(' '));
  if (at === undefined || player === undefined)
    return refuse(state, `Give a name, points and why: /adjust ${nameOf(game, 0)} -5 miscount`);
  const points = Number(words[at]);
  if (points === 0 || Math.abs(points) > MAX_POINTS)
    return refuse(state, `An adjustment is 1 to ${MAX_POINTS} points, up or down.`);
  const reason = words.slice(at + 1).join(' ');
  if (reason.length > MAX_REASON_LENGTH)
    return refuse(state, `Keep the reason within ${MAX_REASON_LENGTH} characters.`);
  const said = info(`${nameOf(game, player)} ${signed(points)}${reason && `: ${reason}`}`);
  // The ending stays last, where a challenge and a GCG file both look for it.
  const from = game.ended ? beforeEnding(events).length : events.length;
  const changed: GameEvent[] = [{ type: 'adjust', player, points, reason }, ...events.slice(from)];
  return commit(state, { type: 'change', from, events: changed }, context, () => [said]);
}

function clockCommand(state: Keeping, args: string, context: Context): Result {
  const { config, paused } = state.journal;
  const times = (journal: Journal): Line =>
    info(
      timesLeft(journal.clock, context.nowMs())
        .map((time, player) => `${config.setup.players[player]} ${time}`)
        .join(', '),
    );
  if (args === '' && config.clockMinutes > 0) {
    const spoken = (journal: Journal): Line[] => (context.frame.display.reader ? [times(journal)] : []);
    return commit(state, { type: paused ? 'resume' : 'pause' }, context, (after) => [
      info(paused ? 'The clock is running.' : 'The clock is paused.'),
      ...spoken(after),
    ]);
  }
  const clockMinutes = args.toLowerCase() === 'off' ? 0 : /^\d+$/.test(args) ? Number(args) : NaN;
  if (!(clockMinutes <= MAX_CLOCK_MINUTES))
    return refuse(state, "Give each player's minutes, as in /clock 25, or /clock off.");
  const said = info(clockMinutes === 0 ? 'The clock is off.' : `Each player has ${clockMinutes} minutes.`);
  return commit(state, { type: 'config', config: { ...config, clockMinutes } }, context, () => [said]);
}

export function browse(state: Keeping, step: number): Result {
  const last = state.journal.game.sheet.length;
  const from = state.stage.type === 'browse' ? state.stage.rows : last;
  return moveTo(state, { type: 'browse', rows: Math.max(0, Math.min(last, from + step)) });
}

function cancel(state: Keeping): Result {
  const { stage } = state;
  const keepsFixing = stage.type === 'offers' || (stage.type === 'turn' && stage.cursor);
  return moveTo(state, keepsFixing ? { type: 'turn', fixing: stage.fixing } : TURN);
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  '/undo': undo,
  '/redo': redo,
  '/pass': pass,
  '/exchange': exchange,
  '/challenge': challenge,
  '/score': score,
  '/adjust': adjust,
  '/fix': fix,
  '/clock': clockCommand,
  '/best': bestPlays,
  '/share': share,
  '/review': (state) => ({ state, go: { program: 'review', args: `game ${state.journal.id}` } }),
  '/cancel': cancel,
  '/back': cancel,
  '/insert': insert,
  '/remove': remove,
  '/end': (state, _, context) => (state.journal.game.ended ? finishAgain : beginFinish)(state, context),
  '/settings': (state) => moveTo(state, { type: 'settings' }),
  '/sheet': (state, _, { frame }) => ({ state, page: keptSheet(state.journal.game, frame, true) }),
  '/tiles': (state, _, { frame }) => ({ state, page: keptUnseen(state.journal.game, frame) }),
  '/board': (state) => ({ state, page: boardPage(state.journal.game.board) }),
  '/replay': (state) => moveTo(state, { type: 'browse', rows: Math.min(1, state.journal.game.sheet.length) }),
  '/next': (state) => browse(state, 1),
  '/previous': (state) => browse(state, -1),
  '/first': (state) => browse(state, -Infinity),
  '/last': (state) => browse(state, Infinity),
  '/new': ({ journal: { config } }) => ({
    state: { config: { ...config, setup: { ...config.setup, first: 0 } } },
    say: [info('The last game is in /history.')],
  }),
  '/export': (state, args, context) => {
    const { config, events, headers } = state.journal;
    return { state, ...exportGame({ setup: config.setup, events, headers }, args, context) };
  },
};
