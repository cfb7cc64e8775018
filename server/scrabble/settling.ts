/** From a play to the next turn: challenges, special tiles and the end of the game. */
import { endDue, endingEvents, finisherOf } from './ending.ts';
import type { EndReason, GameEvent } from './events.ts';
import { fireSpecials } from './firing.ts';
import { advance, type Game } from './game.ts';
import { awaitedPlayers, type Refereeing } from './moves.ts';
import { costOfWrongChallenge } from './rules.ts';
import type { PlayScore } from './scoring.ts';

/**
 * The box rules let exchanges go on for ever. Ten scoreless rounds of six players is far past any real game, and
 * ending there bounds a game's length.
 */
export const MAX_SCORELESS_TURNS = 60;

export function badWords({ words }: PlayScore, { isWord }: Pick<Refereeing, 'isWord'>): string[] {
  return [...new Set(words.map(({ word }) => word))].filter((word) => !isWord(word));
}

function opponentsOf({ resigned }: Game, player: number): number[] {
  return [...resigned.keys()].filter((other) => other !== player && !resigned[other]);
}

/**
 * Who must accept a play before the game goes on, given the game as the play would leave it. Nothing if the next
 * person's turn gives everyone time enough to challenge.
 *
 * The answer rests on public facts alone. Holding only the plays that cover a special tile, or only the bad ones,
 * would tell the table which those are.
 */
export function playersToAsk(after: Game, author: number, { computers }: Refereeing): number[] | undefined {
  if (after.setup.rules.challenge === 'void' || computers[author]) return undefined;
  const opponents = opponentsOf(after, author);
  const { inHand, laid } = after.specials;
  const mustWait =
    finisherOf(after) !== undefined ||
    inHand.length + laid.length > 0 ||
    after.turn === author ||
    opponents.some((player) => computers[player]);
  return mustWait ? opponents.filter((player) => !computers[player]) : undefined;
}

function isBad({ open }: Game, refereeing: Refereeing): boolean {
  return open?.row.play !== undefined && badWords(open.row.play.computed, refereeing).length > 0;
}

/** The outcome of a challenge to the open play. */
export function verdict(game: Game, challenger: number, refereeing: Refereeing): GameEvent {
  if (!game.open) throw new Error('There is no play to challenge');
  const { player } = game.open.row;
  if (isBad(game, refereeing)) return { type: 'withdrawn', player, challenger };
  return { type: 'stands', player, challenger, ...costOfWrongChallenge(game.setup.rules.challenge) };
}

/** The computer speaks last: if it spoke first, its silence would tell the people that a play is good. */
function settle(game: Game, refereeing: Refereeing): GameEvent[] {
  if (!game.held || awaitedPlayers(game, refereeing.computers).length > 0) return [];
  const computer = opponentsOf(game, game.held.row.player).find((player) => refereeing.computers[player]);
  if (computer !== undefined && isBad(game, refereeing)) return [verdict(game, computer, refereeing)];
  return [...fireSpecials(game, refereeing.random), { type: 'settle' }];
}

export function finish(game: Game, reason: EndReason, { overtime = [] }: Refereeing): GameEvent[] {
  const finisher = reason === 'out' ? finisherOf(game) : undefined;
  return [...overtime, ...endingEvents(game, reason, game.racks ?? [], finisher)];
}

/** The events that are due without waiting for anyone. Ask again whenever a seat passes to the computer. */
export function consequences(game: Game, refereeing: Refereeing): GameEvent[] {
  if (endDue(game) === 'resigned') return finish(game, 'resigned', refereeing);
  const settling = settle(game, refereeing);
  const settled = settling.reduce(advance, game);
  if (settled.held || settled.ended) return settling;
  const reason = endDue(settled) ?? (settled.scoreless >= MAX_SCORELESS_TURNS ? 'stalemate' : undefined);
  return reason ? [...settling, ...finish(settled, reason, refereeing)] : settling;
}
