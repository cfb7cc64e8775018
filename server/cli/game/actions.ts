/** What the scorekeeper's longer commands do. */
import type { GameEvent } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { withoutAnnotations } from '../../scrabble/journal.ts';
import { findPlayer } from '../../scrabble/players.ts';
import { maxExchange } from '../../scrabble/rules.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import { describeRow, nameOf, signed } from '../../scrabble/wording.ts';
import { usesFingers } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { wholeNumber } from '../../text/typed.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { parseTiles } from '../composer/typed-play.ts';
import { invitation, NEEDS_SITE } from '../sharing/invitation.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Outcome } from '../shell/program.ts';
import { amend, hasLaterTurns, turnNumber } from './correction.ts';
import { askAgain } from './ending.ts';
import { unended, type Journal } from './journal.ts';
import { keptSheet, turnPicker } from './pages.ts';
import { commit, fixingOf, moveTo, TURN, type GameReply, type GameState, type Keeping } from './state.ts';
import { MAX_POINTS } from './tally.ts';
import { baseGame, takeTurn, turnQuestion } from './turn.ts';

const MAX_REASON_LENGTH = 80;

/** The turn whose rack or note is all that differs between two versions of the game. */
function annotationBetween(a: Journal, b: Journal): { turn: number; what: 'rack' | 'note' } | undefined {
  const holding = a.holding === b.holding ? undefined : (b.holding ?? a.holding);
  if (holding) return { turn: holding.turn, what: 'rack' };
  const without = (events: Journal['events']): string => JSON.stringify(withoutAnnotations(events));
  if (without(a.events) !== without(b.events)) return undefined;
  for (const [at, { event, index }] of a.game.sheet.entries()) {
    const what = (['rack', 'note'] as const).find((key) => event[key] !== b.game.sheet[at]?.event[key]);
    if (what) return { turn: turnNumber(a.game, index), what };
  }
  return undefined;
}

/** What one version of the game has that the other has not. */
function difference(before: Journal, after: Journal): string {
  const annotation = annotationBetween(before, after);
  if (annotation) return `the ${annotation.what} for turn ${annotation.turn}`;
  const [shorter, longer] = [before.game, after.game];
  if (shorter.setup.players.join() !== longer.setup.players.join()) return 'the new names';
  if (longer.ended && !shorter.ended) return 'the ending';
  const same = (row: Game['sheet'][number], index: number): boolean =>
    JSON.stringify(row.event) === JSON.stringify(shorter.sheet[index]?.event);
  const row = longer.sheet.find((each, index) => !same(each, index));
  if (!row || longer.sheet.length <= shorter.sheet.length) return 'a correction';
  return `${nameOf(longer, row.player)}, ${describeRow(row, longer)} (${signed(row.points)})`;
}

export function undo(state: Keeping, _: string, context: Context): GameReply {
  const { stage, journal } = state;
  // In the middle of a question it is the last answer that is taken back, never the turn before it.
  if (stage.type === 'leftovers') return askAgain(state, stage);
  if (stage.type === 'rack' && stage.walk && journal.past.length > 0) {
    const outcome = commit(state, { type: 'undo' }, context);
    const { what, turn = 0 } = annotationBetween(outcome.state.journal, journal) ?? {};
    if (what === 'rack')
      return { ...outcome, ...moveTo(outcome.state, { ...stage, turn }, [info(`Undid the rack for turn ${turn}.`)]) };
  }
  if (stage.type !== 'turn') return moveTo(state, TURN);
  if (journal.events.length + journal.past.length === 0) return { state, say: [error('There is nothing to undo.')] };
  const outcome = commit(state, { type: 'undo' }, context);
  return { ...outcome, say: [info(`Undid ${difference(outcome.state.journal, journal)}.`)] };
}

export function redo(state: Keeping, _: string, context: Context): GameReply {
  if (state.journal.future.length === 0) return { state, say: [error('There is nothing to redo.')] };
  const outcome = commit(state, { type: 'redo' }, context);
  return { ...outcome, say: [info(`Redid ${difference(state.journal, outcome.state.journal)}.`)] };
}

export function pass(state: Keeping, _: string, context: Context): GameReply {
  const game = baseGame(state);
  return takeTurn(state, { type: 'pass', player: game.turn }, [info(`${nameOf(game, game.turn)} passes.`)], context);
}

