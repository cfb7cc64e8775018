/** What the history lists: each document as its program summarised it, and the tables where the visitor has a seat. */
import type { Finish } from '../../scrabble/figures.ts';
import type { Services } from '../../services/contract.ts';
import type { ListedDocument } from '../../services/saves/contract.ts';
import type { ListedTable } from '../../services/tables/contract.ts';
import { FORMER_PLAYER } from '../../services/tables/view-contract.ts';
import type { Line } from '../../terminal/text.ts';
import { finishesIn, mendedDetail, recordLines } from '../game/records.ts';
import { programNamed } from '../shell/catalogue.ts';
import type { Destination } from '../shell/program.ts';

export interface HistoryEntry {
  readonly title: string;
  readonly detail: string;
  readonly updatedAtMs: number;
  /** It is this visitor's move, so it is listed first. */
  readonly waiting: boolean;
  /** Others are still playing at this table. */
  readonly isShared: boolean;
  readonly go: Destination;
  remove(services: Services): Promise<unknown>;
}

function documentEntry({ id, kind, title, detail, updatedAtMs }: ListedDocument): HistoryEntry {
  return {
    title,
    detail: mendedDetail(kind, detail),
    updatedAtMs,
    waiting: false,
    isShared: false,
    go: { program: kind, documentId: id },
    remove: (services) => services.call('saves.remove', { id }),
  };
}

function tableEntry({ code, title, detail, updatedAtMs, waitingOnMe, online, phase }: ListedTable): HistoryEntry {
  return {
    title: `Play: ${title}`,
    detail,
    updatedAtMs,
    waiting: waitingOnMe,
    isShared: online && phase !== 'over',
    go: { program: 'play', args: `join ${code}` },
    remove: (services) => services.call('tables.remove', { code }),
  };
}

/** The people in a finished game. A draw is nobody's win, and a game with a move taken back is only practice. */
function finishesAt({ phase, players }: ListedTable): Finish[] {
  const isDraw = players.filter(({ won }) => won).length > 1;
  return players
    .filter(({ computer, name, tookBack }) => phase === 'over' && !computer && !tookBack && name !== FORMER_PLAYER)
    .map(({ name, score, won, best }) => ({ name, score, won: won && !isDraw, best }));
}

/** The entries in order, and the players' records across all their games. */
export async function loadHistory(services: Services): Promise<{ entries: HistoryEntry[]; records: Line[] }> {
  const [documents, tables] = await Promise.all([services.call('saves.list', {}), services.call('tables.list', null)]);
  const entries = [...documents.filter(({ kind }) => programNamed(kind)).map(documentEntry), ...tables.map(tableEntry)];
  return {
    entries: entries.toSorted((a, b) => Number(b.waiting) - Number(a.waiting) || b.updatedAtMs - a.updatedAtMs),
    records: recordLines([...finishesIn(documents), ...tables.flatMap(finishesAt)]),
  };
}
