/** A game as other programs count it: the players move in strict rotation, and a turn is a play, an exchange or a pass. */
import { counted } from '../../../text/prose.ts';
import { finisherOf } from '../../ending.ts';
import { advance, startGame, type Game } from '../../game.ts';
import { isBoardTurn, type BoardTurn } from '../../whole-rack.ts';
import { nameOf } from '../../wording.ts';
import type { GameRecord } from '../record.ts';

export interface Turn {
  readonly event: BoardTurn;
  readonly before: Game;
  /** As much of it as is known. */
  rack: string;
  /** By the board, whatever was recorded. */
  readonly score: number;
  withdrawn: boolean;
  /** Written as a challenge bonus, the one line with free points that both programs count. */
  bonus: number;
  readonly notes: string[];
}

/** The portable form in the making. Each step alters it, and says how in `changes`. */
export interface Draft {
  readonly game: Game;
  turns: Turn[];
  /** The turn after which a score was last corrected. */
  readonly corrected: Turn | undefined;
  readonly changes: string[];
}

/** Both programs end any game here, whatever its rules. */
export const SCORELESS_LIMIT = 6;

export function passBy(player: number, before: Game, rack = before.racks?.[player] ?? ''): Turn {
  return { event: { type: 'pass', player }, before, rack, score: 0, withdrawn: false, bonus: 0, notes: [] };
}

export function isStandingPlay({ event, withdrawn }: Turn): boolean {
  return event.type === 'play' && !withdrawn;
}

export function nextPlayer(turns: readonly Turn[], { setup }: Game): number {
  const last = turns.at(-1);
  return last ? (last.event.player + 1) % setup.players.length : setup.first;
}

/** How many scoreless turns the list ends with. */
export function scorelessRun(turns: readonly Turn[]): number {
  return turns.length - 1 - turns.findLastIndex(isStandingPlay);
}

/** MAGPIE takes the tiles of a withdrawn play to stay on the rack until an exchange, so that exchange must be kept. */
function returnsShownTiles(turns: readonly Turn[], at: number, from: number): boolean {
  const { type, player } = turns[at]?.event ?? {};
  const own = turns.slice(0, from).filter(({ event }) => event.player === player);
  return (
    type === 'exchange' &&
    own.findLast(({ event, withdrawn }) => withdrawn || event.type === 'exchange')?.withdrawn === true
  );
}

/**
 * Takes a round out of the closing scoreless turns. A whole one keeps the rotation, and an early one leaves the turns
 * whose racks agree with what follows. Its notes go to a turn nearby.
 */
export function dropRound(turns: Turn[], seats: number): void {
  const first = turns.length - scorelessRun(turns);
  const starts = [...turns.keys()].filter((start) => start >= first && start + 2 * seats <= turns.length);
  const isSpare = (start: number): boolean =>
    turns.slice(start, start + seats).every((_, step) => !returnsShownTiles(turns, start + step, start));
  const at = starts.find(isSpare) ?? first;
  const notes = turns.splice(at, seats).flatMap((turn) => turn.notes);
  (turns[at] ?? turns.at(-1))?.notes.unshift(...notes);
}

export function draftOf({ setup, events }: GameRecord): Draft {
  const turns: Turn[] = [];
  let added = 0;
  let corrected: Turn | undefined;
  let game = startGame(setup);

  for (const event of events) {
    const before = game;
    game = advance(game, event);
    const row = game.sheet[before.sheet.length];
    if (!row) continue;
    const play = turns.findLast((turn) => turn.event === before.open?.row.event);
    const isAfterEnd = event.type !== 'play' && finisherOf(before) !== undefined;
    if (isBoardTurn(event) && !isAfterEnd) {
      for (; turns.length > 0 && nextPlayer(turns, game) !== event.player; added++) {
        turns.push(passBy(nextPlayer(turns, game), before));
      }
      const score = row.play?.computed.total ?? 0;
      turns.push({ ...passBy(event.player, before, row.rack), event, score });
      if (score !== row.points) corrected = turns.at(-1);
    } else if (event.type === 'withdrawn' && play) play.withdrawn = true;
    else if (event.type === 'stands' && play) play.bonus = Math.max(0, event.bonus);
    else if (event.type === 'adjust') corrected = turns.at(-1);
    const said = event.type === 'resign' ? `${nameOf(game, row.player)} resigned.` : '';
    turns.at(-1)?.notes.push(row.event.note ?? '', said);
  }
  const passes =
    added === 1
      ? 'A lost or skipped turn is written as a pass.'
      : `${added} lost or skipped turns are written as passes.`;
  return { game, turns, corrected, changes: added > 0 ? [passes] : [] };
}

/** The box rules let a game go on after six scoreless turns. */
export function shortenScorelessRuns(draft: Draft, endsInStalemate: boolean): void {
  const seats = draft.game.setup.players.length;
  const closing = draft.turns.splice(draft.turns.length - (endsInStalemate ? SCORELESS_LIMIT : 0));
  const kept: Turn[] = [];
  for (const turn of draft.turns) {
    kept.push(turn);
    if (scorelessRun(kept) === SCORELESS_LIMIT) dropRound(kept, seats);
  }
  const dropped = draft.turns.length - kept.length;
  if (dropped > 0)
    draft.changes.push(`Six scoreless turns running would end the game, so it leaves out ${counted(dropped, 'turn')}.`);
  draft.turns = [...kept, ...closing];
}
