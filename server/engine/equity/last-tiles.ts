/** What a leave is worth once the bag is empty. It is a quick guess, where the endgame solver would be exact. */
import type { Generator } from '../moves/generator.ts';
import type { PlaySink } from '../moves/plays.ts';
import type { RackTable } from '../moves/rack-table.ts';

/** A play that does not go out gives the opponent another turn, which is worth about this. */
const NOT_OUT_POINTS = 10;
/** The chance of getting another turn, by the number of tiles that the others hold. The last stands for any more. */
const ANOTHER_TURN = [0, 0.1, 0.2, 0.4, 0.65, 0.8, 0.9];
/** A play that is there now may be blocked by then, perhaps by the mover's own. */
const STILL_THERE = 0.7;
/** Enough for every play of nearly any rack. With several blanks, the plays found by then will do. */
const MAX_STEPS = 150_000;

/** The top score of each part of a rack, as played now. */
class TopByPart implements PlaySink {
  readonly floor = -Infinity;
  readonly byKept: Int32Array;

  constructor({ whole }: RackTable) {
    this.byKept = new Int32Array(whole + 1).fill(-1);
  }

  accept(_first: number, _end: number, _laid: Uint8Array, score: number, kept: number): void {
    if (score > this.byKept[kept]!) this.byKept[kept] = score;
  }
}

/** Tiles that are never played count twice against their holder. */
export function valueAsLeftovers({ worth, points, whole }: RackTable, unseenPoints: number): void {
  for (let kept = 1; kept <= whole; kept++) worth[kept] = -2 * points[kept]! - NOT_OUT_POINTS;
  worth[0] = 2 * unseenPoints;
}

/** Adds what each leave could score next turn, above all by going out. */
export function allowForNextTurn(generator: Generator, rack: RackTable, unseenCount: number): void {
  const top = new TopByPart(rack);
  generator.within(MAX_STEPS, () => generator.use(rack, top).searchBoard());
  const chance = ANOTHER_TURN[Math.min(unseenCount, ANOTHER_TURN.length - 1)]!;
  /** By part, the most that playing some of it gains: the score, and no longer being caught with those tiles. */
  const gains = new Float64Array(rack.whole + 1);
  for (let part = 1; part <= rack.whole; part++) {
    const score = top.byKept[rack.without(rack.tilesIn(part))]!;
    if (score >= 0) gains[part] = STILL_THERE * score + rack.points[part]!;
    const goingOut = score >= 0 ? gains[part]! + rack.points[part]! + NOT_OUT_POINTS : 0;
    for (let slots = part; slots !== 0; slots &= slots - 1) {
      gains[part] = Math.max(gains[part]!, gains[part ^ (slots & -slots)]!);
    }
    rack.worth[part]! += chance * Math.max(gains[part]!, goingOut);
  }
}
