/** The engine's speed on the 400 known positions and 34 endgames, in CPU time, beside the obvious generator's. */
import { Appraisal } from '../server/engine/equity/appraisal.ts';
import { searchOn, unseenTilesOf } from '../server/engine/best-plays.ts';
import { solveEndgame } from '../server/engine/endgame/solver.ts';
import { PlayList } from '../server/engine/moves/plays.ts';
import { obviousPlays } from '../server/engine/testing/obvious-generator.ts';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS } from '../server/engine/testing/positions.ts';
import { COMPUTER_LEVELS } from '../server/scrabble/computer-levels.ts';
import { Analyst } from '../server/services/analysis/analyst.ts';
import { loadLexicon } from '../server/services/analysis/lexicons.ts';
import { installed } from '../server/words/installed.ts';
import { median, timeMs, type Figure, type Suite } from './suite.ts';

type Report = (figure: Figure) => void;

/** The first lets the compiler warm up, and is not counted. */
const PASSES = 4;
/** The obvious generator and the thread are tried on one position in this many, as they take much longer. */
const SAMPLE_EVERY = 20;

function cpuMs(action: () => unknown): number {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const mean = (samples: readonly number[]): number => samples.reduce((sum, each) => sum + each, 0) / samples.length;
const sampled = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => index % SAMPLE_EVERY === 0);

function generation(report: Report): void {
  const list = new PlayList();
  const passes = Array.from({ length: PASSES }, () =>
    KNOWN_POSITIONS.map(({ position, count }) => {
      const lexicon = loadLexicon(position.rules.list);
      const offBoard = unseenTilesOf(position);
      const search = searchOn(lexicon, position);
      list.clear();
      const all = cpuMs(() => search.generator.use(new Appraisal(search, position).rack, list).searchBoard());
      if (list.count !== count) throw new Error(`Found ${list.count} plays, not ${count}`);
      const best = cpuMs(() => new Appraisal(search, position, offBoard).bestPlays(1));
      return { all, best, grid: cpuMs(() => searchOn(lexicon, position)) };
    }),
  ).slice(1);
  const timesOf = (part: 'all' | 'best' | 'grid'): number[] =>
    KNOWN_POSITIONS.map((_, index) => mean(passes.map((pass) => pass[index]![part])));
  const obvious = sampled(KNOWN_POSITIONS).map(({ position }) =>
    cpuMs(() => obviousPlays(installed.graph(position.rules.list), position)),
  );

  report({ name: 'All plays, mean', value: mean(timesOf('all')), unit: 'ms', atMost: 1.5 });
  report({ name: 'All plays, median', value: median(timesOf('all')), unit: 'ms', atMost: 0.4 });
  report({ name: 'Best play by equity, mean', value: mean(timesOf('best')), unit: 'ms', atMost: 0.7 });
  report({ name: 'Setting up a board from nothing, mean', value: mean(timesOf('grid')), unit: 'ms' });
  report({ name: 'The obvious generator, mean', value: mean(obvious), unit: 'ms' });
  report({ name: '  as a multiple of all plays', value: mean(obvious) / mean(sampled(timesOf('all'))), unit: '×' });
  report({
    name: '  as a multiple of the best play',
    value: mean(obvious) / mean(sampled(timesOf('best'))),
    unit: '×',
  });
  report({
    name: 'The SOWPODS GADDAG',
    value: loadLexicon('sowpods').gaddag.cells.byteLength / 1e6,
    unit: 'MB',
    atMost: 5,
  });
}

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
  generation(report);
  endgames(report);
  await turns(report);
};
