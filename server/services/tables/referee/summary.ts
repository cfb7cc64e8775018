/** What a list of tables shows. It is stored beside each log, so that listing replays no games. */
import { resultOf } from '../../../scrabble/ending.ts';
import { figuresOf } from '../../../scrabble/figures.ts';
import { scoreLine } from '../../../scrabble/wording.ts';
import { listed } from '../../../text/prose.ts';
import type { ListedTable } from '../contract.ts';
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
  readonly players: readonly (Omit<Player, 'mine'> & { readonly member: number | null; readonly awaited: boolean })[];
}

export function summaryOf(table: Table): TableSummary {
  const { game, seats, online } = table;
  const names = tables.namesOf(table);
  const winners = game?.ended ? resultOf(game).winners : [];
  const isReady = !game && seats.every(({ kind }) => kind !== 'open');
  const awaited = isReady
    ? tables.seatsOf(table, tables.membersOf(table).slice(0, 1))
    : [...tables.waitingOn(table), ...tables.yetToAgree(table)].filter((seat) => !tables.levelAt(table, seat));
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
    };
  });
  const titles = seats.map((seat, index) =>
    seat.kind === 'computer' ? `${names[index]} (${seat.level})` : names[index],
  );
  const title = players.length > 1 ? titles.filter(Boolean).join(' v ') : `${players[0]?.name}'s table`;
  return {
    phase: tables.phaseOf(table),
    online,
    title,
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
  if (phase === 'over') return `${names('won').length > 1 ? 'A draw' : `${listed(names('won'))} won`} · ${scores}`;
  return `${waitingOnMe ? 'Your turn' : `Waiting for ${listed(names('awaited')) || 'the computer'}`} · ${scores}`;
}

export function listingOf(
  summary: TableSummary,
  members: readonly number[],
): Omit<ListedTable, 'code' | `${string}AtMs`> {
  const { phase, online, title } = summary;
  const isMine = (member: number | null): boolean => member !== null && members.includes(member);
  const waitingOnMe = summary.players.some(({ member, awaited }) => awaited && isMine(member));
  const players = summary.players.map(({ member, awaited: _awaited, ...rest }) => ({ ...rest, mine: isMine(member) }));
  return { phase, online, title, detail: detailOf(summary, waitingOnMe), waitingOnMe, players };
}
