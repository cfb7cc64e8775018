/** The expert's two ways to see past a play: the next player's best reply, and the last few turns played out. */
import { rackValue } from '../../scrabble/rack.ts';
import { Appraisal, LEARNT_LEAVES } from '../equity/appraisal.ts';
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

/** What the next player would score after each play, averaged over these racks, whose leaves must be worth nothing. */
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

/**
 * The change in the mover's lead from `opening` to the end of a two-player game, each side taking its best equity.
 * `deal` is the other rack, then the bag in order.
 */
export function playOut(start: Appraisal, opening: Play, deal: string, bagCount: number): number {
  const { search, position } = start;
  const { grid } = search.generator;
  const valueOf = (tiles: string): number => rackValue(tiles, position.design.tiles);
  let waiting = deal.slice(0, deal.length - bagCount);
  let bag = deal.slice(waiting.length);
  let turn = start;
  let play: Play | undefined = opening;
  let firstMark: number | undefined;
  let gain = 0;
  for (let sign = 1, passes = 0; ; sign = -sign) {
    let { rack } = turn.position;
    passes = play ? 0 : passes + 1;
    if (play) {
      const mark = grid.lay(play.first, play.end, play.codes, 0);
      firstMark ??= mark;
      const kept = turn.rack.tilesIn(play.kept);
      const drawn = bag.slice(0, rack.length - kept.length);
      rack = kept + drawn;
      bag = bag.slice(drawn.length);
      gain += sign * play.score;
    }
    if (rack === '' || passes === 2) {
      grid.undo(firstMark!);
      return gain + sign * (rack === '' ? 2 * valueOf(waiting) : valueOf(waiting) - valueOf(rack));
    }
    turn = new Appraisal(
      search,
      { ...position, rack: waiting },
      { unseen: rack + bag, bagCount: bag.length },
      LEARNT_LEAVES,
    );
    [play] = turn.bestPlays(1);
    waiting = rack;
  }
}
