/** A review's sentences, for its screens and for `scorepad replay --review`. */
import { choiceKey, type AnalysedChoice, type TurnReview } from '../../engine/questions.ts';
import { counted, listed } from '../../text/prose.ts';
import { gainsPoints, isClearlyBetter, isSettled, seemsBetter, type Judged } from './verdict.ts';

/** Smaller differences, in points, explain nothing. */
const LEAST_KEPT = 3;
const LEAST_REPLY = 4;
/** As a share of the next player's turns. */
const LEAST_BINGOS = 0.08;

/** Only a certainty is rounded to nothing or to a hundred. */
export function percentOf(win: number): number {
  return win <= 0 || win >= 1 ? 100 * Math.round(win) : Math.min(99, Math.max(1, Math.round(100 * win)));
}

export function percent({ win }: { readonly win: number }): string {
  return `${percentOf(win)}%`;
}

export function named({ type, name, score }: Pick<AnalysedChoice, 'type' | 'name' | 'score'>): string {
  return type === 'play' ? `${name} for ${score}` : name;
}

/** What was played, for what it really scored. */
export function describePlayed({ played, scored, withdrawn }: TurnReview): string {
  if (withdrawn) return `${played.name}, challenged off`;
  const fired = scored === played.score ? '' : ` (${played.score} before special tiles)`;
  return named({ ...played, score: scored }) + fired;
}

function beats(one: AnalysedChoice, other: AnalysedChoice): boolean {
  return isClearlyBetter(one, other) || gainsPoints(one, other);
}

/** It names no better play, which would spoil trying the turn again. */
export function describeVerdict({ weighing, verdict: { kind, first } }: Judged, isAlone: boolean): string {
  const { played, others } = weighing;
  if (!first) return 'There was nothing else to do.';
  if (kind === 'costly') return `A better move was there: ${percent(first)} to win, not ${percent(played)}.`;
  if (kind !== 'points') {
    if (!first.rare && seemsBetter(first, played)) return 'No move was clearly better.';
    const praise = kind === 'best' ? 'The best move' : 'As good as any';
    const rarer = others.find((each) => beats(each, played));
    const gain = rarer && (isClearlyBetter(rarer, played) ? 'did better' : `scored ${rarer.score - played.score} more`);
    if (gain) return `${praise} in everyday words. A rarer word ${gain}.`;
    return others[0]?.ahead ? 'As good as any.' : `${praise}.`;
  }
  const missed =
    first.bingo && !played.bingo
      ? 'A bingo was there'
      : `${counted(first.score - played.score, 'more point was', 'more points were')} there`;
  if (isAlone || !isSettled(played) || !isSettled(first)) return `${missed}.`;
  return `${missed}, though the game was all but ${played.win > 0.5 ? 'won' : 'lost'}.`;
}

/** A few words for a list. */
export function describeCost({ weighing: { played }, verdict: { kind, first } }: Judged): string {
  if (kind === 'costly' && first) return `${percent(played)}, could be ${percent(first)}`;
  if (kind !== 'points' || !first) return 'fine after all';
  return first.bingo && !played.bingo ? 'missed a bingo' : `missed ${counted(first.score - played.score, 'point')}`;
}

/** What `best` has over `worse` apart from its points, each as a merit of the one and as a fault of the other. */
function differences(best: AnalysedChoice, worse: AnalysedChoice, bagCount: number): [merit: string, fault: string][] {
  const found: [string, string][] = [];
  const leaveGain = best.equity - best.score - (worse.equity - worse.score);
  const keeping = (one: AnalysedChoice, other: AnalysedChoice): string =>
    `keeps ${one.leave || 'nothing'}${other.leave === '' ? '' : ` rather than ${other.leave}`}`;
  if (best.leave !== '') {
    if (leaveGain >= LEAST_KEPT) found.push([keeping(best, worse), keeping(worse, best)]);
  } else if (worse.leave !== '') {
    if (bagCount === 0) found.push(['goes out', 'does not go out']);
    else if (best.bingo) found.push(['is a bingo', 'is no bingo']);
  }
  if (!best.reply || !worse.reply) return found;
  const [low, high] = [Math.round(best.reply.score), Math.round(worse.reply.score)];
  if (high - low >= LEAST_REPLY)
    found.push([
      `opens less: the reply averages ${low}, not ${high}`,
      `opens more: the reply averages ${high}, not ${low}`,
    ]);
  else if (worse.reply.bingos - best.reply.bingos >= LEAST_BINGOS)
    found.push(['leaves fewer places for a bingo', 'leaves more places for a bingo']);
  return found;
}

