/** What the expert does beyond the club player: it simulates while tiles are hidden, and solves the game once none are. */
import type { Endgame } from '../endgame/solver.ts';
import type { Appraisal } from '../equity/appraisal.ts';
import type { Choice, Situation } from '../questions.ts';
import { analyse } from '../simulation/analyse.ts';
import { endgameOf, solveWithin } from '../simulation/ending.ts';
import { bestTrap } from './traps.ts';

/** A turn's searching at an effort of 1, which takes about half a second. */
const STEPS = 4_000_000;
/** The solver's share of them, which leaves some for a trap. */
const SOLVING_SHARE = 0.6;
/** No slip gives back more points than this, but for missing a bingo. */
const MAX_TRAP_POINTS = 45;

function plainly(choice: Choice): Choice {
  if (choice.type === 'play') return { type: 'play', placement: choice.placement, score: choice.score };
  return choice.type === 'exchange' ? { type: 'exchange', tiles: choice.tiles } : { type: 'pass' };
}

function bySolving(
  appraisal: Appraisal,
  endgame: Endgame,
  [own = 0, other = 0]: readonly number[],
  steps: number,
): Choice | undefined {
  const solution = solveWithin(appraisal, endgame, SOLVING_SHARE * steps);
  if (!solution) return undefined;
  const shortfall = other - own - solution.spreadGain;
  const needsTrap = shortfall >= 0 && shortfall < MAX_TRAP_POINTS;
  return (needsTrap && bestTrap(appraisal, endgame, other - own, steps)) || solution.line[0];
}

/** Nothing, if time ran out before the solver had finished a line. */
export function expertChoice(
  appraisal: Appraisal,
  situation: Situation,
  { seed, effort, mayExchange }: { seed: number; effort: number; mayExchange: boolean },
): Choice | undefined {
  const { search } = appraisal;
  const steps = STEPS * effort;
  const endgame = endgameOf(situation);
  return search.generator.within(steps, () => {
    if (endgame) return bySolving(appraisal, endgame, situation.scores, steps);
    const choices = analyse(search, situation, { seed, deals: Infinity, toChoose: true });
    return choices.map(plainly).find(({ type }) => mayExchange || type !== 'exchange');
  });
}
