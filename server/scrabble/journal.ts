/**
 * What the scorekeeper stores. A document only grows, but a score sheet is undone and corrected, so the document is a
 * journal of changes to the game's list of events. This is a stored format: add to it, and change nothing.
 */
import * as v from 'valibot';
import { usedMsAt, type Clock } from './clock.ts';
import { GAME_EVENT, SETUP, TILES, type GameEvent } from './events.ts';
import { HEADERS, type Headers } from './gcg/record.ts';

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

const EVENTS = v.array(GAME_EVENT);

/** From this moment the clock runs for this player, or for nobody. */
const CLOCK_MARK = v.object({
  atMs: v.number(),
  player: v.nullable(v.number()),
  paused: v.boolean(),
  tapped: v.optional(v.number()),
});
const TIMED = { clock: v.optional(CLOCK_MARK) };

/** The rack of a turn that is still to be entered. Turns are counted from 1. */
const HOLDING = v.object({ turn: v.number(), player: v.number(), rack: v.optional(TILES, '') });

export const ENTRY = v.variant('type', [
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
  /** Gives the event at `index` a rack or a note. An empty one takes it away. */
  v.object({
    type: v.literal('annotate'),
    index: v.number(),
    rack: v.optional(TILES),
    note: v.optional(v.string()),
    ...TIMED,
  }),
  v.object({ type: v.literal('hold'), ...HOLDING.entries, ...TIMED }),
  v.object({ type: v.literal('config'), config: CONFIG, ...TIMED }),
  /** Unlike the other settings, names can be undone. */
  v.object({ type: v.literal('rename'), players: v.array(v.string()), ...TIMED }),
  v.object({ type: v.picklist(['undo', 'redo', 'pause', 'resume']), ...TIMED }),
  /** A player ended their time on the clock's face, or that was taken back. */
  v.object({ type: v.picklist(['tap', 'untap']), ...TIMED }),
]);

export type JournalEntry = v.InferOutput<typeof ENTRY>;
export type Events = readonly GameEvent[];
type Holding = v.InferOutput<typeof HOLDING>;

/** What undo or redo leads to. It has `players` if the step between was a renaming. */
interface Version {
  readonly events: Events;
  readonly holding?: Holding | undefined;
  readonly players?: readonly string[] | undefined;
}

export interface JournalState {
  readonly config: Config;
  readonly headers: Headers;
  readonly imported: boolean;
  readonly events: Events;
  /** The last rack that was given ahead of its turn. It counts only while that turn is the next. */
  readonly holding?: Holding | undefined;
  /** Earlier and undone versions, the nearest last. */
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  readonly clock: Clock;
  /** The clock was stopped on purpose, and the next turn will not start it. */
  readonly paused: boolean;
  /** The number of the last turn that a tap ended. Entering the turns up to that one does not move the clock. */
  readonly tapped: number;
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

/** The journal at another version, and the version that leads back. */
function atVersion(journal: JournalState, { events, holding, players }: Version): [JournalState, Version] {
  const { config } = journal;
  const renamed = players ? { ...config, setup: { ...config.setup, players } } : config;
  return [
    { ...journal, events, holding, config: renamed },
    { events: journal.events, holding: journal.holding, players: players && config.setup.players },
  ];
}

function withAnnotation(
  event: GameEvent,
  { rack, note }: { rack?: string | undefined; note?: string | undefined },
): GameEvent {
  return {
    ...event,
    ...(rack !== undefined && { rack: rack || undefined }),
    ...(note !== undefined && { note: note || undefined }),
  };
}

/** Stored entries or events, with no rack and no note anywhere in them. */
export function withoutAnnotations(stored: readonly unknown[]): unknown[] {
  const secret = ['rack', 'finalRacks', 'note'];
  return JSON.parse(
    JSON.stringify(stored, (key, value: unknown) => (secret.includes(key) ? undefined : value)),
  ) as unknown[];
}

/** The version that a step leads to. */
function versionAfter(
  { events, holding }: JournalState,
  entry: Extract<JournalEntry, { type: 'change' | 'annotate' | 'hold' | 'rename' }>,
): Version {
  switch (entry.type) {
    case 'change':
      return { events: [...events.slice(0, entry.from), ...entry.events], holding };
    case 'annotate':
      return {
        events: events.map((event, index) => (index === entry.index ? withAnnotation(event, entry) : event)),
        holding,
      };
    case 'hold':
      return { events, holding: { turn: entry.turn, player: entry.player, rack: entry.rack } };
    case 'rename':
      return { events, holding, players: entry.players };
  }
}

function withChange(journal: JournalState, entry: JournalEntry): JournalState {
  const { events, holding, past, future } = journal;
  switch (entry.type) {
    case 'change':
    case 'annotate':
    case 'hold':
    case 'rename': {
      const [after, back] = atVersion(journal, versionAfter(journal, entry));
      return { ...after, past: [...past, back], future: [] };
    }
    case 'undo': {
      // An imported game has no earlier versions, so it gives up its events one at a time.
      const shorter = events.at(-1)?.type === 'end' ? beforeEnding(events) : events.slice(0, -1);
      const [after, back] = atVersion(journal, past.at(-1) ?? { events: shorter });
      return { ...after, past: past.slice(0, -1), future: [...future, back] };
    }
    case 'redo': {
      const [after, back] = atVersion(journal, future.at(-1) ?? { events, holding });
      return { ...after, past: [...past, back], future: future.slice(0, -1) };
    }
    case 'config':
      return { ...journal, config: entry.config };
    default:
      return journal;
  }
}

function withEntry(before: JournalState, entry: JournalEntry): JournalState {
  const journal = withChange(before, entry);
  const clock = { ...before.clock, minutes: journal.config.clockMinutes };
  if (!entry.clock) return { ...journal, clock };
  const { atMs, player: running, paused, tapped = 0 } = entry.clock;
  return { ...journal, paused, tapped, clock: { ...clock, usedMs: usedMsAt(clock, atMs), atMs, running } };
}

/** What the first entry is applied to. */
function openedBy({ config, headers, events }: Extract<JournalEntry, { type: 'game' }>): JournalState {
  const clock = { minutes: config.clockMinutes, usedMs: config.setup.players.map(() => 0), atMs: 0, running: null };
  const imported = events.length > 0;
  return { config, headers, imported, events, past: [], future: [], clock, paused: false, tapped: 0 };
}

/** `before` is absent at the first entry. Undefined if a journal cannot begin so. */
export function withEntries(
  before: JournalState | undefined,
  entries: readonly JournalEntry[],
): JournalState | undefined {
  const start = before ?? (entries[0]?.type === 'game' ? openedBy(entries[0]) : undefined);
  return start && entries.reduce(withEntry, start);
}

/** Each entry keeps a version of the events. This allows the longest import, and a thousand changes to it. */
const MAX_KEPT_EVENTS = 2_000_000;

/** Undefined for a journal that this release cannot read, or that no scorekeeper wrote. */
export function readJournal(stored: readonly unknown[]): JournalState | undefined {
  const parsed = v.safeParse(v.array(ENTRY), stored);
  if (!parsed.success) return undefined;
  const events = parsed.output.reduce((sum, entry) => sum + ('events' in entry ? entry.events.length : 1), 0);
  return stored.length * events <= MAX_KEPT_EVENTS ? withEntries(undefined, parsed.output) : undefined;
}
