import type { BarKey, MenuSection } from '../protocol/page.ts';

/**
 * Something that a visitor can do. A view lists its actions once, and they become keys, click targets, the footer,
 * Tab completion, `/help` and the page's key bar.
 */
export interface Action {
  /** `submit` enters `text` as a line, `insert` types it, and `press` presses the key of that name. */
  readonly does: 'submit' | 'insert' | 'press';
  readonly text: string;
  /** A word or two, for a button. */
  readonly label: string;
  readonly help: string;
  /** `choice` answers the question, `key` is always in reach, `more` is a step away, `hidden` is only typed. */
  readonly group: BarKey['group'] | 'hidden';
  /** Its heading in the page's menu. By default it is among the screen's own. */
  readonly section?: MenuSection | undefined;
  /** A command's arguments as the help shows them, such as `NAME POINTS [REASON]`. */
  readonly args?: string | undefined;
  /** A key that does the same. `alt` is Alt or Option alone, in a browser. */
  readonly shortcut?: string | undefined;
  /** Both halves of a double tap count, as on Shuffle or Next. Never for what scores, spends or ends anything. */
  readonly repeats?: boolean | undefined;
}

/** A menu option, entered by typing `text`. */
export function choice(text: string | number, label: string): Action {
  return { does: 'submit', text: String(text), label, help: label, group: 'choice' };
}

/** A `/command`. Tapping one that needs arguments starts the line instead of entering it. */
export function command(
  name: `/${string}`,
  label: string,
  help: string,
  options: Partial<Pick<Action, 'group' | 'section' | 'args' | 'shortcut' | 'repeats'>> = {},
): Action {
  const needsArguments = options.args !== undefined && !options.args.startsWith('[');
  const what = needsArguments
    ? ({ does: 'insert', text: `${name} ` } as const)
    : ({ does: 'submit', text: name } as const);
  return { ...what, label, help, group: 'more', ...options };
}

/** A character that is awkward to reach on a phone's keyboard. One alone repeats, as a key does. */
export function insertion(text: string, label: string, help: string): Action {
  return { does: 'insert', text, label, help, group: 'key', repeats: text.length === 1 };
}

/** A key that the screen receives as an event, even while it reads lines. Keys that type or move repeat. */
export function press(key: string, label: string, help: string, group: Action['group'] = 'key'): Action {
  return { does: 'press', text: key, label, help, group, repeats: key !== 'enter' && key !== 'escape' };
}

export function isEscape({ does, text, shortcut }: Action): boolean {
  return shortcut === 'escape' || (does === 'press' && text === 'escape');
}

export function commandName(action: Action): string | undefined {
  return action.does !== 'press' && action.text.startsWith('/') ? action.text.trimEnd() : undefined;
}
