/**
 * A view as it travels: without what its process has already. The process says what that is in each request, so a
 * missed notice, a lost reply or a new process needs no care. An update is cut from the view alone, and so can hold
 * no secret that the view does not.
 */
import { CHAT_LINES_SHOWN } from './limits.ts';
import type { GameView, TableOptions, TableView } from './view-contract.ts';

/** How much of a table a process has. */
export interface Known {
  readonly revision: number;
  readonly rows: number;
  /** The id of the last line. */
  readonly chat: number;
}

interface GameUpdate extends Omit<GameView, 'setup'> {
  /** The rest of the setup is in the table's options. */
  readonly setup: Pick<GameView['setup'], 'players' | 'first'>;
  /** The row of the whole sheet at which `sheet` begins. */
  readonly firstRow: number;
}

export interface TableUpdate extends Omit<TableView, 'options' | 'game'> {
  /** Present when the update stands alone, with the whole sheet and chat. */
  readonly options?: TableOptions | undefined;
  readonly game: GameUpdate | null;
}

export function knownOf({ revision, game, chat }: TableView): Known {
  return { revision, rows: game?.sheet.length ?? 0, chat: chat.at(-1)?.id ?? 0 };
}

function gameUpdate({ setup: { players, first }, sheet, ...game }: GameView, knownRows: number): GameUpdate {
  // The one row that can change once written is the last play, when it is challenged off.
  const lastPlay = sheet.slice(0, knownRows).findLastIndex(({ type }) => type === 'play');
  const firstRow = sheet[lastPlay]?.withdrawn ? lastPlay : knownRows;
  return { ...game, setup: { players, first }, firstRow, sheet: sheet.slice(firstRow) };
}

export function updateFor(view: TableView, known: Known | undefined): TableUpdate {
  const { options, game, chat, ...rest } = view;
  const now = knownOf(view);
  if (known?.revision !== now.revision || known.rows > now.rows || known.chat > now.chat) {
    return { ...rest, options, game: game && gameUpdate(game, 0), chat };
  }
  return { ...rest, game: game && gameUpdate(game, known.rows), chat: chat.filter(({ id }) => id > known.chat) };
}

/** `known` is the view that the request spoke of, if it spoke of one. */
export function viewFrom(update: TableUpdate, known?: TableView): TableView {
  const before = update.options ? undefined : known;
  const options = update.options ?? before?.options;
  if (!options) throw new Error('An update needs the view that it follows');
  const chat = [...(before?.chat ?? []), ...update.chat].slice(-CHAT_LINES_SHOWN);
  if (!update.game) return { ...update, options, chat, game: null };
  const { firstRow, setup, sheet, ...game } = update.game;
  const kept = before?.game?.sheet.slice(0, firstRow) ?? [];
  const { rules, design } = options;
  return {
    ...update,
    options,
    chat,
    game: { ...game, setup: { ...setup, rules, design }, sheet: [...kept, ...sheet] },
  };
}
