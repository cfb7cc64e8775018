/** From a table's log to its state. Live play and a server that has just started both go through `applyAppend`. */
import { usedMsAt } from '../../../scrabble/clock.ts';
import type { GameEvent } from '../../../scrabble/events.ts';
import { advance, replay, startGame, type Game } from '../../../scrabble/game.ts';
import { withoutLastTurn } from '../../../scrabble/take-back.ts';
import { describeResult, tellRow } from '../../../scrabble/wording.ts';
import { listed } from '../../../text/prose.ts';
import { describeChange, withChange } from '../../../words/house.ts';
import { CHAT_LINES_SHOWN } from '../limits.ts';
import type { Seat, TableAppend, TableEntry } from './log.ts';
import { clockOf, emptyTable, membersOf, nameOfMember, namesOf, type Table } from './table.ts';

const CHANGES_TURN: readonly GameEvent['type'][] = ['play', 'pass', 'exchange', 'withdrawn', 'stands', 'settle', 'end'];
const ANNOUNCED: readonly GameEvent['type'][] = ['withdrawn', 'stands', 'special', 'resign'];

function say(table: Table, text: string, member: number | null = null): Table {
  const id = (table.chat.at(-1)?.id ?? 0) + 1;
  const name = member === null ? null : nameOfMember(table, member);
  return {
    ...table,
    chat: [...table.chat, { id, atMs: table.updatedAtMs, member, name, text }].slice(-CHAT_LINES_SHOWN),
  };
}

function countMove(table: Table, seat: number): Table {
  return { ...table, ownMoves: table.ownMoves.with(seat, (table.ownMoves[seat] ?? 0) + 1) };
}

function reseat(table: Table, seats: readonly Seat[]): Table {
  const online = table.online || seats.some(({ kind }) => kind === 'open');
  const after: Table = { ...table, seats, online, waitingSinceMs: table.updatedAtMs };
  const were = membersOf(table);
  const are = membersOf(after);
  if (were.length === 0) return after;
  const news = [
    ...are.filter((member) => !were.includes(member)).map((member) => `${nameOfMember(after, member)} has joined.`),
    ...were
      .filter((member) => !are.includes(member))
      .map((member) => `${nameOfMember(table, member)} no longer has a seat.`),
  ];
  return news.reduce((told, text) => say(told, text), after);
}

function start(table: Table, first: number): Table {
  const { rules, design } = table.options;
  const players = namesOf(table);
  const game = startGame({ players, first, rules, design });
  const started: Table = { ...table, game, ownMoves: players.map(() => 0), waitingSinceMs: table.updatedAtMs };
  return say(started, `${players[first]} drew the first turn.`);
}

/** To play on without having agreed to end is to decline. The computer, having agreed already, declines nothing. */
function proposalAfter({ proposal, seats, handedOver }: Table, event: GameEvent): Table['proposal'] {
  if (event.type === 'end') return undefined;
  if (event.type !== 'play' && event.type !== 'exchange' && event.type !== 'pass') return proposal;
  const byComputer = seats[event.player]?.kind === 'computer' || handedOver.includes(event.player);
  return byComputer || proposal?.agreed.includes(event.player) ? proposal : undefined;
}

function announcement(before: Game, game: Game, event: GameEvent): string | undefined {
  if (event.type === 'end') return describeResult(game);
  const row = game.sheet.length > before.sheet.length ? game.sheet.at(-1) : undefined;
  return row && ANNOUNCED.includes(event.type) ? tellRow(row, game) : undefined;
}

function applyEvent(table: Table, event: GameEvent): Table {
  if (!table.game) throw new Error('A table has a move before its start');
  const game = advance(table.game, event);
  let after: Table = { ...table, game, events: [...table.events, event], proposal: proposalAfter(table, event) };
  if (event.type === 'buy' || event.type === 'lay') after = countMove(after, event.player);
  if (CHANGES_TURN.includes(event.type)) after = { ...after, turnChanges: table.turnChanges + 1 };
  if (CHANGES_TURN.includes(event.type) || game.turn !== table.game.turn) {
    after = { ...after, waitingSinceMs: table.updatedAtMs };
  }
  const text = announcement(table.game, game, event);
  return text === undefined ? after : say(after, text);
}

