/** Plays out the last few turns of a two-player game, each side taking its best equity. */
import { rackValue } from '../../scrabble/rack.ts';
import { Appraisal, LEARNT_LEAVES } from '../equity/appraisal.ts';
import type { Play } from '../moves/plays.ts';

/** The change in the mover's lead from `opening` to the end. `deal` is the other rack, then the bag in order. */
export function playOut(start: Appraisal, opening: Play, deal: string, bagCount: number): number {
  const { search, position } = start;
  const { grid } = search.generator;
  const valueOf = (tiles: string): number => rackValue(tiles, position.design.tiles);
  let waiting = deal.slice(0, deal.length - bagCount);
  let bag = deal.slice(waiting.length);
  let turn = start;
  let play: Play | undefined = opening;
  let firstMark: number | undefined;
  let gain = 0;
  for (let sign = 1, passes = 0; ; sign = -sign) {
    let { rack } = turn.position;
    passes = play ? 0 : passes + 1;
    if (play) {
      const mark = grid.lay(play.first, play.end, play.codes, 0);
      firstMark ??= mark;
      const kept = turn.rack.tilesIn(play.kept);
      const drawn = bag.slice(0, rack.length - kept.length);
      rack = kept + drawn;
      bag = bag.slice(drawn.length);
      gain += sign * play.score;
    }
    if (rack === '' || passes === 2) {
      grid.undo(firstMark!);
      return gain + sign * (rack === '' ? 2 * valueOf(waiting) : valueOf(waiting) - valueOf(rack));
    }
    turn = new Appraisal(
      search,
      { ...position, rack: waiting },
      { unseen: rack + bag, bagCount: bag.length },
      LEARNT_LEAVES,
    );
    [play] = turn.bestPlays(1);
    waiting = rack;
  }
}
