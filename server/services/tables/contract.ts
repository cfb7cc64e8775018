/**
 * A table is a refereed game, whoever sits at it: the computer, friends round one screen, or friends on their own
 * devices. A request that breaks a rule fails with `refused`, and one made against an old version with `conflict`.
 * Either changes nothing, and has a message for the visitor.
 */
import * as v from 'valibot';
import type { BestPlaysAnswer, Choice } from '../../engine/questions.ts';
import type { Turns } from '../../protocol/page.ts';
import { COUNT, PLACEMENT, SPECIAL_KINDS, TILES, type GameEvent } from '../../scrabble/events.ts';
import type { BestPlay } from '../../scrabble/figures.ts';
import { MAX_PLAYERS, type Setup } from '../../scrabble/rules.ts';
import { HOUSE_CHANGE, MAX_WORDS_AT_ONCE } from '../../words/house.ts';
import { COACH, type ReviewedGame } from '../analysis/contract.ts';
import { BY_CODE, CODE } from '../codes/contract.ts';
import { replyOf, type Checked, type MethodSpecs } from '../requests/method.ts';
import { LEVEL, OPTIONS } from './referee/log.ts';
import type { TableUpdate } from './updates.ts';
import type { ChatLine, TableView } from './view-contract.ts';

/** The longest line that the page sends. It only bounds the work: the limits that people meet have their messages. */
const TYPED = v.pipe(v.string(), v.maxLength(32 * 1024));
const KIND = v.picklist(SPECIAL_KINDS);

const SEAT = v.variant('kind', [
  /** Someone at this visitor's screen. */
  v.object({ kind: v.literal('person'), name: TYPED }),
  /** For someone who will join by the table's link. */
  v.object({ kind: v.literal('open') }),
  v.object({ kind: v.literal('computer'), level: LEVEL }),
]);
export type SeatRequest = Checked<typeof SEAT>;

const LOBBY_ACTION = v.variant('type', [
  /** Puts the computer in the first open seat, or in a new one. */
  v.object({ type: v.literal('addComputer'), level: LEVEL }),
  v.object({ type: v.literal('addSeat') }),
  /** A taken seat becomes open, and an open one goes. A guest may remove their own seat; the rest is the host's. */
  v.object({ type: v.literal('remove'), seat: COUNT }),
  /** The game starts by itself once this many are seated. With 0 it waits for the host. */
  v.object({ type: v.literal('autoStart'), players: v.pipe(COUNT, v.maxValue(MAX_PLAYERS)) }),
  /** Seats still open are dropped. A guest may start it too, once the host has stayed away. */
  v.object({ type: v.literal('start') }),
]);
export type LobbyAction = Checked<typeof LOBBY_ACTION>;

const COMMAND = v.variant('type', [
  /** Small letters are blanks. Tiles already on the board may be dots, spelled out, or left off either end. */
  v.object({ type: v.literal('play'), placement: PLACEMENT }),
  v.object({ type: v.literal('exchange'), tiles: v.pipe(v.string(), v.maxLength(32), v.toUpperCase(), TILES) }),
  /** `accept` lets a held play stand, for every seat at this screen. */
  v.object({ type: v.picklist(['pass', 'challenge', 'accept', 'resign']) }),
  /** Buying and laying are done on one's own turn, and do not use it up. */
  v.object({ type: v.literal('buy'), kind: KIND }),
  v.object({ type: v.literal('lay'), kind: KIND, square: v.pick(PLACEMENT, ['row', 'col']) }),
  /** For someone alone with the computer: undoes their last turn and the replies to it. */
  v.object({ type: v.literal('takeBack') }),
  /** Gives another's seat to the computer. Its owner can `reclaim` it. */
  v.object({ type: v.literal('handOver'), target: COUNT }),
  v.object({ type: v.picklist(['reclaim', 'proposeEnd', 'agreeEnd', 'declineEnd']) }),
]);
export type TableCommand = Checked<typeof COMMAND>;

/** One of the visitor's own seats, and the `version` that the view gave for it. */
const FROM_SEAT = { code: CODE, seat: COUNT, version: COUNT };

export interface ListedTable {
  readonly code: string;
  readonly phase: TableView['phase'];
  readonly online: boolean;
  /** `North v Computer (club)`. */
  readonly title: string;
  /** `Your turn · 212–198`. */
  readonly detail: string;
  readonly waitingOnMe: boolean;
  readonly dueAtMs: number | null;
  readonly hasUnread: boolean;
  readonly players: readonly {
    readonly name: string;
    readonly computer: boolean;
    readonly mine: boolean;
    readonly score: number;
    /** True of each in a draw, and of nobody until the game is over. */
    readonly won: boolean;
    readonly bingos: number;
    readonly best: BestPlay | null;
    /** They have taken a move back, so the game counts in no records. */
    readonly tookBack?: boolean | undefined;
  }[];
  readonly createdAtMs: number;
  readonly updatedAtMs: number;
}

