/**
 * Learns what leaves are worth, from nothing, and writes server/engine/leave-weights.json. It always gives the same file.
 *
 * A leave is worth what it adds to the next turn's equity. So on each board of a self-played game, several racks are
 * drawn at random and their best equity found. Every part of a random rack is a leave that has been refilled at random,
 * and so is a sample, whose target is that rack's lead over the others. Equity includes the last round's leaves, so
 * each round looks one turn further ahead.
 */
import { writeFileSync } from 'node:fs';
import { Appraisal } from '../../server/engine/appraisal.ts';
import type { BestSearch } from '../../server/engine/best-search.ts';
import { FEATURE_COUNT, LeaveModel, listFeatures, MAX_FEATURES } from '../../server/engine/leave-model.ts';
import { byEquity } from '../../server/engine/levels.ts';
import type { Situation } from '../../server/engine/questions.ts';
import { SeededRandom, seedFor } from '../../server/engine/random.ts';
import { playGame, tournamentSetup, type Player } from '../../server/engine/selfplay.ts';
import { packagePath } from '../../server/paths.ts';
import { loadLexicon } from '../../server/services/analysis-lexicons.ts';
import { LeastSquares } from './least-squares.ts';

const LIST = 'twl06';
const SEED = 1938;
const GAMES_BY_ROUND = [60, 100, 150, 400, 2000];
const RACKS_PER_BOARD = 8;
/** Samples from one rack share their noise, so this is far fewer independent ones than it looks. */
const RIDGE = 1500;
const CHANCE_STEPS = 1000;

const features = new Int32Array(MAX_FEATURES);

/** Good leaves are the ones that get played, so the fit should be closest for them. */
function chanceOfSampling(worth: number): number {
  return 0.08 + 0.7 / (1 + Math.exp(-worth / 5));
}

function bestEquity(appraisal: Appraisal): number {
  const kept = appraisal.bestKeep() ?? appraisal.rack.whole;
  return Math.max(appraisal.rack.worth[kept]!, appraisal.bestPlays(1)[0]?.equity ?? -Infinity);
}

function sampleBoard(
  search: BestSearch,
  situation: Situation,
  seed: number,
  leaves: LeaveModel,
  fit: LeastSquares,
): void {
  const random = new SeededRandom(seed);
  const samples = Array.from({ length: RACKS_PER_BOARD }, () => {
    const rack = random.shuffled(situation.unseen + situation.rack).slice(0, situation.rules.rackSize);
    const appraisal = new Appraisal(search, { ...situation, rack }, situation, leaves);
    return { rack: appraisal.rack, equity: bestEquity(appraisal) };
  });
  const total = samples.reduce((sum, { equity }) => sum + equity, 0);
  for (const { rack, equity } of samples) {
    const lead = equity - (total - equity) / (RACKS_PER_BOARD - 1);
    for (let part = 1; part < rack.whole; part++) {
      if (random.below(CHANCE_STEPS) >= CHANCE_STEPS * chanceOfSampling(rack.worth[part]!)) continue;
      fit.add(features, listFeatures(rack.codes, part, features), lead);
    }
  }
}

let weights = Array<number>(FEATURE_COUNT).fill(0);
for (const [round, games] of GAMES_BY_ROUND.entries()) {
  const leaves = new LeaveModel(weights);
  const fit = new LeastSquares(FEATURE_COUNT);
  const learner: Player = {
    lexicon: loadLexicon(LIST),
    choose(search, situation, seed) {
      if (situation.bagCount >= situation.rules.rackSize) sampleBoard(search, situation, seed, leaves, fit);
      return byEquity(new Appraisal(search, situation, situation, leaves), situation);
    },
  };
  let points = 0;
  for (let number = 0; number < games; number++) {
    const { game } = playGame(tournamentSetup(LIST, number), [learner, learner], seedFor(seedFor(SEED, round), number));
    points += game.scores[0]! + game.scores[1]!;
  }
  weights = fit.solve(RIDGE).map((weight) => Math.round(weight * 100) / 100);
  writeFileSync(packagePath('server', 'engine', 'leave-weights.json'), `${JSON.stringify({ weights })}\n`);
  console.error(
    `Round ${round + 1} of ${GAMES_BY_ROUND.length}: ${games} games, mean score ${(points / games / 2).toFixed(1)}`,
  );
}
