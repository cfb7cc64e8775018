import type { Frame, View } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { choicePrompt, menuActions, menuLines } from './menu.ts';

const RETRY_MS = 2000;

export const OUTAGE_OPTIONS = [
  { label: 'Try again now', fresh: false },
  { label: 'Just check words', fresh: true },
];

/** Shown when a visitor's saves cannot be read. An empty pad here would look like a lost score. */
export function outageView(reason: string, frame: Frame): View {
  return {
    layout: 'inline',
    body: [
      error(reason),
      info('Your saved scores will open by themselves as soon as they can be reached.'),
      ...menuLines(OUTAGE_OPTIONS, frame),
    ],
    prompt: choicePrompt(OUTAGE_OPTIONS),
    keypad: 'none',
    actions: menuActions(OUTAGE_OPTIONS),
    tickMs: RETRY_MS,
  };
}
