import type { GameEvent } from '../../scrabble/events.ts';
import { advance, type Game } from '../../scrabble/game.ts';
import { describePlacementFault, place, spelledOut } from '../../scrabble/placement.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { describeRow, wordsOf } from '../../scrabble/wording.ts';
import { info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Context } from '../shell/environment.ts';
import { refuse } from '../shell/program.ts';
import { gameBefore, type Journal } from './journal.ts';
import { menuUnderScores } from './layout.ts';
import { commit, type GameQuestion, type GameReply, type Keeping, type StageOf } from './state.ts';

/** A change at the turn whose event has this `index`. An inserted turn goes before it. */
export type Amendment =
  | { readonly type: 'replace' | 'insert'; readonly index: number; readonly turn: GameEvent }
  | { readonly type: 'remove'; readonly index: number; readonly movesBack: boolean };

interface Correction {
  /** The game's events from the corrected one on. */
  readonly events: GameEvent[];
  /** How many later plays changed their score. */
  readonly rescored: number;
  /** What became of a challenge of the corrected play. */
  readonly challenge: 'dropped' | 'withdrawn' | 'stands' | undefined;
}

const AFTER_CHALLENGE = {
  dropped: ' Its challenge is dropped; /challenge looks up the new words.',
  withdrawn: ' It is still challenged off.',
  stands: '',
};

/** The number by which the score sheet names the turn at an event's index. */
export function turnNumber(game: Game, index: number): number {
  return game.sheet.filter((row) => isTurn(row) && row.index <= index).length;
}

export function hasLaterTurns(game: Game, index: number): boolean {
  return game.sheet.some((row) => isTurn(row) && row.index > index);
}

/** How many seats on the later turns move. A missed turn left each of them with the player before the right one. */
function shiftOf(amendment: Amendment): number {
  return amendment.type === 'insert' ? 1 : amendment.type === 'remove' && amendment.movesBack ? -1 : 0;
}

/** Turns and their challenges were given out in order. Adjustments and leftovers were given by name, so they stay. */
function reseated(event: GameEvent, shift: number, playerCount: number): GameEvent {
  const seat = (player: number): number => (player + shift + playerCount) % playerCount;
  switch (event.type) {
    case 'play':
    case 'tally':
    case 'pass':
    case 'exchange':
      return { ...event, player: seat(event.player) };
    case 'withdrawn':
    case 'stands': {
      const { player, challenger } = event;
      return { ...event, player: seat(player), ...(challenger === undefined ? {} : { challenger: seat(challenger) }) };
    }
    default:
      return event;
  }
}

/** Makes the amendment, and plays the rest of the game again on the board that results. */
function correct(journal: Journal, amendment: Amendment): Correction | { problem: string } {
  const { design, rules, players } = journal.config.setup;
  const { index } = amendment;
  const events: GameEvent[] = [];
  let game = gameBefore(journal, index);
  let rescored = 0;
  let challenge: Correction['challenge'];
  const isLatest = !hasLaterTurns(journal.game, index);
  const add = (event: GameEvent): void => {
    events.push(event);
    game = advance(game, event);
  };
  if (amendment.type !== 'remove') add(amendment.turn);

  const firstKept = amendment.type === 'insert' ? index : index + 1;
  for (const [offset, recorded] of journal.events.slice(firstKept).entries()) {
    const event = reseated(recorded, shiftOf(amendment), players.length);
    const row = journal.game.sheet.find((each) => each.index === firstKept + offset);
    if (event.type === 'withdrawn' || event.type === 'stands') {
      // A challenge goes with its play. Until the next turn, a ruling on mistyped words is simply made again.
      if (game.open?.row.player !== event.player || game.open.row.index < index) continue;
      const corrected = game.open.row.index === index && amendment.type === 'replace';
      const was = journal.game.sheet.find((each) => each.index === index);
      const dropped =
        corrected &&
        isLatest &&
        !journal.game.ended &&
        was &&
        wordsOf(was, game).join() !== wordsOf(game.open.row, game).join();
      if (corrected) challenge = dropped ? 'dropped' : event.type;
      if (!dropped) add(event);
    } else if (event.type === 'play' && row?.play) {
      // The same tiles on the same squares; failing that the same word, whose other letters were then this play's own.
      const sameTiles = place(game.board, event.placement, event.placement.tiles);
      const placement =
        'fault' in sameTiles
          ? place(game.board, event.placement, spelledOut(row.play.board, event.placement))
          : sameTiles;
      if ('fault' in placement) {
        const turn = `Turn ${turnNumber(journal.game, row.index)} (${describeRow(row, game)})`;
        return { problem: `${turn} would no longer fit. ${describePlacementFault(placement)}` };
      }
      const { total } = scorePlacement(design, game.board, placement, rules.rackSize);
      // A play that this does not touch keeps its recorded score, even a miscounted one.
      const touched = total !== row.play.computed.total;
      if (touched) rescored++;
      add({ ...event, placement, score: touched ? total : event.score });
    } else {
      add(event);
    }
  }
  return { events, rescored, challenge };
}

function describeAmendment(game: Game, amendment: Amendment): string {
  const turn = `Turn ${turnNumber(game, amendment.index)}`;
  if (amendment.type === 'remove')
    return `${turn} removed.${amendment.movesBack ? ' Later turns moved back one player.' : ''}`;
  if (amendment.type === 'replace') return `${turn} corrected.`;
  return `${turn} added.${game.scores.length > 1 ? ' Later turns moved on one player.' : ''}`;
}

export function amend(state: Keeping, amendment: Amendment, say: readonly Line[], context: Context): GameReply {
  const { game } = state.journal;
  const correction = correct(state.journal, amendment);
  if ('problem' in correction) return refuse(state, correction.problem);
  const { events, rescored, challenge } = correction;
  const later = rescored > 0 ? ` ${counted(rescored, 'later play')} scored again.` : '';
  const ruling = challenge ? AFTER_CHALLENGE[challenge] : '';
  const ending = game.ended ? ' If the leftover tiles change too, /end asks again.' : '';
  const note = info(`${describeAmendment(game, amendment)}${later}${ruling}${ending}`);
  return commit(state, { type: 'change', from: amendment.index, events }, context, [...say, note]);
}

/** A turn that was entered twice gave each later one to the wrong player. Only the table knows whether it was. */
export function removalQuestion(state: Keeping, { index }: StageOf<'removing'>, context: Context): GameQuestion {
  const { game } = state.journal;
  const remove = (movesBack: boolean) => (): GameReply =>
    amend(state, { type: 'remove', index, movesBack }, [], context);
  const title = `If turn ${turnNumber(game, index)} was entered twice, the turns after it went to the wrong players. What should happen to them?`;
  return menuUnderScores(game, title, [
    { label: 'Move them back one player', choose: remove(true) },
    { label: 'Leave them as they are', choose: remove(false) },
  ]);
}
