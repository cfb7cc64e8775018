/** An endgame that best play loses may still be won from someone who makes the obvious reply, as most people do. */
import type { Endgame } from '../endgame/solver.ts';
import { Appraisal } from '../equity/appraisal.ts';
import type { Play } from '../moves/plays.ts';
import type { Choice } from '../questions.ts';
import { solveWithin } from '../simulation/ending.ts';

const PLAYS_TRIED = 100;

/** The change in the lead if the reply is the best by equity, and all that follows is best play. */
function gainIfTaken(appraisal: Appraisal, { racks, rackSize }: Endgame, play: Play, steps: number): number {
  const { search, position, rack } = appraisal;
  const { grid } = search.generator;
  const leave = rack.tilesIn(play.kept);
  const mark = grid.lay(play.first, play.end, play.codes, 0);
  const theirs = new Appraisal(search, { ...position, rack: racks[1] }, { unseen: leave, bagCount: 0 });
  const [reply] = theirs.bestPlays(1);
  let rest: number | undefined = -2 * rack.points[play.kept]!;
  if (reply?.kept !== 0) {
    if (reply) grid.lay(reply.first, reply.end, reply.codes, 0);
    const after = [leave, reply ? theirs.rack.tilesIn(reply.kept) : racks[1]] as const;
    rest = solveWithin(appraisal, { racks: after, rackSize, afterPass: !reply }, steps)?.spreadGain;
  }
  grid.undo(mark);
  return play.score - (reply?.score ?? 0) + (rest ?? -Infinity);
}

/** The play that would then gain most, if that is more than `needed`. `steps` is for all the searches together. */
export function bestTrap(appraisal: Appraisal, endgame: Endgame, needed: number, steps: number): Choice | undefined {
  const plays = appraisal.bestPlays(PLAYS_TRIED).filter(({ kept }) => kept !== 0);
  let best: Play | undefined;
  let most = needed;
  for (const play of plays) {
    const gain = gainIfTaken(appraisal, endgame, play, steps / plays.length);
    if (appraisal.search.generator.budget.spent) break;
    if (gain > most) [best, most] = [play, gain];
  }
  return best && appraisal.playing(best);
}
