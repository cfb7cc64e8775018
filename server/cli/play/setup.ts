import { command, press, type Action } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading } from '../../terminal/text.ts';
import { choicePrompt, refuseChoice } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import type { ProgramEvent } from '../shell/legacy.ts';
import { optionActions, optionLines, runOption } from './menu.ts';
import { setupPage } from './setup/pages.ts';
import type { Result, SetupState } from './state.ts';

export function setupView(state: SetupState, context: Context): View {
  const { title, options, notes = [], prompt, back, onEnter } = setupPage(state, context);
  const menu = options.length > 0 ? [...optionLines(options, context.frame), BLANK_LINE] : [];
  const actions: Action[] = [
    ...optionActions(options),
    ...(onEnter?.label ? [command('/ok', onEnter.label, onEnter.label, { group: 'key', shortcut: 'enter' })] : []),
    ...(back
      ? [press('escape', 'Back', 'Go back a step'), command('/back', 'Back', 'The same', { group: 'hidden' })]
      : []),
  ];
  const body = [heading(title), BLANK_LINE, ...menu, ...notes];
  return { layout: 'full', body, prompt: prompt ?? choicePrompt(options.length), actions };
}

export function updateSetup(state: SetupState, event: ProgramEvent, context: Context): Result | Promise<Result> {
  const page = setupPage(state, context);
  const back = { state: { ...state, step: page.back ?? state.step } };
  if (event.type === 'key') return back;
  if (event.type === 'command') return event.name === '/ok' ? (page.onEnter?.choose() ?? back) : back;
  if (event.type !== 'line') return { state };
  if (event.text === '') return page.onEnter?.choose() ?? back;
  return (
    runOption(state, event.text, page.options) ??
    page.read?.(event.text) ?? { state, say: [refuseChoice(event.text, page.options.length)] }
  );
}
