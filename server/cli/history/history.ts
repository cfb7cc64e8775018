import * as v from 'valibot';
import { choice, command, type Action } from '../../terminal/actions.ts';
import { spaces, truncate } from '../../terminal/layout.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, type Line } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { describeMoment } from '../dates.ts';
import { mendedDetail } from '../game/records.ts';
import { refuseChoice } from '../menus.ts';
import { programNamed } from '../shell/catalogue.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program, ProgramEvent } from '../shell/legacy.ts';
import { SOURCES, type Item } from './sources.ts';

interface HistoryState {
  readonly items: readonly Item[];
  readonly figures: readonly Line[];
  readonly page: number;
}

/** At two rows each, a page fits above a phone's keyboard. */
const PAGE_SIZE = 7;

const BACK = command('/back', 'Back', 'Return to where you were', { group: 'key' });

async function gather(context: Context, page: number): Promise<HistoryState> {
  const documents = await context.services.call('saves.list', {});
  const extras = await Promise.all(SOURCES.map((source) => source(documents, context)));
  const items = documents
    .filter(({ kind }) => programNamed(kind))
    .map(({ id, kind, title, detail, updatedAtMs }): Item => ({
      title,
      detail: mendedDetail(kind, detail),
      updatedAtMs,
      documentId: id,
      go: { program: kind, documentId: id },
    }))
    .concat(extras.flatMap((extra) => extra.items ?? []))
    .toSorted((a, b) => Number(b.waiting ?? false) - Number(a.waiting ?? false) || b.updatedAtMs - a.updatedAtMs);
  const figures = extras.flatMap((extra) => (extra.figures?.length ? [BLANK_LINE, ...extra.figures] : []));
  return { items, figures, page: page * PAGE_SIZE < items.length ? page : 0 };
}

async function open({ place }: Opening, context: Context): Promise<Outcome<HistoryState>> {
  const state = await gather(context, v.is(v.number(), place) ? place : 0);
  return { state, say: state.figures };
}

function itemAt({ items }: HistoryState, text: string): Item | undefined {
  return /^\d+$/.test(text) ? items[Number(text) - 1] : undefined;
}

async function update(state: HistoryState, event: ProgramEvent, context: Context): Promise<Outcome<HistoryState>> {
  const back = { state, go: { program: context.previous } };
  if (event.type === 'line') {
    const item = itemAt(state, event.text);
    if (item) return { state, go: item.go };
    return event.text === '' || state.items.length === 0
      ? back
      : { state, say: [refuseChoice(event.text, state.items.length)] };
  }
  if (event.type === 'confirmed') {
    const table = state.items.find((item) => item.table?.code === event.token)?.table;
    if (table) await context.services.call('tables.remove', { code: table.code });
    else await context.services.call('saves.remove', { id: event.token });
    return { state: await gather(context, state.page), say: [info('Deleted.')] };
  }
  if (event.type !== 'command') return { state };
  if (event.name === '/back') return back;
  if (event.name === '/more')
    return { state: { ...state, page: (state.page + 1) % Math.ceil(state.items.length / PAGE_SIZE) } };
  const item = itemAt(state, event.args);
  if (!item) return { state, say: [error('Give the number of the item to delete, as in /delete 1.')] };
  const token = item.documentId ?? item.table?.code;
  if (token === undefined) return { state, say: [error('That one cannot be deleted.')] };
  const seat = item.table?.isShared ? ' You give up your seat, and the others play on.' : '';
  const question = `Delete ${quoted(item.title)}?${seat} This cannot be undone.`;
  return { state, confirm: { question, yes: 'Yes, delete it', no: 'No, keep it', token } };
}

function view({ items, page }: HistoryState, context: Context): View {
  const top = [BLANK_LINE, heading('History')];
  if (items.length === 0) {
    const body = [...top, info('Nothing is saved yet. Your pads, games and puzzles will be listed here.')];
    return { layout: 'inline', body, prompt: 'Enter to go back:', actions: [BACK] };
  }
  const first = page * PAGE_SIZE;
  const shown = items
    .slice(first, first + PAGE_SIZE)
    .map((item, index) => ({ item, action: choice(first + index + 1, item.title) }));
  const rows = shown.flatMap(({ item, action }): Line[] => {
    const when = describeMoment(item.updatedAtMs, context.nowMs(), context.utcOffsetMinutes);
    const detail = muted([when, item.detail].filter((part) => part !== '').join(' · '));
    return [
      [
        ...spaces(2),
        { text: `${action.text} - ${item.title}`, style: { fg: 'yellow', bold: item.waiting === true }, action },
      ],
      truncate(
        [...spaces(action.text.length + 5), ...detail],
        context.frame.display.reader ? Infinity : context.frame.cols,
      ),
    ];
  });
  const paged = items.length > PAGE_SIZE;
  const actions: Action[] = [
    ...shown.map(({ action }) => action),
    BACK,
    ...(paged ? [command('/more', 'Older', 'Show the next page', { group: 'key', repeats: true })] : []),
    command('/delete', 'Delete', 'Delete one item', { args: 'NUMBER' }),
  ];
  const position = paged ? `${first + 1}-${first + shown.length} of ${items.length}: /more shows the rest. ` : '';
  const hint = info(`${position}/back returns; /delete removes one.`);
  return { layout: 'inline', body: [...top, ...rows, hint], prompt: 'Number to open:', actions };
}

/** Lists and reopens everything that a visitor has saved. */
export const history: Program<HistoryState> = {
  open,
  update,
  view,
  place: (state) => state.page,
  help: () => [info("Type an item's number to open it. Enter alone goes back.")],
  transient: true,
};
