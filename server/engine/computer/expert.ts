/** What the expert does beyond the club player: it simulates while tiles are hidden, and solves the game once none are. */
import type { Appraisal } from '../equity/appraisal.ts';
import type { Choice, Situation } from '../questions.ts';
import { analyse } from '../simulation/analyse.ts';
import { endgameOf, solveWithin } from '../simulation/ending.ts';

/** A turn's searching, at an effort of 1. */
const STEPS = 4_000_000;

function plainly(choice: Choice): Choice {
  if (choice.type === 'play') return { type: 'play', placement: choice.placement, score: choice.score };
  return choice.type === 'exchange' ? { type: 'exchange', tiles: choice.tiles } : { type: 'pass' };
}

/** Best first, and none if time ran out before the solver had finished a line. */
export function expertChoices(appraisal: Appraisal, situation: Situation, seed: number, effort: number): Choice[] {
  const { search } = appraisal;
  const endgame = endgameOf(situation);
  if (endgame) return solveWithin(appraisal, endgame, STEPS * effort)?.line.slice(0, 1) ?? [];
  const simulation = { seed, deals: Infinity, toChoose: true };
  return search.generator.within(STEPS * effort, () => analyse(search, situation, simulation)).map(plainly);
}
