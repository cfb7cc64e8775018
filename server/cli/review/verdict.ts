/** What a turn's figures come to: whether it was a mistake, and which alternatives to show. */
import type { Alternative, AnalysedChoice, Weighing } from '../../engine/questions.ts';

/** A smaller loss is a matter of taste, and within the error of the chances themselves. */
const LEAST_LOSS = 0.03;
/** Standard errors. The best of ten candidates is flattered by its luck, so two are not enough. */
const DOUBTS = 3;
/** Within this of winning or losing, a game is as good as over. */
const SETTLED = 0.05;
/** Where the chances hardly differ, so many points are still worth a mention. Fewer are, in place of a pass. */
const POINTS_WORTH_MENTION = 20;
const PASS_WORTH_MENTION = 3;
/** A bingo that gains less than this may have been passed over for a better one next turn. */
const BINGO_WORTH_MENTION = 12;
export const TURNS_THAT_MATTER = 3;

export interface Verdict {
  /** `costly` lost a real chance of winning. `points` did not, but passed over a bingo or many points. */
  readonly kind: 'best' | 'close' | 'points' | 'costly';
  /** What to show first: the better choice if there was one, and else the best of the rest. */
  readonly first: Alternative | undefined;
  /** The best in any words, where that is another, and else the next. */
  readonly second: Alternative | undefined;
}

/** The largest difference between two choices that is still no mistake. */
function allowance(one: AnalysedChoice, other: AnalysedChoice): number {
  return Math.max(LEAST_LOSS, DOUBTS * Math.hypot(one.doubt, other.doubt));
}

export function isClearlyBetter(one: AnalysedChoice, other: AnalysedChoice): boolean {
  return one.win - other.win > allowance(one, other);
}

/** By enough to matter, if it is not just the luck of the draws. */
export function seemsBetter(one: AnalysedChoice, other: AnalysedChoice): boolean {
  return one.win - other.win > LEAST_LOSS;
}

export function isSettled({ win }: AnalysedChoice): boolean {
  return win < SETTLED || win > 1 - SETTLED;
}

/** It risks nothing, and is a bingo or gains many points. */
export function gainsPoints(one: AnalysedChoice, other: AnalysedChoice): boolean {
  const gain = one.spread - other.spread;
  if (Math.round(100 * one.win) < Math.round(100 * other.win) || one.score <= other.score) return false;
  if (other.type === 'pass') return gain >= PASS_WORTH_MENTION;
  return gain >= (one.bingo && !other.bingo ? BINGO_WORTH_MENTION : POINTS_WORTH_MENTION);
}

/** The same word for the same points, in another place, teaches nothing more. */
function gistOf({ name, score }: AnalysedChoice): string {
  return `${name.split(' ').at(-1)} ${score}`.toUpperCase();
}

/** A play that needs a rare word is no reason to call a turn a mistake. */
export function verdictOn({ played, others }: Weighing): Verdict {
  const fair = others.filter((each) => !each.rare);
  const better = fair.find((each) => isClearlyBetter(each, played));
  const richer = fair.find((each) => gainsPoints(each, played));
  const first = better ?? richer ?? fair[0] ?? others[0];
  const rest = others.filter((each) => first && gistOf(each) !== gistOf(first));
  const bingo = first === others[0] && !first?.bingo && !played.bingo && rest.find((each) => each.bingo);
  const kind = better ? 'costly' : richer ? 'points' : fair[0]?.ahead ? 'close' : 'best';
  return { kind, first, second: bingo || rest[0] };
}

export function isMiss({ kind }: Verdict): boolean {
  return kind === 'costly' || kind === 'points';
}

export interface Judged {
  readonly weighing: Weighing;
  readonly verdict: Verdict;
}

/** For putting misses in order: the chance lost, with points counting for less than any real loss. */
export function costOf({ weighing: { played }, verdict: { kind, first } }: Judged): number {
  if (!first) return 0;
  if (kind === 'costly') return first.win - played.win;
  const points = first.spread - played.spread;
  return kind === 'points' ? (LEAST_LOSS * points) / (points + POINTS_WORTH_MENTION) : 0;
}

/** The costliest first. */
export function turnsThatMattered<Turn extends Judged>(turns: readonly Turn[]): Turn[] {
  const misses = turns.filter(({ verdict }) => isMiss(verdict));
  return misses.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, TURNS_THAT_MATTER);
}

/** After the first look ahead, another is worth its time only where it could change a verdict. */
export function needsSharpening({ round, played, others, attempt = played }: Weighing): boolean {
  const isInDoubt = (leader: Alternative | undefined, own: AnalysedChoice): boolean => {
    if (!leader || leader.doubt + own.doubt === 0) return false;
    const loss = leader.win - own.win;
    return loss > LEAST_LOSS / 2 && loss < 1.5 * allowance(leader, own);
  };
  const leaders = [others[0], others.find(({ rare }) => !rare)];
  return round === 0 || (round === 1 && leaders.some((each) => isInDoubt(each, played) || isInDoubt(each, attempt)));
}
