import { command } from '../../terminal/actions.ts';
import { needsButtons } from '../../terminal/figure.ts';
import { spaces, wrap } from '../../terminal/layout.ts';
import { BLANK_LINE, heading, info, muted, type Line } from '../../terminal/text.ts';
import { describeMoment } from '../dates.ts';
import type { Context } from '../shell/environment.ts';
import { chosen, menuButtons, menuItem } from '../shell/menu.ts';
import { confirmation } from '../shell/overlay.ts';
import { refuse, type Command, type Option, type Outcome, type Program, type Question } from '../shell/program.ts';
import { loadHistory, type HistoryEntry } from './entries.ts';

interface HistoryState {
  readonly entries: readonly HistoryEntry[];
  /** Each player's wins and averages. */
  readonly records: readonly Line[];
  readonly page: number;
}

type EntryOption = Option<HistoryState> & {
  readonly entry: HistoryEntry;
  readonly number: number;
  readonly note: string;
};

/** At two rows each, a page fits above a phone's keyboard. */
const PAGE_SIZE = 7;

async function load(page: number, { services, frame }: Context): Promise<Outcome<HistoryState>> {
  const { entries, records } = await loadHistory(services);
  const state = { entries, records, page: page * PAGE_SIZE < entries.length ? page : 0 };
  return { state, say: records.length > 0 && !needsButtons(frame) ? [BLANK_LINE, ...records] : [] };
}

/** Those of every page, since a number opens its entry from any of them. */
function optionsOf(state: HistoryState, context: Context): EntryOption[] {
  return state.entries.map((entry, index) => {
    const when = describeMoment(entry.updatedAtMs, context.nowMs(), context.utcOffsetMinutes);
    const note = entry.detail === '' ? when : `${when} · ${entry.detail}`;
    return { entry, number: index + 1, label: entry.title, note, choose: () => ({ state, go: entry.go }) };
  });
}

/** The title has a line to itself, in linear text too, and is bold while the visitor is waited for. */
function entryLines({ entry, number, label, note }: EntryOption, { frame }: Context): Line[] {
  const indent = `  ${number} - `.length;
  const details = wrap(muted(note), frame.display.reader ? Infinity : frame.cols - indent);
  return [
    [...spaces(2), ...menuItem({ label, current: entry.waiting }, number - 1)],
    ...details.map((row) => [...spaces(indent), ...row]),
  ];
}

const COMMANDS: readonly Command<HistoryState>[] = [
  {
    action: command('/more', 'Older', 'Show the next page', { group: 'key', repeats: true }),
    unavailable: ({ entries }) => (entries.length > PAGE_SIZE ? undefined : 'There is no more.'),
    run: (state) => ({ state: { ...state, page: (state.page + 1) % Math.ceil(state.entries.length / PAGE_SIZE) } }),
  },
  {
    action: command('/delete', 'Delete', 'Delete one item', { args: 'NUMBER', group: 'key' }),
    unavailable: ({ entries }) => (entries.length > 0 ? undefined : 'There is nothing to delete.'),
    run(state, args, context) {
      const entry = chosen(args, optionsOf(state, context))?.entry;
      if (!entry) return refuse(state, 'Give the number of the item to delete, as in /delete 1.');
      const which = entry.detail === '' ? `"${entry.title}"` : `"${entry.title}" (${entry.detail})`;
      const seat = entry.isShared ? ' You give up your seat, and the others play on.' : '';
      const remove = async (): Promise<Outcome<HistoryState>> => {
        await entry.remove(context.services);
        return { ...(await load(state.page, context)), say: [info('Deleted.')] };
      };
      const question = `Delete ${which}?${seat} This cannot be undone.`;
      return { state, askFirst: confirmation(question, 'Yes, delete it', 'No, keep it', remove) };
    },
  },
];

function ask(state: HistoryState, context: Context): Question<HistoryState> {
  const { frame } = context;
  const top = [BLANK_LINE, heading('History')];
  const leave = (): Outcome<HistoryState> => ({ state, go: { program: context.previous } });
  const common = { layout: 'inline', back: { run: leave } } as const;
  const all = optionsOf(state, context);
  if (all.length === 0) {
    const body = [...top, info('Nothing is saved yet. Your pads, games and puzzles will be listed here.')];
    return { ...common, prompt: 'Enter to go back:', keypad: 'none', draw: () => ({ body }), line: leave };
  }
  const first = state.page * PAGE_SIZE;
  const options = all.slice(first, first + PAGE_SIZE);
  const range = `${first + 1}-${first + options.length} of ${all.length}`;
  const hint = info(
    `${all.length > PAGE_SIZE ? `${range}: /more shows the rest. ` : ''}/back returns; /delete removes one.`,
  );
  return {
    ...common,
    prompt: 'Number to open:',
    options,
    layout: needsButtons(frame) ? 'full' : 'inline',
    draw() {
      if (!needsButtons(frame))
        return { body: [...top, ...options.flatMap((option) => entryLines(option, context)), hint] };
      const entries = options.map((option) => ({ ...option, current: option.entry.waiting }));
      const shown = all.length > PAGE_SIZE ? [muted(range)] : [];
      return { body: [...top, ...menuButtons(entries, frame, Infinity), ...shown, BLANK_LINE, ...state.records] };
    },
    line: (text) => chosen(text, all)?.choose(),
    keypad: 'none',
  };
}

/** Lists and reopens everything that a visitor has saved. */
export const history: Program<HistoryState> = {
  open: ({ place }, context) => load(typeof place === 'number' ? place : 0, context),
  ask,
  commands: COMMANDS,
  help: [info("Type an item's number to open it. Enter alone goes back.")],
  place: (state) => state.page,
  transient: true,
};
