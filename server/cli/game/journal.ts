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
import { nearestWordList, type WordList } from '../../words/catalogue.ts';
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
};

export type Journal = Document<JournalEntry, JournalState & { readonly game: Game }>;

/** In a timed game, each entry also says whose time runs from it on. */
export function stamped(before: JournalState | undefined, entry: JournalEntry, atMs: number): JournalEntry {
  const after = withEntries(before, [entry]);
  if (!after || (after.config.clockMinutes === 0 && (before?.clock.running ?? null) === null)) return entry;
  const game = replay(after.config.setup, after.events);
  const paused = entry.type === 'pause' || (entry.type !== 'resume' && before?.paused === true);
  const running = after.config.clockMinutes > 0 && !paused && !game.ended && !endDue(game);
  return { ...entry, clock: { atMs, player: running ? game.turn : null, paused } };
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
export function listOf({ setup }: Pick<Game, 'setup'>): WordList {
  return nearestWordList(setup.rules.list);
}
