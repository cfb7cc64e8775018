import type { HouseRules } from '../words/house.ts';
import type { Design } from './design.ts';

export const RULEBOOKS = ['box', 'tournament'] as const;
export type Rulebook = (typeof RULEBOOKS)[number];

/**
 * Under `void` a bad word is refused on entry. Under the others a challenged bad play comes off, and challenging a
 * good one costs nothing (`single`), costs the challenger's turn (`double`), or gives the player five or ten points.
 */
export const CHALLENGE_RULES = ['void', 'single', 'double', 'five', 'ten'] as const;
export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

export interface Rules {
  readonly rulebook: Rulebook;
  readonly challenge: ChallengeRule;
  /** 7, or 9 in a Quick game. */
  readonly rackSize: number;
  /** A word list's id. */
  readonly list: string;
  /** The game's own copy. */
  readonly house?: HouseRules | undefined;
}

export interface Setup {
  /** In seating order. */
  readonly players: readonly string[];
  readonly first: number;
  readonly rules: Rules;
  readonly design: Design;
}

export const MAX_PLAYERS = 6;
export const TOURNAMENT_CLOCK_MINUTES = 25;

const TOURNAMENT_MIN_BAG_TO_EXCHANGE = 7;

/** How many tiles may be exchanged with this many in the bag. */
export function maxExchange({ rulebook, rackSize }: Rules, bagCount: number): number {
  if (rulebook === 'tournament' && bagCount < TOURNAMENT_MIN_BAG_TO_EXCHANGE) return 0;
  return Math.min(rackSize, bagCount);
}

/** What follows when a good play is challenged. */
export function costOfWrongChallenge(rule: ChallengeRule): { bonus: number; losesTurn: boolean } {
  return { bonus: rule === 'five' ? 5 : rule === 'ten' ? 10 : 0, losesTurn: rule === 'double' };
}
