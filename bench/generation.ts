/** How long finding plays takes on the 400 known positions, in CPU time, by turns with 1.0.0's engine at BASELINE_PATH. */
import { join } from 'node:path';
import { searchOn, unseenTilesOf } from '../server/engine/best-plays.ts';
import { Appraisal } from '../server/engine/equity/appraisal.ts';
import { PlayList } from '../server/engine/moves/plays.ts';
import { obviousPlays } from '../server/engine/testing/obvious-generator.ts';
import { KNOWN_POSITIONS } from '../server/engine/testing/positions.ts';
import { BLANK } from '../server/scrabble/tiles.ts';
import { loadLexicon } from '../server/services/analysis/lexicons.ts';
import { installed } from '../server/words/installed.ts';
import { BASELINE_PATH } from './load.ts';
import { cpuMs, mean, median, type Suite } from './suite.ts';

const OURS = { searchOn, unseenTilesOf, Appraisal, PlayList, loadLexicon, KNOWN_POSITIONS };
type Engine = typeof OURS;
type Times = Record<'all' | 'best' | 'grid', number[]>;

/** The first two let the compiler warm up, and are not counted. On a shared machine the others differ by a third. */
const PASSES = 26;
/** The obvious generator takes far longer, and is tried on one position in this many. */
const SAMPLE_EVERY = 20;

/** 1.0.0 has the same parts in other files, and one by another name. */
async function releasedEngine(root: string): Promise<Engine> {
  const files = ['appraisal', 'best-plays', 'plays', 'testing/positions', '../services/analysis-lexicons'];
  const modules = await Promise.all(files.map((file) => import(join(root, 'server', 'engine', `${file}.ts`))));
  const parts = Object.assign({}, ...modules) as Engine & { supplyFor: Engine['unseenTilesOf'] };
  return { ...parts, unseenTilesOf: parts.supplyFor };
}

/** Each kind of search has a round of its own, so that none finds the words left in the processor's cache by another. */
function pass(engine: Engine): Times {
  const list = new engine.PlayList();
  const setUps = engine.KNOWN_POSITIONS.map(({ position }) => {
    const lexicon = engine.loadLexicon(position.rules.list);
    return () => engine.searchOn(lexicon, position);
  });
  const all = engine.KNOWN_POSITIONS.map(({ position, count }, index) => {
    const search = setUps[index]!();
    list.clear();
    const ms = cpuMs(() => search.generator.use(new engine.Appraisal(search, position).rack, list).searchBoard());
    if (list.count !== count) throw new Error(`Found ${list.count} plays, not ${count}`);
    return ms;
  });
  const best = engine.KNOWN_POSITIONS.map(({ position }, index) => {
    const search = setUps[index]!();
    const offBoard = engine.unseenTilesOf(position);
    return cpuMs(() => new engine.Appraisal(search, position, offBoard).bestPlays(1));
  });
  return { all, best, grid: setUps.map(cpuMs) };
}

const withBlank = (times: number[]): number[] =>
  times.filter((_, index) => KNOWN_POSITIONS[index]?.position.rack.includes(BLANK));
const sampled = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => index % SAMPLE_EVERY === 0);

const MEASURES: readonly [name: string, of: (times: Times) => number, atMostRatio?: number][] = [
  ['All plays, mean', ({ all }) => mean(all), 0.65],
  ['All plays, median', ({ all }) => median(all)],
  ['Best play by equity, mean', ({ best }) => mean(best), 0.5],
  ['The same, racks with a blank', ({ best }) => mean(withBlank(best)), 0.4],
  ['Setting up a board from nothing, mean', ({ grid }) => mean(grid)],
];

export const run: Suite['run'] = async (report) => {
  const engines = BASELINE_PATH === undefined ? [OURS] : [OURS, await releasedEngine(BASELINE_PATH)];
  const passes = Array.from({ length: PASSES }, () => engines.map(pass)).slice(2);
  for (const [name, of, atMost] of MEASURES) {
    const [ours = 0, theirs] = engines.map((_, engine) => median(passes.map((times) => of(times[engine]!))));
    report({ name, value: ours, unit: 'ms' });
    if (theirs) report({ name: `  as a multiple of the baseline's`, value: ours / theirs, unit: '×', atMost });
  }
  const obvious = sampled(KNOWN_POSITIONS).map(({ position }) =>
    cpuMs(() => obviousPlays(installed.graph(position.rules.list), position)),
  );
  const ratio = mean(obvious) / mean(sampled(passes.at(-1)![0]!.all));
  report({ name: 'The obvious generator, as a multiple of all plays', value: ratio, unit: '×' });
  const { gaddag, anagrams } = loadLexicon('sowpods');
  report({ name: 'The SOWPODS GADDAG', value: gaddag.cells.byteLength / 1e6, unit: 'MB', atMost: 5 });
  report({ name: 'Its anagrams', value: anagrams.cells.byteLength / 1e6, unit: 'MB', atMost: 10 });
};
