/** What the tiles still to come change in the worth of a leave: while there is a bag, and once it is empty. */
import { tileTotal, type TileSet } from '../../scrabble/tiles.ts';
import { countBits, lowestBit } from '../../words/graph.ts';
import type { BestSearch } from '../moves/best-search.ts';
import type { PlaySink } from '../moves/plays.ts';
import type { RackTable } from '../moves/rack-table.ts';
import { codesOf } from '../tile-codes.ts';
import { ENGLISH_KINDS, type LeaveModel } from './leave-model.ts';

/** What is known of the tiles off the board. */
export interface UnseenTiles {
  readonly unseen: string;
  readonly bagCount: number;
}

/** The most that this adds to a leave or takes from it. Among the last few tiles, averages say little. */
const MAX_DRAW_POINTS = 12;

/** By English tile code, its likes' share of the unseen tiles less their share of the whole set. These add up to 0. */
function surplusOf(unseen: string, set: TileSet): number[] {
  const codes = codesOf(set);
  const total = tileTotal(set);
  const surplus = Array<number>(ENGLISH_KINDS).fill(0);
  [set.blanks, ...set.counts].forEach((count, code) => (surplus[codes.asEnglish[code]!]! -= count / total));
  for (const tile of unseen) surplus[codes.asEnglish[codes.codeOf(tile)]!]! += 1 / unseen.length;
  return surplus;
}

/**
 * Leaves were learnt for draws from an average bag. When the unseen tiles are better than that, or suit a leave, each
 * tile drawn is worth more: so a player keeps vowels when few are left, and turns tiles over while the blanks are out.
 */
export function allowForDraws(
  rack: RackTable,
  { unseen, bagCount }: UnseenTiles,
  set: TileSet,
  leaves: LeaveModel,
): void {
  if (unseen === '') return;
  const surplus = surplusOf(unseen, set);
  const alone = surplus.reduce((sum, share, drawn) => sum + share * leaves.ofOne[drawn]!, 0);
  const beside = rack.asEnglish.map((held) =>
    surplus.reduce((sum, share, drawn) => sum + share * leaves.ofTwo[held]![drawn]!, -alone),
  );
  for (let kept = 0; kept < rack.whole; kept++) {
    let eachDraw = alone;
    for (let slots = kept; slots !== 0; slots &= slots - 1) eachDraw += beside[lowestBit(slots)]!;
    const points = eachDraw * Math.min(bagCount, countBits(rack.whole ^ kept));
    rack.worth[kept]! += Math.max(-MAX_DRAW_POINTS, Math.min(MAX_DRAW_POINTS, points));
  }
}

/** A play that does not go out gives the opponent another turn, which is worth about this. */
const NOT_OUT_POINTS = 10;
/** The chance of getting another turn, by the number of tiles that the others hold. The last stands for any more. */
const ANOTHER_TURN = [0, 0.1, 0.2, 0.4, 0.65, 0.8, 0.9];
/** A play that is there now may be blocked by then, perhaps by the mover's own. */
const STILL_THERE = 0.7;
/** Enough for every play of nearly any rack. With several blanks, the plays found by then will do. */
const MAX_STEPS = 150_000;

/**
 * The top score of each part of a rack as played now, by the part kept, or -1. While it searches, keeping a part is
 * worth minus its top score so far, so that only a higher one has an equity above 0.
 */
function topScores(search: BestSearch, rack: RackTable): Float64Array {
  const { worth, whole } = rack;
  const before = worth.slice(0, whole + 1);
  const sink: PlaySink = { floor: 0, accept: (_first, _end, _laid, score, kept) => void (worth[kept] = -score) };
  worth.fill(1);
  search.generator.within(MAX_STEPS, () => search.search(rack, sink));
  const tops = before.map((_, kept) => -worth[kept]!);
  worth.set(before);
  return tops;
}

/** Tiles that are never played count twice against their holder. A quick guess, where the solver would be exact. */
export function valueAsLeftovers({ worth, points, whole }: RackTable, unseenPoints: number): void {
  for (let kept = 1; kept <= whole; kept++) worth[kept] = -2 * points[kept]! - NOT_OUT_POINTS;
  worth[0] = 2 * unseenPoints;
}

/** Adds what each leave could score next turn, above all by going out. */
export function allowForNextTurn(search: BestSearch, rack: RackTable, unseenCount: number): void {
  const tops = topScores(search, rack);
  const chance = ANOTHER_TURN[Math.min(unseenCount, ANOTHER_TURN.length - 1)]!;
  /** By part, the most that playing some of it gains: the score, and no longer being caught with those tiles. */
  const gains = new Float64Array(rack.whole + 1);
  for (let part = 1; part <= rack.whole; part++) {
    const score = tops[rack.remainder(rack.whole, part)]!;
    if (score >= 0) gains[part] = STILL_THERE * score + rack.points[part]!;
    const goingOut = score >= 0 ? gains[part]! + rack.points[part]! + NOT_OUT_POINTS : 0;
    for (let slots = part; slots !== 0; slots &= slots - 1) {
      gains[part] = Math.max(gains[part]!, gains[part ^ (slots & -slots)]!);
    }
    rack.worth[part]! += chance * Math.max(gains[part]!, goingOut);
  }
}