/**
 * A request that failed as `unavailable` may have been carried out all the same. Sent again on the same connection
 * with the same `attempt`, it is carried out once and answered as a success. Joining, a rematch and a hint need no key:
 * asking twice for those is the same as asking once.
 */
const RETRIABLE = { attempt: v.optional(v.pipe(v.string(), v.maxLength(128))) };
export type Retriable = Checked<v.ObjectSchema<typeof RETRIABLE, undefined>>;

/** A request whose reply leaves out what is `known` of the table. */
const AT_TABLE = { code: CODE, known: v.optional(v.object({ revision: COUNT, rows: COUNT, chat: COUNT })) };

const UPDATE = replyOf<TableUpdate>();

export const TABLES_METHODS = {
  /** Two to six seats, at least one of them a person. With none open, the game starts at once. */
  'tables.create': {
    request: v.object({ ...RETRIABLE, seats: v.pipe(v.array(SEAT), v.maxLength(32)), options: OPTIONS }),
    reply: UPDATE,
  },
  /** Takes the first open seat, or a new one. Someone already seated keeps their seat. */
  'tables.join': { request: v.object({ ...AT_TABLE, name: TYPED }), reply: UPDATE },
  'tables.lobby': { request: v.object({ ...RETRIABLE, ...AT_TABLE, action: LOBBY_ACTION }), reply: UPDATE },
  /** For the host, before the start: the table is deleted. */
  'tables.cancel': { request: BY_CODE },
  /** A code for `tables.claim`, which cancels the seat's last one. For the seat's owner, or the host. */
  'tables.linkSeat': { request: v.object({ code: CODE, seat: COUNT }), reply: replyOf<{ link: string }>() },
  /** Moves a seat to this visitor. The reply is its table's code. */
  'tables.claim': { request: BY_CODE, reply: replyOf<{ code: string }>() },
  /**
   * Anyone with the code may look; null if there is no such table. Looking, creating, joining or a rematch also makes
   * this the table that the connection watches: the visitor shows as present, and each change by someone else brings
   * a notice with the topic `table:CODE`. It wakes a sleeping session.
   */
  'tables.view': { request: v.object(AT_TABLE), reply: replyOf<TableUpdate | null>() },
  /** Stops watching. */
  'tables.leave': { request: v.null() },
  'tables.command': { request: v.object({ ...RETRIABLE, ...AT_TABLE, ...FROM_SEAT, command: COMMAND }), reply: UPDATE },
  /** The game records that it was asked for. */
  'tables.hint': { request: v.object(FROM_SEAT), reply: replyOf<Choice>() },
  /** The best few by value, for someone alone with the computer. This too is recorded, once a turn. */
  'tables.bestPlays': { request: v.object(FROM_SEAT), reply: replyOf<BestPlaysAnswer>() },
  /** For those with a seat. */
  'tables.chat': { request: v.object({ ...RETRIABLE, ...AT_TABLE, text: TYPED }), reply: UPDATE },
  /** Says that the chat has been read up to this line. The reply is false if nobody was looking. */
  'tables.read': { request: v.object({ code: CODE, chat: COUNT }), reply: replyOf<boolean>() },
  /** More of the chat than a view has. */
  'tables.history': { request: BY_CODE, reply: replyOf<ChatLine[]>() },
  /** For the host. Everyone at the table is told. */
  'tables.house': {
    request: v.object({
      ...RETRIABLE,
      ...AT_TABLE,
      changes: v.pipe(v.array(HOUSE_CHANGE), v.nonEmpty(), v.maxLength(MAX_WORDS_AT_ONCE)),
    }),
    reply: UPDATE,
  },
  /** Opens the finished game's successor, or joins it. It starts when everyone has. The reply is the new table. */
  'tables.rematch': { request: BY_CODE, reply: UPDATE },
  /** Most recently changed first. */
  'tables.list': { request: v.null(), reply: replyOf<ListedTable[]>() },
  /**
   * The online tables that wait for the visitor. From then on each change brings a notice with `TURNS_TOPIC`, which
   * `wakes` when a push is about to be sent.
   */
  'tables.turns': { request: v.null(), reply: replyOf<Turns>(), concurrent: true },
  /** Whether anybody sees this connection's screen, as they do until it says otherwise. True withdraws waiting pushes. */
  'tables.attend': { request: v.object({ isLooking: v.boolean() }), concurrent: true },
  /** Takes a table off the visitor's list for good. If others are still playing, the computer takes the seat. */
  'tables.remove': { request: BY_CODE },
  /** A finished game, for its players. It begins with a `deal`, so a replay knows every rack. */
  'tables.record': { request: BY_CODE, reply: replyOf<{ setup: Setup; events: readonly GameEvent[] }>() },
  /** Of a finished game, for its players. Like any analysis, it may be refused as `busy`. */
  'tables.review': {
    request: v.object({ ...BY_CODE.entries, ...COACH }),
    reply: replyOf<ReviewedGame>(),
    concurrent: true,
  },
} satisfies MethodSpecs;
