/** What the history shows of a visitor's tables. */
import type { Finish } from '../../scrabble/figures.ts';
import type { ListedTable } from '../../services/tables/contract.ts';
import type { Item } from '../history/sources.ts';

export function tableItems(tables: readonly ListedTable[]): Item[] {
  return tables.map(({ code, title, detail, updatedAtMs, waitingOnMe, online, phase }) => ({
    title: `Play: ${title}`,
    detail,
    updatedAtMs,
    waiting: waitingOnMe,
    go: { program: 'play', args: `join ${code}` },
    table: { code, isShared: online && phase !== 'over' },
  }));
}

/** The people in finished games. A draw is nobody's win. */
export function tableFinishes(tables: readonly ListedTable[]): Finish[] {
  return tables
    .filter(({ phase }) => phase === 'over')
    .flatMap(({ players }) => {
      const isDraw = players.filter(({ won }) => won).length > 1;
      return players
        .filter(({ computer }) => !computer)
        .map(({ name, score, won, best }) => ({ name, score, won: won && !isDraw, best }));
    });
}
