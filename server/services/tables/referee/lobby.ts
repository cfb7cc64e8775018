/** Who sits where. Each function gives the entries to append, or throws a refusal. */
import { deal, type RandomBelow } from '../../../scrabble/bag.ts';
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import { tileTotal } from '../../../scrabble/tiles.ts';
import { refuse } from '../../failure.ts';
import type { LobbyAction, SeatRequest } from '../contract.ts';
import { MAX_ASIDES } from '../limits.ts';
import type { TableOptions } from '../view-contract.ts';
import { LOG_FORMAT, type Seat, type TableEntry } from './log.ts';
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

/** An ordinary table waits for its host. Everyone at a rematch has asked for it, so it starts by itself. */
function afterArrival(table: Table, seats: readonly Seat[], random: RandomBelow): TableEntry[] {
  return table.isRematch ? startingIfFull(seats, table.options, random) : [seating(seats, table.options)];
}

export function takeSeat(table: Table, members: readonly number[], typed: string, random: RandomBelow): TableEntry[] {
  if (seatsOf(table, members).length > 0) return [];
  if (table.game) refuse('This game has started. You can watch it.');
  const seat = table.seats.findIndex(isOpen);
  if (seat < 0) refuse('Every seat is taken. You can watch, or ask the host to add one.');
  checkRoomForAside(table);
  const name = checkedName(typed, namesOf(table));
  return afterArrival(table, table.seats.with(seat, { kind: 'person', member: table.length, name }), random);
}

function rearranged({ seats }: Table, action: Exclude<LobbyAction, { type: 'start' }>): readonly Seat[] {
  switch (action.type) {
    case 'addSeat':
      return [...seats, { kind: 'open' }];
    case 'addComputer': {
      const computer: Seat = { kind: 'computer', level: action.level };
      const open = seats.findIndex(isOpen);
      return open < 0 ? [...seats, computer] : seats.with(open, computer);
    }
    case 'remove': {
      const seat = seats[action.seat] ?? refuse('There is no such seat.');
      return isOpen(seat) ? seats.toSpliced(action.seat, 1) : seats.with(action.seat, { kind: 'open' });
    }
  }
}

export function arrangeSeats(
  table: Table,
  members: readonly number[],
  action: LobbyAction,
  random: RandomBelow,
): TableEntry[] {
  if (table.game) refuse('The game has already started.');
  const isLeaving = action.type === 'remove' && seatsOf(table, members).includes(action.seat);
  if (!isLeaving && !isHost(table, members)) refuse('Only the host can do that.');
  if (action.type !== 'start') {
    checkRoomForAside(table);
    return [seating(rearranged(table, action), table.options)];
  }
  const taken = table.seats.filter((seat) => !isOpen(seat));
  if (taken.length < 2) refuse('A game needs two players. Wait for someone to join, or add the computer.');
  return starting(taken, table.options, random);
}

/** The same seats, with those of the others who are still `remaining` kept for them. */
export function openRematch(
  old: Table,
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
  return [{ type: 'open', format: LOG_FORMAT, options, isRematch: true }, ...startingIfFull(seats, options, random)];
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
