import { choice, menuLines } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { choicePrompt } from '../menus.ts';

const RETRY_MS = 2000;

export const OUTAGE_CHOICES = [choice(1, 'Try again now'), choice(2, 'Just check words')];

/** Shown when a visitor's saves cannot be read. An empty pad here would look like a lost score. */
export function outageView(reason: string): View {
  return {
    layout: 'inline',
    body: [
      error(reason),
      info('Your saved scores will open by themselves as soon as they can be reached.'),
      ...menuLines('', OUTAGE_CHOICES),
    ],
    prompt: choicePrompt(OUTAGE_CHOICES.length),
    actions: OUTAGE_CHOICES,
    tickMs: RETRY_MS,
  };
}
