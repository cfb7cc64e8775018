/** A game in words: its rows, its scores and its verdict, the same wherever the game is shown. */
import { counted, listed } from '../text/prose.ts';
import { alphabetOf } from '../words/alphabet.ts';
import type { HouseRules } from '../words/house.ts';
import { squareName } from './board.ts';
import { finisherOf, resultOf } from './ending.ts';
import { unmarked } from './entry.ts';
import type { EventOf } from './events.ts';
import type { Game } from './game.ts';
import { placementName } from './placement.ts';
import { isTurn, type SheetRow } from './score-sheet.ts';
import type { FormedWord, PlayScore } from './scoring.ts';
import { SPECIALS } from './specials.ts';
import { BINGO_POINTS } from './tiles.ts';

export interface Named {
  readonly setup: { readonly players: readonly string[] };
}

/** A row as anyone may see it. It says nothing of a dealt game's racks, draws, or special tiles not yet fired. */
export interface WrittenRow extends Pick<SheetRow, 'player' | 'points' | 'total' | 'withdrawn' | 'help'> {
  readonly type: SheetRow['event']['type'];
  /** For a narrow column: `8H QUiZ`, `exchanged 3`, `Boom`, `left with QV`. */
  readonly label: string;
  /** The same as a sentence, with names and reasons. */
  readonly text: string;
}

/** What someone alone with the computer is called. Sentences about a row are in the past tense to suit it. */
const YOU = 'You';

export function signed(points: number): string {
  return points < 0 ? `${points}` : `+${points}`;
}

export function nameOf({ setup }: Named, player: number): string {
  return setup.players[player] ?? '';
}

