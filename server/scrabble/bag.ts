/**
 * The bag of a dealt game is whatever is neither on the board nor on a rack. It has no order, so there is none to
 * store, to leak, or to shuffle again after a play is taken back.
 */
import { tilesOnBoard } from './board.ts';
import type { EventOf } from './events.ts';
import type { Game } from './game.ts';
import { asRackTiles, fullBag, takeTiles } from './rack.ts';
import type { Setup } from './rules.ts';

/** A whole number from 0 up to, and not including, `bound`. */
export type RandomBelow = (bound: number) => number;

/** The tiles that are still to be played: the bag and every rack. */
export function tilesOffBoard({ setup, board, specials }: Game): string {
  return takeTiles(fullBag(setup.design.tiles), asRackTiles(tilesOnBoard(board)) + specials.destroyed).rest;
}

export function rackOf({ racks }: Game, player: number): string {
  return racks?.[player] ?? '';
}

export function bagOf(game: Game): string {
  return takeTiles(tilesOffBoard(game), game.racks?.join('') ?? '').rest;
}

/** The bag and the other racks together, in alphabetical order with blanks last. */
export function unseenBy(game: Game, player: number): string {
  return takeTiles(tilesOffBoard(game), rackOf(game, player)).rest;
}

/** `count` tiles at random, or all of them if there are fewer. */
export function drawTiles(heap: string, count: number, random: RandomBelow): string {
  const left = [...heap];
  let drawn = '';
  while (drawn.length < count && left.length > 0) drawn += left.splice(random(left.length), 1).join('');
  return drawn;
}

export function deal({ players, rules, design }: Setup, random: RandomBelow): EventOf<'deal'> {
  const tiles = drawTiles(fullBag(design.tiles), players.length * rules.rackSize, random);
  const racks = players.map((_, player) => tiles.slice(player * rules.rackSize, (player + 1) * rules.rackSize));
  return { type: 'deal', racks };
}
