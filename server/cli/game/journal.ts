/** The scorekeeper's journal as a saved document, with the game that it adds up to. */
import { endDue } from '../../scrabble/ending.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import {
  beforeEnding,
  ENTRY,
  GAME_KIND,
  withEntries,
  type JournalEntry,
  type JournalState,
} from '../../scrabble/journal.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { Judge } from '../../words/judge.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Document, DocumentKind } from '../shell/document.ts';
import { summaryOf } from './records.ts';

export const JOURNAL: DocumentKind<JournalEntry, JournalState & { readonly game: Game }> = {
  kind: GAME_KIND,
  noun: 'game',
  event: ENTRY,
  fold(before, entries) {
    const state = withEntries(before, entries);
    return state && { ...state, game: replay(state.config.setup, state.events) };
  },
  summarise: ({ game, imported }) => summaryOf(game, imported),
  essence: (entry) => ({ ...entry, clock: undefined }),
};

export type Journal = Document<JournalEntry, JournalState & { readonly game: Game }>;

/** How many seats the turn has moved on, which counts the turns that were lost as well as those entered. */
function turnsGone({ sheet, turn, scores: { length } }: Game): number {
  const seats = [...sheet.filter(isTurn).map(({ player }) => player), turn];
  return seats.slice(1).reduce((sum, seat, at) => sum + ((seat - (seats[at] ?? 0) + length - 1) % length) + 1, 0);
}

/** Turns that were ended on the clock's face, and have not been entered yet. */
export function turnsAhead({ game, tapped }: Pick<Journal, 'game' | 'tapped'>): number {
  return Math.max(0, tapped - turnsGone(game));
}

/** Whose time is running, or would be if the clock were not stopped. */
export function playerOnClock(journal: Pick<Journal, 'game' | 'tapped'>): number {
  return (journal.game.turn + turnsAhead(journal)) % journal.game.scores.length;
}

function tappedAfter(before: JournalState | undefined, { type }: JournalEntry, game: Game): number {
  const tapped = before?.tapped ?? 0;
  if (type === 'tap') return Math.max(tapped, turnsGone(game)) + 1;
  if (type === 'untap') return tapped - 1;
  if (!before || tapped === 0 || type !== 'change') return tapped;
  // A turn struck out, or a play that is void, never was. One that is only undone is about to be entered again.
  const struck = turnsGone(replay(before.config.setup, before.events)) - turnsGone(game);
  return Math.max(0, tapped - Math.max(0, struck));
}

/** In a timed game, each entry also says whose time runs from it on. */
export function stamped(before: JournalState | undefined, entry: JournalEntry, atMs: number): JournalEntry {
  const after = withEntries(before, [entry]);
  if (!after || (after.config.clockMinutes === 0 && (before?.clock.running ?? null) === null)) return entry;
  const game = replay(after.config.setup, after.events);
  const paused = entry.type === 'pause' || (entry.type !== 'resume' && before?.paused === true);
  const running = after.config.clockMinutes > 0 && !paused && !game.ended && !endDue(game);
  const tapped = after.config.clockMinutes > 0 ? tappedAfter(before, entry, game) : 0;
  const player = running ? playerOnClock({ game, tapped }) : null;
  return { ...entry, clock: { atMs, player, paused, ...(tapped > 0 && { tapped }) } };
}

/** The game just before the event at `index`. */
export function gameBefore({ config, events, game }: Journal, index: number): Game {
  return index >= events.length ? game : replay(config.setup, events.slice(0, index));
}

/** The game as its last turn left it, whether or not an ending has been entered since. */
export function unended(journal: Journal): Game {
  return journal.game.ended ? gameBefore(journal, beforeEnding(journal.events).length) : journal.game;
}

/** A game's list may be one that this site does not have: then its nearest relative judges. */
export function listOf({ setup }: Pick<Game, 'setup'>, wordData: WordData): WordList {
  return wordData.nearest(setup.rules.list, alphabetOf(setup.design.tiles).language);
}

/** With the game's own house rules. */
export function judgeOf(game: Pick<Game, 'setup'>, wordData: WordData): Judge {
  return wordData.judge(listOf(game, wordData), game.setup.rules.house);
}
