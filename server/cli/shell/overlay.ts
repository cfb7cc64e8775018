import { choice, menuLines, press, type Action } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, type Line } from '../../terminal/text.ts';
import { choicePrompt } from '../menus.ts';
import type { Confirmation, Page } from './program.ts';

/** Something that stands in front of a program until it is answered. */
export type Overlay = ({ readonly type: 'page' } & Page) | ({ readonly type: 'confirm' } & Confirmation);

export function confirmationChoices({ yes, no }: Confirmation): Action[] {
  return [choice(1, yes), choice(2, no)];
}

export function pageLines({ title, lines }: Page): Line[] {
  return [heading(title), ...lines];
}

/** The options that a page lists, in the order of their numbers. */
export function pageChoices({ lines }: Page): Action[] {
  return lines.flatMap((line) => line.find(({ action }) => action?.group === 'choice')?.action ?? []);
}

/** The program's clock, title and commands carry on behind the overlay. */
export function overlayView(overlay: Overlay, behind: View): View {
  const kept = { layout: behind.layout, tickMs: behind.tickMs, title: behind.title, keepAwake: behind.keepAwake };
  if (overlay.type === 'page') {
    const commands = behind.actions.filter(({ text, does }) => does !== 'press' && text.startsWith('/'));
    const listed = pageChoices(overlay);
    const actions = [
      ...listed,
      press('escape', 'Back', 'Close this page'),
      ...commands.map((action): Action => ({
        ...action,
        shortcut: undefined,
        group: action.group === 'hidden' ? 'hidden' : 'more',
      })),
    ];
    const prompt = listed.length > 0 ? 'Number (Enter goes back):' : 'Enter to go back:';
    return { ...kept, body: pageLines(overlay), prompt, actions };
  }
  const choices = confirmationChoices(overlay);
  const body = [BLANK_LINE, ...menuLines(overlay.question, choices)];
  return {
    ...kept,
    body,
    prompt: choicePrompt(2),
    actions: [...choices, press('escape', 'Cancel', overlay.no, 'hidden')],
  };
}
