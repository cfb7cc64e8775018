/**
 * A leave is worth what it adds to the next turn's equity. So on each board of a self-played game, several racks are
 * drawn at random and their best equity found. Every part of a random rack is a leave that has been refilled at random,
 * and how far that rack leads the others is a noisy measure of its worth.
 */
import { byEquity } from '../../server/engine/computer/levels.ts';
import { playGame, tournamentSetup, type Contestant } from '../../server/engine/computer/selfplay.ts';
import { Appraisal } from '../../server/engine/equity/appraisal.ts';
import type { LeaveModel } from '../../server/engine/equity/leave-model.ts';
import type { BestSearch } from '../../server/engine/moves/best-search.ts';
import type { Situation } from '../../server/engine/questions.ts';
import { SeededRandom, seedFor } from '../../server/engine/random.ts';
import { loadLexicon } from '../../server/services/analysis/lexicons.ts';

export interface Sample {
  /** A whole rack. */
  readonly codes: readonly number[];
  readonly lead: number;
}

const LIST = 'twl06';
const RACKS_PER_BOARD = 8;

function bestEquity(appraisal: Appraisal): number {
  const kept = appraisal.bestKeep() ?? appraisal.rack.whole;
  return Math.max(appraisal.rack.worth[kept]!, appraisal.bestPlays(1)[0]?.equity ?? -Infinity);
}

function sampleBoard(search: BestSearch, situation: Situation, seed: number, leaves: LeaveModel): Sample[] {
  const random = new SeededRandom(seed);
  const racks = Array.from({ length: RACKS_PER_BOARD }, () => {
    const rack = random.shuffled(situation.unseen + situation.rack).slice(0, situation.rules.rackSize);
    const appraisal = new Appraisal(search, { ...situation, rack }, situation, leaves);
    return { codes: appraisal.rack.codes, equity: bestEquity(appraisal) };
  });
  const total = racks.reduce((sum, { equity }) => sum + equity, 0);
  return racks.map(({ codes, equity }) => ({ codes, lead: equity - (total - equity) / (RACKS_PER_BOARD - 1) }));
}

export function collectSamples(
  leaves: LeaveModel,
  games: number,
  seed: number,
): { samples: Sample[]; meanScore: number } {
  const samples: Sample[] = [];
  const learner: Contestant = {
    lexicon: loadLexicon(LIST),
    choose(search, situation, turnSeed) {
      if (situation.bagCount >= situation.rules.rackSize)
        samples.push(...sampleBoard(search, situation, turnSeed, leaves));
      return byEquity(new Appraisal(search, situation, situation, leaves), situation);
    },
  };
  let points = 0;
  for (let number = 0; number < games; number++) {
    const { game } = playGame(tournamentSetup(LIST, number), [learner, learner], seedFor(seed, number));
    points += game.scores[0]! + game.scores[1]!;
  }
  return { samples, meanScore: points / games / 2 };
}
