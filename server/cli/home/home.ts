import { info } from '../../terminal/text.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import type { Program } from '../shell/program.ts';
import { languageCommand, listEntry } from '../words/list-choice.ts';
import { firstScreen, WELCOME } from './first-screen.ts';
import { loadUnfinished, type Unfinished } from './unfinished.ts';

/** The first screen again, from anywhere. Nothing is closed or begun by coming here. */
export const home: Program<readonly Unfinished[]> = {
  open: async (_, context) => ({ state: await loadUnfinished(context) }),
  ask(state, context) {
    const { frame, previous, wordData } = context;
    const lists = wordData.lists.map((list) => ({
      ...listEntry(list),
      choose: () => ({ state, go: { program: 'pad', args: list.id } }),
    }));
    const question = firstScreen(state, state, lists, context);
    return {
      ...question,
      back: previous === undefined ? undefined : { run: () => ({ state, go: { program: previous } }) },
      draw: (options) => ({ body: [...WELCOME, ...question.draw(options, frame).body] }),
    };
  },
  commands: [
    languageCommand({
      now: (_, { list, wordData }) => alphabetOf(wordData.nearest(list ?? '')).language,
      use: (state, { id }) => ({ state, go: { program: 'pad', args: id } }),
    }),
  ],
  help: [info('Choose what to do. Whatever you were doing is kept.')],
  place: () => null,
  transient: true,
};
