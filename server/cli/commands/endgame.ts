import { searchOn, unseenTilesOf } from '../../engine/best-plays.ts';
import { Budget } from '../../engine/budget.ts';
import { solveEndgame, type Solution } from '../../engine/endgame/solver.ts';
import { withTiles, type Board } from '../../scrabble/board.ts';
import { laidTiles, placementName } from '../../scrabble/placement.ts';
import { signed } from '../../scrabble/wording.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { counted } from '../../text/prose.ts';
import { UsageError } from './outcome.ts';
import type { CommonOptions } from './options.ts';
import { printLine } from './print.ts';
import { notationOf, positionsFrom, type GivenPosition } from './positions.ts';
import { Progress } from './progress.ts';

interface Turn {
  readonly play: string;
  readonly spelled: string;
  readonly score: number;
}

/** With the bag empty, the other rack is whatever is not to be seen, so it may be left out. */
function racksOf(position: GivenPosition): [string, string] {
  const { rack, racks, rackSize, where } = position;
  const { unseen } = unseenTilesOf(position);
  const other = racks[1] || unseen;
  if (rack === '' || other === '') throw new UsageError(`${where}a rack is empty, so the game is already over`);
  if (other.length > rackSize) {
    throw new UsageError(`${where}the bag is not empty: ${unseen.length} tiles are unseen, which is more than a rack`);
  }
  if (unseen.length > other.length) {
    throw new UsageError(`${where}the bag is not empty: it holds ${counted(unseen.length - other.length, 'tile')}`);
  }
  return [rack, other];
}

function solve(position: GivenPosition, seconds: number): Solution {
  const racks = racksOf(position);
  const progress = new Progress();
  const startMs = performance.now();
  const budget = new Budget(Infinity, () => {
    const usedSeconds = (performance.now() - startMs) / 1000;
    progress.show(() => `Searching ${racks.join(' against ')}: ${usedSeconds.toFixed(0)} s of at most ${seconds}`);
    return usedSeconds > seconds;
  });
  const { generator } = searchOn(loadLexicon(position.list.id), position, budget);
  const solution = solveEndgame(generator, { racks, rackSize: position.rackSize, afterPass: position.scoreless > 0 });
  progress.end();
  if (!solution) throw new UsageError(`${position.where}no line was found in ${seconds} s. Raise --seconds.`);
  return solution;
}

function turnsOf(start: Board, { line }: Solution): Turn[] {
  let board = start;
  return line.map((choice) => {
    if (choice.type !== 'play') return { play: 'pass', spelled: 'pass', score: 0 };
    const spelled = placementName(board, choice.placement);
    board = withTiles(board, laidTiles(choice.placement));
    return { play: notationOf(choice.placement), spelled, score: choice.score };
  });
}

function describe({ spreadGain, exact }: Solution, turns: readonly Turn[], seconds: number): string {
  const verdict = exact ? 'with best play' : `in the best line found in ${seconds} s, which is not proven`;
  const gains = turns.map(({ score }, index) => (index % 2 === 0 ? score : 0 - score));
  const leftovers = gains.reduce((rest, gain) => rest - gain, spreadGain);
  const row = (who: string, what: string, gain: number): string =>
    `  ${who.padEnd(10)}${what.padEnd(22)}${signed(gain).padStart(5)}`;
  return [
    `The mover's spread changes by ${signed(spreadGain)} ${verdict}`,
    ...turns.map(({ spelled }, index) => row(index % 2 === 0 ? 'Mover' : 'Opponent', spelled, gains[index] ?? 0)),
    row('', 'tiles left over', leftovers),
  ].join('\n');
}

/** Solves each position, within `seconds` for each. */
export async function run(given: readonly string[], options: CommonOptions & { seconds: number }): Promise<void> {
  for await (const position of positionsFrom(given, options)) {
    const solution = solve(position, options.seconds);
    const turns = turnsOf(position.board, solution);
    const { spreadGain, exact } = solution;
    const fields = { spreadGain, exact, line: turns.map(({ play }) => play), scores: turns.map(({ score }) => score) };
    printLine(options.json ? JSON.stringify(fields) : describe(solution, turns, options.seconds));
  }
}
