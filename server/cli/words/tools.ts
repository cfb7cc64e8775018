/** The word tools as commands, for any program that offers them without being left. */
import { command, type Action } from '../../terminal/actions.ts';
import type { Judge } from '../../words/judge.ts';
import type { Context } from '../shell/environment.ts';
import type { Command } from '../shell/program.ts';
import { TOOLS, type Tool } from './query.ts';

export const TOOL_ACTIONS: Readonly<Record<Tool, Action>> = {
  judge: command('/judge', 'Judge', 'Say whether a play is acceptable, but not which word fails', { args: 'WORDS' }),
  lookup: command('/lookup', 'Look up', "Show a word's validity, hooks and meaning", { args: 'WORD' }),
  anagram: command('/anagram', 'Anagram', 'Find words in some tiles; ? is a blank', { args: 'TILES' }),
  pattern: command('/pattern', 'Pattern', 'Find words that fit; ? is one letter and * any number', { args: 'PATTERN' }),
  twos: command('/twos', 'Two-letter words', 'List the two-letter words'),
};

/** Each answers on a page, as the program's judge would. A word tapped there enters `/lookup`, so include that. */
export function wordTools<State>(
  judgeOf: (state: State, context: Context) => Judge,
  tools: readonly Tool[] = TOOLS,
): Command<State>[] {
  return tools.map((tool) => ({
    action: { ...TOOL_ACTIONS[tool], section: 'tools' },
    // A pattern may end in a dot.
    verbatim: true,
    async run(state, args, context) {
      const { toolPage } = await import('./report.ts');
      return { state, ...toolPage(tool, args, judgeOf(state, context), context) };
    },
  }));
}
