/** What a seat may do once the game has started. Each function gives the entries to append, or throws a refusal. */
import type { RandomBelow } from '../../../scrabble/bag.ts';
import { overtimeEvents } from '../../../scrabble/clock.ts';
import type { Game } from '../../../scrabble/game.ts';
import { describeMoveFault, obstacleTo, type Move, type Refereeing } from '../../../scrabble/moves.ts';
import { judge } from '../../../scrabble/referee.ts';
import type { Rules } from '../../../scrabble/rules.ts';
import { consequences, finish } from '../../../scrabble/settling.ts';
import type { HouseChange } from '../../../words/house.ts';
import { refuse, ServiceFailure } from '../../failure.ts';
import type { TableCommand } from '../contract.ts';
import { CHAT_WINDOW_MS, MAX_CHAT_BURST } from '../limits.ts';
import { describeWait, ONLY_ALONE, whyHouseIsFixed } from '../view-contract.ts';
import { applyAppend } from './fold.ts';
import { checkRoomForAside } from './lobby.ts';
import type { Seat, TableEntry } from './log.ts';
import { handOverFromMs, hasReminded, type Viewer } from './pace.ts';
import { isAlone, whyNoTakeBack } from './practice.ts';
import * as tables from './table.ts';
import type { Table } from './table.ts';
import { checkedChat } from './text.ts';

/** What the rules may not find out for themselves. */
export interface World {
  readonly nowMs: number;
  readonly random: RandomBelow;
  readonly isWord: (rules: Rules, word: string) => boolean;
}

function refereeing(table: Table, { nowMs, random, isWord }: World): Refereeing {
  const { rules, specials } = table.options;
  return {
    isWord: (word) => isWord(rules, word),
    random,
    computers: tables.computersOf(table),
    shop: specials,
    overtime: overtimeEvents(tables.clockOf(table), nowMs),
  };
}

function gameOf({ game }: Table): Game {
  return game ?? refuse('The game has not started yet.');
}

/** Adds what follows when the last person whose word was needed has given it, or is needed no more. */
function followed(table: Table, entries: readonly TableEntry[], world: World): TableEntry[] {
  const after = applyAppend(table, { atMs: world.nowMs, entries });
  const game = gameOf(after);
  const isAgreed = after.proposal !== undefined && !game.held && tables.yetToAgree(after).length === 0;
  const rules = refereeing(after, world);
  const events = isAgreed ? finish(game, 'agreed', rules) : consequences(game, rules);
  return events.length > 0 ? [...entries, { type: 'events', events }] : [...entries];
}

export function makeMove(table: Table, seat: number, move: Move, world: World): TableEntry[] {
  const game = gameOf(table);
  const events = judge(game, seat, move, refereeing(table, world));
  if ('fault' in events) refuse(describeMoveFault(events, game));
  if (events.length === 0) return [];
  const entries: TableEntry[] = [{ type: 'events', events }];
  return table.proposal ? followed(table, entries, world) : entries;
}

/** Friends round one screen have all seen the play, so one of them answers for the rest. */
function accept(table: Table, seat: number, { members }: Viewer, world: World): TableEntry[] {
  const others = tables
    .waitingOn(table)
    .filter((other) => other !== seat && tables.seatsOf(table, members).includes(other));
  const entries: TableEntry[] = [];
  let current = table;
  for (const player of [seat, ...others]) {
    const made = makeMove(current, player, { type: 'accept' }, world);
    entries.push(...made);
    current = applyAppend(current, { atMs: world.nowMs, entries: made });
  }
  return entries;
}

function handOver(table: Table, by: number, seat: number, viewer: Viewer, world: World): TableEntry[] {
  const fromMs = handOverFromMs(table, seat, viewer) ?? refuse('That seat is not holding the game up.');
  const name = tables.namesOf(table)[seat] ?? '';
  if (fromMs > world.nowMs) refuse(describeWait(name, fromMs - world.nowMs));
  if (table.options.turnDays && !hasReminded(table)) refuse(`${name} is about to be reminded, and has a while yet.`);
  return followed(table, [{ type: 'handOver', seat, by }], world);
}

function ending(
  table: Table,
  seat: number,
  type: 'proposeEnd' | 'agreeEnd' | 'declineEnd',
  world: World,
): TableEntry[] {
  if (gameOf(table).held) refuse(describeMoveFault({ fault: 'playHeld' }, gameOf(table)));
  if (!table.proposal) {
    if (type !== 'proposeEnd') refuse('Nobody has proposed ending the game.');
    checkRoomForAside(table);
    return followed(table, [{ type, seat }], world);
  }
  // Anyone may decline, even after proposing. Two people who propose at the same moment agree.
  if (type === 'declineEnd') return [{ type, seat }];
  if (!tables.yetToAgree(table).includes(seat)) refuse('You have already agreed to end the game.');
  return followed(table, [{ type: 'agreeEnd', seat }], world);
}

