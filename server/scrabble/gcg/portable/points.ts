/**
 * Points that have no line of their own in both programs: adjustments, miscounts, special tiles and odd endings. MAGPIE
 * refuses a play that is not scored by the board, so they become a bonus on one of the player's own plays.
 */
import { listed } from '../../../text/prose.ts';
import type { GameEvent } from '../../events.ts';
import type { Game } from '../../game.ts';
import { nameOf, signed } from '../../wording.ts';
import type { Closing } from './ending.ts';
import { isStandingPlay, type Draft, type Turn } from './turns.ts';

const SOURCES: Partial<Record<GameEvent['type'], string>> = {
  adjust: 'adjustments',
  buy: 'special tiles',
  special: 'special tiles',
};

function totalsOf({ game, turns }: Draft, closing: readonly Closing[]): number[] {
  const gains = [
    ...turns.map(({ event, withdrawn, score, bonus }) => ({
      player: event.player,
      points: withdrawn ? 0 : score + bonus,
    })),
    ...closing,
  ];
  return game.scores.map((_, seat) =>
    gains.reduce((sum, { player, points }) => (player === seat ? sum + points : sum), 0),
  );
}

/** What the points were for. */
function sourcesOf({ sheet }: Game, closing: readonly Closing[]): string {
  const sources = sheet.flatMap(({ event, player, points, play, withdrawn }) => {
    if (play) return withdrawn || points === play.computed.total ? [] : ['miscounts'];
    if (points === 0) return [];
    const written = closing.filter((line) => line.player === player);
    if (event.type === 'overtime') return written.some(({ type }) => type === 'time') ? [] : ['time penalties'];
    if (event.type === 'leftover') return written.some((line) => line.points === points) ? [] : ['the tiles left'];
    return SOURCES[event.type] ?? [];
  });
  return listed([...new Set(sources)]) || 'other points';
}

/** The play nearest to the correction, so that the running totals are right for as long as they can be. */
function carrierFor({ game, turns, corrected }: Draft, player: number): Turn | undefined {
  // Only MAGPIE needs it to be a play.
  const own = turns.filter(
    (turn) => turn.event.player === player && (isStandingPlay(turn) || (game.scores.length !== 2 && !turn.withdrawn)),
  );
  const at = corrected ? turns.indexOf(corrected) : -1;
  return at < 0 ? own.at(-1) : (own.findLast((turn) => turns.indexOf(turn) <= at) ?? own[0]);
}

function standings(game: Game, totals: readonly number[]): string {
  return totals.map((total, player) => `${nameOf(game, player)} ${total}`).join(', ');
}

/** Keeps every total if it can, or else the spread, and says which. */
export function settlePoints(draft: Draft, closing: readonly Closing[]): void {
  const { game, changes } = draft;
  const shortfalls = (): number[] =>
    totalsOf(draft, closing).map((total, player) => (game.scores[player] ?? 0) - total);
  const owed = shortfalls();
  // MAGPIE takes no bonus below zero, so what one of two players lost, the other gains.
  const lift = owed.length === 2 ? Math.max(0, ...owed.map((points) => 0 - points)) : 0;
  const bonuses = owed.flatMap((points, player) => {
    const turn = carrierFor(draft, player);
    if (!turn || points + lift === 0) return [];
    turn.bonus += points + lift;
    return [`${nameOf(game, player)} ${signed(points + lift)}`];
  });
  if (bonuses.length > 0) {
    changes.push(`A challenge bonus stands for ${sourcesOf(game, closing)}: ${bonuses.join(', ')}.`);
  }
  const left = shortfalls();
  if (left.every((points) => points === 0)) return;
  const spread =
    new Set(left).size === 1
      ? 'The spread is the same.'
      : 'The spread differs: a player has no play to carry the points.';
  changes.unshift(
    `The totals are ${standings(game, totalsOf(draft, closing))}, not ${standings(game, game.scores)}. ${spread}`,
  );
}
