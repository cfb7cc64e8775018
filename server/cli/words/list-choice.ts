/** Choosing a word list, by its menu or by `/list`. */
import { command } from '../../terminal/actions.ts';
import { info } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { wordLists, type WordList } from '../../words/catalogue.ts';
import { chosen } from '../shell/menu.ts';
import { refuse, type Command, type Option, type Outcome } from '../shell/program.ts';

export function listOptions<State>(use: (list: WordList) => State): Option<State>[] {
  return wordLists().map((list) => ({
    label: list.label,
    also: [list.id, list.name],
    choose: () => ({ state: use(list), say: [info(`Word list: ${list.label}`)] }),
  }));
}

export function listCommand<State>(
  showMenu: (state: State) => Outcome<State>,
  use: (state: State, list: WordList) => State,
): Command<State> {
  return {
    action: command('/list', 'Word list', 'Change the word list', { args: '[NAME]' }),
    run(state, args) {
      if (args === '') return showMenu(state);
      const options = listOptions((list) => use(state, list));
      const names = wordLists().map(({ name }) => name);
      return (
        chosen(args, options)?.choose() ??
        refuse(state, `${quoted(args)} is not a word list here. Choose ${listed(names, 'or')}.`)
      );
    },
  };
}
