/** What a list of tables shows. It is stored beside each log, so that listing replays no games. */
import { resultOf } from '../../../scrabble/ending.ts';
import { figuresOf } from '../../../scrabble/figures.ts';
import { helpOf } from '../../../scrabble/help.ts';
import { scoreLine } from '../../../scrabble/wording.ts';
import { listed } from '../../../text/prose.ts';
import type { ListedTable } from '../contract.ts';
import { dueAtMs } from './pace.ts';
import * as tables from './table.ts';
import type { Table } from './table.ts';

type Player = ListedTable['players'][number];

/** A stored format: add to it, and change nothing. */
export interface TableSummary {
  readonly phase: ListedTable['phase'];
  readonly online: boolean;
  readonly title: string;
  /** Absent where each best play and bingo was counted as it stood before special tiles fired. */
  readonly countsSpecials?: true;
  readonly openSeats: number;
  readonly dueAtMs?: number | undefined;
  /** The latest line of chat that a person wrote. */
  readonly lastSaid?: { readonly id: number; readonly member: number | null } | undefined;
  readonly players: readonly (Omit<Player, 'mine'> & { readonly member: number | null; readonly awaited: boolean })[];
}

export function titleOf(table: Table): string {
  const names = tables.namesOf(table);
  const titles = table.seats.flatMap((seat, index) => {
    if (seat.kind === 'open') return [];
    return seat.kind === 'computer' ? `${names[index]} (${seat.level})` : seat.name;
  });
  return titles.length > 1 ? titles.join(' v ') : `${titles[0]}'s table`;
}

export function summaryOf(table: Table): TableSummary {
  const { game, seats, online } = table;
  const names = tables.namesOf(table);
  const winners = game?.ended ? resultOf(game).winners : [];
  const awaited = tables.awaitedSeats(table);
  const players = seats.flatMap(({ kind }, seat) => {
    if (kind === 'open') return [];
    const { bingos, best } = figuresOf(game ?? { sheet: [] }, seat);
    return {
      name: names[seat] ?? '',
      computer: kind === 'computer',
      member: tables.memberAt(table, seat) ?? null,
      awaited: awaited.includes(seat),
      score: game?.scores[seat] ?? 0,
      won: winners.includes(seat),
      bingos,
      best,
      ...(game && helpOf(game, seat).includes('takeBack') && { tookBack: true }),
    };
  });
  const said = table.chat.findLast(({ member }) => member !== null);
  return {
    phase: tables.phaseOf(table),
    online,
    title: titleOf(table),
    dueAtMs: dueAtMs(table),
    lastSaid: said && { id: said.id, member: said.member },
    countsSpecials: true,
    openSeats: seats.length - players.length,
    players,
  };
}

function detailOf({ phase, players, openSeats }: TableSummary, waitingOnMe: boolean): string {
  if (phase === 'lobby') {
    if (openSeats > 0) return `Waiting for ${openSeats} more`;
    return waitingOnMe ? 'Ready for you to start' : 'Waiting for the host';
  }
  const scores = scoreLine(players.map(({ score }) => score));
  const names = (chosen: 'won' | 'awaited'): string[] => players.filter((each) => each[chosen]).map(({ name }) => name);
  const practice = players.some(({ tookBack }) => tookBack) ? ' · practice' : '';
  if (phase === 'over')
    return `${names('won').length > 1 ? 'A draw' : `${listed(names('won'))} won`} · ${scores}${practice}`;
  return `${waitingOnMe ? 'Your turn' : `Waiting for ${listed(names('awaited')) || 'the computer'}`} · ${scores}`;
}

export function listingOf(
  summary: TableSummary,
  members: readonly number[],
  readChat = 0,
): Omit<ListedTable, 'code' | 'createdAtMs' | 'updatedAtMs'> {
  const { phase, online, title, lastSaid } = summary;
  const isMine = (member: number | null): boolean => member !== null && members.includes(member);
  const waitingOnMe = summary.players.some(({ member, awaited }) => awaited && isMine(member));
  const players = summary.players.map(({ member, awaited: _awaited, ...rest }) => ({ ...rest, mine: isMine(member) }));
  const hasUnread = lastSaid !== undefined && lastSaid.id > readChat && !isMine(lastSaid.member);
  const detail = detailOf(summary, waitingOnMe);
  return { phase, online, title, detail, waitingOnMe, dueAtMs: summary.dueAtMs ?? null, hasUnread, players };
}
