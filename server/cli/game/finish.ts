/** The questions that end a game: who went out, and what everyone else has left. */
import { overtimeEvents } from '../../scrabble/clock.ts';
import { endDue, endingEvents, finisherOf, tilesOffBoard } from '../../scrabble/ending.ts';
import type { Game } from '../../scrabble/game.ts';
import { beforeEnding } from '../../scrabble/journal.ts';
import { sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { choice, type Action } from '../../terminal/actions.ts';
import { error, type Line } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { chosenIndex, refuseChoice } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import { findPlayer } from './players.ts';
import { commit, commitThen, moveTo, refuse, type Keeping, type Result, type StageOf } from './state.ts';

type Leftovers = StageOf<'leftovers'>;

export function finisherChoices({ setup }: Game): Action[] {
  return [...setup.players, 'Nobody: the game was stopped'].map((label, index) => choice(index + 1, label));
}

/** The last rack to be asked for is whatever is not on the board or another rack, if the bag is known to be empty. */
export function deducedRack(game: Game, { finisher, racks }: Leftovers): string | undefined {
  const later = game.setup.players.filter((_, player) => player > racks.length && player !== finisher);
  if (later.length > 0 || !game.counts) return undefined;
  const { rest } = takeTiles(tilesOffBoard(game), racks.join(''));
  return game.counts.bag === 0 && rest.length <= game.setup.rules.rackSize ? sortTiles(rest) : undefined;
}

/** Asks for the next rack or, with all of them known, ends the game. */
function proceed(state: Keeping, stage: Leftovers, say: readonly Line[], context: Context): Result {
  const { journal } = state;
  const { game } = journal;
  const { finisher } = stage;
  const racks = stage.racks.length === finisher ? [...stage.racks, ''] : stage.racks;
  if (racks.length < game.setup.players.length) return moveTo(state, { ...stage, racks }, say);
  const reason = finisher !== undefined ? 'out' : endDue(game) === 'stalemate' ? 'stalemate' : 'agreed';
  const events = [...overtimeEvents(journal.clock, context.nowMs()), ...endingEvents(game, reason, racks, finisher)];
  return commit(state, { type: 'change', from: journal.events.length, events }, context, () => say);
}

/** The clock stops while the tiles are counted. */
function stoppingClock(state: Keeping, context: Context, next: (stopped: Keeping) => Result): Result {
  if (state.journal.clock.running === null) return next(state);
  return commitThen(state, { type: 'pause' }, context, next);
}

export function beginFinish(state: Keeping, context: Context): Result {
  const { game } = state.journal;
  if (!endDue(game)) return stoppingClock(state, context, (stopped) => moveTo(stopped, { type: 'finisher' }));
  return proceed(state, { type: 'leftovers', finisher: finisherOf(game), racks: [] }, [], context);
}

/** Takes the ending off a finished game, and asks its questions again. */
export function finishAgain(state: Keeping, context: Context): Result {
  const from = beforeEnding(state.journal.events).length;
  return commitThen(state, { type: 'change', from, events: [] }, context, (reopened) =>
    stoppingClock(reopened, context, (stopped) => moveTo(stopped, { type: 'finisher' })),
  );
}

/** Goes back by one question. The first is who went out, even if that was worked out: the count may be wrong. */
export function askAgain(state: Keeping, stage: Leftovers): Result {
  const last = stage.racks.findLastIndex((_, player) => player !== stage.finisher);
  if (last >= 0) return moveTo(state, { ...stage, racks: stage.racks.slice(0, last) });
  return moveTo(state, { type: 'finisher' });
}

export function answerFinisher(state: Keeping, text: string, context: Context): Result {
  const { game } = state.journal;
  const choices = finisherChoices(game);
  const nobody = game.setup.players.length;
  const chosen = /^(nobody|no one|none)$/i.test(text) ? nobody : chosenIndex(text, choices);
  const index = chosen >= 0 ? chosen : findPlayer(game.setup.players, text);
  if (index === undefined) return { state, say: [refuseChoice(text, choices.length)] };
  return proceed(state, { type: 'leftovers', finisher: index === nobody ? undefined : index, racks: [] }, [], context);
}

/** Tiles as people type them: any case, spaced or not, and `?`, `*` or `_` for a blank. */
export function readRack(text: string): string | { problem: string } {
  const typed = text.normalize('NFKC').replaceAll(/[\s,]/g, '').replaceAll(/[*_]/g, '?');
  const [bad] = /[^a-z?]/iu.exec(typed) ?? [];
  return bad ? { problem: `${quoted(bad)} is not a tile. Type the letters, with ? for a blank.` } : typed.toUpperCase();
}

export function answerLeftovers(state: Keeping, stage: Leftovers, text: string, context: Context): Result {
  const { game } = state.journal;
  const typed = readRack(text === '-' || text === '0' ? '' : text);
  if (typeof typed !== 'string') return refuse(state, typed.problem);
  const { rackSize } = game.setup.rules;
  if (typed.length > 2 * rackSize) return refuse(state, `That is ${typed.length} tiles; a rack holds ${rackSize}.`);
  const rack = text === '' ? deducedRack(game, stage) : typed;
  if (rack === undefined) return refuse(state, 'Type the letters left on the rack, or - for none.');
  const { missing } = takeTiles(takeTiles(tilesOffBoard(game), stage.racks.join('')).rest, rack);
  const warnings = [
    ...(rack.length > rackSize ? [`that is ${rack.length} tiles; a rack holds ${rackSize}.`] : []),
    ...(missing === '' ? [] : [`every ${[...new Set(missing)].join(' and ')} was accounted for already.`]),
  ];
  const say = warnings.map((warning) => error(`Warning: ${warning}`));
  return proceed(state, { ...stage, racks: [...stage.racks, rack] }, say, context);
}
