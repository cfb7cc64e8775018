import * as v from 'valibot';
import type { GameEvent } from '../events.ts';
import type { ChallengeRule, Rulebook, Setup } from '../rules.ts';

/** What a GCG file says about a game besides its turns. */
export const HEADERS = v.partial(
  v.object({
    title: v.string(),
    description: v.string(),
    id: v.string(),
    lexicon: v.string(),
    /** By player. Made from the names when absent. */
    nicknames: v.array(v.string()),
    /** By player: the tiles held when the record stops, or an empty string. */
    finalRacks: v.array(v.string()),
  }),
);

export type Headers = v.InferOutput<typeof HEADERS>;

export interface GameRecord {
  readonly setup: Setup;
  readonly events: readonly GameEvent[];
  readonly headers: Headers;
}

/**
 * Marks what GCG has no line for (house rules, who challenged, an adjustment's reason) inside a note or the
 * description, where other programs show it as a comment.
 */
export const TAG = '[ScorePAD]';

/** GCG does not name its rules, but the scoring gives them away. */
export function impliedRules(events: readonly GameEvent[]): { rulebook: Rulebook; challenge: ChallengeRule } {
  const leftovers = events.flatMap((event) => (event.type === 'leftover' ? [event.points] : []));
  const bonuses = events.flatMap((event) => (event.type === 'stands' && event.bonus > 0 ? [event.bonus] : []));
  const boxEnding = leftovers.some((points) => points > 0) && leftovers.some((points) => points < 0);
  const challenge = bonuses.length === 0 ? 'double' : bonuses.every((bonus) => bonus % 10 === 0) ? 'ten' : 'five';
  return { rulebook: boxEnding ? 'box' : 'tournament', challenge };
}
