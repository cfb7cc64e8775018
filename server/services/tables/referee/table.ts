import type { Clock } from '../../../scrabble/clock.ts';
import type { ComputerLevel } from '../../../scrabble/computer-levels.ts';
import type { GameEvent } from '../../../scrabble/events.ts';
import type { Game } from '../../../scrabble/game.ts';
import { awaitedPlayers } from '../../../scrabble/moves.ts';
import type { ChatLine, TableOptions, TableView } from '../view-contract.ts';
import type { Seat, TableEntry } from './log.ts';

/** The computer should neither win nor throw a game that it is minding for someone. */
const STAND_IN_LEVEL: ComputerLevel = 'club';

interface SpokenLine extends Omit<ChatLine, 'mine'> {
  /** Null for the referee. */
  readonly member: number | null;
}

/** All that the referee knows of a table. It never leaves the services: terminals get a view of it. */
export interface Table {
  /** How many appends made it. */
  readonly length: number;
  readonly updatedAtMs: number;
  readonly options: TableOptions;
  /** How often the options have changed or a move has been taken back. Either outdates what a screen has. */
  readonly revisions: number;
  readonly isRematch: boolean;
  /** The code of the game that it is a rematch of. */
  readonly follows: string | undefined;
  /** It starts when its last open seat is taken. */
  readonly startsItself: boolean;
  readonly online: boolean;
  readonly seats: readonly Seat[];
  readonly handedOver: readonly number[];
  readonly game: Game | undefined;
  /** Those that make `game`: the log's, without the moves taken back. */
  readonly events: readonly GameEvent[];
  /** A seat's version is the sum of these two, so that nothing secret or beside the point makes a play stale. */
  readonly turnChanges: number;
  readonly ownMoves: readonly number[];
  /** When the turn began or, before the start, the seats last changed. */
  readonly waitingSinceMs: number;
  readonly remindedAtMs: number;
  /** Each seat's time on the clock, up to `updatedAtMs`. */
  readonly usedMs: readonly number[];
  readonly proposal: { readonly by: number; readonly agreed: readonly number[] } | undefined;
  readonly chat: readonly SpokenLine[];
  readonly asides: number;
  readonly rematch: { readonly member: number; readonly code: string } | undefined;
}

export function emptyTable(opening: TableEntry | undefined, atMs: number): Table {
  if (opening?.type !== 'open') throw new Error("A table's log must begin by opening it");
  return {
    length: 0,
    updatedAtMs: atMs,
    options: opening.options,
    revisions: 0,
    isRematch: opening.isRematch,
    follows: opening.follows,
    startsItself: opening.isRematch,
    online: false,
    seats: [],
    handedOver: [],
    game: undefined,
    events: [],
    turnChanges: 0,
    ownMoves: [],
    waitingSinceMs: atMs,
    remindedAtMs: 0,
    usedMs: [],
    proposal: undefined,
    chat: [],
    asides: 0,
    rematch: undefined,
  };
}

export function phaseOf({ game }: Table): TableView['phase'] {
  if (!game) return 'lobby';
  return game.ended ? 'over' : 'playing';
}

export function seatsOf({ seats }: Pick<Table, 'seats'>, members: readonly number[]): number[] {
  return seats.flatMap((seat, index) => (seat.kind === 'person' && members.includes(seat.member) ? [index] : []));
}

export function memberAt({ seats }: Table, seat: number): number | undefined {
  const sitter = seats[seat];
  return sitter?.kind === 'person' ? sitter.member : undefined;
}

/** In order of arrival, so the first is the host. */
export function membersOf({ seats }: Pick<Table, 'seats'>): number[] {
  const members = seats.flatMap((seat) => (seat.kind === 'person' ? [seat.member] : []));
  return [...new Set(members)].toSorted((a, b) => a - b);
}

export function isHost(table: Table, members: readonly number[]): boolean {
  return members.includes(membersOf(table)[0] ?? -1);
}

export function namesOf({ seats }: Pick<Table, 'seats'>): string[] {
  let computers = 0;
  return seats.map((seat) => {
    if (seat.kind !== 'computer') return seat.kind === 'person' ? seat.name : '';
    computers += 1;
    return computers === 1 ? 'Computer' : `Computer ${computers}`;
  });
}

/** A member with several seats speaks as the first. */
export function nameOfMember(table: Table, member: number): string {
  return namesOf(table)[seatsOf(table, [member])[0] ?? -1] ?? '';
}

/** The level at which the computer plays a seat, if it does. */
export function levelAt({ seats, handedOver }: Table, seat: number): ComputerLevel | undefined {
  const sitter = seats[seat];
  if (sitter?.kind === 'computer') return sitter.level;
  return handedOver.includes(seat) ? STAND_IN_LEVEL : undefined;
}

export function computersOf(table: Table): boolean[] {
  return table.seats.map((_, seat) => levelAt(table, seat) !== undefined);
}

export function versionOf({ turnChanges, ownMoves }: Table, seat: number): number {
  return turnChanges + (ownMoves[seat] ?? 0);
}

export function waitingOn(table: Table): number[] {
  const { game } = table;
  if (!game || game.ended) return [];
  return game.held ? awaitedPlayers(game, computersOf(table)) : [game.turn];
}

export function peopleHoldingUp(table: Table): number[] {
  return waitingOn(table).filter((seat) => !levelAt(table, seat));
}

/** The people who have something to do: a turn, an answer or, for the host of a full table, to start it. */
export function awaitedSeats(table: Table): number[] {
  if (table.game) return [...peopleHoldingUp(table), ...yetToAgree(table)];
  return table.seats.some(({ kind }) => kind === 'open') ? [] : seatsOf(table, membersOf(table).slice(0, 1));
}

export function computerToMove(table: Table): { seat: number; level: ComputerLevel } | undefined {
  const [seat] = waitingOn(table);
  const level = seat === undefined ? undefined : levelAt(table, seat);
  return seat === undefined || level === undefined ? undefined : { seat, level };
}

/** The people who have yet to agree to the proposed ending. The computer always agrees. */
export function yetToAgree(table: Table): number[] {
  const { proposal, game } = table;
  if (!proposal || !game) return [];
  const needed = (seat: number): boolean => !levelAt(table, seat) && !game.resigned[seat];
  return [...table.seats.keys()].filter((seat) => needed(seat) && !proposal.agreed.includes(seat));
}

/** Clocks stop while a play is held, as they do for a challenge over the board. */
export function clockOf(table: Table): Clock {
  const { game, options, seats, usedMs, updatedAtMs } = table;
  return {
    minutes: options.clockMinutes ?? 0,
    usedMs: seats.map((_, seat) => usedMs[seat] ?? 0),
    atMs: updatedAtMs,
    running: game && !game.ended && !game.held && !levelAt(table, game.turn) ? game.turn : null,
  };
}
