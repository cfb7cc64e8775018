/**
 * A table is a refereed game, whoever sits at it: the computer, friends round one screen, or friends on their own
 * devices. A request that breaks a rule fails with `refused`, and one made against an old version with `conflict`.
 * Either changes nothing, and has a message for the visitor.
 */
import type { Choice } from '../../engine/questions.ts';
import type { Square } from '../../scrabble/board.ts';
import type { ComputerLevel } from '../../scrabble/computer-levels.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import type { Placement } from '../../scrabble/placement.ts';
import type { Setup } from '../../scrabble/rules.ts';
import type { SpecialKind } from '../../scrabble/specials.ts';
import type { ReviewedGame } from '../analysis/contract.ts';
import type { Known, TableUpdate } from './updates.ts';
import type { TableOptions, TableView } from './view-contract.ts';

export type SeatRequest =
  /** Someone at this visitor's screen. */
  | { readonly kind: 'person'; readonly name: string }
  /** For someone who will join by the table's link. */
  | { readonly kind: 'open' }
  | { readonly kind: 'computer'; readonly level: ComputerLevel };

export type LobbyAction =
  /** Puts the computer in the first open seat, or in a new one. */
  | { readonly type: 'addComputer'; readonly level: ComputerLevel }
  | { readonly type: 'addSeat' }
  /** A taken seat becomes open, and an open one goes. A guest may remove their own seat; the rest is the host's. */
  | { readonly type: 'remove'; readonly seat: number }
  /** Seats still open are dropped. */
  | { readonly type: 'start' };

export type TableCommand =
  /** Small letters are blanks. Tiles already on the board may be dots, spelled out, or left off either end. */
  | { readonly type: 'play'; readonly placement: Placement }
  | { readonly type: 'exchange'; readonly tiles: string }
  | { readonly type: 'pass' }
  | { readonly type: 'challenge' }
  /** Lets a held play stand, for every seat at this screen. */
  | { readonly type: 'accept' }
  /** Buying and laying are done on one's own turn, and do not use it up. */
  | { readonly type: 'buy'; readonly kind: SpecialKind }
  | { readonly type: 'lay'; readonly kind: SpecialKind; readonly square: Square }
  | { readonly type: 'proposeEnd' }
  | { readonly type: 'agreeEnd' }
  | { readonly type: 'declineEnd' }
  | { readonly type: 'resign' }
  /** Gives another's seat to the computer. Its owner can `reclaim` it. */
  | { readonly type: 'handOver'; readonly target: number }
  | { readonly type: 'reclaim' };

/** One of the visitor's own seats, and the `version` that the view gave for it. */
export interface FromSeat {
  readonly code: string;
  readonly seat: number;
  readonly version: number;
}

export interface ListedTable {
  readonly code: string;
  readonly phase: TableView['phase'];
  readonly online: boolean;
  /** `North v Computer (club)`. */
  readonly title: string;
  /** `Your turn · 212–198`. */
  readonly detail: string;
  readonly waitingOnMe: boolean;
  readonly players: readonly {
    readonly name: string;
    readonly computer: boolean;
    readonly mine: boolean;
    readonly score: number;
    /** True of each in a draw, and of nobody until the game is over. */
    readonly won: boolean;
    readonly bingos: number;
    readonly best: { readonly word: string; readonly score: number } | null;
  }[];
  readonly createdAtMs: number;
  readonly updatedAtMs: number;
}

/**
 * A request that failed as `unavailable` may have been carried out all the same. Sent again on the same connection
 * with the same `attempt`, it is carried out once and answered as a success. Joining, a rematch and a hint need no key:
 * asking twice for those is the same as asking once.
 */
export interface Retriable {
  readonly attempt?: string | undefined;
}

/** A request whose reply leaves out what is `known` of the table. */
interface AtTable {
  readonly code: string;
  readonly known?: Known | undefined;
}

export interface TablesContract {
  /** Two to six seats, at least one of them a person. With none open, the game starts at once. */
  'tables.create': {
    request: Retriable & { seats: readonly SeatRequest[]; options: TableOptions };
    reply: TableUpdate;
  };
  /** Takes the first open seat. Someone already seated keeps their seat. */
  'tables.join': { request: AtTable & { name: string }; reply: TableUpdate };
  'tables.lobby': { request: Retriable & AtTable & { action: LobbyAction }; reply: TableUpdate };
  /**
   * Anyone with the code may look; null if there is no such table. Looking, creating, joining or a rematch also makes
   * this the table that the connection watches: the visitor shows as present, and each change by someone else brings
   * a notice with the topic `table:CODE`. It wakes a sleeping session, unless only presence has changed.
   */
  'tables.view': { request: AtTable; reply: TableUpdate | null };
  /** Stops watching. */
  'tables.leave': { request: null; reply: null };
  'tables.command': { request: Retriable & AtTable & FromSeat & { command: TableCommand }; reply: TableUpdate };
  /** The game records that it was asked for. */
  'tables.hint': { request: FromSeat; reply: Choice };
  /** For those with a seat. */
  'tables.chat': { request: Retriable & AtTable & { text: string }; reply: TableUpdate };
  /** Opens the finished game's successor, or joins it. It starts when everyone has. The reply is the new table. */
  'tables.rematch': { request: { code: string }; reply: TableUpdate };
  /** Most recently changed first. */
  'tables.list': { request: null; reply: ListedTable[] };
  /** Takes a table off the visitor's list for good. If others are still playing, the computer takes the seat. */
  'tables.remove': { request: { code: string }; reply: null };
  /** A finished game, for its players. It begins with a `deal`, so a replay knows every rack. */
  'tables.record': { request: { code: string }; reply: { setup: Setup; events: GameEvent[] } };
  /** Of a finished game, for its players. Like any analysis, it may be refused as `busy`. */
  'tables.review': { request: { code: string }; reply: ReviewedGame };
}
