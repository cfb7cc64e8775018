/** The games that the first screen offers to carry on with. */
import { GAME_KIND } from '../../scrabble/journal.ts';
import { orNothing } from '../../services/failure.ts';
import { describeMoment } from '../dates.ts';
import { scoresSoFar } from '../game/records.ts';
import type { Context } from '../shell/environment.ts';
import type { Destination } from '../shell/program.ts';

export interface Unfinished {
  /** "North 32, South 13". */
  readonly standing: string;
  readonly note: string;
  readonly go: Destination;
}

/** More would push the rest off a phone; /history has them all. */
const MAX_OFFERED = 2;
/** Many games are never formally ended. One left for this long is no longer being played. */
const MAX_AGE_MS = 30 * 24 * 60 * 60_000;

function standingOf(players: readonly { name: string; score: number }[]): string {
  return players.map(({ name, score }) => `${name} ${score}`).join(', ');
}

/** Those that wait for the visitor come first, and then the latest. With the store down there are none. */
export async function loadUnfinished({ services, nowMs, utcOffsetMinutes }: Context): Promise<Unfinished[]> {
  const [documents, tables] = await Promise.all([
    services.call('saves.list', { kind: GAME_KIND }).catch(orNothing),
    services.call('tables.list', null).catch(orNothing),
  ]);
  const kept = (documents ?? []).flatMap((document) => {
    const players = scoresSoFar(document);
    const go = { program: GAME_KIND, documentId: document.id };
    return players
      ? [{ ...document, standing: standingOf(players), what: 'Keeping score', waitingOnMe: false, go }]
      : [];
  });
  const played = (tables ?? [])
    .filter(({ phase }) => phase !== 'over')
    .map((table) => ({
      ...table,
      standing: table.phase === 'lobby' ? table.title : standingOf(table.players),
      what: table.phase === 'lobby' ? 'Waiting to start' : table.waitingOnMe ? 'Your turn' : 'Playing',
      // The computer will wait for ever, but a friend should not have to.
      waitingOnMe: table.waitingOnMe && table.online,
      go: { program: 'play', args: `join ${table.code}` },
    }));
  return [...kept, ...played]
    .filter(({ updatedAtMs }) => nowMs() - updatedAtMs < MAX_AGE_MS)
    .toSorted((a, b) => Number(b.waitingOnMe) - Number(a.waitingOnMe) || b.updatedAtMs - a.updatedAtMs)
    .slice(0, MAX_OFFERED)
    .map(({ standing, what, updatedAtMs, go }) => ({
      standing,
      note: `${what} · ${describeMoment(updatedAtMs, nowMs(), utcOffsetMinutes)}`,
      go,
    }));
}
