import { searchOn } from '../../engine/best-plays.ts';
import { Appraisal } from '../../engine/equity/appraisal.ts';
import { placementOf, PlayList } from '../../engine/moves/plays.ts';
import { placementName } from '../../scrabble/placement.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import type { CommonOptions } from './options.ts';
import { printLine } from './print.ts';
import { notationOf, positionsFrom, type GivenPosition } from './positions.ts';

interface Moves {
  readonly count: number;
  readonly scoreSum: number;
  readonly top: number;
  readonly plays: readonly { readonly play: string; readonly score: number; readonly spelled: string }[];
}

function findMoves(position: GivenPosition, wanted: number, all: PlayList): Moves {
  const search = searchOn(loadLexicon(position.list.id), position);
  const { generator } = search;
  all.clear();
  generator.use(new Appraisal(search, position).rack, all).searchBoard();
  const scores = new Int32Array(all.count).map((_, play) => all.score(play)).sort();
  const least = scores[Math.max(0, all.count - wanted)] ?? Infinity;
  const plays = [];
  for (let play = 0; play < all.count; play++) {
    const score = all.score(play);
    if (score < least) continue;
    const placement = placementOf(generator.grid, all.at(play));
    plays.push({ play: notationOf(placement), score, spelled: placementName(position.board, placement) });
  }
  plays.sort((a, b) => b.score - a.score || (a.play < b.play ? -1 : 1));
  const scoreSum = scores.reduce((sum, score) => sum + score, 0);
  return { count: all.count, scoreSum, top: scores.at(-1) ?? 0, plays: plays.slice(0, wanted) };
}

function describe({ count, plays }: Moves, { rack, list }: GivenPosition): string {
  if (rack === '') return 'No plays: the rack is empty';
  const found = count === 1 ? '1 play' : `${count === 0 ? 'No' : count.toLocaleString('en')} plays`;
  const rows = plays.map(({ spelled, score }) => `${String(score).padStart(5)}  ${spelled}`);
  return [`${found} for ${rack} in ${list.name}`, ...rows].join('\n');
}

/** Counts every legal play in each position, and lists the `top` highest-scoring. */
export async function run(given: readonly string[], options: CommonOptions & { top: number }): Promise<void> {
  const all = new PlayList();
  for await (const position of positionsFrom(given, options)) {
    const moves = findMoves(position, options.top, all);
    printLine(options.json ? JSON.stringify(moves) : describe(moves, position));
  }
}
