/**
 * Plays a deal on from a choice: a turn for each of the others and one more for the chooser, all by equity. If that
 * empties the bag, it goes on to the end.
 */
import { maxExchange } from '../../scrabble/rules.ts';
import { countBits } from '../../words/graph.ts';
import { solveEndgame } from '../endgame/solver.ts';
import { LEARNT_LEAVES } from '../equity/appraisal.ts';
import { valueAsLeftovers } from '../equity/leave-adjustments.ts';
import type { BestSearch } from '../moves/best-search.ts';
import { BestPlays, type Play } from '../moves/plays.ts';
import { RackTable } from '../moves/rack-table.ts';
import type { Situation } from '../questions.ts';
import { inOrder, type Deal } from './dealer.ts';
import { isSolvable } from './ending.ts';
import { chanceAfterTurn, chanceOfLeading, standingOf } from './win-chance.ts';

/** A turn in the searches' terms. Without a play it is an exchange of the tiles not kept, or a pass if all are. */
export interface Turn {
  readonly play: Play | undefined;
  readonly kept: readonly number[];
}

export interface Outcome {
  readonly win: number;
  /** The change in the chooser's lead, counting the tiles kept. */
  readonly spread: number;
  /** What the next player scored, and 1 if that was a bingo. */
  readonly reply: number;
  readonly replyBingo: number;
}

/** An ending that is played by equity misses the right one by some points either way. */
const GREEDY_ENDING_SCALE = 6;
const SOLVED_ENDING_SCALE = 1.5;
/** With this few tiles in the bag there are few deals, so there is time to give each one's ending to the solver. */
export const MAX_SOLVED_BAG = 2;
const SOLVER = { steps: 40_000, tableBits: 8 };

export class Playout {
  readonly #search: BestSearch;
  readonly #situation: Situation;
  readonly #rack: RackTable;
  readonly #ownRack: readonly number[];
  /** The game as it stands. The chooser is player 0. */
  #racks: (readonly number[])[] = [];
  #bag: number[] = [];
  #scores: number[] = [];
  #leaves: number[] = [];
  #mark: number | undefined;

  constructor(search: BestSearch, situation: Situation) {
    this.#search = search;
    this.#situation = situation;
    this.#rack = new RackTable(situation.rack, situation.rules.rackSize, search.generator.grid.tileCodes);
    this.#ownRack = this.#rack.codes;
  }

  /** It uses up the deal, and leaves the board as it was. The outcome is void if the budget has run out. */
  run(first: Turn, { racks, bag }: Deal): Outcome {
    const { scores, rules, bagCount } = this.#situation;
    const players = scores.length;
    this.#racks = [this.#ownRack, ...racks];
    this.#bag = bag;
    this.#scores = [...scores];
    this.#leaves = scores.map(() => 0);
    this.#mark = undefined;
    let reply: Play | undefined;
    let win: number | undefined;
    for (let ply = 0, passes = 0; win === undefined; ply++) {
      const player = ply % players;
      const turn = ply === 0 ? first : this.#choose(player);
      const isLast = ply === players && bag.length > this.#racks[0]!.length - turn.kept.length;
      if (ply === 1) reply = turn.play;
      passes = turn.play ? 0 : passes + 1;
      this.#take(player, turn, !isLast);
      if (isLast) win = this.#estimate();
      else if (this.#racks[player]!.length === 0) win = this.#finish(player);
      else if (passes >= players && ply >= players) win = this.#finish(undefined);
      else if (bag.length === 0 && bagCount <= MAX_SOLVED_BAG && players === 2) win = this.#solve(1 - player);
    }
    if (this.#mark !== undefined) this.#search.generator.grid.undo(this.#mark);
    return {
      win,
      spread: leadOf(this.#scores) - leadOf(scores),
      reply: reply?.score ?? 0,
      replyBingo: Number(reply?.kept === 0 && racks[0]?.length === rules.rackSize),
    };
  }

  #choose(player: number): Turn {
    const rack = this.#rack;
    const bagCount = this.#bag.length;
    rack.hold(this.#racks[player]!.toSorted(inOrder));
    if (bagCount > 0) LEARNT_LEAVES.valueParts(rack.asEnglish, rack.worth);
    else valueAsLeftovers(rack, this.#pointsHeld() - rack.points[rack.whole]!);
    const best = new BestPlays(1);
    this.#search.search(rack, best);
    const [play] = best.plays;
    const keep = rack.bestKeep(maxExchange(this.#situation.rules, bagCount));
    const exchanges = keep !== undefined && rack.worth[keep]! > (play?.equity ?? -Infinity);
    const kept = exchanges ? keep : (play?.kept ?? rack.whole);
    this.#leaves[player] = countBits(kept) === this.#situation.rules.rackSize ? 0 : rack.worth[kept]!;
    return { play: exchanges ? undefined : play, kept: rack.codesIn(kept) };
  }

  /** The chooser draws from one end of the bag and the others from the other, so that a choice changes nobody's luck. */
  #take(player: number, { play, kept }: Turn, laysTiles: boolean): void {
    const bag = this.#bag;
    const held = this.#racks[player]!;
    const count = Math.min(bag.length, held.length - kept.length);
    this.#racks[player] = kept.concat(bag.splice(player === 0 ? 0 : bag.length - count, count));
    if (!play) {
      const thrown = [...held];
      for (const code of kept) thrown.splice(thrown.indexOf(code), 1);
      bag.splice(bag.length >> 1, 0, ...thrown);
      return;
    }
    this.#scores[player]! += play.score;
    if (!laysTiles) return;
    const mark = this.#search.generator.grid.lay(play.first, play.end, play.codes, 0);
    this.#mark ??= mark;
  }

  #estimate(): number {
    this.#scores = this.#scores.map((score, player) => standingOf(score, this.#leaves[player]!));
    return chanceAfterTurn(this.#scores, this.#bag.length);
  }

  #finish(finisher: number | undefined): number {
    if (finisher !== undefined) this.#scores[finisher]! += this.#pointsHeld();
    this.#racks.forEach((rack, player) => (this.#scores[player]! -= this.#pointsOf(rack)));
    return chanceOfLeading(this.#scores, GREEDY_ENDING_SCALE);
  }

  #solve(mover: number): number | undefined {
    const { generator } = this.#search;
    const tilesOf = (player: number): string =>
      this.#racks[player]!.map((code) => generator.grid.tileCodes.tileOf(code)).join('');
    const racks = [tilesOf(mover), tilesOf(1 - mover)] as const;
    const endgame = { racks, rackSize: this.#situation.rules.rackSize, afterPass: false };
    if (!isSolvable(endgame)) return undefined;
    const solution = generator.within(SOLVER.steps, () => solveEndgame(generator, endgame, SOLVER.tableBits));
    if (!solution) return undefined;
    this.#scores[mover]! += solution.spreadGain;
    return chanceOfLeading(this.#scores, solution.exact ? SOLVED_ENDING_SCALE : GREEDY_ENDING_SCALE);
  }

  #pointsOf(codes: readonly number[]): number {
    return codes.reduce((sum, code) => sum + this.#rack.tileCodes.points[code]!, 0);
  }

  #pointsHeld(): number {
    return this.#racks.reduce((sum, rack) => sum + this.#pointsOf(rack), 0);
  }
}

/** The first player's, over the best of the others. */
export function leadOf(scores: readonly number[]): number {
  let best = -Infinity;
  for (let rival = 1; rival < scores.length; rival++) best = Math.max(best, scores[rival]!);
  return scores[0]! - best;
}
