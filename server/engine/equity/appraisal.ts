/** One rack on one board: its best plays and exchanges, judged without looking ahead. */
import { placementName } from '../../scrabble/placement.ts';
import { asRackTiles, rackValue } from '../../scrabble/rack.ts';
import { maxExchange } from '../../scrabble/rules.ts';
import type { BestSearch } from '../moves/best-search.ts';
import { cellAt } from '../moves/grid.ts';
import { BestPlays, placementOf, type Play } from '../moves/plays.ts';
import { RackTable } from '../moves/rack-table.ts';
import type { Choice, Position, ValuedChoice, ValuedPlay } from '../questions.ts';
import { allowForDraws, allowForNextTurn, valueAsLeftovers, type UnseenTiles } from './leave-adjustments.ts';
import { LeaveModel } from './leave-model.ts';
import learnt from './leave-weights.json' with { type: 'json' };

export const LEARNT_LEAVES = new LeaveModel(learnt.weights);

export class Appraisal {
  readonly search: BestSearch;
  readonly position: Position;
  readonly rack: RackTable;
  readonly #bagCount: number;

  /**
   * Without `offBoard` leaves are worth nothing, so that plays rank by score. Given `leaves` are used as they are, with
   * no allowance for the draw or the next turn: that is quicker, and is what learning needs.
   */
  constructor(search: BestSearch, position: Position, offBoard?: UnseenTiles, leaves?: LeaveModel) {
    this.search = search;
    this.position = position;
    this.rack = new RackTable(position.rack, position.rules.rackSize, search.generator.grid.tileCodes);
    this.#bagCount = offBoard?.bagCount ?? 0;
    if (!offBoard) return;
    const { rack } = this;
    const { tiles } = position.design;
    if (offBoard.bagCount === 0) {
      valueAsLeftovers(rack, rackValue(offBoard.unseen, tiles));
      if (!leaves) allowForNextTurn(search, rack, offBoard.unseen.length);
    } else {
      (leaves ?? LEARNT_LEAVES).valueParts(rack.asEnglish, rack.worth);
      if (!leaves) allowForDraws(rack, offBoard, tiles, LEARNT_LEAVES);
    }
  }

  bestPlays(count: number): Play[] {
    const best = new BestPlays(count);
    this.search.search(this.rack, best);
    return best.plays;
  }

  /** The part of the rack to keep in the best exchange, of any number of tiles or of `count`, if the rules allow it. */
  bestKeep(count?: number): number | undefined {
    const most = maxExchange(this.position.rules, this.#bagCount);
    return this.rack.bestKeep(Math.min(most, count ?? most), count);
  }

  /** A choice as the searches hold it, if it is a play. */
  playOf(choice: Choice): Play | undefined {
    if (choice.type !== 'play') return undefined;
    const { placement, score } = choice;
    const { rack } = this;
    const codes = Uint8Array.from(placement.tiles, (tile) => rack.tileCodes.codeOf(tile));
    const first = cellAt(placement);
    const kept = rack.without(asRackTiles(placement.tiles));
    return { first, end: first + codes.length, codes, score, kept, equity: score + rack.worth[kept]! };
  }

  playing(play: Play): Extract<Choice, { type: 'play' }> {
    return { type: 'play', placement: placementOf(this.search.generator.grid, play), score: play.score };
  }

  keeping(kept: number): Choice {
    return { type: 'exchange', tiles: this.rack.tilesIn(this.rack.whole ^ kept) };
  }

  describePlay(play: Play): ValuedPlay {
    const choice = this.playing(play);
    return { ...this.describe(choice), ...choice };
  }

  describe(choice: Choice): ValuedChoice {
    const { rack, position } = this;
    const isPlay = choice.type === 'play';
    const used = isPlay ? asRackTiles(choice.placement.tiles) : choice.type === 'exchange' ? choice.tiles : '';
    const kept = rack.without(used);
    const score = isPlay ? choice.score : 0;
    return {
      ...choice,
      name: isPlay ? placementName(position.board, choice.placement) : used === '' ? 'Pass' : `Exchange ${used}`,
      score,
      bingo: isPlay && used.length === position.rules.rackSize,
      leave: rack.tilesIn(kept),
      equity: inTenths(score + rack.worth[kept]!),
    };
  }
}

export function inTenths(points: number): number {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return Math.round(points * 10) / 10 + 0;
}
