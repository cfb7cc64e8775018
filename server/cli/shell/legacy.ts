/** Runs a program that still has `update` and `view`. It goes when the last of them has `ask`. */
import { commandName } from '../../terminal/actions.ts';
import type { ScreenEvent, View } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';
import type { Context } from './environment.ts';
import { confirmation } from './overlay.ts';
import type * as Current from './program.ts';

export type ProgramEvent =
  | Exclude<ScreenEvent, { type: 'leave' }>
  | { readonly type: 'command'; readonly name: string; readonly args: string }
  | { readonly type: 'confirmed'; readonly token: string };
export type Opening = Omit<Current.Opening, 'onScreen'> & { readonly first?: boolean };
export interface Outcome<State> extends Current.Outcome<State> {
  readonly confirm?: { question: string; yes: string; no: string; token: string } | undefined;
}
export interface Program<State> extends Omit<Current.Program<State>, 'open' | 'ask' | 'help'> {
  open(opening: Opening, context: Context): Promise<Outcome<State>>;
  update(state: State, event: ProgramEvent, context: Context): Outcome<State> | Promise<Outcome<State>>;
  view(state: State, context: Context): View;
  help(): readonly Line[];
  explain?(state: State, command: string): string | undefined;
}

export function adapted<State>(old: Program<State> | Current.Program<State>): Current.Program<State> {
  if ('ask' in old) return old;
  return {
    ...old,
    help: old.help(),
    open: (opening, context) => old.open({ ...opening, first: !opening.onScreen && !context.previous }, context),
    ask(state, context) {
      const view = old.view(state, context);
      const send = async (event: ProgramEvent): Promise<Current.Outcome<State>> => {
        const outcome = await old.update(state, event, context);
        if (!outcome.confirm) return outcome;
        const { question, yes, no, token } = outcome.confirm;
        return { state, askFirst: confirmation(question, yes, no, () => send({ type: 'confirmed', token })) };
      };
      const isOwn = (action: View['actions'][number]): boolean =>
        action.does === 'press' || (action.group !== 'choice' && !!commandName(action));
      return {
        ...view,
        draw: () => view,
        verbatim: true,
        buttons: view.actions.filter((action) => !isOwn(action)),
        commands: view.actions.filter(isOwn).map((action) => ({
          action,
          verbatim: true,
          run: (_, args) =>
            action.does === 'press'
              ? send({ type: 'key', key: action.text })
              : send({ type: 'command', name: action.text.trim(), args }),
        })),
        line: (text) => send({ type: 'line', text }),
        edit: (text) => send({ type: 'edit', text }),
        point: send,
        tick: () => send({ type: 'tick' }),
        notice: (topic) => send({ type: 'notice', topic }),
        file: (file) => send({ type: 'file', ...file }),
      };
    },
  };
}