export function exchange(state: Keeping, args: string, context: Context): GameReply {
  const game = baseGame(state);
  const { rules } = game.setup;
  const typed = parseTiles(args, alphabetOf(game.setup.design.tiles));
  const tiles = typeof typed === 'string' ? typed : undefined;
  const count = tiles?.length ?? wholeNumber(args) ?? NaN;
  if (!(count <= rules.rackSize))
    return refuse(state, `Give how many tiles, up to ${rules.rackSize}, or their letters.`);
  const allowed = game.counts ? maxExchange(rules, game.counts.bag) : rules.rackSize;
  const warnings =
    Math.max(1, count) > allowed ? [error(`Warning: the bag has too few tiles for that (${game.counts?.bag}).`)] : [];
  const event = { type: 'exchange', player: game.turn, count, ...(tiles ? { tiles } : {}) } as const;
  return takeTurn(state, event, [info(`${nameOf(game, game.turn)} exchanges.`), ...warnings], context);
}

/** `NAME POINTS [REASON]`. A name may hold a number itself, so each number is tried as the points, signed ones first. */
export function adjust(state: Keeping, args: string, context: Context): GameReply {
  if (args === '' && usesFingers(context.frame)) return moveTo(state, { type: 'adjusting' });
  const { game } = state.journal;
  const words = args.replace(/ ([+-]) (?=\d)/, ' $1').split(' ');
  const splits = [/^[+-]\d+$/, /^\d+$/].flatMap((form) => [...words.keys()].filter((at) => form.test(words[at] ?? '')));
  const at = splits.find((index) => findPlayer(game.setup.players, words.slice(0, index).join(' ')) !== undefined);
  const player = findPlayer(game.setup.players, words.slice(0, at ?? 0).join(' '));
  if (at === undefined || player === undefined)
    return refuse(state, `Give a name, points and why: /adjust ${nameOf(game, 0)} -5 miscount`);
  return adjustBy(state, player, Number(words[at]), words.slice(at + 1).join(' '), context);
}

export function adjustBy(state: Keeping, player: number, points: number, reason: string, context: Context): GameReply {
  const { game, events } = state.journal;
  if (points === 0 || Math.abs(points) > MAX_POINTS)
    return refuse(state, `An adjustment is 1 to ${MAX_POINTS} points, up or down.`);
  if (reason.length > MAX_REASON_LENGTH)
    return refuse(state, `Keep the reason within ${MAX_REASON_LENGTH} characters.`);
  const said = info(`${nameOf(game, player)} ${signed(points)}${reason && `: ${reason}`}`);
  // The ending stays last, where a challenge and a GCG file both look for it.
  const from = unended(state.journal).eventCount;
  const changed: GameEvent[] = [{ type: 'adjust', player, points, reason }, ...events.slice(from)];
  return commit(state, { type: 'change', from, events: changed }, context, [said]);
}

/** Goes to an earlier turn, and enters there whatever was typed with the command. */
function goBack(state: Keeping, index: number, missed: boolean, typed: string, context: Context): GameReply {
  const stage = { ...TURN, fixing: { index, missed } };
  const there = { ...state, stage };
  return (typed === '' ? undefined : turnQuestion(there, stage, context).line?.(typed)) ?? { state: there };
}

export function fix(state: Keeping, args: string, context: Context): GameReply {
  const { game } = state.journal;
  if (args === '')
    return {
      state,
      page: usesFingers(context.frame) ? turnPicker(game, context.frame) : keptSheet(game, context.frame, true),
    };
  const [number = '', ...rest] = args.split(' ');
  const row = game.sheet.filter(isTurn)[(wholeNumber(number) ?? 0) - 1];
  if (!row) return refuse(state, `${quoted(number)} is not a turn. /sheet numbers them.`);
  return goBack(state, row.index, false, rest.join(' '), context);
}

export function insert(state: Keeping, args: string, context: Context): GameReply {
  return goBack(state, fixingOf(state)?.index ?? 0, true, args, context);
}

export function remove(state: Keeping, _: string, context: Context): GameReply {
  const index = fixingOf(state)?.index ?? 0;
  const { game } = state.journal;
  if (game.scores.length > 1 && hasLaterTurns(game, index)) return moveTo(state, { type: 'removing', index });
  return amend(state, { type: 'remove', index, movesBack: false }, [], context);
}

export async function share(state: Keeping, args: string, context: Context): Promise<Outcome<GameState>> {
  const { id } = state.journal;
  if (context.origin === undefined) return { state, say: [error(NEEDS_SITE)] };
  if (args.toLowerCase() === 'off') {
    await context.services.call('share.close', { id });
    return { state, say: [info('The link no longer works.')] };
  }
  const { code } = await context.services.call('share.open', { id });
  const { lines, copy } = await invitation(code, context);
  const about = info('Anyone with the link can follow this game, and change nothing. /share off ends that.');
  return { state, page: { title: 'The live score, for everyone', lines: [...lines, about] }, toPage: [copy] };
}