/** Why one choice is better than another or, if it is not, why it is worse. */
export function describeWhy(one: AnalysedChoice, other: AnalysedChoice, bagCount: number): string {
  const later = Math.round(one.spread - other.spread);
  const standing = Math.sign(percentOf(one.win) - percentOf(other.win) || later);
  const more = one.score - other.score;
  const reasons =
    standing < 0
      ? differences(other, one, bagCount).map(([, fault]) => fault)
      : differences(one, other, bagCount).map(([merit]) => merit);
  if (reasons.length === 0 && standing !== 0 && Math.sign(more) !== standing) {
    const how = standing < 0 ? 'worse' : 'better';
    const isExact = bagCount === 0 && Math.sign(later) === standing;
    reasons.push(
      isExact ? `ends the game ${counted(Math.abs(later), 'point')} ${how}` : `does ${how} in the turns after`,
    );
  }
  if (more === 0) return listed(reasons) || 'scores the same';
  const points = `scores ${Math.abs(more)} ${more > 0 ? 'more' : 'less'}`;
  const isAtOdds = reasons.length > 0 && more < 0 !== standing < 0;
  return isAtOdds ? `${points}, but ${listed(reasons)}` : listed([points, ...reasons]);
}

function bestOf({ weighing, verdict }: Judged): AnalysedChoice {
  return verdict.first?.ahead ? verdict.first : weighing.played;
}

export function isAsGoodAsBest(attempt: AnalysedChoice, turn: Judged): boolean {
  return !beats(bestOf(turn), attempt) && !beats(turn.weighing.played, attempt);
}

/** An attempt, against what was played and the best that is expected of the player. */
export function describeAttempt(attempt: AnalysedChoice, turn: Judged, isAlone: boolean): string {
  const { played } = turn.weighing;
  const best = bestOf(turn);
  const short = beats(best, attempt);
  // Where the chances are all alike, the points tell the moves apart.
  const byPoints = isAlone || [best, attempt].every((each) => percent(each) === percent(played));
  const figure = (choice: AnalysedChoice): string => (byPoints ? counted(choice.score, 'point') : percent(choice));
  const top = `The best gives ${figure(best)}.`;
  if (choiceKey(attempt) === choiceKey(played)) return `The same as in the game. ${short ? top : ''}`.trim();
  const game = `the game's ${figure(played)}`;
  if (beats(played, attempt)) return `Worse than ${game}.${best === played ? '' : ` ${top}`}`;
  if (short) return `${beats(attempt, played) ? 'Better than' : 'Much like'} ${game}. ${top}`;
  const praise = choiceKey(attempt) === choiceKey(best) ? 'That is the best move!' : 'As good as the best!';
  return `${praise} The game's move gave ${figure(played)}.`;
}

export function describeTally(turns: readonly Judged[], isAlone: boolean): string {
  const count = (kind: string): number => turns.filter(({ verdict }) => verdict.kind === kind).length;
  const [costly, points] = [count('costly'), count('points')];
  const all = counted(turns.length, 'turn');
  if (costly > 0) return `${costly + points} of ${all} had a better move.`;
  if (points === 0) return `No mistakes in ${all}.`;
  return `${points} of ${all} missed ${isAlone ? '' : 'only '}points.`;
}
