/** How much simulation gives up in two seconds, and whether the chances that it states come true. It takes half an hour. */
import { searchOn } from '../server/engine/best-plays.ts';
import { Budget } from '../server/engine/budget.ts';
import { choose } from '../server/engine/computer/levels.ts';
import { playGame, tournamentSetup, type Contestant } from '../server/engine/computer/selfplay.ts';
import type { AnalysedChoice, Choice, Situation } from '../server/engine/questions.ts';
import { fractionOf, seedFor } from '../server/engine/random.ts';
import { analyse } from '../server/engine/simulation/analyse.ts';
import { loadLexicon } from '../server/services/analysis/lexicons.ts';
import { mean, type Report, type Suite } from './suite.ts';

const LIST = 'twl06';
const REGRET = { seed: 11, positions: 50, seconds: 2, longSeconds: 20 };
/** The two best by equity are this close, in a game that either player may well win. */
const DOUBTFUL = { equity: 3, leastChance: 0.15 };
const CALIBRATION = { seed: 12, games: 2000, shareOfTurns: 0.15, deals: 32, bands: 5 };

const lexicon = loadLexicon(LIST);

function gameOf(seed: number, number: number, chooser: Contestant['choose']): ReturnType<typeof playGame>['game'] {
  const player = { lexicon, choose: chooser };
  return playGame(tournamentSetup(LIST, 0), [player, player], seedFor(seed, number)).game;
}

/** One from each game of the club level against itself. */
function doubtfulPositions(): Situation[] {
  const positions: Situation[] = [];
  for (let number = 0; positions.length < REGRET.positions; number++) {
    const found: Situation[] = [];
    gameOf(REGRET.seed, number, (search, situation, seed) => {
      const [best, second] = situation.bagCount > 0 ? analyse(search, situation, { seed, deals: 0 }) : [];
      const isOpen = best && Math.min(best.win, 1 - best.win) >= DOUBTFUL.leastChance;
      if (isOpen && second && best.equity - second.equity <= DOUBTFUL.equity) found.push(situation);
      return choose(search, situation, 'club', seed);
    });
    positions.push(...found.splice(Math.floor(fractionOf(number) * found.length), 1));
  }
  return positions;
}

/** In processor time, so that a busy machine gives the same figures. */
function simulated(
  situation: Situation,
  seconds: number,
  seed: number,
  also: readonly Choice[] = [],
): AnalysedChoice[] {
  const start = process.cpuUsage();
  const budget = new Budget(Infinity, () => process.cpuUsage(start).user > seconds * 1e6);
  return analyse(searchOn(lexicon, situation, budget), situation, { seed, deals: Infinity, also });
}

function regret(report: Report): void {
  const rows = doubtfulPositions().map((situation) => {
    const quick = simulated(situation, REGRET.seconds, 1);
    const [plain] = quick.toSorted((a, b) => b.equity - a.equity);
    const long = simulated(situation, REGRET.longSeconds, 2, [quick[0]!]);
    const given = ({ name }: AnalysedChoice): number =>
      100 * (long[0]!.win - long.find((each) => each.name === name)!.win);
    return {
      simulated: given(quick[0]!),
      plain: given(plain!),
      deals: quick.reduce((sum, { deals }) => sum + deals, 0),
    };
  });
  const name = `Chance given up in ${REGRET.seconds} s, beside ${REGRET.longSeconds} s on other deals`;
  report({ name, value: mean(rows.map((row) => row.simulated)), unit: 'pts', atMost: 0.3 });
  report({ name: '  by the best equity', value: mean(rows.map((row) => row.plain)), unit: 'pts' });
  report({ name: 'Deals played out a second', value: mean(rows.map((row) => row.deals)) / REGRET.seconds, unit: '' });
}

/** On some turns the best choice is simulated and played. The club level plays the others. */
function calibration(report: Report): void {
  const { games, shareOfTurns, deals, bands } = CALIBRATION;
  const claims = Array.from({ length: games }, (_, number) => {
    const stated: { player: number; win: number }[] = [];
    let turn = 0;
    const { scores } = gameOf(CALIBRATION.seed, number, (search, situation, seed) => {
      const player = turn++ % 2;
      if (fractionOf(seed) >= shareOfTurns || situation.bagCount === 0) return choose(search, situation, 'club', seed);
      const best = analyse(search, situation, { seed, deals })[0]!;
      stated.push({ player, win: best.win });
      return best;
    });
    return stated.map(({ player, win }) => ({ win, won: (1 + Math.sign(scores[player]! - scores[1 - player]!)) / 2 }));
  }).flat();
  for (let band = 0; band < bands; band++) {
    const within = claims.filter(({ win }) => Math.min(bands - 1, Math.floor(win * bands)) === band);
    const [said, won] = [100 * mean(within.map(({ win }) => win)), 100 * mean(within.map((claim) => claim.won))];
    const name = `Stated ${said.toFixed(1)}% and won ${won.toFixed(1)}%, in ${within.length} turns: off by`;
    report({ name, value: Math.abs(said - won), unit: 'pts', atMost: 5 });
  }
}

export const run: Suite['run'] = (report) => {
  calibration(report);
  regret(report);
};
