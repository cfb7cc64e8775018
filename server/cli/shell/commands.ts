import { command, commandName, type Action } from '../../terminal/actions.ts';
import { needsButtons } from '../../terminal/figure.ts';
import { helpLines } from '../../terminal/help.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, menu, type Line } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { tidied } from '../../text/typed.ts';
import { PROGRAMS } from './catalogue.ts';
import type { Context } from './environment.ts';
import { refuse, type Command, type Page } from './program.ts';

/** The commands that work at every prompt. */
export const GLOBAL_ACTIONS: readonly Action[] = [
  command('/help', 'Help', 'Show what you can do here', { group: 'key' }),
  command('/home', 'Home', 'Go to the first screen; this is kept', { section: 'home' }),
  ...PROGRAMS.map(({ name, label, summary }) => command(`/${name}`, label, summary, { section: 'programs' })),
  command('/games', 'Your games', 'List the games that you are playing', { section: 'programs' }),
  command('/link', 'Link a device', 'Carry your history and seats to another device', { section: 'site' }),
  command('/forget', 'Erase my data', 'Erase everything you have saved', { section: 'site' }),
  command('/quit', 'Quit', 'Leave; everything is kept for next time', { section: 'site' }),
];

export interface TypedCommand {
  /** With its slash. */
  readonly name: string;
  readonly args: string;
}

/** `/Export  notes.csv` is the command `/export` with the arguments `notes.csv`. */
export function parseCommand(line: string): TypedCommand | undefined {
  const match = /^[/／]\s*(\S*)\s*(.*)$/s.exec(line);
  if (!match) return undefined;
  const name = tidied(match[1] ?? '').toLowerCase();
  return { name: name === '' || name === '?' ? '/help' : `/${name}`, args: match[2] ?? '' };
}

/** Offers commands that need some part of the state. Where `part` gives a reason instead, they are unavailable. */
export function needing<Whole extends State, Part extends object, State>(
  part: (whole: Whole, name: string, context: Context) => Part | string,
  commands: readonly Command<Part, State>[],
): Command<Whole, State>[] {
  return commands.map((each) => {
    const name = commandName(each.action) ?? each.action.label;
    return {
      ...each,
      button(whole, context) {
        const subject = part(whole, name, context);
        return (typeof subject === 'string' ? undefined : each.button?.(subject, context)) ?? {};
      },
      unavailable(whole, context) {
        const subject = part(whole, name, context);
        return typeof subject === 'string' ? subject : each.unavailable?.(subject, context);
      },
      run(whole, args, context) {
        const subject = part(whole, name, context);
        return typeof subject === 'string' ? refuse(whole, subject) : each.run(subject, args, context);
      },
    };
  });
}

export function refuseCommand(name: string, actions: readonly Action[]): Line {
  const similar = actions
    .flatMap((action) => commandName(action) ?? [])
    .filter((known) => known.startsWith(name.slice(0, 3)));
  const remedy =
    similar.length > 0 ? `Did you mean ${listed([...new Set(similar)], 'or')}?` : 'Type /help for the list.';
  return error(`${quoted(name)} is not a command here. ${remedy}`);
}

export function helpPage(about: readonly Line[], actions: readonly Action[], frame: Frame): Page {
  const isByFinger = needsButtons(frame);
  const own = helpLines(
    actions.filter(({ does }) => !isByFinger || does !== 'press'),
    frame.cols,
  );
  const lines = [
    ...about,
    ...(own.length > 0 ? [BLANK_LINE, menu('Here'), ...own] : []),
    BLANK_LINE,
    menu(isByFinger ? 'Anywhere' : 'Anywhere (Tab completes a command)'),
    ...helpLines(GLOBAL_ACTIONS, frame.cols),
  ];
  // A finger is left with the commands that have a button too, which are linked wherever they are named.
  const unlinked = (line: Line): Line => line.map(({ text, style = {} }) => ({ text, style }));
  return { title: 'Help', lines: isByFinger ? lines.map(unlinked) : lines };
}
