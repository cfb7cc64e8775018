import { searchOn, unseenTilesOf } from '../../engine/best-plays.ts';
import { Budget } from '../../engine/budget.ts';
import type { AnalysedChoice, Situation } from '../../engine/questions.ts';
import { analyse } from '../../engine/simulation/analyse.ts';
import { isEmptyBoard } from '../../scrabble/board.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { bracketed } from '../../text/digraphs.ts';
import type { CommonOptions } from './options.ts';
import { notationOf, positionsFrom, type GivenPosition } from './positions.ts';
import { printLine } from './print.ts';
import { Progress } from './progress.ts';

interface AnalyseOptions extends CommonOptions {
  readonly seconds: number;
  readonly iterations?: number;
  readonly seed: number;
}

/** People are shown this many, and `--json` has every choice that was tried. */
const SHOWN = 10;
/** However short the time, a search gets far enough to find the best plays by equity. */
const LEAST_STEPS = 200_000;

/** The other rack is left out even if the position gives it, since the mover could not see it. */
function situationIn(position: GivenPosition): Situation {
  const isOpening = isEmptyBoard(position.board) && position.scoreless === 0;
  return { ...position, ...unseenTilesOf(position), nextKept: isOpening ? 0 : undefined };
}

function rank(position: GivenPosition, { seconds, iterations, seed }: AnalyseOptions): AnalysedChoice[] {
  if (position.rack === '') return [];
  const lexicon = loadLexicon(position.list.id);
  const progress = new Progress();
  const startMs = performance.now();
  const budget = new Budget(Infinity, (steps) => {
    const usedSeconds = (performance.now() - startMs) / 1000;
    progress.show(() => `Simulating ${position.rack}: ${usedSeconds.toFixed(0)} s`);
    return iterations === undefined && usedSeconds > seconds && steps > LEAST_STEPS;
  });
  const search = searchOn(lexicon, position, budget);
  const choices = analyse(search, situationIn(position), { seed, deals: iterations ?? Infinity });
  progress.end();
  return choices;
}

function fieldsOf(choice: AnalysedChoice): object {
  const { score, win, equity, spread, leave, deals, name } = choice;
  const thrown = choice.type === 'exchange' ? bracketed(choice.tiles) : '';
  const play = choice.type === 'play' ? notationOf(choice.placement) : `-${thrown}`;
  return {
    play,
    score,
    win: Number(win.toFixed(5)),
    equity,
    spread,
    leave: bracketed(leave),
    iterations: deals,
    spelled: name,
  };
}

function describe(choices: readonly AnalysedChoice[], { rack, list }: GivenPosition): string {
  if (rack === '') return 'No plays: the rack is empty';
  const row = (name: string, score: string, leave: string, win: string, equity: string, deals: string): string =>
    `  ${name.padEnd(22)}${score.padStart(5)}  ${leave.padEnd(10)}${win.padStart(6)}${equity.padStart(8)}${deals.padStart(8)}`;
  return [
    `The best choices for ${rack} in ${list.name}, by the chance of winning`,
    row('', 'Score', 'Kept', 'Wins', 'Equity', 'Deals'),
    ...choices
      .slice(0, SHOWN)
      .map(({ name, score, leave, win, equity, deals }) =>
        row(name, `${score}`, leave, `${(100 * win).toFixed(1)}%`, equity.toFixed(1), deals ? `${deals}` : '-'),
      ),
  ].join('\n');
}

/** Ranks each position's best choices by simulation, or by the solver once the bag is empty. */
export async function run(given: readonly string[], options: AnalyseOptions): Promise<void> {
  for await (const position of positionsFrom(given, options)) {
    const choices = rank(position, options);
    printLine(options.json ? JSON.stringify({ plays: choices.map(fieldsOf) }) : describe(choices, position));
  }
}