/** `212–198`, or `15 v -1`, where a dash would be read as a minus. */
export function scoreLine(scores: readonly number[]): string {
  return scores.join(scores.some((score) => score < 0) ? ' v ' : '–');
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

/** Why these words may not be played: a sentence for those that the list lacks, and one for those that are banned. */
export function describeBadWords(
  words: readonly string[],
  house: HouseRules | undefined,
  listName = 'the word list',
): string {
  const banned = words.filter((word) => house?.banned?.includes(word));
  const lacking = words.filter((word) => !banned.includes(word));
  const sentence = (some: readonly string[], why: string): string[] =>
    some.length > 0 ? [`${listed(some)} ${some.length === 1 ? 'is' : 'are'} ${why}.`] : [];
  return [...sentence(lacking, `not in ${listName}`), ...sentence(banned, 'banned at this table')].join(' ');
}

/** Leftovers that are all blanks are worth nothing to either side, so the points alone do not tell. */
function isGoingOut({ event, player, points }: SheetRow, game: Game): boolean {
  return event.type === 'leftover' && (points > 0 || (points === 0 && player === finisherOf(game)));
}

/** Every word that a row's turn made, in capitals. */
export function wordsOf({ event, play }: SheetRow, { setup }: Game): string[] {
  if (event.type === 'tally') return event.words.map((typed) => unmarked(typed, alphabetOf(setup.design.tiles)));
  return play?.computed.words.map(({ word }) => word) ?? [];
}

function houseMark(row: SheetRow, game: Game): string {
  const allowed = game.setup.rules.house?.allowed;
  return allowed && wordsOf(row, game).some((word) => allowed.includes(word)) ? ' (house)' : '';
}

/** Short enough to stand between a name and a score on a phone. */
export function describeRow(row: SheetRow, game: Game): string {
  const { event, play } = row;
  switch (event.type) {
    case 'play':
      return play ? placementName(play.board, event.placement) + houseMark(row, game) : 'played';
    case 'tally':
      return event.words.length > 0 ? event.words.join(' ').toUpperCase() + houseMark(row, game) : 'scored';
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
      return isGoingOut(row, game) ? `out, for ${event.tiles || 'the rest'}` : `left with ${event.tiles || 'tiles'}`;
    case 'resign':
      return 'resigned';
    case 'buy':
      return 'bought a special';
    case 'special':
      return SPECIALS[event.kind].name;
  }
}

/** The turn that a challenge or a special tile is about, and what has followed it up to that row. */
function sinceTurn({ sheet }: Game, { index }: SheetRow): SheetRow[] {
  const earlier = sheet.filter((row) => row.index < index);
  return earlier.slice(earlier.findLastIndex(isTurn));
}

/** One verdict covers all the words of a play, as in a tournament. */
function tellChallenge(event: EventOf<'withdrawn' | 'stands'>, [turn]: readonly SheetRow[], game: Game): string {
  const words = [...new Set(turn?.play?.computed.words.map(({ word }) => word))];
  const challenger = event.challenger === undefined ? 'Someone' : nameOf(game, event.challenger);
  const opening = `${challenger} challenged ${listed(words) || 'the play'}`;
  if (event.type === 'withdrawn') {
    return `${opening}: ${words.length === 1 ? 'not a word' : 'not all are words'}. The play came off.`;
  }
  const bonus = event.bonus > 0 ? ` ${nameOf(game, event.player)} gained ${event.bonus}.` : '';
  const lostTurn = event.losesTurn ? ` ${challenger} lost a turn.` : '';
  return `${opening}: valid. The play stands.${bonus}${lostTurn}`;
}

function effectOf({ kind, changes, drawn = '' }: EventOf<'special'>): string {
  switch (kind) {
    case 'negative':
      return 'points are lost instead of gained';
    case 'boom':
      return `${counted(changes.length, 'tile')} left the game, and only the letters still standing score`;
    case 'reverse':
      return 'the order of play reverses';
    case 'flip':
      return 'the tiles just placed now lie in reverse order';
    case 'shuffle':
      return drawn === ''
        ? 'there was nothing to exchange with the bag'
        : `${counted(drawn.length, 'tile')} from the rack changed places with the bag`;
  }
}

function possessive(name: string, isOwn: boolean): string {
  if (name === YOU) return isOwn ? 'your own' : 'your';
  return isOwn ? 'their own' : `${name}'s`;
}

/** A small screen shows this in place of the play, so it gives both scores. */
function tellSpecial(event: EventOf<'special'>, earlier: readonly SheetRow[], game: Game): string {
  const { kind, owner, player, points } = event;
  const worth = earlier.reduce((sum, row) => sum + (row.play || row.event.type === 'special' ? row.points : 0), 0);
  const tile = `${possessive(nameOf(game, owner), owner === player)} ${SPECIALS[kind].name}`;
  const scoring = points === 0 ? '' : ` The play scored ${worth + points}, not ${worth}.`;
  return `${nameOf(game, player)} set off ${tile} at ${squareName(event)}: ${effectOf(event)}.${scoring}`;
}

export function tellRow(row: SheetRow, game: Game): string {
  const { event, points, play } = row;
  const name = nameOf(game, row.player);
  switch (event.type) {
    case 'play':
      return `${name} played ${describeRow(row, game)} for ${points}${play?.computed.bingo ? ', a bingo' : ''}.`;
    case 'pass':
    case 'resign':
      return `${name} ${describeRow(row, game)}.`;
    case 'exchange':
      return `${name} exchanged ${counted(event.count, 'tile')}.`;
    case 'withdrawn':
    case 'stands':
      return tellChallenge(event, sinceTurn(game, row), game);
    case 'buy':
      return `${name} bought a special tile for ${event.price}.`;
    case 'special':
      return tellSpecial(event, sinceTurn(game, row), game);
    case 'overtime':
      return `${name} lost ${-points} for going over time.`;
    case 'leftover':
      return `${name} ${isGoingOut(row, game) ? 'gained' : 'lost'} ${Math.abs(points)} for ${event.tiles || 'tiles left over'}.`;
    case 'tally':
    case 'adjust':
      return `${name} scored ${points}.`;
  }
}

/** The sheet from row `first` on. As with `slice`, a negative one counts from the end. */
export function writtenRows(game: Game, first = 0): WrittenRow[] {
  return game.sheet.slice(first).map((row) => {
    const { event, player, points, total, withdrawn, help } = row;
    const label = game.racks && event.type === 'exchange' ? `exchanged ${event.count}` : describeRow(row, game);
    return { type: event.type, player, points, total, label, text: tellRow(row, game), withdrawn, help };
  });
}

export function verdictOf(game: Game): string {
  const { winners, tieBroken } = resultOf(game);
  const names = listed(winners.map((player) => nameOf(game, player)));
  const top = game.scores[winners[0] ?? 0] ?? 0;
  if (game.scores.length === 1) return `${names} scored ${counted(top, 'point')}.`;
  if (winners.length > 1) return `A draw: ${names} have ${top} each.`;
  const wins = `${names} ${names === YOU ? 'win' : 'wins'}`;
  if (game.ended === 'resigned') return `${wins} by resignation.`;
  return tieBroken
    ? `${wins}: level on ${top}, but ahead before the leftovers.`
    : `${wins} with ${counted(top, 'point')}!`;
}

/** Empty where the verdict says it, or a record does not. */
export function whyItEnded(game: Game): string {
  if (game.ended === 'stalemate') return 'Nobody is scoring, so the game is over.';
  if (game.ended === 'agreed') return 'The game ended by agreement.';
  const finisher = game.sheet.findLast((row) => isGoingOut(row, game))?.player;
  return finisher === undefined ? '' : `${nameOf(game, finisher)} went out.`;
}

export function describeResult(game: Game): string {
  return `${whyItEnded(game)} ${verdictOf(game)}`.trimStart();
}
