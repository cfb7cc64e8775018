import { command } from '../../terminal/actions.ts';
import { BLANK_LINE, heading, type Line } from '../../terminal/text.ts';
import { refuseChoice } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import { optionActions, optionLines, runOption, type Option } from './menu.ts';
import { USUAL, type Scene, type TableState } from './state.ts';

export const BACK = command('/back', 'Back', 'Go back without choosing', { group: 'key', shortcut: 'escape' });

export interface Question {
  readonly title: string;
  readonly options: readonly Option[];
  /** Shown under the title. */
  readonly intro?: readonly Line[];
}

/** A question that stands in front of the table until it is answered, or left with Enter or Escape. */
export function menuScene(ask: (state: TableState, context: Context) => Question): Scene {
  return {
    view(state, context) {
      const { title, options, intro = [] } = ask(state, context);
      return {
        layout: 'full',
        body: [heading(title), ...intro, BLANK_LINE, ...optionLines(options, context.frame)],
        prompt: 'Number (Enter goes back):',
        actions: [...optionActions(options), BACK],
      };
    },
    update(state, event, context) {
      if (event.type === 'command' || (event.type === 'line' && event.text === ''))
        return { state: { ...state, mode: USUAL } };
      if (event.type !== 'line') return undefined;
      const { options } = ask(state, context);
      return runOption(state, event.text, options) ?? { state, say: [refuseChoice(event.text, options.length)] };
    },
  };
}
