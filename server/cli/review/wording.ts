/** A review's sentences, for its screens and for `scorepad replay --review`. */
import { choiceKey, type AnalysedChoice, type TurnReview } from '../../engine/questions.ts';
import { counted } from '../../text/prose.ts';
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
    if (others.some((each) => beats(each, played))) return `${praise} in everyday words. A rarer word did better.`;
    return others[0]?.ahead ? 'As good as any.' : `${praise}.`;
  }
  const missed =
    first.bingo && !played.bingo ? 'A bingo was there' : `${first.score - played.score} more points were there`;
  if (isAlone || !isSettled(played) || !isSettled(first)) return `${missed}.`;
  return `${missed}, though the game was all but ${played.win > 0.5 ? 'won' : 'lost'}.`;
}

/** A few words for a list. */
export function describeCost({ weighing: { played }, verdict: { kind, first } }: Judged): string {
  if (kind === 'costly' && first) return `${percent(played)}, could be ${percent(first)}`;
  if (kind !== 'points' || !first) return 'fine after all';
  return first.bingo && !played.bingo ? 'missed a bingo' : `missed ${counted(first.score - played.score, 'point')}`;
}

function keeps(one: AnalysedChoice, other: AnalysedChoice, bagCount: number): string | false {
  if (one.leave === '') return bagCount === 0 ? 'goes out' : one.bingo && 'is a bingo';
  const gain = one.equity - one.score - (other.equity - other.score);
  return gain >= LEAST_KEPT && `keeps ${one.leave}${other.leave === '' ? '' : ` rather than ${other.leave}`}`;
}

function opens({ reply: one }: AnalysedChoice, { reply: other }: AnalysedChoice): string | false {
  if (!one || !other) return false;
  if (other.score - one.score >= LEAST_REPLY)
    return `opens less: the reply averages ${Math.round(one.score)}, not ${Math.round(other.score)}`;
  return other.bingos - one.bingos >= LEAST_BINGOS && 'leaves fewer places for a bingo';
}

/** How one choice compares with another: what speaks for it or, if it is worse, for the other. */
export function describeWhy(one: AnalysedChoice, other: AnalysedChoice, bagCount: number): string {
  const more = one.score - other.score;
  const merits = [more > 0 && `scores ${more} more`, keeps(one, other, bagCount), opens(one, other)].filter(Boolean);
  const later = Math.round(one.spread - other.spread);
  if (merits.length === 0 && later > 0)
    merits.push(bagCount === 0 ? `ends the game ${counted(later, 'point')} better` : 'does better in the turns after');
  const all = merits.length > 1 ? `${merits.slice(0, -1).join(', ')} and ${merits.at(-1)}` : merits[0];
  if (more < 0) return all ? `scores ${-more} less, but ${all}` : `scores ${-more} less`;
  return all || 'scores the same';
}

/** An attempt, against what was played and the best that is expected of the player. */
export function describeAttempt(attempt: AnalysedChoice, { weighing, verdict }: Judged, isAlone: boolean): string {
  const { played } = weighing;
  const best = verdict.first?.ahead ? verdict.first : played;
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
