/** The score sheet in words. Everyone sees it, so it says nothing of racks, draws, or special tiles not yet fired. */
import { squareName } from '../../../scrabble/board.ts';
import { resultOf } from '../../../scrabble/ending.ts';
import type { EndReason, EventOf } from '../../../scrabble/events.ts';
import type { Game, SheetRow } from '../../../scrabble/game.ts';
import { placementName } from '../../../scrabble/placement.ts';
import { SPECIALS } from '../../../scrabble/specials.ts';
import type { RowView } from '../view-contract.ts';
import { counted, listed } from './text.ts';

type Wording = Pick<RowView, 'type' | 'label' | 'text' | 'play' | 'special'>;

function nameOf({ setup }: Game, player: number | undefined): string {
  return setup.players[player ?? -1] ?? 'Someone';
}

/** The words of the play that a verdict is about. One verdict covers them all, as in a tournament. */
function wordsChallenged({ sheet }: Game, { index }: SheetRow): string[] {
  const play = sheet.findLast((row) => row.index < index && row.play)?.play;
  return [...new Set(play?.computed.words.map(({ word }) => word))];
}

function describeVerdict(game: Game, row: SheetRow, event: EventOf<'withdrawn' | 'stands'>): Wording {
  const words = wordsChallenged(game, row);
  const player = nameOf(game, event.player);
  const challenger = nameOf(game, event.challenger);
  const opening = `${challenger} challenged ${listed(words)}`;
  if (event.type === 'withdrawn') {
    const finding = words.length === 1 ? 'not a word' : 'not all are words';
    return { type: 'withdrawn', label: 'Challenged off', text: `${opening}: ${finding}. The play came off.` };
  }
  const bonus = event.bonus > 0 ? ` ${player} gained ${event.bonus}.` : '';
  const lostTurn = event.losesTurn ? ` ${challenger} lost a turn.` : '';
  return { type: 'stands', label: 'Play stands', text: `${opening}: valid. The play stands.${bonus}${lostTurn}` };
}

/** What the play that set a special tile off was worth just before, with any that fired earlier. */
function worthBefore({ sheet }: Game, { index }: SheetRow): number {
  const earlier = sheet.filter((row) => row.index < index);
  return earlier
    .slice(earlier.findLastIndex((row) => row.play))
    .filter(({ event }) => event.type === 'play' || event.type === 'special')
    .reduce((total, { points }) => total + points, 0);
}

/** A small screen shows this in place of the play, so it gives both scores. */
function effectOf({ kind, points, changes, drawn = '' }: EventOf<'special'>, worth: number): string {
  const scoring = points === 0 ? '' : ` The play scored ${worth + points}, not ${worth}.`;
  switch (kind) {
    case 'negative':
      return `points are lost instead of gained.${scoring}`;
    case 'boom':
      return `${counted(changes.length, 'tile')} left the game, and only the letters still standing score.${scoring}`;
    case 'reverse':
      return 'the order of play reverses.';
    case 'flip':
      return `the tiles just placed now lie in reverse order.${scoring}`;
    case 'shuffle':
      return drawn === ''
        ? 'there was nothing to exchange with the bag.'
        : `${counted(drawn.length, 'tile')} from the rack changed places with the bag.`;
  }
}

/** Someone alone with the computer is called "You", which is also why these sentences are in the past tense. */
function possessive(name: string, isOwn: boolean): string {
  if (name === 'You') return isOwn ? 'your own' : 'your';
  return isOwn ? 'their own' : `${name}'s`;
}

function describeSpecial(game: Game, sheetRow: SheetRow, event: EventOf<'special'>): Wording {
  const { kind, owner, player, row, col, changes } = event;
  const victim = nameOf(game, player);
  const whose = possessive(nameOf(game, owner), owner === player);
  const { name } = SPECIALS[kind];
  const text = `${victim} set off ${whose} ${name} at ${squareName(event)}: ${effectOf(event, worthBefore(game, sheetRow))}`;
  return { type: 'special', label: name, text, special: { kind, owner, row, col, changes } };
}

function describePlay(name: string, { play, points, withdrawn = false }: SheetRow, event: EventOf<'play'>): Wording {
  const { placement } = event;
  const label = placementName(play?.board ?? [], placement);
  const words = play?.computed.words.map(({ word, score }) => ({ word, score })) ?? [];
  const bingo = play?.computed.bingo ?? false;
  const text = `${name} played ${label} for ${points}${bingo ? ', a bingo' : ''}.`;
  return { type: 'play', label, text, play: { placement, words, bingo, withdrawn } };
}

function wordingOf(game: Game, row: SheetRow): Wording {
  const { event, points } = row;
  const name = nameOf(game, row.player);
  switch (event.type) {
    case 'play':
      return describePlay(name, row, event);
    case 'pass':
      return { type: 'pass', label: 'Passed', text: `${name} passed.` };
    case 'exchange': {
      const text = `${name} exchanged ${counted(event.count, 'tile')}.`;
      return { type: 'exchange', label: `Exchanged ${event.count}`, text };
    }
    case 'withdrawn':
    case 'stands':
      return describeVerdict(game, row, event);
    case 'buy':
      return { type: 'buy', label: 'Bought a special', text: `${name} bought a special tile for ${event.price}.` };
    case 'special':
      return describeSpecial(game, row, event);
    case 'overtime':
      return { type: 'overtime', label: 'Over time', text: `${name} lost ${-points} for going over time.` };
    case 'leftover':
      return game.racks?.[row.player] === ''
        ? { type: 'leftover', label: `Out, for ${event.tiles}`, text: `${name} gained ${points} for ${event.tiles}.` }
        : { type: 'leftover', label: `Left with ${event.tiles}`, text: `${name} lost ${-points} for ${event.tiles}.` };
    case 'resign':
      return { type: 'resign', label: 'Resigned', text: `${name} resigned.` };
    case 'tally':
    case 'adjust':
      return { type: 'other', label: 'Scored', text: `${name} scored ${points}.` };
  }
}

/** A row does not change once written, and every view of the table repeats it. */
const described = new WeakMap<SheetRow, RowView>();

export function describeRow(game: Game, row: SheetRow): RowView {
  const { player, points, total, hinted } = row;
  const view = described.get(row) ?? { ...wordingOf(game, row), player, points, total, ...(hinted && { hinted }) };
  described.set(row, view);
  return view;
}

function whyItEnded(game: Game, reason: EndReason | undefined): string {
  if (reason === 'out') return `${nameOf(game, game.racks?.indexOf(''))} went out. `;
  if (reason === 'stalemate') return 'Nobody is scoring, so the game is over. ';
  return reason === 'agreed' ? 'The game ended by agreement. ' : '';
}

export function describeResult(game: Game): string {
  const { winners, tieBroken } = resultOf(game);
  const names = listed(winners.map((player) => nameOf(game, player)));
  const score = game.scores[winners[0] ?? 0] ?? 0;
  const why = whyItEnded(game, game.ended);
  if (winners.length > 1) return `${why}${names} drew on ${score}.`;
  if (game.ended === 'resigned') return `${names} won by resignation.`;
  return `${why}${names} won with ${score}${tieBroken ? ', having been ahead before the leftovers' : ''}.`;
}
