/** Choosing a word list, by its menu or by `/list`. */
import { command } from '../../terminal/actions.ts';
import { info } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Context } from '../shell/environment.ts';
import { chosen } from '../shell/menu.ts';
import { refuse, type Command, type Option, type Outcome } from '../shell/program.ts';

export function listOptions<State>(wordData: WordData, use: (list: WordList) => State): Option<State>[] {
  return wordData.lists.map((list) => ({
    label: list.label,
    also: [list.id, list.name],
    choose: () => ({ state: use(list), say: [info(`Word list: ${list.label}`)] }),
  }));
}

export function listCommand<State>(
  showMenu: (state: State) => Outcome<State>,
  use: (state: State, list: WordList, context: Context) => State,
): Command<State> {
  return {
    action: command('/list', 'Word list', 'Change the word list', { args: '[NAME]' }),
    run(state, args, context) {
      if (args === '') return showMenu(state);
      const options = listOptions(context.wordData, (list) => use(state, list, context));
      const names = context.wordData.lists.map(({ name }) => name);
      return (
        chosen(args, options)?.choose() ??
        refuse(state, `${quoted(args)} is not a word list here. Choose ${listed(names, 'or')}.`)
      );
    },
  };
}
