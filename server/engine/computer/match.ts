/** A run of games between two levels, and what it shows. */
import type { Design } from '../../scrabble/design.ts';
import type { Lexicons } from '../lexicon/lexicon.ts';
import type { Level } from '../questions.ts';
import { seedFor } from '../random.ts';
import { contestantAt, playGame, tournamentSetup, type Contestant } from './selfplay.ts';

/** With 95% confidence. */
type Interval = readonly [low: number, high: number];

export interface MatchSummary {
  readonly games: number;
  readonly meanScores: readonly number[];
  /** The first level's wins, a tie counting as half. */
  readonly winRate: number;
  /** One game says nothing of how scores vary. */
  readonly meanScoreIntervals: readonly Interval[] | null;
  readonly winRateInterval: Interval;
}

const Z_95 = 1.96;

/** Wilson's interval, which stays sensible for few games and for rates near 0 or 1. */
export function rateInterval(rate: number, count: number): Interval {
  const pull = Z_95 ** 2 / count;
  const centre = (rate + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, centre - radius), Math.min(1, centre + radius)];
}

export interface MatchTerms {
  readonly levels: readonly [Level, Level];
  readonly list: string;
  readonly seed: number;
  readonly design?: Design;
  /** Each bag is played twice, with the seats changed. */
  readonly paired?: boolean | undefined;
  /** Multiplies how much the expert searches. */
  readonly effort?: number;
}

export class Match {
  readonly #players: readonly Contestant[];
  readonly #terms: MatchTerms;
  readonly #totals = [0, 1].map(() => ({ points: 0, squares: 0 }));
  #games = 0;
  #wins = 0;

  constructor(terms: MatchTerms, lexicons: Lexicons) {
    this.#terms = terms;
    this.#players = terms.levels.map((level) => contestantAt(level, terms.list, lexicons, terms.effort));
  }

  playNext(): void {
    const { list, seed, design, paired } = this.#terms;
    const isReturn = paired && this.#games % 2 === 1;
    const number = this.#games - (isReturn ? 1 : 0);
    const seated = isReturn ? this.#players.toReversed() : this.#players;
    const { game } = playGame(tournamentSetup(list, number, design), seated, seedFor(seed, number));
    const scores = isReturn ? game.scores.toReversed() : game.scores;
    this.#totals.forEach((total, player) => {
      total.points += scores[player]!;
      total.squares += scores[player]! ** 2;
    });
    this.#wins += (1 + Math.sign(scores[0]! - scores[1]!)) / 2;
    this.#games++;
  }

  summary(): MatchSummary {
    const games = this.#games;
    const totals = this.#totals;
    const intervals = totals.map(({ points, squares }): Interval => {
      const radius = Z_95 * Math.sqrt((squares - points ** 2 / games) / (games - 1) / games);
      return [points / games - radius, points / games + radius];
    });
    return {
      games,
      meanScores: totals.map(({ points }) => points / games),
      winRate: this.#wins / games,
      meanScoreIntervals: games > 1 ? intervals : null,
      winRateInterval: rateInterval(this.#wins / games, games),
    };
  }
}
