import { tilesOnBoard } from '../scrabble/board.ts';
import { asRackTiles, fullBag, takeTiles } from '../scrabble/rack.ts';
import type { Budget } from './budget.ts';
import { Appraisal } from './equity/appraisal.ts';
import type { UnseenTiles } from './equity/leave-adjustments.ts';
import type { Lexicon } from './lexicon/lexicon.ts';
import { BestSearch } from './moves/best-search.ts';
import { MoveGenerator } from './moves/generator.ts';
import { Grid } from './moves/grid.ts';
import type { BestPlaysAnswer, BestPlaysQuestion, Position } from './questions.ts';

export function searchOn(lexicon: Lexicon, { design, board }: Position, budget?: Budget): BestSearch {
  return new BestSearch(new MoveGenerator(new Grid(lexicon, design, board), budget));
}

/** The tiles that are neither on the board nor on the rack. Unless told otherwise, one opponent holds a rack of them. */
export function unseenTilesOf({ design, board, rack, rules }: Position, bagCount?: number): UnseenTiles {
  const unseen = takeTiles(fullBag(design.tiles), asRackTiles(tilesOnBoard(board)) + rack).rest;
  return { unseen, bagCount: bagCount ?? Math.max(0, unseen.length - rules.rackSize) };
}

/** The plays always show their equity, whichever way they are ranked. */
export function findBestPlays(lexicon: Lexicon, question: BestPlaysQuestion, budget: Budget): BestPlaysAnswer {
  const search = searchOn(lexicon, question, budget);
  const valued = new Appraisal(search, question, unseenTilesOf(question, question.bagCount));
  const found = (question.by === 'score' ? new Appraisal(search, question) : valued).bestPlays(question.count);
  const answer = { plays: found.map((play) => valued.describePlay(play)), complete: !budget.spent };
  const kept = question.by === 'equity' ? valued.bestKeep() : undefined;
  if (kept === undefined || valued.rack.worth[kept]! <= (found[0]?.equity ?? -Infinity)) return answer;
  return { ...answer, exchange: valued.describe(valued.keeping(kept)) };
}
