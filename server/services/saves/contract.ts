import * as v from 'valibot';
import { COUNT } from '../../scrabble/events.ts';
import { replyOf, type Checked, type MethodSpecs } from '../requests/method.ts';

/** Of a document, a kind or a program. */
const NAME = v.pipe(v.string(), v.regex(/^[A-Za-z0-9_:.-]{1,64}$/));
export const BY_ID = v.object({ id: NAME });

/** A document is a list of events that only grows: a pad, a game, a puzzle. Its program alone reads the events. */
export interface SavedDocument {
  /** Chosen by the program, and unique among one visitor's documents. */
  readonly id: string;
  /** The program that opens it, such as `pad`. */
  readonly kind: string;
  readonly events: readonly unknown[];
}

/** What a listing shows without reading the events. `facts` are figures for the program's own statistics. */
const SUMMARY = v.object({ title: v.string(), detail: v.string(), facts: v.optional(v.unknown()) });
export type Summary = Checked<typeof SUMMARY>;

export interface ListedDocument extends Summary {
  readonly id: string;
  readonly kind: string;
  readonly createdAtMs: number;
  readonly updatedAtMs: number;
}

/** Adds events to a document, making it if `after` is 0. Fails with `conflict` unless it holds exactly `after`. */
const APPEND = v.object({ id: NAME, kind: NAME, after: COUNT, events: v.array(v.unknown()), summary: SUMMARY });
export type Append = Checked<typeof APPEND>;

/** Where a visitor is in one program: the open document and the question being asked. */
const PLACE = v.object({ program: NAME, state: v.optional(v.unknown(), null) });
export type Place = Checked<typeof PLACE>;

export const SAVES_METHODS = {
  /**
   * The place in `program`, or in the program used last: this tab's own if it has one, else the visitor's latest.
   * `list` is the word list that the visitor chose last, on any of their devices, if it is still installed.
   */
  'saves.place': {
    request: v.object({ program: v.optional(NAME) }),
    reply: replyOf<{ place: Place | null; list: string | null }>(),
  },
  /**
   * Stores the place, the events and the id of a newly chosen word `list` together or not at all. With `ifKnown`,
   * nothing is stored for a visitor who has stored nothing yet. A connection may send its last append again: it is
   * stored once.
   */
  'saves.save': {
    request: v.partial(
      v.object({ place: PLACE, append: APPEND, list: v.pipe(v.string(), v.maxLength(256)), ifKnown: v.boolean() }),
    ),
  },
  'saves.read': { request: BY_ID, reply: replyOf<SavedDocument | null>() },
  /** Most recently changed first. */
  'saves.list': { request: v.object({ kind: v.optional(NAME) }), reply: replyOf<ListedDocument[]>() },
  'saves.remove': { request: BY_ID },
  /** Erases everything stored for this visitor. */
  'saves.forget': { request: v.null() },
  /**
   * Asks for a notice, with the id as its topic, whenever another connection changes this document. It replaces the
   * document watched before.
   */
  'saves.watch': { request: v.object({ id: v.nullable(NAME) }) },
} satisfies MethodSpecs;