/** Refuses a seat that is not the visitor's, or a command made before the latest change that bears on it. */
export function checkSeat(table: Table, { members }: Viewer, seat: number, version: number): void {
  if (!tables.seatsOf(table, members).includes(seat)) refuse('That is not your seat.');
  if (version !== tables.versionOf(table, seat)) {
    throw new ServiceFailure('conflict', 'The game has moved on, so that was not done. Have another look.');
  }
}

export function carryOut(
  table: Table,
  viewer: Viewer,
  seat: number,
  asked: TableCommand | Move,
  world: World,
): TableEntry[] {
  const game = gameOf(table);
  const isOut = obstacleTo(game, seat, 'resign', false);
  if (isOut) refuse(describeMoveFault({ fault: isOut }, game));
  const isHandedOver = table.handedOver.includes(seat);
  if (isHandedOver && asked.type !== 'reclaim') refuse('The computer is playing your seat. Take it back first.');
  switch (asked.type) {
    case 'reclaim':
      if (!isHandedOver) refuse('The seat is already yours.');
      checkRoomForAside(table);
      return [{ type: 'reclaim', seat }];
    case 'handOver':
      return handOver(table, seat, asked.target, viewer, world);
    case 'proposeEnd':
    case 'agreeEnd':
    case 'declineEnd':
      return ending(table, seat, asked.type, world);
    case 'accept':
      return accept(table, seat, viewer, world);
    case 'takeBack': {
      const obstacle = whyNoTakeBack(table, seat);
      return obstacle ? refuse(obstacle) : [{ type: 'takeBack', seat }];
    }
    case 'hint':
      return asked.kind === 'best' && !isAlone(table, seat) ? refuse(ONLY_ALONE) : makeMove(table, seat, asked, world);
    default:
      return makeMove(table, seat, asked, world);
  }
}

export function chat(table: Table, { members }: Viewer, typed: string, nowMs: number): TableEntry[] {
  const member = tables.memberAt(table, tables.seatsOf(table, members)[0] ?? -1) ?? refuse('Only players can chat.');
  const text = checkedChat(typed);
  checkRoomForAside(table);
  const recent = table.chat.filter((line) => line.member === member && line.atMs > nowMs - CHAT_WINDOW_MS);
  if (recent.length >= MAX_CHAT_BURST) throw new ServiceFailure('busy', 'Wait a few seconds before your next message.');
  return [{ type: 'chat', member, text }];
}

export function changeHouse(table: Table, { members }: Viewer, changes: readonly HouseChange[]): TableEntry[] {
  const seen = { hosting: tables.isHost(table, members), phase: tables.phaseOf(table), options: table.options };
  const obstacle = whyHouseIsFixed(seen);
  if (obstacle) refuse(obstacle);
  checkRoomForAside(table);
  return [{ type: 'house', member: tables.membersOf(table)[0] ?? 0, changes: [...changes] }];
}

/** For members who are leaving for good: their seats open in the lobby, and go to the computer in a game. */
export function leave(table: Table, members: readonly number[], world: World): TableEntry[] {
  const own = tables.seatsOf(table, members);
  const { game, handedOver } = table;
  if (!game) {
    const seats = table.seats.map((seat, index): Seat => (own.includes(index) ? { kind: 'open' } : seat));
    return [{ type: 'seats', seats }];
  }
  const playing = game.ended ? [] : own.filter((seat) => !game.resigned[seat] && !handedOver.includes(seat));
  const entries = playing.map((seat): TableEntry => ({ type: 'handOver', seat }));
  return entries.length > 0 ? followed(table, entries, world) : [];
}

/** Whoever has the link sees the seat's rack, so the whole table is told of it. */
export function linkSeat(table: Table, { members }: Viewer, seat: number): TableEntry[] {
  const member = tables.memberAt(table, seat) ?? refuse('Nobody sits there.');
  const by = tables.membersOf(table).find((each) => members.includes(each)) ?? refuse('Only players can do that.');
  if (by !== member && !tables.isHost(table, members)) refuse("Only the host can make a link to another's seat.");
  checkRoomForAside(table);
  return [{ type: 'seatLink', member, by }];
}

export function moveSeat(table: Table, { members }: Viewer, member: number): TableEntry[] {
  if (members.includes(member)) return [];
  if (members.length > 0)
    refuse(`You have a seat at that table. This link is for ${tables.nameOfMember(table, member)}.`);
  return [{ type: 'seatMoved', member }];
}
