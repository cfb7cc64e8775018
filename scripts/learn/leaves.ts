/**
 * `npm run learn`: learns what leaves are worth, from nothing, and writes server/engine/equity/leave-weights.json.
 * Each round plays with the last round's leaves, and so looks one turn further ahead. All follows from the seed.
 */
import { writeFileSync } from 'node:fs';
import { FEATURE_COUNT, LeaveModel, listFeatures, MAX_FEATURES } from '../../server/engine/equity/leave-model.ts';
import { fractionOf, seedFor } from '../../server/engine/random.ts';
import { packagePath } from '../../server/paths.ts';
import { LeastSquares } from './least-squares.ts';
import { collectSamples, type Sample } from './samples.ts';

const SEED = 1938;
const GAMES_BY_ROUND = [60, 100, 150, 400, 2400];
/** The parts of one rack share their noise, so this is far fewer independent samples than it looks. */
const RIDGE = 800;
/** Chosen by self-play: it wins as often as the weights as fitted, and scores about four points more a game. */
const SCALE = 1.15;

/** Good leaves are the ones that get played, so the fit should be closest for them. */
function chanceOfUsing(worth: number): number {
  return 0.05 + 0.95 / (1 + Math.exp((2 - worth) / 5));
}

function fitWeights(samples: readonly Sample[], previous: LeaveModel): number[] {
  const fit = new LeastSquares(FEATURE_COUNT);
  const features = new Int32Array(MAX_FEATURES);
  let draws = 0;
  for (const { codes, lead } of samples) {
    for (let part = 1; part < (1 << codes.length) - 1; part++) {
      if (fractionOf(draws++) >= chanceOfUsing(previous.worth(codes, part))) continue;
      fit.add(features, listFeatures(codes, part, features), lead);
    }
  }
  return fit.solve(RIDGE);
}

let weights = Array<number>(FEATURE_COUNT).fill(0);
for (const [round, games] of GAMES_BY_ROUND.entries()) {
  console.error(`Round ${round + 1} of ${GAMES_BY_ROUND.length}: ${games} games`);
  const leaves = new LeaveModel(weights);
  const { samples, meanScore } = collectSamples(leaves, games, seedFor(SEED, round));
  console.error(`  mean score ${meanScore.toFixed(1)}; fitting ${samples.length} racks`);
  weights = fitWeights(samples, leaves);
}
const rounded = weights.map((weight) => Math.round(weight * SCALE * 100) / 100);
writeFileSync(
  packagePath('server', 'engine', 'equity', 'leave-weights.json'),
  `${JSON.stringify({ weights: rounded })}\n`,
);
