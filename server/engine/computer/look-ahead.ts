/** What the next player would score after each of several plays, averaged over the same racks for all of them. */
import type { BestSearch } from '../moves/best-search.ts';
import { LINE_COUNT, LINE_SHIFT } from '../moves/grid.ts';
import type { Play, PlaySink } from '../moves/plays.ts';
import type { RackCeilings } from '../moves/rack-ceilings.ts';

/** For each candidate, the top score in the lines that it leaves alone. One search of the board serves them all. */
class UntouchedScores implements PlaySink {
  floor = 0;
  readonly scores: number[];
  readonly #touched: readonly Uint8Array[];

  constructor(touched: readonly Uint8Array[]) {
    this.#touched = touched;
    this.scores = touched.map(() => 0);
  }

  accept(first: number, _end: number, _laid: Uint8Array, score: number): void {
    const { scores } = this;
    this.#touched.forEach((lines, candidate) => {
      if (lines[first >> LINE_SHIFT] === 0 && score > scores[candidate]!) scores[candidate] = score;
    });
    this.floor = Math.min(...scores);
  }
}

class TopScore implements PlaySink {
  floor: number;

  constructor(floor: number) {
    this.floor = floor;
  }

  accept(_first: number, _end: number, _laid: Uint8Array, score: number): void {
    this.floor = score;
  }
}

/** The racks' leaves must be worth nothing. */
export function meanReplies(search: BestSearch, candidates: readonly Play[], racks: readonly RackCeilings[]): number[] {
  const { grid } = search.generator;
  const touched = candidates.map(({ first, end, codes }) => {
    grid.undo(grid.lay(first, end, codes, 0));
    return grid.touched.slice();
  });
  const leftAlone = new Uint8Array(LINE_COUNT).map((_, line) => Number(touched.some((lines) => lines[line] === 0)));
  const elsewhere = racks.map((rack) => {
    const untouched = new UntouchedScores(touched);
    search.search(rack, untouched, leftAlone);
    return untouched.scores;
  });
  return candidates.map(({ first, end, codes }, candidate) => {
    const mark = grid.lay(first, end, codes, 0);
    let total = 0;
    racks.forEach((rack, sample) => {
      const top = new TopScore(elsewhere[sample]![candidate]!);
      search.search(rack, top, touched[candidate]);
      total += top.floor;
    });
    grid.undo(mark);
    return total / racks.length;
  });
}
