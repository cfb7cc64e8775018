/**
 * What practice stores: add to it, and change nothing. Each event is an outcome with a time, and the later of two wins.
 * So events may be folded in any order, or twice, and the work of several devices always fits together.
 */
import * as v from 'valibot';
import { LANGUAGES, type Language } from '../words/alphabet.ts';
import type { Card } from './cards.ts';

/** More than all the decks of one list, with the misses. Past it, those longest unseen are let go. */
export const MAX_CARDS = 10_000;
/** The latest games, whose misses are practised. */
export const MAX_GAMES = 200;

const MISS = v.object({
  /** A `phony` stayed on the board, one `withdrawn` was challenged off, and a `doubted` word was challenged and good. */
  type: v.picklist(['bingo', 'phony', 'withdrawn', 'refused', 'doubted']),
  word: v.string(),
  seat: v.number(),
  turn: v.optional(v.number()),
  /** Of a bingo: its score, and the letters that were on the board or were blanks. */
  score: v.optional(v.number()),
  through: v.optional(v.string()),
  blanks: v.optional(v.string()),
  /** Kept for a device with no signal, which has no dictionary. */
  meaning: v.optional(v.string()),
});

const GAME = v.object({
  /** `game` and a document's id, or `table` and a code. */
  id: v.string(),
  /** When the record that was read had last changed. */
  changedAtMs: v.number(),
  playedAtMs: v.number(),
  language: v.picklist(LANGUAGES),
  /** Empty for someone on another device, whose name is theirs to erase. */
  names: v.array(v.string()),
  /** Those played or scored on the visitor's own screen. */
  seats: v.array(v.number()),
  imported: v.boolean(),
  misses: v.array(MISS),
});

/** A language and a card, then the fields of its `Memory`. There are thousands, so they have no names. */
const STORED_MEMORY = v.tuple([v.string(), v.number(), v.number(), v.number(), v.number(), v.number()]);

export const STUDY_EVENT = v.variant('type', [
  v.object({ type: v.literal('study'), version: v.literal(1) }),
  v.object({ type: v.literal('memories'), cards: v.array(STORED_MEMORY) }),
  v.object({ type: v.literal('game'), game: GAME }),
  /** Whose misses count where several people shared the screen. Empty for everyone's. */
  v.object({ type: v.literal('player'), name: v.string(), atMs: v.number() }),
]);

export type StudyEvent = v.InferOutput<typeof STUDY_EVENT>;
export type Miss = v.InferOutput<typeof MISS>;
export type GatheredGame = v.InferOutput<typeof GAME>;

export interface Memory {
  readonly stability: number;
  readonly difficulty: number;
  /** When it was last answered. */
  readonly atMs: number;
  readonly day: number;
  readonly dueDay: number;
}

export interface Progress {
  /** By `memoryKey`. */
  readonly memories: ReadonlyMap<string, Memory>;
  /** The latest first. */
  readonly games: readonly GatheredGame[];
  readonly player: { readonly name: string; readonly atMs: number };
}

export const NO_PROGRESS: Progress = { memories: new Map(), games: [], player: { name: '', atMs: 0 } };

/** The lists of one language share their cards. */
export function memoryKey(language: Language, card: Card): string {
  return `${language} ${card}`;
}

export function remembering(memories: readonly (readonly [string, Memory])[]): StudyEvent {
  return {
    type: 'memories',
    cards: memories.map(([key, each]) => [key, each.stability, each.difficulty, each.atMs, each.day, each.dueDay]),
  };
}

/** Whether a game has yet to be read as it now stands, and is recent enough to be kept. */
export function lacksGame(
  { games }: Pick<Progress, 'games'>,
  { id, changedAtMs, playedAtMs }: Pick<GatheredGame, 'id' | 'changedAtMs' | 'playedAtMs'>,
): boolean {
  const known = games.find((game) => game.id === id);
  return known ? changedAtMs > known.changedAtMs : playedAtMs > (games[MAX_GAMES - 1]?.playedAtMs ?? -Infinity);
}

export function foldProgress(before: Progress, events: readonly StudyEvent[]): Progress {
  const memories = new Map(before.memories);
  let { games, player } = before;
  for (const event of events) {
    if (event.type === 'memories') {
      for (const [key, stability, difficulty, atMs, day, dueDay] of event.cards) {
        if (atMs > (memories.get(key)?.atMs ?? -Infinity))
          memories.set(key, { stability, difficulty, atMs, day, dueDay });
      }
    } else if (event.type === 'game' && lacksGame({ games }, event.game)) {
      const all = [event.game, ...games.filter(({ id }) => id !== event.game.id)];
      games = all.sort((a, b) => b.playedAtMs - a.playedAtMs).slice(0, MAX_GAMES);
    } else if (event.type === 'player' && event.atMs > player.atMs) player = { name: event.name, atMs: event.atMs };
  }
  return { memories, games, player };
}

/** The fewest events that bring `known` up to date with `progress`. */
export function eventsFor(progress: Progress, known: Progress = NO_PROGRESS): StudyEvent[] {
  const memories = [...progress.memories]
    .sort(([, a], [, b]) => b.atMs - a.atMs)
    .slice(0, MAX_CARDS)
    .filter(([key, { atMs }]) => atMs > (known.memories.get(key)?.atMs ?? -Infinity));
  return [
    ...(memories.length > 0 ? [remembering(memories)] : []),
    ...progress.games.filter((game) => lacksGame(known, game)).map((game): StudyEvent => ({ type: 'game', game })),
    ...(progress.player.atMs > known.player.atMs ? [{ type: 'player', ...progress.player } as const] : []),
  ];
}
