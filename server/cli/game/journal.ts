/**
 * What the scorekeeper stores. A document only grows, but a score sheet is undone and corrected, so the document is a
 * journal of changes to the game's list of events.
 */
import * as v from 'valibot';
import { endDue } from '../../scrabble/ending.ts';
import { GAME_EVENT, SETUP, type GameEvent } from '../../scrabble/events.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import type { Headers } from '../../scrabble/gcg/record.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { Append } from '../../services/saves/contract.ts';
import { CLOCK_MARK, UNUSED_CLOCK, withMark, type Clock } from './clock.ts';
import { summaryOf } from './records.ts';

export const GAME_KIND = 'game';

export const CONFIG = v.object({
  setup: SETUP,
  /** Whether plays are entered on a board, or as words and numbers. */
  board: v.boolean(),
  hideVerdicts: v.boolean(),
  /** Each player's time. 0 for no clock. */
  clockMinutes: v.number(),
});

export type Config = v.InferOutput<typeof CONFIG>;

const TEXT = v.optional(v.string());
const TEXTS = v.optional(v.array(v.string()));
const HEADERS: v.GenericSchema<unknown, Headers> = v.object({
  title: TEXT,
  description: TEXT,
  id: TEXT,
  lexicon: TEXT,
  nicknames: TEXTS,
  finalRacks: TEXTS,
});

const EVENTS = v.array(GAME_EVENT);
const TIMED = { clock: v.optional(CLOCK_MARK) };

const ENTRY = v.variant('type', [
  /** The first entry. An imported game begins with its events. */
  v.object({
    type: v.literal('game'),
    version: v.literal(1),
    config: CONFIG,
    headers: HEADERS,
    events: EVENTS,
    ...TIMED,
  }),
  /** Replaces the events from index `from` on. A new turn replaces none. */
  v.object({ type: v.literal('change'), from: v.number(), events: EVENTS, ...TIMED }),
  v.object({ type: v.literal('config'), config: CONFIG, ...TIMED }),
  v.object({ type: v.picklist(['undo', 'redo', 'pause', 'resume']), ...TIMED }),
]);

export type Entry = v.InferOutput<typeof ENTRY>;
type Events = readonly GameEvent[];

interface Pages {
  readonly entryCount: number;
  readonly config: Config;
  readonly headers: Headers;
  readonly imported: boolean;
  readonly events: Events;
  /** Earlier and undone versions of `events`, the nearest last. */
  readonly past: readonly Events[];
  readonly future: readonly Events[];
}

export interface Journal extends Pages {
  readonly id: string;
  readonly game: Game;
  readonly clock: Clock;
}

/** The events without the ending: its penalties, its leftovers and the end itself. */
export function beforeEnding(events: Events): Events {
  // An imported total that did not add up leaves an adjustment among the leftovers.
  const closes = ({ type }: GameEvent, index: number): boolean =>
    type === 'adjust'
      ? events[index - 1]?.type === 'leftover'
      : type === 'end' || type === 'leftover' || type === 'overtime';
  return events.slice(0, events.findLastIndex((event, index) => !closes(event, index)) + 1);
}

function turnPage(pages: Pages, entry: Entry): Pages {
  const { events, past, future } = pages;
  switch (entry.type) {
    case 'change':
      return {
        ...pages,
        events: [...events.slice(0, entry.from), ...entry.events],
        past: [...past, events],
        future: [],
      };
    case 'undo': {
      // An imported game has no earlier versions, so it gives up its events one at a time.
      const earlier = past.at(-1) ?? (events.at(-1)?.type === 'end' ? beforeEnding(events) : events.slice(0, -1));
      return { ...pages, events: earlier, past: past.slice(0, -1), future: [...future, events] };
    }
    case 'redo':
      return { ...pages, events: future.at(-1) ?? events, past: [...past, events], future: future.slice(0, -1) };
    case 'config':
      return { ...pages, config: entry.config };
    default:
      return pages;
  }
}

function firstPage({ config, headers, events }: Extract<Entry, { type: 'game' }>): Pages {
  return { entryCount: 0, config, headers, imported: events.length > 0, events, past: [], future: [] };
}

export function readJournal(id: string, stored: readonly unknown[]): Journal {
  const parsed = v.safeParse(v.array(ENTRY), stored);
  const [first] = parsed.success ? parsed.output : [];
  if (!parsed.success || first?.type !== 'game') {
    throw new ServiceFailure('refused', 'That game was saved by a newer version of ScorePAD.');
  }
  const pages = parsed.output.reduce(turnPage, firstPage(first));
  const { setup } = pages.config;
  const clock = parsed.output.reduce(
    (before, entry) => (entry.clock ? withMark(before, entry.clock, setup.players.length) : before),
    UNUSED_CLOCK,
  );
  return { ...pages, id, entryCount: stored.length, game: replay(setup, pages.events), clock };
}

export interface Written {
  readonly journal: Journal;
  readonly append: Append;
}

function write(id: string, before: Pages, oldClock: Clock, entry: Entry, nowMs: number): Written {
  const pages = turnPage(before, entry);
  const { setup, clockMinutes } = pages.config;
  const game = replay(setup, pages.events);
  const paused = entry.type === 'pause' || (entry.type !== 'resume' && oldClock.mark.paused);
  const running = clockMinutes > 0 && !paused && !game.ended && !endDue(game);
  const mark = { atMs: nowMs, player: running ? game.turn : null, paused };
  const timed = clockMinutes > 0 || oldClock.mark.player !== null;
  const clock = timed ? withMark(oldClock, mark, setup.players.length) : oldClock;
  const events = [timed ? { ...entry, clock: mark } : entry];
  return {
    journal: { ...pages, id, entryCount: before.entryCount + 1, game, clock },
    append: { id, kind: GAME_KIND, after: before.entryCount, events, summary: summaryOf(game, pages.imported) },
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
  return write(id, firstPage(entry), UNUSED_CLOCK, entry, nowMs);
}

export function extend(journal: Journal, entry: Entry, nowMs: number): Written {
  return write(journal.id, journal, journal.clock, entry, nowMs);
}

/** The game just before the event at `index`. */
export function gameBefore({ config, events, game }: Journal, index: number): Game {
  return index >= events.length ? game : replay(config.setup, events.slice(0, index));
}
