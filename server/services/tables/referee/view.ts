/** The one way from a table's state to a terminal. Whatever is secret is read here for the viewer's seats alone. */
import { rackOf, tilesOffBoard, unseenBy } from '../../../scrabble/bag.ts';
import { usedMsAt } from '../../../scrabble/clock.ts';
import { endDue, finisherOf, resultOf } from '../../../scrabble/ending.ts';
import { advance, type Game } from '../../../scrabble/game.ts';
import { helpOf } from '../../../scrabble/help.ts';
import { obstacleTo, type Move } from '../../../scrabble/moves.ts';
import { maxExchange } from '../../../scrabble/rules.ts';
import { lastPlayOf, playsSinceTurnOf } from '../../../scrabble/score-sheet.ts';
import { describeResult, writtenRows } from '../../../scrabble/wording.ts';
import type { Abilities, ChatLine, GameView, OwnSeat, SeatView, TableView } from '../view-contract.ts';
import { hasRoom } from './lobby.ts';
import { dueAtMs, guestStartFromMs, handOverFromMs, type Viewer } from './pace.ts';
import { isAlone, whyNoTakeBack } from './practice.ts';
import * as tables from './table.ts';
import type { Table } from './table.ts';

function abilitiesOf(table: Table, game: Game, seat: number, canLay: boolean): Abilities {
  const isHandedOver = table.handedOver.includes(seat);
  const isAllowed = (type: Move['type']): boolean => !obstacleTo(game, seat, type, table.options.specials);
  const may = (type: Move['type']): boolean => !isHandedOver && isAllowed(type);
  const mayTalkOfEnding = may('resign') && !game.held;
  const mostToExchange = Math.min(maxExchange(game.setup.rules, game.counts?.bag ?? 0), rackOf(game, seat).length);
  return {
    move: may('play'),
    exchange: may('exchange') ? mostToExchange : 0,
    challenge: may('challenge'),
    accept: may('accept'),
    buy: may('buy'),
    lay: may('lay') && canLay,
    proposeEnd: mayTalkOfEnding && !table.proposal,
    answerEnd: mayTalkOfEnding && tables.yetToAgree(table).includes(seat),
    resign: may('resign'),
    reclaim: isHandedOver && isAllowed('resign'),
    seeBest: may('hint') && isAlone(table, seat),
  };
}

function ownSeat(table: Table, game: Game, seat: number): OwnSeat {
  const specialsInHand = game.specials.inHand
    .filter(({ owner }) => owner === seat)
    .map(({ kind, boughtAtTurn }) => ({ kind, ready: boughtAtTurn < game.turnsTaken }));
  const canLay = specialsInHand.some(({ ready }) => ready);
  return {
    seat,
    version: tables.versionOf(table, seat),
    rack: rackOf(game, seat),
    unseen: unseenBy(game, seat),
    specialsInHand,
    specialsLaid: game.specials.laid
      .filter(({ owner }) => owner === seat)
      .map(({ kind, row, col }) => ({ kind, row, col })),
    may: abilitiesOf(table, game, seat, canLay),
    noTakeBack: whyNoTakeBack(table, seat) ?? null,
    help: helpOf(game, seat),
  };
}

function passEnds(game: Game): boolean {
  // Every stalemate comes after scoreless turns, so most views need not try the pass.
  if (game.scoreless === 0 || obstacleTo(game, game.turn, 'pass', false)) return false;
  return endDue(advance(game, { type: 'pass', player: game.turn })) === 'stalemate';
}

/** The moment of the table's last change would give away that a special tile has been laid. */
function clockNow(table: Table, nowMs: number): GameView['clock'] {
  const clock = tables.clockOf(table);
  return clock.minutes === 0 ? null : { ...clock, usedMs: usedMsAt(clock, nowMs), atMs: nowMs };
}

function gameView(table: Table, game: Game, viewer: Viewer, nowMs: number): GameView {
  const { setup, board, scores, turn, direction, resigned, held, ended } = game;
  const waitingOn = tables.waitingOn(table);
  const mine = tables.seatsOf(table, viewer.members).map((seat) => ownSeat(table, game, seat));
  const handOver = waitingOn.flatMap((seat) => {
    const fromMs = handOverFromMs(table, seat, viewer);
    return fromMs !== undefined && mine.some(({ may }) => may.resign) ? [{ seat, fromMs }] : [];
  });
  const missed = table.online && mine[0] && !ended ? playsSinceTurnOf(game, mine[0].seat) : [];
  return {
    setup,
    board,
    lastPlay: missed.length > 0 ? missed : lastPlayOf(game),
    scores,
    turn,
    direction,
    resigned,
    bagCount: game.counts?.bag ?? 0,
    rackCounts: game.counts?.racks ?? [],
    unseen: tilesOffBoard(game),
    sheet: writtenRows(game),
    held: held ? { player: held.row.player, goesOut: finisherOf(game) !== undefined, awaiting: waitingOn } : null,
    waitingOn,
    endProposal: table.proposal ? { by: table.proposal.by, awaiting: tables.yetToAgree(table) } : null,
    clock: clockNow(table, nowMs),
    dueAtMs: dueAtMs(table) ?? null,
    handOver,
    passEnds: passEnds(game),
    result: ended ? { reason: ended, ...resultOf(game), text: describeResult(game) } : null,
    mine,
  };
}

function seatViews(table: Table, { members, present }: Viewer): SeatView[] {
  const names = tables.namesOf(table);
  const [host] = tables.membersOf(table);
  return table.seats.map(({ kind }, seat) => {
    const member = tables.memberAt(table, seat) ?? -1;
    const level = tables.levelAt(table, seat);
    const mine = members.includes(member);
    return {
      kind,
      name: names[seat] ?? '',
      ...(level && { level }),
      handedOver: table.handedOver.includes(seat),
      mine,
      host: member === host,
      present: kind === 'computer' || mine || present.includes(member),
    };
  });
}

interface Viewed {
  readonly code: string;
  readonly table: Table;
  readonly rewrites: number;
  readonly viewer: Viewer;
}

export function chatView(lines: Table['chat'], { members }: Viewer): ChatLine[] {
  return lines.map(({ member, ...line }) => ({ ...line, mine: members.includes(member ?? -1) }));
}

/** An offer lapses when its table has gone, or has started without the viewer. */
function rematchView(table: Table, next: Viewed | undefined): TableView['rematch'] {
  if (!table.rematch || !next) return null;
  const isAccepted = next.viewer.members.length > 0;
  const hasStarted = next.table.game !== undefined;
  if (hasStarted && !isAccepted) return null;
  return { by: tables.nameOfMember(table, table.rematch.member), isAccepted, hasStarted };
}

/** `next` is the table's rematch, as the same visitor sees it. */
export function viewOf({ code, table, rewrites, viewer }: Viewed, nowMs: number, next?: Viewed): TableView {
  const { game, options, online } = table;
  const isSeated = tables.seatsOf(table, viewer.members).length > 0;
  return {
    code,
    revision: rewrites + table.revisions,
    phase: tables.phaseOf(table),
    options,
    online,
    hosting: tables.isHost(table, viewer.members),
    isRematch: table.isRematch,
    startsItself: table.startsItself,
    startFromMs: guestStartFromMs(table, viewer) ?? null,
    mayJoin: !isSeated && hasRoom(table),
    seats: seatViews(table, viewer),
    game: game ? gameView(table, game, viewer, nowMs) : null,
    chat: chatView(table.chat, viewer),
    readChat: viewer.readChat ?? 0,
    rematch: rematchView(table, next),
  };
}
