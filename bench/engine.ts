/** The solver's speed on the 34 known endgames, in CPU time, and how long the computer's turns take. */
import { searchOn, unseenTilesOf } from '../server/engine/best-plays.ts';
import { solveEndgame } from '../server/engine/endgame/solver.ts';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS } from '../server/engine/testing/positions.ts';
import { COMPUTER_LEVELS } from '../server/scrabble/computer-levels.ts';
import { Analyst } from '../server/services/analysis/analyst.ts';
import { loadLexicon } from '../server/services/analysis/lexicons.ts';
import { cpuMs, median, timeMs, type Report, type Suite } from './suite.ts';

/** The thread is tried on one position in this many. */
const SAMPLE_EVERY = 20;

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
async function turns(report: Report): Promise<void> {
  const analyst = new Analyst(console.error);
  for (const level of COMPUTER_LEVELS) {
    const times: number[] = [];
    for (const { position } of sampled([...KNOWN_POSITIONS, ...KNOWN_ENDGAMES])) {
      const situation = { ...position, ...unseenTilesOf(position) };
      times.push(await timeMs(() => analyst.choose('bench', situation, level, 1)));
    }
    report({ name: `A turn at ${level}, median`, value: median(times), unit: 'ms' });
    report({ name: '  the slowest', value: Math.max(...times), unit: 'ms', atMost: level === 'expert' ? 3000 : 1000 });
  }
  await analyst.close();
}

export const run: Suite['run'] = async (report) => {
  endgames(report);
  await turns(report);
};
