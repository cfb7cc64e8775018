/** The scorekeeper's journal as a saved document: reading it, and what to append for each change. */
import { endDue } from '../../scrabble/ending.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import type { Headers } from '../../scrabble/gcg/record.ts';
import {
  firstPage,
  GAME_KIND,
  readPages,
  turnPage,
  type Config,
  type Entry,
  type Events,
  type Pages,
} from '../../scrabble/journal.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { Append } from '../../services/saves/contract.ts';
import { summaryOf } from './records.ts';

export interface Journal extends Pages {
  readonly id: string;
  readonly game: Game;
}

export function readJournal(id: string, stored: readonly unknown[]): Journal {
  const pages = readPages(stored);
  if (!pages) throw new ServiceFailure('refused', 'That game was saved by a newer version of ScorePAD.');
  return { ...pages, id, game: replay(pages.config.setup, pages.events) };
}

export interface Written {
  readonly journal: Journal;
  readonly append: Append;
}

function write(id: string, before: Pages, entry: Entry, nowMs: number): Written {
  const { config, events, imported } = turnPage(before, entry);
  const game = replay(config.setup, events);
  const paused = entry.type === 'pause' || (entry.type !== 'resume' && before.paused);
  const running = config.clockMinutes > 0 && !paused && !game.ended && !endDue(game);
  const timed = config.clockMinutes > 0 || before.clock.running !== null;
  const stored = timed ? { ...entry, clock: { atMs: nowMs, player: running ? game.turn : null, paused } } : entry;
  return {
    journal: { ...turnPage(before, stored), id, game },
    append: { id, kind: GAME_KIND, after: before.entryCount, events: [stored], summary: summaryOf(game, imported) },
  };
}

export function beginJournal(
  id: string,
  config: Config,
  nowMs: number,
  events: Events = [],
  headers: Headers = {},
): Written {
  const entry = { type: 'game', version: 1, config, headers, events: [...events] } satisfies Entry;
  return write(id, firstPage(entry), entry, nowMs);
}

export function extend(journal: Journal, entry: Entry, nowMs: number): Written {
  return write(journal.id, journal, entry, nowMs);
}

/** The game just before the event at `index`. */
export function gameBefore({ config, events, game }: Journal, index: number): Game {
  return index >= events.length ? game : replay(config.setup, events.slice(0, index));
}
