/** A game's rows in words, for the scorekeeper, play and replay alike. */
import { resultOf } from '../../scrabble/ending.ts';
import type { Game, SheetRow } from '../../scrabble/game.ts';
import { placementName } from '../../scrabble/placement.ts';
import type { FormedWord, PlayScore } from '../../scrabble/scoring.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { counted, listed } from '../../text/prose.ts';

export function signed(points: number): string {
  return points < 0 ? `${points}` : `+${points}`;
}

export function nameOf({ setup }: Pick<Game, 'setup'>, player: number): string {
  return setup.players[player] ?? '';
}

/** A play, pass or exchange, as against a challenge, a penalty or the like. */
export function isTurn({ event }: SheetRow): boolean {
  return event.type === 'play' || event.type === 'tally' || event.type === 'pass' || event.type === 'exchange';
}

/** Short enough to stand between a name and a score on a phone. */
export function describeRow({ event, play, points }: SheetRow, game: Pick<Game, 'setup'>): string {
  switch (event.type) {
    case 'play':
      return play ? placementName(play.board, event.placement) : 'played';
    case 'tally':
      return event.words.length > 0 ? event.words.join(' ').toUpperCase() : 'scored';
    case 'pass':
      return 'passed';
    case 'exchange':
      return event.count === 0 ? 'exchanged' : `exchanged ${event.tiles ?? event.count}`;
    case 'withdrawn':
      return 'challenged off';
    case 'stands':
      return event.losesTurn && event.challenger !== undefined
        ? `stands; ${nameOf(game, event.challenger)} loses a turn`
        : 'challenged, and stands';
    case 'adjust':
      return event.reason || 'adjusted';
    case 'overtime':
      return 'over time';
    case 'leftover':
      return points > 0 ? `out, for ${event.tiles}` : `left with ${event.tiles}`;
    case 'resign':
      return 'resigned';
    default:
      return 'special tile';
  }
}

/** `QUIZ 44 + ZA 11 + bingo 50 = 105`, or just `QUIZ 44`. */
export function describeScore({
  words,
  bingo,
  total,
}: Omit<PlayScore, 'words'> & { words: readonly Pick<FormedWord, 'word' | 'score'>[] }): string {
  const parts = [...words.map(({ word, score }) => `${word} ${score}`), ...(bingo ? [`bingo ${BINGO_POINTS}`] : [])];
  return parts.length === 1 ? parts.join('') : `${parts.join(' + ')} = ${total}`;
}

export function verdictOf(game: Game): string {
  const { winners, tieBroken } = resultOf(game);
  const names = winners.map((player) => nameOf(game, player));
  const top = game.scores[winners[0] ?? 0] ?? 0;
  if (game.scores.length === 1) return `${names.join('')} scored ${counted(top, 'point')}.`;
  if (winners.length > 1) return `A draw: ${listed(names, 'and')} have ${top} each.`;
  return tieBroken
    ? `${names.join('')} wins: level on ${top}, but ahead before the leftovers.`
    : `${names.join('')} wins with ${counted(top, 'point')}!`;
}
