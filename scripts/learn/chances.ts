/**
 * Learns chance-weights.json from the club level's games against itself. After every turn it notes the bag and each
 * player's latest leave, and then what the rest of the game added to the mover's lead. That level pays no heed to the
 * score, so the same holds at any lead. All follows from the seed.
 */
import { writeFileSync } from 'node:fs';
import { byEquity } from '../../server/engine/computer/levels.ts';
import { playGame, tournamentSetup, type Contestant } from '../../server/engine/computer/selfplay.ts';
import { Appraisal, LEARNT_LEAVES } from '../../server/engine/equity/appraisal.ts';
import { seedFor } from '../../server/engine/random.ts';
import type { ChanceWeights } from '../../server/engine/simulation/win-chance.ts';
import { packagePath } from '../../server/paths.ts';
import { takeTiles } from '../../server/scrabble/rack.ts';
import { loadLexicon } from '../../server/services/analysis/lexicons.ts';

interface Sample {
  /** After the mover has drawn. */
  readonly bagCount: number;
  readonly leave: number;
  readonly rivalLeave: number;
  readonly gain: number;
}

const SEED = 1948;
const GAMES = 12_000;
const LIST = 'twl06';
/** With fewer in the bag, its exact size decides who is likely to go out. */
const DRIFTS = 22;

function sampleGame(number: number): Sample[] {
  const turns: { bagCount: number; leave: number; lead: number }[] = [];
  const player: Contestant = {
    lexicon: loadLexicon(LIST),
    choose(search, situation) {
      const appraisal = new Appraisal(search, situation, situation);
      const choice = byEquity(appraisal, situation);
      const { bagCount, rack, scores } = situation;
      if (bagCount === 0) return choice;
      const { score, leave } = appraisal.describe(choice);
      turns.push({
        bagCount: Math.max(0, bagCount - (choice.type === 'play' ? rack.length - leave.length : 0)),
        leave: LEARNT_LEAVES.worth(appraisal.rack.asEnglish, appraisal.rack.without(takeTiles(rack, leave).rest)),
        lead: scores[0]! + score - scores[1]!,
      });
      return choice;
    },
  };
  const { game } = playGame(tournamentSetup(LIST, 0), [player, player], seedFor(SEED, number));
  const finalLead = game.scores[0]! - game.scores[1]!;
  return turns.map(({ bagCount, leave, lead }, turn) => {
    const gain = (turn % 2 === 0 ? finalLead : -finalLead) - lead;
    return { bagCount, leave, rivalLeave: turns[turn - 1]?.leave ?? 0, gain };
  });
}

function meanOf(samples: readonly Sample[], figure: (sample: Sample) => number): number {
  return samples.reduce((sum, sample) => sum + figure(sample), 0) / samples.length;
}

/** The straight line that best gives `y` from `x`. */
function lineThrough(
  samples: readonly Sample[],
  x: (sample: Sample) => number,
  y: (sample: Sample) => number,
): { base: number; slope: number } {
  const [meanX, meanY] = [meanOf(samples, x), meanOf(samples, y)];
  const slope =
    meanOf(samples, (each) => (x(each) - meanX) * y(each)) / meanOf(samples, (each) => (x(each) - meanX) ** 2);
  return { base: meanY - slope * meanX, slope };
}

const samples = Array.from({ length: GAMES }, (_, number) => sampleGame(number)).flat();
const leaveLead = ({ leave, rivalLeave }: Sample): number => leave - rivalLeave;
const groupOf = ({ bagCount }: Sample): number => Math.min(bagCount, DRIFTS - 1);
const perLeavePoint = lineThrough(samples, leaveLead, ({ gain }) => gain).slope;
const rest = (sample: Sample): number => sample.gain - perLeavePoint * leaveLead(sample);
const groups = Array.from({ length: DRIFTS }, (_, group) => samples.filter((sample) => groupOf(sample) === group));
const drifts = groups.map((group) => meanOf(group, rest));
const miss = (sample: Sample): number => (rest(sample) - drifts[groupOf(sample)]!) ** 2;
const growth = lineThrough(
  samples.filter(({ bagCount }) => bagCount > 0),
  ({ bagCount }) => bagCount,
  miss,
);
const weights: ChanceWeights = {
  perLeavePoint,
  usualLeave: meanOf(samples, ({ leave }) => leave),
  drifts,
  variance: { empty: meanOf(groups[0]!, miss), base: growth.base, perTile: growth.slope },
};
const rounded = JSON.stringify(weights, (_, value: unknown) =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value,
);
writeFileSync(packagePath('server', 'engine', 'simulation', 'chance-weights.json'), `${rounded}\n`);