/** Every seat's version changes, so a reply that the computer is still thinking of is dropped. The clocks stay. */
function takeBack(table: Table, seat: number): Table {
  if (!table.game) throw new Error('A table has a move taken back before its start');
  const events = withoutLastTurn(table.events, seat);
  const after: Table = {
    ...table,
    events,
    game: replay(table.game.setup, events),
    turnChanges: table.turnChanges + 1,
    revisions: table.revisions + 1,
    waitingSinceMs: table.updatedAtMs,
  };
  return say(after, `${namesOf(table)[seat]} took a move back.`);
}

function changeHouse(table: Table, { member, changes }: Extract<TableEntry, { type: 'house' }>): Table {
  const { options, game } = table;
  const rules = { ...options.rules, house: changes.reduce(withChange, options.rules.house) };
  const changed: Table = {
    ...table,
    options: { ...options, rules },
    revisions: table.revisions + 1,
    game: game && { ...game, setup: { ...game.setup, rules } },
  };
  return say(changed, `${nameOfMember(table, member)} ${listed(changes.map(describeChange))}.`);
}

function applyEntry(table: Table, entry: TableEntry): Table {
  const nameAt = (seat: number): string => namesOf(table)[seat] ?? '';
  switch (entry.type) {
    case 'open':
      return table;
    case 'seats':
      return reseat(table, entry.seats);
    case 'autoStart':
      return { ...table, startsItself: entry.isOn };
    case 'remind':
      return { ...table, remindedAtMs: table.updatedAtMs };
    case 'seatLink': {
      const whose = entry.by === entry.member ? 'their own' : `${nameOfMember(table, entry.member)}'s`;
      return say(table, `${nameOfMember(table, entry.by)} made a private link to ${whose} seat.`);
    }
    case 'seatMoved':
      return say(table, `${nameOfMember(table, entry.member)}'s seat has moved to another browser.`);
    case 'start':
      return start(table, entry.first);
    case 'events':
      return entry.events.reduce(applyEvent, table);
    case 'takeBack':
      return takeBack(table, entry.seat);
    case 'chat':
      return say(table, entry.text, entry.member);
    case 'proposeEnd': {
      const proposal = { by: entry.seat, agreed: [entry.seat] };
      return say(countMove({ ...table, proposal }, entry.seat), `${nameAt(entry.seat)} proposed ending the game.`);
    }
    case 'agreeEnd': {
      const proposal = table.proposal && { ...table.proposal, agreed: [...table.proposal.agreed, entry.seat] };
      return say(countMove({ ...table, proposal }, entry.seat), `${nameAt(entry.seat)} agreed to end the game.`);
    }
    case 'declineEnd':
      return say(countMove({ ...table, proposal: undefined }, entry.seat), `${nameAt(entry.seat)} chose to play on.`);
    case 'handOver': {
      const text =
        entry.by === undefined
          ? `${nameAt(entry.seat)} has left, and the computer has taken the seat.`
          : `${nameAt(entry.by)} handed ${nameAt(entry.seat)}'s seat to the computer.`;
      return say(countMove({ ...table, handedOver: [...table.handedOver, entry.seat] }, entry.seat), text);
    }
    case 'reclaim': {
      const handedOver = table.handedOver.filter((seat) => seat !== entry.seat);
      const waitingSinceMs = table.game?.turn === entry.seat ? table.updatedAtMs : table.waitingSinceMs;
      return say(countMove({ ...table, handedOver, waitingSinceMs }, entry.seat), `${nameAt(entry.seat)} is back.`);
    }
    case 'house':
      return changeHouse(table, entry);
    case 'rematch': {
      const rematch = { member: entry.member, code: entry.code };
      return say({ ...table, rematch }, `${nameOfMember(table, entry.member)} asked for a rematch.`);
    }
  }
}

/** `table` is undefined for the first append, which opens it. */
export function applyAppend(table: Table | undefined, { atMs, entries }: TableAppend): Table {
  const before = table ?? emptyTable(entries[0], atMs);
  const isAside = entries.every(({ type }) => type !== 'events');
  return entries.reduce(applyEntry, {
    ...before,
    length: before.length + 1,
    usedMs: usedMsAt(clockOf(before), atMs),
    updatedAtMs: Math.max(atMs, before.updatedAtMs),
    asides: before.asides + (isAside ? 1 : 0),
  });
}
