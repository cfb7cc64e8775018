/** Who sits where. Each function gives the entries to append, or throws a refusal. */
import { deal, type RandomBelow } from '../../../scrabble/bag.ts';
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import { tileTotal } from '../../../scrabble/tiles.ts';
import { refuse } from '../../failure.ts';
import type { LobbyAction, SeatRequest } from '../contract.ts';
import { MAX_ASIDES } from '../limits.ts';
import type { TableOptions } from '../view-contract.ts';
import { LOG_FORMAT, type Seat, type TableEntry } from './log.ts';
import { guestStartFromMs, type Viewer } from './pace.ts';
import { isHost, membersOf, namesOf, seatsOf, type Table } from './table.ts';
import { checkedName } from './text.ts';

const isOpen = (seat: Seat): boolean => seat.kind === 'open';

function seating(seats: readonly Seat[], { design, rules }: TableOptions): TableEntry {
  if (seats.length < 2 || seats.length > MAX_PLAYERS) refuse(`A table has two to ${MAX_PLAYERS} seats.`);
  if (membersOf({ seats }).length === 0) refuse('A table needs at least one person.');
  const tiles = tileTotal(design.tiles);
  if (tiles < seats.length * rules.rackSize) {
    refuse(`This set has ${tiles} tiles, too few for ${seats.length} racks of ${rules.rackSize}.`);
  }
  return { type: 'seats', seats: [...seats] };
}

function starting(seats: readonly Seat[], options: TableOptions, random: RandomBelow): TableEntry[] {
  const seated = seating(seats, options);
  const first = random(seats.length);
  const setup = { players: namesOf({ seats }), first, rules: options.rules, design: options.design };
  return [seated, { type: 'start', first }, { type: 'events', events: [deal(setup, random)] }];
}

function startingIfFull(seats: readonly Seat[], options: TableOptions, random: RandomBelow): TableEntry[] {
  return seats.some(isOpen) ? [seating(seats, options)] : starting(seats, options, random);
}

/** A member's number is the place in the log where they arrived, so it is never used twice. The opener's is 0. */
export function openTable(requests: readonly SeatRequest[], options: TableOptions, random: RandomBelow): TableEntry[] {
  const seats: Seat[] = [];
  for (const request of requests) {
    const taken = namesOf({ seats });
    seats.push(
      request.kind === 'person' ? { kind: 'person', member: 0, name: checkedName(request.name, taken) } : request,
    );
  }
  return [{ type: 'open', format: LOG_FORMAT, options, isRematch: false }, ...startingIfFull(seats, options, random)];
}

export function checkRoomForAside({ asides }: Table): void {
  if (asides >= MAX_ASIDES) refuse('This table has used up its messages. The game itself can go on.');
}

function afterArrival(table: Table, seats: readonly Seat[], random: RandomBelow): TableEntry[] {
  return table.startsItself ? startingIfFull(seats, table.options, random) : [seating(seats, table.options)];
}

/** Until the start, a table makes room for whoever comes by its link. */
export function hasRoom({ game, seats, options }: Table): boolean {
  const hasTiles = tileTotal(options.design.tiles) >= (seats.length + 1) * options.rules.rackSize;
  return !game && (seats.some(isOpen) || (seats.length < MAX_PLAYERS && hasTiles));
}

export function takeSeat(table: Table, members: readonly number[], typed: string, random: RandomBelow): TableEntry[] {
  if (seatsOf(table, members).length > 0) return [];
  if (table.game) refuse('This game has started. You can watch it.');
  if (!hasRoom(table)) refuse('This table is full. You can watch.');
  checkRoomForAside(table);
  const name = checkedName(typed, namesOf(table));
  return afterArrival(table, withSitter(table.seats, { kind: 'person', member: table.length, name }), random);
}

/** In the first open seat, or else in a new one. */
function withSitter(seats: readonly Seat[], sitter: Seat): Seat[] {
  const open = seats.findIndex(isOpen);
  return open < 0 ? [...seats, sitter] : seats.with(open, sitter);
}

function rearranging(table: Table, action: Exclude<LobbyAction, { type: 'start' }>, random: RandomBelow): TableEntry[] {
  const { seats, options } = table;
  switch (action.type) {
    case 'addSeat':
      return [seating([...seats, { kind: 'open' }], options)];
    case 'addComputer':
      return afterArrival(table, withSitter(seats, { kind: 'computer', level: action.level }), random);
    case 'remove': {
      const seat = seats[action.seat] ?? refuse('There is no such seat.');
      const left = isOpen(seat) ? seats.toSpliced(action.seat, 1) : seats.with(action.seat, { kind: 'open' });
      return [seating(left, options)];
    }
    case 'autoStart': {
      if (action.players === 0) return [{ type: 'autoStart', isOn: false }];
      const taken = seats.filter((seat) => !isOpen(seat));
      const open = Array.from({ length: action.players - taken.length }, (): Seat => ({ kind: 'open' }));
      return [{ type: 'autoStart', isOn: true }, ...startingIfFull([...taken, ...open], options, random)];
    }
  }
}

export function arrangeSeats(
  table: Table,
  viewer: Viewer,
  action: LobbyAction,
  { random, nowMs }: { readonly random: RandomBelow; readonly nowMs: number },
): TableEntry[] {
  if (table.game) refuse('The game has already started.');
  const isLeaving = action.type === 'remove' && seatsOf(table, viewer.members).includes(action.seat);
  const standsIn = action.type === 'start' && nowMs >= (guestStartFromMs(table, viewer) ?? Infinity);
  if (!isLeaving && !standsIn && !isHost(table, viewer.members)) refuse('Only the host can do that.');
  if (action.type !== 'start') {
    checkRoomForAside(table);
    return rearranging(table, action, random);
  }
  const taken = table.seats.filter((seat) => !isOpen(seat));
  if (taken.length < 2) refuse('A game needs two players. Wait for someone to join, or add the computer.');
  return starting(taken, table.options, random);
}

/** The same seats, with those of the others who are still `remaining` kept for them. */
export function openRematch(
  { code, table: old }: { readonly code: string; readonly table: Table },
  members: readonly number[],
  remaining: readonly number[],
  random: RandomBelow,
): TableEntry[] {
  const seats = old.seats.map((seat): Seat => {
    if (seat.kind !== 'person') return seat;
    if (members.includes(seat.member)) return { ...seat, member: 0 };
    return remaining.includes(seat.member) ? { kind: 'open', keptFor: seat.member } : { kind: 'open' };
  });
  const { options } = old;
  return [
    { type: 'open', format: LOG_FORMAT, options, isRematch: true, follows: code },
    ...startingIfFull(seats, options, random),
  ];
}

/** Takes the seats that were kept for these members of the old table, under their old names. */
export function joinRematch(
  table: Table,
  old: Table,
  oldMembers: readonly number[],
  random: RandomBelow,
): TableEntry[] {
  const names = seatsOf(old, oldMembers).map((seat) => namesOf(old)[seat] ?? '');
  const seats = table.seats.map((seat): Seat => {
    const name = seat.kind === 'open' && oldMembers.includes(seat.keptFor ?? -1) ? names.shift() : undefined;
    return name === undefined
      ? seat
      : { kind: 'person', member: table.length, name: checkedName(name, namesOf(table)) };
  });
  return seatsOf({ seats }, [table.length]).length > 0 ? afterArrival(table, seats, random) : [];
}
