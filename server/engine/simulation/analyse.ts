/** Ranks the best choices by their chance of winning. It is given only a `Situation`, and so sees no hidden tile. */
import { Appraisal, inTenths } from '../equity/appraisal.ts';
import type { BestSearch } from '../moves/best-search.ts';
import { MAX_DEALS, type AnalysedChoice, type Choice, type Situation, type ValuedChoice } from '../questions.ts';
import { Dealer } from './dealer.ts';
import { endgameOf, solveChoices } from './ending.ts';
import { leadOf, MAX_SOLVED_BAG, Playout, type Outcome, type Turn } from './playout.ts';
import { Race, utilityOf, type Estimate, type Runner } from './race.ts';
import { chanceAfterTurn, standingOf, USUAL_LEAVE } from './win-chance.ts';

export interface Simulation {
  readonly seed: number;
  /** The most for any one choice. With none, the figures are quick ones that do not look ahead. */
  readonly deals: number;
  /** Choices to value beside the best. A play must fit the board and the rack, but need not be a word. */
  readonly also?: readonly Choice[];
  /** Only the first choice is wanted, so it may stop as soon as that is clear. */
  readonly toChoose?: boolean;
}

/** Equity is a good guide until the bag is nearly empty, when what matters is who goes out. */
const MIDDLE = { plays: 16, quickAsDeals: 50 };
const LATE = { plays: 30, quickAsDeals: 6, maxBag: 9 };
const SOLVED_PLAYS = 6;
/** Enough to put the leader's chance within about a point. */
const LEAST_DEALS = 200;
const NEGLIGIBLE = { toChoose: 5e-5, toRank: 1e-6 };
/** The solver's steps for each choice that stand for one deal. */
const STEPS_PER_DEAL = 4000;
/** Dealing, and laying the plays, take about as long as this many of the generator's steps. */
const STEPS_TO_DEAL = 200;

interface Candidate extends Runner {
  readonly choice: ValuedChoice;
  readonly turn: Turn;
  /** By the order of the bag, when there are so few deals that they come round again. */
  readonly known: Map<string, Outcome>;
}

function choicesOf(appraisal: Appraisal, count: number, also: readonly Choice[]): ValuedChoice[] {
  const kept = appraisal.bestKeep();
  const plays = appraisal.bestPlays(count).map((play) => appraisal.playing(play));
  const others: Choice[] = kept !== undefined ? [appraisal.keeping(kept)] : plays[0] ? [] : [{ type: 'pass' }];
  const described = [...plays, ...others, ...also].map((choice) => appraisal.describe(choice));
  return [...new Map(described.map((choice) => [choice.name, choice])).values()];
}

function quickFigures({ scores, bagCount, rack, nextKept }: Situation, choice: ValuedChoice): Estimate {
  const { type, score, leave, equity } = choice;
  // With the bag empty, equity already counts the tiles that are left over.
  const rivalLeave = bagCount === 0 || nextKept === 0 ? 0 : USUAL_LEAVE;
  const standings = scores.map((points, player) =>
    player === 0 ? standingOf(points + score, equity - score) : standingOf(points, rivalLeave),
  );
  const drawn = type === 'play' ? Math.min(bagCount, rack.length - leave.length) : 0;
  return { win: chanceAfterTurn(standings, bagCount - drawn), spread: leadOf(standings) - leadOf(scores) };
}

function meanOf(outcomes: readonly Outcome[], figure: keyof Outcome): number {
  return outcomes.reduce((sum, outcome) => sum + outcome[figure], 0) / outcomes.length;
}

function results(race: Race<Candidate>, candidates: readonly Candidate[]): AnalysedChoice[] {
  const { outcomes: led, quick } = race.leader;
  const level = led.length === 0 ? quick : { win: meanOf(led, 'win'), spread: meanOf(led, 'spread') };
  let ceiling = 1;
  return candidates
    .map((candidate) => ({ ...candidate, gap: race.gapOf(candidate) }))
    .sort((a, b) => utilityOf(b.gap) - utilityOf(a.gap))
    .map(({ choice, outcomes, gap }) => {
      // Between chances that are all but equal, points decide the order, and the chances are shown as level.
      ceiling = Math.max(0, Math.min(ceiling, level.win + gap.win));
      const deals = outcomes.length;
      const figures = { win: ceiling, doubt: gap.doubt, spread: inTenths(level.spread + gap.spread), deals };
      if (deals === 0) return { ...choice, ...figures };
      const reply = { score: inTenths(meanOf(outcomes, 'reply')), bingos: meanOf(outcomes, 'replyBingo') };
      return { ...choice, ...figures, reply };
    });
}

/** Best first. It ends early if the search's budget runs out; otherwise a seed repeats the answer. */
export function analyse(search: BestSearch, given: Situation, simulation: Simulation): AnalysedChoice[] {
  const { seed, deals, also = [], toChoose = false } = simulation;
  const situation = given.scores.length > 1 ? given : { ...given, scores: [given.scores[0] ?? 0, 0] };
  const appraisal = new Appraisal(search, situation, situation);
  const endgame = endgameOf(situation);
  if (endgame) {
    const choices = choicesOf(appraisal, SOLVED_PLAYS, also);
    return solveChoices(appraisal, situation, endgame, choices, deals * STEPS_PER_DEAL);
  }

  const { plays, quickAsDeals } = situation.bagCount <= LATE.maxBag ? LATE : MIDDLE;
  const { rack } = appraisal;
  const staying = new Set(also.map((choice) => appraisal.describe(choice).name));
  const candidates = choicesOf(appraisal, plays, also).map((choice): Candidate => ({
    choice,
    turn: { play: appraisal.playOf(choice), kept: Array.from(choice.leave, (tile) => rack.tileCodes.codeOf(tile)) },
    quick: quickFigures(situation, choice),
    stays: staying.has(choice.name),
    outcomes: [],
    known: new Map(),
  }));
  const dealer = new Dealer(situation, rack.tileCodes, seed);
  const playout = new Playout(search, situation);
  const dealsRepeat = situation.bagCount <= MAX_SOLVED_BAG && situation.scores.length === 2;
  const race = new Race(candidates, {
    deals: Math.min(deals, MAX_DEALS),
    leastDeals: toChoose ? 0 : LEAST_DEALS,
    quickAsDeals,
    negligible: toChoose ? NEGLIGIBLE.toChoose : NEGLIGIBLE.toRank,
  });
  race.run(({ turn, outcomes, known }, wanted) => {
    while (outcomes.length < wanted) {
      const deal = dealer.deal(outcomes.length);
      const order = dealsRepeat ? deal.bag.join() : '';
      const outcome = known.get(order) ?? playout.run(turn, deal);
      if (search.generator.spend(STEPS_TO_DEAL)) return false;
      if (dealsRepeat) known.set(order, outcome);
      outcomes.push(outcome);
    }
    return true;
  });
  return results(race, candidates);
}
