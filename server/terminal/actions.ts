import type { BarKey } from '../protocol/page.ts';
import { submitLine } from '../protocol/sequences.ts';
import { bytesOfKey } from './input/decoder.ts';
import { fit, flow, spaces, wrap } from './layout.ts';
import { info, menu, muted, type Line, type Span } from './text.ts';
import { clean, lineWidth } from './width.ts';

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
  options: Partial<Pick<Action, 'group' | 'args' | 'shortcut' | 'repeats'>> = {},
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

export function commandName(action: Action): string | undefined {
  return action.does !== 'press' && action.text.startsWith('/') ? action.text.trimEnd() : undefined;
}

/** A menu as the dialogue shows it: `1 - Yes`, each row a click target. */
export function menuLines(title: string, choices: readonly Action[]): Line[] {
  const options = choices.map((action): Line => [
    ...spaces(2),
    { text: `${action.text} - ${action.label}`, style: { fg: 'yellow' }, action },
  ]);
  return title === '' ? options : [menu(title), ...options];
}

/** Makes a click target of every mention of one of the actions' commands. */
export function linkCommands(line: Line, actions: readonly Action[]): Line {
  if (!line.some((span) => span.text.includes('/'))) return line;
  return line.flatMap((span): Span[] => {
    if (span.action || span.target !== undefined) return [span];
    const parts = span.text.split(/((?<![\w/])\/[a-z]+\b)/).filter((part) => part !== '');
    return parts.map((text) => {
      const action = text.startsWith('/') ? actions.find((candidate) => commandName(candidate) === text) : undefined;
      return action ? { ...span, text, action } : { ...span, text };
    });
  });
}

function keyName(key: string): string {
  return key === ' ' ? 'Space' : key.charAt(0).toUpperCase() + key.slice(1);
}

function trigger(action: Action): string {
  return action.does === 'press' ? keyName(action.text) : action.text.trim();
}

/** One row naming the actions in reach, as many as fit, always ending in the last of them. */
export function footerLine(actions: readonly Action[], last: Action | undefined, width: number): Line {
  const item = (action: Action): Line => {
    const name =
      action.shortcut === undefined || action.shortcut === 'alt' ? trigger(action) : keyName(action.shortcut);
    const label = name.startsWith('/')
      ? []
      : muted(` ${action.label.replace(` ${name}`, '').replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}`);
    return [...menu(name), ...label].map((span) => ({ ...span, action }));
  };
  const ending = last ? item(last) : [];
  const items = actions.filter((action) => action.group === 'key' && action !== last).map(item);
  const shown = flow(items, width - lineWidth(ending) - 3)[0];
  return shown ? [...shown, ...spaces(2), ...ending] : ending;
}

/** Room for `/challenge` and a gap; anything longer takes a row of its own. */
const HELP_COLUMN = 12;

export function helpLines(actions: readonly Action[], width: number): Line[] {
  return actions
    .filter((action) => action.group !== 'choice' && action.help !== '')
    .flatMap((action) => {
      const name: Line = [
        { text: trigger(action), style: { fg: 'yellow' }, action },
        ...(action.args === undefined ? [] : muted(` ${action.args}`)),
      ];
      const shortcut = action.shortcut === undefined ? '' : ` (${keyName(action.shortcut)})`;
      const column = width < 60 ? HELP_COLUMN - 2 : HELP_COLUMN * 2;
      const rows = wrap(info(action.help + shortcut), width - column);
      const indented = rows.map((row) => [...spaces(column), ...row]);
      if (lineWidth(name) >= column) return [name, ...indented];
      return [[...fit(name, column), ...(rows[0] ?? [])], ...indented.slice(1)];
    });
}

/** What the page sends to carry out an action that types nothing into its field. */
export function bytesOfAction(action: Action): string {
  return action.does === 'press' ? bytesOfKey(action.text) : submitLine(action.text);
}

export function barKeys(actions: readonly Action[]): BarKey[] {
  return actions.flatMap((action): BarKey[] => {
    if (action.group === 'hidden') return [];
    const common = { label: clean(action.label), help: clean(action.help), group: action.group };
    if (action.does === 'insert') return [{ ...common, kind: 'insert', text: action.text }];
    return [{ ...common, kind: 'send', text: bytesOfAction(action) }];
  });
}

/** Completes a command as far as it is certain, and lists the commands that it could still be. */
export function complete(draft: string, actions: readonly Action[]): { text: string; candidates: string[] } {
  const typed = draft.trimStart().toLowerCase();
  const matches = actions.filter((action) => commandName(action)?.startsWith(typed));
  const [first] = matches;
  if (!first) return { text: draft, candidates: [] };
  const names = [...new Set(matches.map((action) => action.text.trimEnd()))];
  if (names.length === 1) return { text: first.text, candidates: [] };
  let shared = first.text;
  while (!names.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1);
  return { text: shared, candidates: names };
}
