/**
 * What the expert does beyond the club player. For most of the game it allows for what a play offers the next player.
 * With few tiles in the bag it plays its best ideas out, and with none it solves the game.
 */
import { BLANK } from '../../scrabble/tiles.ts';
import { solveEndgame } from '../endgame/solver.ts';
import { Appraisal } from '../equity/appraisal.ts';
import type { Play } from '../moves/plays.ts';
import type { Choice, Situation } from '../questions.ts';
import { SeededRandom } from '../random.ts';
import { meanReplies, playOut } from './look-ahead.ts';

/** Looking ahead rarely makes up more equity than `margin`, so plays further behind the best are not candidates. */
const REPLIES = { candidates: 6, margin: 7, racks: 24, caution: 0.65, cautionByStanding: 0.3 };
const PLAYOUTS = { candidates: 8, margin: 18, deals: 16, maxBag: 7 };
const ENDGAME = { steps: 600_000, tableBits: 14 };

/** With more, one rack has millions of plays, and listing them would take more memory than the thread may have. */
const MAX_ENDGAME_BLANKS = 2;
/** A standing past this is a game all but won or lost, which gets a share of the usual searching. */
const DECIDED = { standing: 2, share: 0.25 };
/** What being on turn is worth: about half a turn's score. */
const TEMPO_POINTS = 20;
/** How much the rest of a game changes the lead, as a variance: so much for the endgame, and more for each tile. */
const SWING = { endgame: 900, perTile: 110 };
/** Equity counts for as much as this many playouts, since a few of those are noisy. */
const EQUITY_AS_DEALS = 5;
/** A final lead much beyond this is simply a win. */
const CLOSE_POINTS = 25;
/** Points still count for something in a game that is won or lost. */
const SPREAD_WEIGHT = 0.2;

export class Expert {
  readonly #appraisal: Appraisal;
  readonly #situation: Situation;
  readonly #random: SeededRandom;
  readonly #effort: number;
  /** Over the best of the others. */
  readonly #lead: number;

  constructor(appraisal: Appraisal, situation: Situation, seed: number, effort: number) {
    const [own = 0, ...others] = situation.scores;
    this.#appraisal = appraisal;
    this.#situation = situation;
    this.#random = new SeededRandom(seed);
    this.#effort = effort;
    this.#lead = others.length === 0 ? 0 : own - Math.max(...others);
  }

  /** Nothing, if there is no play or time ran out before looking ahead had shown anything. */
  lookAhead(): Choice | undefined {
    const { bagCount, scores } = this.#situation;
    const twoPlayers = scores.length === 2;
    if (bagCount === 0) return twoPlayers ? this.#bySolving() : undefined;
    const play = twoPlayers && bagCount <= PLAYOUTS.maxBag ? this.#byPlayouts() : this.#byReplies();
    return play && this.#appraisal.playing(play);
  }

  get #late(): boolean {
    return this.#appraisal.search.generator.budget.spent;
  }

  #candidates({ candidates, margin }: { candidates: number; margin: number }): Play[] {
    const plays = this.#appraisal.bestPlays(candidates);
    return this.#late ? [] : plays.filter(({ equity }) => equity >= plays[0]!.equity - margin);
  }

  /** The lead after a play of this equity, in standard deviations of what is still to come. */
  #standing(equity: number): number {
    return (this.#lead + equity - TEMPO_POINTS) / Math.sqrt(SWING.endgame + SWING.perTile * this.#situation.bagCount);
  }

  #effortAt(equity: number): number {
    return this.#effort * (Math.abs(this.#standing(equity)) > DECIDED.standing ? DECIDED.share : 1);
  }

  /**
   * A spot that the next player may use is also one that the mover may, so a reply counts for less than its score.
   * Whoever is ahead has more to fear from an open board, and whoever is behind more to hope for.
   */
  #byReplies(): Play | undefined {
    const plays = this.#candidates(REPLIES);
    const [best] = plays;
    if (!best || plays.length === 1) return best;
    const { search } = this.#appraisal;
    const { unseen, rules, scores } = this.#situation;
    const racks: string[] = [];
    // Dealing each shuffle out in full gives every unseen tile its fair share of the racks.
    while (racks.length < REPLIES.racks * this.#effortAt(best.equity)) {
      racks.push(...(this.#random.shuffled(unseen).match(new RegExp(`.{${rules.rackSize}}`, 'g')) ?? [unseen]));
    }
    const ceilings = racks.map((rack) => new Appraisal(search, { ...this.#situation, rack }).rackCeilings());
    const replies = meanReplies(search, plays, ceilings);
    if (this.#late) return undefined;
    const caution = REPLIES.caution + REPLIES.cautionByStanding * Math.tanh(this.#standing(best.equity));
    const rivals = Math.max(1, scores.length - 1);
    return bestBy(plays, (index) => plays[index]!.equity - (caution * replies[index]!) / rivals);
  }

  #byPlayouts(): Play | undefined {
    const plays = this.#candidates(PLAYOUTS);
    const [best] = plays;
    if (!best || plays.length === 1) return best;
    const { unseen, bagCount } = this.#situation;
    let totals = plays.map(({ equity }) => EQUITY_AS_DEALS * equity);
    for (let dealt = 0; dealt < PLAYOUTS.deals * this.#effortAt(best.equity); dealt++) {
      const deal = this.#random.shuffled(unseen);
      const leads = plays.map((play) => this.#lead + playOut(this.#appraisal, play, deal, bagCount));
      if (this.#late) break;
      totals = totals.map((total, index) => total + worthOfEnding(leads[index]!));
    }
    return bestBy(plays, (index) => totals[index]!);
  }

  #bySolving(): Choice | undefined {
    const { rack, unseen, rules, scoreless } = this.#situation;
    const racks = [rack, unseen] as const;
    const solvable = (tiles: string): boolean =>
      tiles !== '' && tiles.length <= rules.rackSize && tiles.split(BLANK).length - 1 <= MAX_ENDGAME_BLANKS;
    if (!racks.every(solvable)) return undefined;
    const { generator } = this.#appraisal.search;
    const steps = ENDGAME.steps * this.#effortAt(this.#appraisal.bestPlays(1)[0]?.score ?? 0) * this.#effort;
    const tableBits = ENDGAME.tableBits + Math.ceil(Math.log2(this.#effort));
    const endgame = { racks, rackSize: rules.rackSize, afterPass: scoreless > 0 };
    const solution = generator.within(steps, () => solveEndgame(generator, endgame, tableBits));
    return solution?.line[0];
  }
}

function worthOfEnding(lead: number): number {
  return CLOSE_POINTS * Math.tanh(lead / CLOSE_POINTS) + SPREAD_WEIGHT * lead;
}

function bestBy(plays: readonly Play[], valueAt: (index: number) => number): Play | undefined {
  const values = plays.map((_, index) => valueAt(index));
  return plays[values.indexOf(Math.max(...values))];
}
