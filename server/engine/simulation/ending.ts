/** With the bag empty and two players, both racks are known, and the solver takes over from simulation. */
import { rackValue } from '../../scrabble/rack.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { solveEndgame, type Endgame, type Solution } from '../endgame/solver.ts';
import type { Appraisal } from '../equity/appraisal.ts';
import type { AnalysedChoice, Choice, Situation, ValuedChoice } from '../questions.ts';
import { chanceOfLeading } from './win-chance.ts';

/** With more, one rack has millions of plays, and listing them would take more memory than the thread may have. */
const MAX_BLANKS = 2;
/** Each round gives every unproven choice this many times the steps of the last. */
const STEPS = { first: 20_000, growth: 4 };
const TABLE_BITS = { least: 8, most: 16 };
/** How far, in points, the true value tends to be from a line that is not proven, and from a choice's equity. */
const DOUBT = { unproven: 4, equity: 12 };

export function isSolvable({ racks, rackSize }: Endgame): boolean {
  return racks.every((rack) => rack !== '' && rack.length <= rackSize && rack.split(BLANK).length - 1 <= MAX_BLANKS);
}

/** Nothing unless the solver can take the situation on. */
export function endgameOf({ rack, unseen, bagCount, scores, rules, scoreless }: Situation): Endgame | undefined {
  const endgame = { racks: [rack, unseen] as const, rackSize: rules.rackSize, afterPass: scoreless > 0 };
  return bagCount === 0 && scores.length === 2 && isSolvable(endgame) ? endgame : undefined;
}

/** A table as large as so many steps could fill. */
export function solveWithin({ search }: Appraisal, endgame: Endgame, steps: number): Solution | undefined {
  const tableBits = Math.max(TABLE_BITS.least, Math.min(TABLE_BITS.most, Math.round(Math.log2(steps)) - 6));
  return search.generator.within(steps, () => solveEndgame(search.generator, endgame, tableBits));
}

interface Line {
  readonly choice: ValuedChoice;
  readonly spread: number;
  /** One of DOUBT, or 0 once proven. */
  readonly doubt: number;
  readonly reply?: Choice | undefined;
}

function lineAfter(appraisal: Appraisal, endgame: Endgame, choice: ValuedChoice, steps: number): Line | undefined {
  const { grid } = appraisal.search.generator;
  const [own, other] = endgame.racks;
  const valueOf = (tiles: string): number => rackValue(tiles, appraisal.position.design.tiles);
  const play = appraisal.playOf(choice);
  if (play && choice.leave === '') return { choice, spread: choice.score + 2 * valueOf(other), doubt: 0 };
  if (!play && endgame.afterPass) return { choice, spread: valueOf(other) - valueOf(own), doubt: 0 };
  const mark = play && grid.lay(play.first, play.end, play.codes, 0);
  const solution = solveWithin(
    appraisal,
    { ...endgame, racks: [other, play ? choice.leave : own], afterPass: !play },
    steps,
  );
  if (mark !== undefined) grid.undo(mark);
  if (!solution) return undefined;
  const { spreadGain, exact, line } = solution;
  return { choice, spread: choice.score - spreadGain, doubt: exact ? 0 : DOUBT.unproven, reply: line[0] };
}

/** Values the choices, and the solver's own, in longer and longer searches of up to `maxSteps` each. */
export function solveChoices(
  appraisal: Appraisal,
  { scores: [own = 0, other = 0] }: Situation,
  endgame: Endgame,
  choices: readonly ValuedChoice[],
  maxSteps: number,
): AnalysedChoice[] {
  const { budget } = appraisal.search.generator;
  const lines = new Map<string, Line>(
    choices.map((choice) => [choice.name, { choice, spread: choice.equity, doubt: DOUBT.equity }]),
  );
  let proven = false;
  for (let steps = STEPS.first; steps <= Math.max(STEPS.first, maxSteps) && !budget.spent; steps *= STEPS.growth) {
    const best: Solution | undefined = proven ? undefined : solveWithin(appraisal, endgame, STEPS.growth * steps);
    if (best?.line[0]) {
      const choice = appraisal.describe(best.line[0]);
      proven = best.exact;
      const line = { choice, spread: best.spreadGain, doubt: proven ? 0 : DOUBT.unproven, reply: best.line[1] };
      if (lines.get(choice.name)?.doubt !== 0) lines.set(choice.name, line);
    }
    const unproven = [...lines.values()].filter(({ doubt }) => doubt > 0);
    for (const { choice } of unproven) {
      const line = budget.spent ? undefined : lineAfter(appraisal, endgame, choice, steps);
      if (line && !budget.spent) lines.set(choice.name, line);
    }
    if (proven && unproven.length === 0) break;
  }

  // Once the best is proven, no unproven line can really be better.
  const provenBest = Math.max(...[...lines.values()].map(({ spread, doubt }) => (doubt === 0 ? spread : -Infinity)));
  return [...lines.values()]
    .map((line) => (proven ? { ...line, spread: Math.min(line.spread, provenBest) } : line))
    .sort((a, b) => b.spread - a.spread || a.doubt - b.doubt)
    .map(({ choice, spread, doubt, reply }) => {
      const lead = own + spread - other;
      const win = doubt === 0 ? (1 + Math.sign(lead)) / 2 : chanceOfLeading([lead, 0], doubt);
      const answer = reply && { reply: { score: reply.type === 'play' ? reply.score : 0, bingos: 0 } };
      return { ...choice, win, doubt: doubt === 0 ? 0 : win * (1 - win), spread, deals: 0, ...answer };
    });
}
