/** A numbered menu on a full screen, in which each option says what choosing it does. */
import { ServiceFailure } from '../../services/failure.ts';
import { choice, type Action } from '../../terminal/actions.ts';
import { fit, spaces, truncate } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { error, info, muted, type Line } from '../../terminal/text.ts';
import { textWidth } from '../../terminal/width.ts';
import { chosenIndex } from '../menus.ts';
import type { PlayState, Result } from './state.ts';

export interface Option {
  readonly label: string;
  /** What it is set to now. */
  readonly value?: string | undefined;
  /** It is the one in force. */
  readonly current?: boolean | undefined;
  readonly note?: string | undefined;
  /** A shorter label, for the page's key bar. Without one, its button is in the bar's menu. */
  readonly button?: string | undefined;
  choose(): Result | Promise<Result>;
}

export function optionActions(options: readonly Option[]): Action[] {
  return options.map(({ label, button, value, note }, index) => ({
    ...choice(index + 1, button ?? label),
    group: button === undefined ? 'more' : 'choice',
    help: button === undefined ? (value ?? note ?? label) : label,
  }));
}

/** Notes go beside their options if all fit, otherwise under them. */
export function optionLines(options: readonly Option[], { cols, display }: Frame): Line[] {
  const digits = String(options.length).length;
  const column = Math.max(...options.map(({ label }) => textWidth(label))) + digits + 6;
  const valueWidth = Math.max(0, ...options.map(({ value, note }) => (value && note ? textWidth(value) + 2 : 0)));
  const sideBySide = options.every(({ note = '' }) => column + valueWidth + textWidth(note) <= cols);
  return options.flatMap(({ label, value, note, current }, index): Line[] => {
    const action = choice(index + 1, label);
    const number = String(index + 1).padStart(digits);
    if (display.reader)
      return [info([`${index + 1} - ${label}${current ? ' (current)' : ''}`, value, note].filter(Boolean).join(': '))];
    const name: Line = [
      { text: `${current ? '▶' : ' '}${number} - ${label}`, style: { fg: 'yellow', bold: current === true } },
    ];
    const beside =
      note && sideBySide ? [...fit(info(value ?? ''), valueWidth), ...muted(note)] : value ? info(value) : [];
    const first = beside.length > 0 ? [...fit(name, column), ...beside] : name;
    const rows = [truncate(first, cols)];
    if (note && !sideBySide && value === undefined) rows.push([...spaces(digits + 4), ...muted(note)]);
    return rows.map((row) => row.map((span) => ({ ...span, action })));
  });
}

/** Carries out the option that an answer names, if it names one. A refused number is not worth handing back. */
export function runOption(state: PlayState, answer: string, options: readonly Option[]): Promise<Result> | undefined {
  const option =
    options[
      chosenIndex(
        answer,
        options.map(({ label }, index) => choice(index + 1, label)),
      )
    ];
  if (!option) return undefined;
  return Promise.resolve(option.choose()).catch((failure: unknown) => {
    if (!(failure instanceof ServiceFailure) || failure.code !== 'refused') throw failure;
    return { state, say: [error(failure.message)] };
  });
}
