/**
 * What the scorekeeper stores. A document only grows, but a score sheet is undone and corrected, so the document is a
 * journal of changes to the game's list of events. This is a stored format: add to it, and change nothing.
 */
import * as v from 'valibot';
import { usedMsAt, type Clock } from './clock.ts';
import { GAME_EVENT, SETUP, type GameEvent } from './events.ts';
import type { Headers } from './gcg/record.ts';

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

/** From this moment the clock runs for this player, or for nobody. */
const CLOCK_MARK = v.object({ atMs: v.number(), player: v.nullable(v.number()), paused: v.boolean() });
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
export type Events = readonly GameEvent[];

export interface Pages {
  readonly entryCount: number;
  readonly config: Config;
  readonly headers: Headers;
  readonly imported: boolean;
  readonly events: Events;
  /** Earlier and undone versions of `events`, the nearest last. */
  readonly past: readonly Events[];
  readonly future: readonly Events[];
  readonly clock: Clock;
  /** The clock was stopped on purpose, and the next turn will not start it. */
  readonly paused: boolean;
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

function withChange(pages: Pages, entry: Entry): Pages {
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

export function turnPage(before: Pages, entry: Entry): Pages {
  const pages = withChange(before, entry);
  const clock = { ...before.clock, minutes: pages.config.clockMinutes };
  const entryCount = before.entryCount + 1;
  if (!entry.clock) return { ...pages, entryCount, clock };
  const { atMs, player: running, paused } = entry.clock;
  return { ...pages, entryCount, paused, clock: { ...clock, usedMs: usedMsAt(clock, atMs), atMs, running } };
}

/** What the first entry is applied to. */
export function firstPage({ config, headers, events }: Extract<Entry, { type: 'game' }>): Pages {
  const clock = { minutes: config.clockMinutes, usedMs: config.setup.players.map(() => 0), atMs: 0, running: null };
  const imported = events.length > 0;
  return { entryCount: 0, config, headers, imported, events, past: [], future: [], clock, paused: false };
}

/** Undefined for a journal that this release cannot read. */
export function readPages(stored: readonly unknown[]): Pages | undefined {
  const parsed = v.safeParse(v.array(ENTRY), stored);
  const entries = parsed.success ? parsed.output : [];
  return entries[0]?.type === 'game' ? entries.reduce(turnPage, firstPage(entries[0])) : undefined;
}
