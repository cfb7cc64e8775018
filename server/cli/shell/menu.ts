/** The one numbered menu: how it is drawn, what its buttons are, and which answers choose from it. */
import { choice, type Action } from '../../terminal/actions.ts';
import { BUTTON_ROWS, needsButtons, withFigure } from '../../terminal/figure.ts';
import { fit, spaces, truncate, wrapAll } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { error, info, menu, muted, type Line } from '../../terminal/text.ts';
import { lineWidth, textWidth } from '../../terminal/width.ts';
import { quoted } from '../../text/prose.ts';
import { looseLikeness, wholeNumber } from '../../text/typed.ts';

export interface MenuEntry {
  readonly label: string;
  /** By default, its place in the menu. */
  readonly number?: number | undefined;
  /** What it is set to now. */
  readonly value?: string | undefined;
  readonly note?: string | undefined;
  /** It is the one in force. */
  readonly current?: boolean | undefined;
  /** Other answers that choose it. */
  readonly also?: readonly string[] | undefined;
  /** A shorter label, for the page's key bar. */
  readonly button?: string | undefined;
  /** Where that button goes: by default, on the bar. */
  readonly group?: Action['group'] | undefined;
}

export const YES = ['y', 'yes', 'yeah', 'yep'];
export const NO = ['n', 'no', 'nope'];

/** A phone's width. */
const MAX_BUTTON_COLS = 48;
/** A button's type shrinks to fit, and stays legible with this many letters to a column. */
const SHRINKAGE = 1.25;
const MENU_FIGURE = 'menu';

function numberOf({ number }: MenuEntry, index: number): number {
  return number ?? index + 1;
}

export function menuActions(entries: readonly MenuEntry[]): Action[] {
  return entries.map((entry, index) => ({
    ...choice(numberOf(entry, index), entry.button ?? entry.label),
    group: entry.group ?? 'choice',
    help: entry.value ?? entry.note ?? entry.label,
  }));
}

/** `1 - Yes`, as a tap target. For a screen that has to lay its options out by itself. */
export function menuItem(entry: MenuEntry, index: number): Line {
  const action = choice(numberOf(entry, index), entry.label);
  return [{ text: `${action.text} - ${entry.label}`, style: { fg: 'yellow', bold: entry.current === true }, action }];
}

/** A row an option. Notes go beside their options if all fit, otherwise under them. */
export function menuLines(entries: readonly MenuEntry[], { cols, display }: Pick<Frame, 'cols' | 'display'>): Line[] {
  const digits = Math.max(...entries.map((entry, index) => String(numberOf(entry, index)).length));
  const column = Math.max(...entries.map(({ label }) => textWidth(label))) + digits + 7;
  const valueWidth = Math.max(0, ...entries.map(({ value, note }) => (value && note ? textWidth(value) + 2 : 0)));
  const sideBySide = entries.every(({ note = '' }) => column + valueWidth + textWidth(note) <= cols);
  return entries.flatMap((entry, index): Line[] => {
    const { value, note, current } = entry;
    const item = menuItem(entry, index);
    if (display.reader) {
      const details = [current ? ' (current)' : '', value, note].filter((text) => text !== undefined).join(': ');
      return [[...spaces(2), ...item, ...info(details)]];
    }
    const number = numberOf(entry, index);
    const name = [...menu((current ? '▶' : '').padEnd(2 + digits - String(number).length)), ...item];
    const beside = note && sideBySide ? [...fit(info(value ?? ''), valueWidth), ...muted(note)] : value && info(value);
    const rows = [beside ? truncate([...fit(name, column), ...beside], cols) : name];
    if (note && !beside) rows.push([...spaces(digits + 5), ...muted(note)]);
    const action = choice(number, entry.label);
    return rows.map((row) => row.map((span) => ({ ...span, action })));
  });
}

/** On a touch screen, buttons for a finger if `rows` can hold them. */
export function menuButtons(entries: readonly MenuEntry[], frame: Frame, rows: number): Line[] {
  const buttons = entries.map((entry, index) => ({
    part: String(numberOf(entry, index)),
    number: numberOf(entry, index),
    label: entry.label,
    detail: entry.value ?? entry.note,
    primary: entry.current,
  }));
  const widest = Math.max(...buttons.map(({ label }) => textWidth(label)));
  const heightIn = (columns: number): number => Math.ceil(buttons.length / columns) * BUTTON_ROWS;
  const columns = [1, 2, 3].find(
    (count) => heightIn(count) <= rows && (count === 1 || widest * count < frame.cols * SHRINKAGE),
  );
  if (!needsButtons(frame) || columns === undefined) return wrapAll(menuLines(entries, frame), frame.cols);
  const width = Math.min(frame.cols, columns * MAX_BUTTON_COLS);
  // Each option's text lies under its own button. Neighbours are a row apart, so that none is cut.
  const under = Array.from({ length: heightIn(columns) }, (_, row): Line => {
    const column = row % BUTTON_ROWS;
    const index = Math.floor(row / BUTTON_ROWS) * columns + column;
    const entry = entries[index];
    if (column >= columns || !entry) return [];
    const item = [...menuItem(entry, index), ...info(`  ${entry.value ?? entry.note ?? ''}`.trimEnd())];
    const indent = Math.min(Math.ceil((column * width) / columns), width - lineWidth(item));
    return [...spaces(indent), ...item];
  });
  return withFigure(frame, MENU_FIGURE, { kind: 'buttons', columns, buttons }, under, { width });
}

/** Options that are buttons on the screen need none on the key bar as well. */
export function barActions({ body, actions }: View): readonly Action[] {
  if (!body.some((line) => line.some(({ cover }) => cover?.key === MENU_FIGURE))) return actions;
  return actions.map((action) => (wholeNumber(action.text) === undefined ? action : { ...action, group: 'more' }));
}

/** The entry that an answer names: by its number or, unless `numbersOnly`, by its label or its button's. */
export function chosen<Entry extends MenuEntry>(
  answer: string,
  entries: readonly Entry[],
  numbersOnly = false,
): Entry | undefined {
  const number = wholeNumber(answer);
  if (number !== undefined) return entries.find((entry, index) => numberOf(entry, index) === number);
  const typed = looseLikeness(answer);
  if (numbersOnly || typed === '') return undefined;
  return (
    entries.find(({ label }) => looseLikeness(label) === typed) ??
    entries.find(({ button = '', also = [] }) => [button, ...also].some((name) => looseLikeness(name) === typed))
  );
}

function range(entries: readonly MenuEntry[]): [number, number] {
  const numbers = entries.map(numberOf);
  return [Math.min(...numbers), Math.max(...numbers)];
}

export function choicePrompt(entries: readonly MenuEntry[]): string {
  const [first, last] = range(entries);
  return first === last ? `Choose ${first}:` : `Choose ${first}-${last}:`;
}

/** Quotes the refused answer, and says what to type instead. */
export function refuseChoice(answer: string, entries: readonly MenuEntry[]): Line {
  const [first, last] = range(entries);
  const remedy =
    ['Type /help for what you can do here.', `Type ${first}.`, `Type ${first} or ${last}.`][entries.length] ??
    `Type a number from ${first} to ${last}.`;
  return error(`${answer === '' ? 'Please choose an option' : `${quoted(answer)} is not an option`}. ${remedy}`);
}
