/**
 * Decides which choice to play out next. All are tried on the same deals in the same order, so each is compared with the
 * leader deal by deal, and most of the luck cancels. The next few deals go where they could best prevent a wrong choice.
 */
import type { Outcome } from './playout.ts';

/** Points still count for something in a game that is won or lost: a hundred of them for one chance in a hundred. */
const PER_POINT = 1e-4;
/** Until a choice has had a few deals, its noise is taken to be like the leader's. */
const BORROWED_DEALS = 8;
const FIRST_DEALS = 8;
/** Each helping adds this share to a choice's deals, so that the comparisons stay a small part of the work. */
const GROWTH = 1 / 8;

export interface Estimate {
  readonly win: number;
  readonly spread: number;
}

export function utilityOf({ win, spread }: Estimate): number {
  return win + PER_POINT * spread;
}

export interface Runner {
  /** Its figures without looking ahead. */
  readonly quick: Estimate;
  /** It is played out to the last deal, in contention or not. */
  readonly stays: boolean;
  /** By deal. */
  readonly outcomes: Outcome[];
}

/** How a runner compares with the leader. */
export interface Gap extends Estimate {
  /** The standard error of the difference in utility. */
  readonly doubt: number;
}

export interface RaceRules {
  /** The most for any one runner. */
  readonly deals: number;
  /** The leader has at least this many, however clear its lead. */
  readonly leastDeals: number;
  /** The quick figures count for as much as this many deals. */
  readonly quickAsDeals: number;
  /** A runner is out of contention once choosing wrongly against it could lose less than this, on average. */
  readonly negligible: number;
}

/** The mean amount by which a standard normal value passes `z`, to within 0.001 or so. */
function meanExcess(z: number): number {
  return (0.3989 * Math.exp((-z * z) / 2)) / (1 + 1.25 * z + 0.65 * z * z);
}

export class Race<Entrant extends Runner> {
  leader: Entrant;
  readonly #runners: readonly Entrant[];
  readonly #rules: RaceRules;
  /** Since the leader took the lead, by runner, as far as its outcomes have been compared. */
  readonly #sums = new Map<Entrant, { count: number; win: number; spread: number; squares: number }>();
  #leaderVariance = 0;

  constructor(runners: readonly Entrant[], rules: RaceRules) {
    this.#runners = runners;
    this.#rules = rules;
    this.leader = runners.reduce((best, each) => (utilityOf(each.quick) > utilityOf(best.quick) ? each : best));
  }

  /** `extend` plays a runner out until it has so many outcomes, and is false if it ran out of time. */
  run(extend: (runner: Entrant, deals: number) => boolean): void {
    const { deals, leastDeals } = this.#rules;
    for (let next: Entrant | undefined = this.leader; next;) {
      const had = next.outcomes.length;
      const wanted = Math.min(deals, had + Math.max(FIRST_DEALS, Math.ceil(had * GROWTH)));
      const inTime = this.#extendLeader(extend, wanted) && extend(next, wanted);
      if (utilityOf(this.gapOf(next)) > 0) this.#lead(next);
      if (!inTime) break;
      next = this.#next() ?? (this.leader.outcomes.length < Math.min(deals, leastDeals) ? this.leader : undefined);
    }
  }

  /** The runner's figures less the leader's. */
  gapOf(runner: Entrant): Gap {
    const { leader } = this;
    const { quickAsDeals } = this.#rules;
    const sums = this.#sums.get(runner) ?? { count: 0, win: 0, spread: 0, squares: 0 };
    this.#sums.set(runner, sums);
    for (; sums.count < Math.min(runner.outcomes.length, leader.outcomes.length); sums.count++) {
      const own = runner.outcomes[sums.count]!;
      const other = leader.outcomes[sums.count]!;
      sums.win += own.win - other.win;
      sums.spread += own.spread - other.spread;
      sums.squares += (utilityOf(own) - utilityOf(other)) ** 2;
    }
    const weight = sums.count + quickAsDeals;
    const scatter = Math.max(0, sums.squares - utilityOf(sums) ** 2 / (sums.count + 1));
    const variance = (scatter + BORROWED_DEALS * this.#leaderVariance) / (sums.count + BORROWED_DEALS);
    return {
      win: (sums.win + quickAsDeals * (runner.quick.win - leader.quick.win)) / weight,
      spread: (sums.spread + quickAsDeals * (runner.quick.spread - leader.quick.spread)) / weight,
      doubt: runner === leader ? 0 : Math.sqrt(variance / weight),
    };
  }

  #extendLeader(extend: (runner: Entrant, deals: number) => boolean, deals: number): boolean {
    const { outcomes } = this.leader;
    if (outcomes.length >= deals) return true;
    const inTime = extend(this.leader, deals);
    const mean = outcomes.reduce((sum, each) => sum + utilityOf(each), 0) / outcomes.length;
    const scatter = outcomes.reduce((sum, each) => sum + (utilityOf(each) - mean) ** 2, 0);
    this.#leaderVariance = scatter / Math.max(1, outcomes.length - 1);
    return inTime;
  }

  #lead(runner: Entrant): void {
    this.leader = runner;
    this.#sums.clear();
  }

  #next(): Entrant | undefined {
    const { deals, quickAsDeals, negligible } = this.#rules;
    let next: Entrant | undefined;
    let highest = -1;
    for (const runner of this.#runners) {
      const had = runner.outcomes.length;
      if (had >= deals || (runner === this.leader && !runner.stays)) continue;
      const gap = this.gapOf(runner);
      const z = Math.abs(utilityOf(gap)) / (gap.doubt + Number.EPSILON);
      if (!runner.stays && gap.doubt * meanExcess(z) < negligible) continue;
      // How fast more deals would cut the mean loss. One that stays is treated as level with the leader.
      const gain = ((runner.stays ? 1 : Math.exp((-z * z) / 2)) * gap.doubt) / (had + quickAsDeals);
      if (gain > highest) [next, highest] = [runner, gain];
    }
    return next;
  }
}
