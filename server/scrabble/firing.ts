import { bagOf, drawTiles, rackOf, type RandomBelow } from './bag.ts';
import { EMPTY, sameSquare, tileAt, withTiles, type Board, type LaidTile, type Square } from './board.ts';
import type { Design } from './design.ts';
import type { EventOf } from './events.ts';
import { advance, type Game } from './game.ts';
import { laidTiles } from './placement.ts';
import { scoreLetters, type PlayScore } from './scoring.ts';
import { BOOM_REACH, type LaidSpecial } from './specials.ts';
import { BINGO_POINTS } from './tiles.ts';

/** The special tiles under these squares, in the order laid. */
export function specialsUnder({ specials }: Game, squares: readonly Square[]): LaidSpecial[] {
  return specials.laid.filter((special) => squares.some((square) => sameSquare(square, special)));
}

function standing(board: Board, squares: readonly Square[]): LaidTile[] {
  return squares.flatMap(({ row, col }) => {
    const tile = tileAt(board, { row, col });
    return tile === undefined ? [] : [{ row, col, tile }];
  });
}

function blast(board: Board, centre: Square): LaidTile[] {
  const offsets = Array.from({ length: 2 * BOOM_REACH + 1 }, (_, index) => index - BOOM_REACH);
  const block = offsets.flatMap((down) =>
    offsets.map((right) => ({ row: centre.row + down, col: centre.col + right })),
  );
  return standing(board, block).map(({ row, col }) => ({ row, col, tile: EMPTY }));
}

function flip(board: Board, placed: readonly Square[]): LaidTile[] {
  const tiles = standing(board, placed);
  return tiles.map(({ row, col, tile }, index) => ({ row, col, tile: tiles.at(-1 - index)?.tile ?? tile }));
}

/** The play's words, with whatever their squares hold now. A letter that has gone takes its premium and the bingo. */
function scoreAsItLies(design: Design, board: Board, placed: readonly Square[], { words, bingo }: PlayScore): number {
  const bonus = bingo && standing(board, placed).length === placed.length ? BINGO_POINTS : 0;
  return words.reduce(
    (total, { letters }) => total + scoreLetters(design, standing(board, letters), placed).score,
    bonus,
  );
}

/** As many tiles as the bag can replace. */
function shuffle(game: Game, player: number, random: RandomBelow): { returned: string; drawn: string } {
  const rack = rackOf(game, player);
  const drawn = drawTiles(bagOf(game), rack.length, random);
  return { returned: drawTiles(rack, drawn.length, random), drawn };
}

/** What the special tiles under the held play do. Each one covered fires, even if a Boom has since uncovered it. */
export function fireSpecials(start: Game, random: RandomBelow): EventOf<'special'>[] {
  const row = start.held?.row;
  if (row?.event.type !== 'play' || !row.play) return [];
  const { player } = row;
  const placed = laidTiles(row.event.placement);
  const events: EventOf<'special'>[] = [];
  let game = start;
  let score = row.points;
  let negative = false;
  for (const special of specialsUnder(start, placed)) {
    const { kind } = special;
    const changes = kind === 'boom' ? blast(game.board, special) : kind === 'flip' ? flip(game.board, placed) : [];
    negative ||= kind === 'negative';
    const worth = scoreAsItLies(game.setup.design, withTiles(game.board, changes), placed, row.play.computed);
    const points = (negative ? 0 - worth : worth) - score;
    const swapped = kind === 'shuffle' ? shuffle(game, player, random) : {};
    const event: EventOf<'special'> = { type: 'special', player, ...special, points, changes, ...swapped };
    events.push(event);
    score += points;
    game = advance(game, event);
  }
  return events;
}
