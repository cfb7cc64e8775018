/** The word tools as commands, for any program that offers them without being left. */
import { command, type Action } from '../../terminal/actions.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, info, type Line } from '../../terminal/text.ts';
import type { Page } from '../shell/program.ts';
import { answer, listOrFirst } from './answer.ts';
import { readQuery, TOOLS, type Tool } from './query.ts';
import { lineOfRow, paginate, reportRows } from './report.ts';
import { entering } from './word-links.ts';

export const WORD_TOOL_ACTIONS: readonly Action[] = [
  command('/judge', 'Judge', 'Say whether a play is acceptable, but not which word fails', { args: 'WORDS' }),
  command('/lookup', 'Look up', "Show a word's validity, hooks and meaning", { args: 'WORD' }),
  command('/anagram', 'Anagram', 'Find words in some tiles; ? is a blank', { args: 'TILES' }),
  command('/pattern', 'Pattern', 'Find words that fit; ? is one letter and * any number', { args: 'PATTERN' }),
  command('/twos', 'Two-letter words', 'List the two-letter words'),
];

/** A page is laid out whole on every key, so it holds a few screens and leaves the rest to /words. */
const MAX_PAGE_ROWS = 60;
/** Linear text is not scrolled but read out. */
const MAX_SPOKEN_ROWS = 30;

export function toolNamed(commandName: string): Tool | undefined {
  return TOOLS.find((tool) => `/${tool}` === commandName);
}

/**
 * Answers one of `WORD_TOOL_ACTIONS`, as fields to spread into an outcome. Undefined for any other command. The words
 * on a page enter `/lookup WORD` when tapped.
 */
export function runWordTool(
  name: string,
  args: string,
  listId: string,
  frame: Frame,
): { readonly page: Page } | { readonly say: readonly Line[]; readonly keepLine: true } | undefined {
  const tool = toolNamed(name);
  if (!tool) return undefined;
  const query = readQuery(tool, args);
  if ('problem' in query) return { say: [error(query.problem)], keepLine: true };
  const list = listOrFirst(listId);
  const rows = reportRows(answer(query, list), list, frame);
  const [first = [], more] = paginate(rows, frame.display.reader ? MAX_SPOKEN_ROWS : MAX_PAGE_ROWS);
  const whole = `/words ${tool} ${query.text}`;
  const rest: Line = [...info('For the rest: '), { text: whole, style: { fg: 'yellow' }, action: entering(whole) }];
  const lines = [...first.map(lineOfRow), ...(more ? [BLANK_LINE, rest] : [])];
  return { page: { title: `Word tools: ${list.name}`, lines } };
}
