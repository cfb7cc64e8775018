import type { GameEvent } from '../events.ts';
import type { ChallengeRule, Rulebook, Setup } from '../rules.ts';

/** What a GCG file says about a game besides its turns. */
export interface Headers {
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly id?: string | undefined;
  readonly lexicon?: string | undefined;
  /** By player. Made from the names when absent. */
  readonly nicknames?: readonly string[] | undefined;
  /** By player: the tiles held when the record stops, or an empty string. */
  readonly finalRacks?: readonly string[] | undefined;
}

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
