/** Spelling Bee's ranks, with the percentage of the target that each takes. */
const LADDER = [
  ['Beginner', 0],
  ['Good Start', 2],
  ['Moving Up', 5],
  ['Good', 8],
  ['Solid', 15],
  ['Nice', 25],
  ['Great', 40],
  ['Amazing', 50],
  ['Genius', 70],
  ['Queen Bee', 100],
] as const;

export const TOP_LEVEL = LADDER.length - 1;

export interface Rank {
  readonly name: string;
  /** 0 for Beginner. */
  readonly level: number;
  readonly points: number;
}

export function ranksFor(target: number): Rank[] {
  // Whole numbers until the division, so that an exact half is never rounded down.
  return LADDER.map(([name, percent], level) => ({ name, level, points: Math.floor((target * percent + 50) / 100) }));
}

/** Extras count towards every rank but the last: Queen Bee is for finding every answer. */
export function rankOf(score: number, target: number, complete: boolean): { rank: Rank; next: Rank | undefined } {
  const ranks = ranksFor(target);
  const reached = ranks.findLastIndex(({ level, points }) => level < TOP_LEVEL && points <= score);
  const level = complete ? TOP_LEVEL : score === 0 ? 0 : reached;
  return { rank: ranks[level]!, next: ranks.find((rank) => rank.level > level && rank.points > 0) };
}
