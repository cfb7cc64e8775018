/** What a game at a real board shows of a turn's rack, so that only the rest need be asked for. */
import { tilesOffBoard } from './bag.ts';
import { finisherOf } from './ending.ts';
import type { Game } from './game.ts';
import { sortTiles, takeTiles } from './rack.ts';
import { isTurn, type SheetRow } from './score-sheet.ts';
import { tilesUsed } from './whole-rack.ts';

export interface RackClues {
  /** How many tiles it held: a full rack, where they cannot be counted. */
  readonly length: number;
  /** The tiles played or exchanged. */
  readonly used: string;
  /** What the player's turn before left on it. */
  readonly kept: string;
  /** All that must have been on it, with `used` first. */
  readonly known: string;
  /** The tiles that it can be made of. */
  readonly possible: string;
}

/** The fewest tiles that hold each of the heaps. */
function holdingAll(heaps: readonly string[]): string {
  return heaps.reduce((all, heap) => all + takeTiles(all, heap).missing, '');
}

/** Nothing where it is not known which tiles went. */
function leaveOf({ event, rack = '', withdrawn }: SheetRow): string {
  const used = tilesUsed(event);
  if (withdrawn) return holdingAll([rack, used]);
  const { rest, missing } = takeTiles(rack, used);
  return event.type === 'pass' || (used !== '' && missing === '') ? rest : '';
}

/** Under tournament rules, the tiles of two players' ending are written down only as the finisher's gain. */
function leftoversOf(game: Game, player: number): string {
  if (player === finisherOf(game)) return '';
  const leftovers = game.sheet.flatMap(({ event }) => (event.type === 'leftover' ? [event] : []));
  const own = leftovers.find((each) => each.player === player);
  return (own ?? leftovers.find(({ points }) => points > 0 && game.scores.length === 2))?.tiles ?? '';
}

/** With the bag empty, whatever a player goes on to play or be left with is on their rack already. */
function stillToCome(game: Game, before: Game): string {
  if (before.counts?.bag !== 0) return '';
  const plays = game.sheet.slice(before.sheet.length).filter((row) => row.player === before.turn && row.play);
  return (
    plays.map(({ event, withdrawn }) => (withdrawn ? '' : tilesUsed(event))).join('') + leftoversOf(game, before.turn)
  );
}

/** For the turn that follows `before`, an earlier state of `game` or the same one. */
export function rackClues(game: Game, before: Game): RackClues {
  const row = game.sheet[before.sheet.length];
  const length = before.counts?.racks[before.turn] ?? game.setup.rules.rackSize;
  const used = row ? tilesUsed(row.event) : '';
  const previous = before.sheet.findLast((each) => isTurn(each) && each.player === before.turn);
  const kept = previous ? leaveOf(previous) : '';
  // The real board is what counts, even where it has more of a letter than the set.
  const possible = holdingAll([tilesOffBoard(before), used]);
  // Clues that contradict each other come of a slip somewhere, so the surest are kept.
  const known = [kept, stillToCome(game, before)].reduce((sure, clue) => {
    const all = holdingAll([sure, clue]);
    return all.length <= length && takeTiles(possible, all).missing === '' ? all : sure;
  }, used);
  return { length, used, kept, known, possible };
}

/** The tiles that go with typed ones: all that are known, or if that makes too many, those used, or else none. */
export function impliedTiles({ length, known, used }: RackClues, typed: string): string {
  return [known, used].find((tiles) => tiles.length + typed.length <= length) ?? '';
}

export type RackFault =
  | { readonly fault: 'lacks'; readonly tiles: string }
  /** Only `left` of this tile are off the board. */
  | { readonly fault: 'tooMany'; readonly tile: string; readonly left: number };

export function rackFault(
  { used, possible }: Pick<RackClues, 'used' | 'possible'>,
  rack: string,
): RackFault | undefined {
  const lacking = takeTiles(rack, used).missing;
  if (lacking !== '') return { fault: 'lacks', tiles: sortTiles(lacking) };
  const [tile] = takeTiles(possible, rack).missing;
  return tile ? { fault: 'tooMany', tile, left: possible.split(tile).length - 1 } : undefined;
}
