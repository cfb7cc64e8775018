/**
 * Leaves were learnt for draws from an average bag. When the unseen tiles are better than that, or suit a leave, each
 * tile drawn is worth more: so a player keeps vowels when few are left, and turns tiles over while the blanks are out.
 */
import type { TileSet } from '../../scrabble/tiles.ts';
import { countLetters } from '../../words/graph.ts';
import { codeOf, lowestBit } from '../tile-codes.ts';
import type { LeaveModel } from './leave-model.ts';
import type { RackTable } from '../moves/rack-table.ts';

/** What is known of the tiles off the board. */
export interface Supply {
  readonly unseen: string;
  readonly bagCount: number;
}

/** The most that this adds to a leave or takes from it. Among the last few tiles, averages say little. */
const MAX_DRAW_POINTS = 12;

/** By tile code, its share of the unseen tiles less its share of the whole set. These add up to 0. */
function surplusOf(unseen: string, { blanks, counts }: TileSet): number[] {
  const total = counts.reduce((sum, count) => sum + count, blanks);
  const surplus = [blanks, ...counts].map((count) => -count / total);
  for (const tile of unseen) surplus[codeOf(tile)]! += 1 / unseen.length;
  return surplus;
}

/** Adds to the worth of each part of a rack. */
export function allowForDraws(rack: RackTable, { unseen, bagCount }: Supply, set: TileSet, leaves: LeaveModel): void {
  if (bagCount === 0 || unseen === '') return;
  const surplus = surplusOf(unseen, set);
  const alone = surplus.reduce((sum, share, drawn) => sum + share * leaves.worth([drawn], 0b1), 0);
  const beside = rack.codes.map((held) =>
    surplus.reduce((sum, share, drawn) => sum + share * leaves.worth([held, drawn], 0b11), -alone),
  );
  for (let kept = 0; kept < rack.whole; kept++) {
    let eachDraw = alone;
    for (let slots = kept; slots !== 0; slots &= slots - 1) eachDraw += beside[lowestBit(slots)]!;
    const points = eachDraw * Math.min(bagCount, countLetters(rack.whole ^ kept));
    rack.worth[kept]! += Math.max(-MAX_DRAW_POINTS, Math.min(MAX_DRAW_POINTS, points));
  }
}
