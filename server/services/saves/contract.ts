/** A document is a list of events that only grows: a pad, a game, a puzzle. Its program alone reads the events. */
export interface SavedDocument {
  /** Chosen by the program, and unique among one visitor's documents: up to 64 of `A-Z a-z 0-9 _ : . -`. */
  readonly id: string;
  /** The program that opens it, such as `pad`. */
  readonly kind: string;
  readonly events: readonly unknown[];
}

/** What a listing shows without reading the events. */
export interface Summary {
  readonly title: string;
  readonly detail: string;
  /** Figures for the program's own statistics, such as streaks and averages. */
  readonly facts?: unknown;
}

export interface ListedDocument extends Summary {
  readonly id: string;
  readonly kind: string;
  readonly createdAtMs: number;
  readonly updatedAtMs: number;
}

/** Adds events to a document, making it if `after` is 0. Fails with `conflict` unless it holds exactly `after`. */
export interface Append {
  readonly id: string;
  readonly kind: string;
  readonly after: number;
  readonly events: readonly unknown[];
  readonly summary: Summary;
}

/** Where a visitor is in one program: the open document and the question being asked. */
export interface Place {
  readonly program: string;
  readonly state: unknown;
}

export interface SavesContract {
  /**
   * The place in `program`, or in the program used last: this tab's own if it has one, else the visitor's latest.
   * `list` is the word list that the visitor chose last, on any of their devices, if it is still installed.
   */
  'saves.place': { request: { program?: string }; reply: { place: Place | null; list: string | null } };
  /**
   * Stores the place, the events and the id of a newly chosen word `list` together or not at all. With `ifKnown`,
   * nothing is stored for a visitor who has stored nothing yet. A connection may send its last append again: it is
   * stored once.
   */
  'saves.save': { request: { place?: Place; append?: Append; list?: string; ifKnown?: boolean }; reply: null };
  'saves.read': { request: { id: string }; reply: SavedDocument | null };
  /** Most recently changed first. */
  'saves.list': { request: { kind?: string }; reply: ListedDocument[] };
  'saves.remove': { request: { id: string }; reply: null };
  /** Erases everything stored for this visitor. */
  'saves.forget': { request: null; reply: null };
  /**
   * Asks for a notice, with the id as its topic, whenever another connection changes this document. It replaces the
   * document watched before.
   */
  'saves.watch': { request: { id: string | null }; reply: null };
}
