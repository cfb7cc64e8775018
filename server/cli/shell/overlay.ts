/** What stands in front of a program until it is answered: a page to read, or a question about the last input. */
import { press, type Action } from '../../terminal/actions.ts';
import { needsButtons } from '../../terminal/figure.ts';
import { wrapAll } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, menu, type Line } from '../../terminal/text.ts';
import { choicePrompt, menuActions, menuButtons, NO, YES, type MenuEntry } from './menu.ts';
import type { Page, Query, Reply } from './program.ts';
import type { ProgramEvent } from './question.ts';

/** Plain data, so that it can sleep with its process. */
export interface PendingQuery {
  readonly type: 'query';
  readonly question: string;
  readonly options: readonly (MenuEntry & { readonly declines: boolean })[];
  /** The input that is waiting for the answer, and the identity of the question that it was given to. */
  readonly event: ProgramEvent;
  readonly behind: string;
}

export type Overlay = ({ readonly type: 'page' } & Page) | PendingQuery;

/** Asks whether an input was meant. `yes` and `no` are the options' labels, such as "Yes, resign" and "No, play on". */
export function confirmation<State>(question: string, yes: string, no: string, act: () => Reply<State>): Query<State> {
  return {
    question,
    options: [
      { label: yes, also: YES, choose: act },
      { label: no, also: NO },
    ],
  };
}

export function pending({ question, options }: Query<unknown>, event: ProgramEvent, behind: string): PendingQuery {
  const entries = options.map((option) => ({ ...option, choose: undefined, declines: !('choose' in option) }));
  return { type: 'query', question, options: entries, event, behind };
}

export function pageLines({ title, lines, options = [] }: Page, frame: Frame): Line[] {
  return [heading(title), ...lines, ...menuButtons(options, frame, frame.rows - lines.length - 1)];
}

/** The question that a dialogue asks again under a printed page takes about this many. */
const QUESTION_ROWS = 7;

/** Printed in a dialogue, it would open at its end. Only our own page is spared that: a terminal expects it. */
export function needsScreen(page: Page, frame: Frame): boolean {
  const { touch, figures, reader } = frame.display;
  if (reader || !(touch || figures)) return false;
  return wrapAll(pageLines(page, frame), frame.cols).length > frame.rows - QUESTION_ROWS;
}

/** The program's clock, title, commands and imports carry on behind the overlay. */
export function overlayView(overlay: Overlay, behind: View, urgent: Line | undefined, frame: Frame): View {
  const top = urgent && !frame.display.reader ? [urgent] : [];
  const { layout, tickMs, title, table, keepAwake, owner, accepts } = behind;
  const kept = { layout, tickMs, title, table, keepAwake, owner, accepts, keypad: 'none' } as const;
  const { options = [] } = overlay;
  if (overlay.type === 'query') {
    const question = wrapAll([...top, BLANK_LINE, menu(overlay.question)], frame.cols);
    const body = [...question, ...menuButtons(options, frame, frame.rows - question.length)];
    const actions = [...menuActions(options), press('escape', 'Cancel', 'Change nothing', 'hidden')];
    return { ...kept, body, prompt: choicePrompt(options), question: overlay.question, actions };
  }
  const commands = behind.actions
    .filter(({ text, does }) => does !== 'press' && text.startsWith('/'))
    .filter(({ group }) => group !== 'hidden' || !needsButtons(frame))
    .map((action): Action => ({
      ...action,
      shortcut: undefined,
      group: action.group === 'hidden' ? 'hidden' : 'more',
    }));
  return {
    ...kept,
    layout: !overlay.options && !frame.display.reader ? 'full' : layout,
    body: [...top, ...pageLines(overlay, frame)],
    prompt: options.length > 0 ? 'Number (Enter goes back):' : 'Enter to go back:',
    actions: [...menuActions(options), press('escape', 'Back', 'Close this page'), ...commands],
  };
}
