/** Brings in the misses of games that have ended since last time, a game at a time, behind whatever is on screen. */
import { orNothing } from '../../services/failure.ts';
import { lacksGame, type GatheredGame, type Progress } from '../../study/progress.ts';
import { withCardsNext } from '../../study/round.ts';
import { extendDocument } from '../shell/document.ts';
import type { Environment } from '../shell/environment.ts';
import type { Outcome, Sequel } from '../shell/program.ts';
import { STUDY } from './document.ts';
import { finishedGames, type FinishedGame } from './games.ts';
import { withoutCards } from './moves.ts';
import { syllabusOf, type StudyState } from './state.ts';

/** The misses join a round that began without them. */
function withGame(before: StudyState, game: GatheredGame): Outcome<StudyState> {
  if (!lacksGame(before.document, game)) return { state: before };
  const { document, append } = extendDocument(STUDY, before.document, [{ type: 'game', game }]);
  const state = { ...before, document };
  const { round, book } = state;
  if (!book || (round?.deck !== 'mixed' && round?.deck !== 'own')) return { state, append };
  const misses = syllabusOf({ ...state, book }).missesDue;
  return { state: { ...state, round: withCardsNext(round, misses) }, append };
}

/** A game that cannot be read just now, as with no signal, is left for the next visit. */
async function gatherFrom(games: readonly FinishedGame[], environment: Environment): Promise<Sequel<StudyState>> {
  for (const [at, finished] of games.entries()) {
    const findings = await finished.read(environment).catch(orNothing);
    if (!findings) continue;
    const { id, changedAtMs, playedAtMs } = finished;
    return (state) => {
      const outcome = withGame(state, { id, changedAtMs, playedAtMs, ...findings });
      const rest = games.slice(at + 1).filter((game) => lacksGame(state.document, game));
      return { ...outcome, task: gatherFrom(rest, environment) };
    };
  }
  return (state) => {
    const done = { ...state, isGathering: false };
    return state.round?.cards.length === 0 ? withoutCards(done, 'own') : { state: done };
  };
}

export async function gather(progress: Progress, environment: Environment): Promise<Sequel<StudyState>> {
  const games = (await finishedGames(environment.services).catch(orNothing)) ?? [];
  const unread = games.filter((game) => lacksGame(progress, game));
  return gatherFrom(unread, environment);
}
