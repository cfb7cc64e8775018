/** The solver's speed on the 34 known endgames, in CPU time, and how long the computer's turns and a review take. */
import { needsSharpening } from '../server/cli/review/verdict.ts';
import { searchOn, unseenTilesOf } from '../server/engine/best-plays.ts';
import { contestantAt, playGame, tournamentSetup } from '../server/engine/computer/selfplay.ts';
import { solveEndgame } from '../server/engine/endgame/solver.ts';
import { turnQuestion } from '../server/engine/questions.ts';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS } from '../server/engine/testing/positions.ts';
import { COMPUTER_LEVELS } from '../server/scrabble/computer-levels.ts';
import { Analyst } from '../server/services/analysis/analyst.ts';
import { loadLexicon } from '../server/services/analysis/lexicons.ts';
import { cpuMs, median, timeMs, type Report, type Suite } from './suite.ts';

/** The thread is tried on one position in this many. */
const SAMPLE_EVERY = 20;
const REVIEWS = 9;
const LIST = 'sowpods';

const sampled = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => index % SAMPLE_EVERY === 0);

function endgames(report: Report): void {
  let wrong = 0;
  const times = KNOWN_ENDGAMES.map(({ position, spreadGain }) =>
    cpuMs(() => {
      const { generator } = searchOn(loadLexicon(position.rules.list), position);
      const racks = [position.rack, position.racks[1] ?? ''] as const;
      const solution = solveEndgame(generator, { racks, rackSize: position.rackSize, afterPass: false });
      if (!solution?.exact || solution.spreadGain !== spreadGain) wrong++;
    }),
  );
  report({ name: `Endgames wrong or unproven, of ${times.length}`, value: wrong, unit: '', atMost: 0 });
  report({ name: '  the slowest', value: Math.max(...times), unit: 'ms', atMost: 5000 });
}

/** By the clock, from asking to the answer. The first includes starting the thread. */
async function turns(analyst: Analyst, report: Report): Promise<void> {
  for (const level of COMPUTER_LEVELS) {
    const times: number[] = [];
    for (const { position } of sampled([...KNOWN_POSITIONS, ...KNOWN_ENDGAMES])) {
      const situation = { ...position, ...unseenTilesOf(position) };
      times.push(await timeMs(() => analyst.choose('bench', situation, level, 1)));
    }
    report({ name: `A turn at ${level}, median`, value: median(times), unit: 'ms' });
    report({ name: '  the slowest', value: Math.max(...times), unit: 'ms', atMost: level === 'expert' ? 3000 : 1000 });
  }
}

/** Of the casual level's turns against the club's, in everyday words. */
async function reviews(analyst: Analyst, report: Report): Promise<void> {
  const [casual, club] = (['casual', 'club'] as const).map((level) => contestantAt(level, LIST, loadLexicon));
  const [quickMs, sharperMs]: [number[], number[]] = [[], []];
  for (let seed = 1; seed <= REVIEWS; seed++) {
    const { game, events } = playGame(tournamentSetup(LIST, 0), [casual!, club!], seed);
    const startMs = performance.now();
    const pupils = { people: [0], byComputer: [], everyday: true };
    const { setup, review, coaching } = await analyst.coach('bench', { setup: game.setup, events }, pupils);
    quickMs.push(performance.now() - startMs);
    for (const { at, standing } of coaching?.turns ?? []) {
      const question = { ...turnQuestion(setup, review.turns[at]!, standing), everyday: true };
      const weighing = await analyst.weigh('bench', { ...question, round: 1 });
      if (needsSharpening(weighing)) await analyst.weigh('bench', { ...question, round: 2 });
    }
    sharperMs.push(performance.now() - startMs);
  }
  report({ name: "A review's quick figures, median", value: median(quickMs), unit: 'ms' });
  report({ name: '  its final ones', value: median(sharperMs), unit: 'ms' });
}

export const run: Suite['run'] = async (report) => {
  endgames(report);
  const analyst = new Analyst(console.error);
  await turns(analyst, report);
  await reviews(analyst, report);
  await analyst.close();
};
