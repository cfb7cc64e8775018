/** The computer player. It is given only a `Situation`, so no level can see another rack or the order of the bag. */
import { sortTiles } from '../../scrabble/rack.ts';
import { Appraisal } from '../equity/appraisal.ts';
import type { Vocabulary } from '../lexicon/lexicon.ts';
import type { BestSearch } from '../moves/best-search.ts';
import type { Play } from '../moves/plays.ts';
import type { Choice, Level, Situation } from '../questions.ts';
import { seedFor } from '../random.ts';
import { expertChoice } from './expert.ts';
import { NoticedPlays, type Chances } from './noticing.ts';

/** Tuned so that each averages its target against itself: 200 and 300. */
const CHANCES: Readonly<Record<'beginner' | 'casual', Chances>> = {
  beginner: { byTiles: [0.15, 0.2, 0.16, 0.08, 0.03, 0.005, 0], perCrossWord: 0.15, perLine: 0.2 },
  casual: { byTiles: [1, 0.9, 0.8, 0.7, 0.5, 0.35, 0.25], perCrossWord: 0.8, perLine: 1 },
};

const LOOKS = 20;
/** Two more scoreless turns would end a tournament game, so from here any play is better than exchanging. */
const SCORELESS_TO_AVOID = 4;
/** Under box rules only passes end a game, so players with no play must at some point stop exchanging. */
const SCORELESS_TO_GIVE_UP = 12;

export function vocabularyOf(level: Level): Vocabulary {
  return level === 'beginner' || level === 'casual' ? 'everyday' : 'full';
}

/**
 * `search` is over the situation's board and the level's vocabulary. `effort` multiplies how much the expert searches.
 * Unless time runs out, a seed repeats a choice.
 */
export function choose(search: BestSearch, given: Situation, level: Level, seed: number, effort = 1): Choice {
  const situation = { ...given, unseen: sortTiles(given.unseen) };
  if (level === 'club') return byEquity(new Appraisal(search, situation, situation), situation);
  if (level === 'expert') {
    const appraisal = new Appraisal(search, situation, situation);
    const plain = byEquity(appraisal, situation);
    const mayExchange = situation.scoreless < SCORELESS_TO_AVOID;
    if (search.generator.budget.spent || (plain.type !== 'play' && !mayExchange)) return plain;
    return expertChoice(appraisal, situation, { seed, effort, mayExchange }) ?? plain;
  }
  const byScore = new Appraisal(search, situation);
  const play = (level === 'greedy' ? undefined : noticed(byScore, CHANCES[level], seed)) ?? byScore.bestPlays(1)[0];
  return play ? byScore.playing(play) : withoutPlay(new Appraisal(search, situation, situation), situation);
}

/** Someone who has thought of nothing looks again. */
function noticed(appraisal: Appraisal, chances: Chances, seed: number): Play | undefined {
  const { search, rack } = appraisal;
  for (let look = 0; look < LOOKS; look++) {
    const noticing = new NoticedPlays(search.generator.grid, rack, chances, seedFor(seed, look));
    search.search(appraisal.rack, noticing);
    if (noticing.best.plays[0]) return noticing.best.plays[0];
  }
  return undefined;
}

export function byEquity(appraisal: Appraisal, situation: Situation): Choice {
  const [play] = appraisal.bestPlays(1);
  if (!play) return withoutPlay(appraisal, situation);
  const kept = situation.scoreless < SCORELESS_TO_AVOID ? appraisal.bestKeep() : undefined;
  return kept !== undefined && appraisal.rack.worth[kept]! > play.equity
    ? appraisal.keeping(kept)
    : appraisal.playing(play);
}

function withoutPlay(appraisal: Appraisal, { scoreless }: Situation): Choice {
  const kept = scoreless < SCORELESS_TO_GIVE_UP ? appraisal.bestKeep() : undefined;
  return kept === undefined ? { type: 'pass' } : appraisal.keeping(kept);
}
