/** Input that is not acted on, and the words that say so. */
import { counted, listed, quoted } from '../../text/prose.ts';
import type { Input } from './decoder.ts';
import { draftOf, edit, insert, withText, type Editor } from './editor.ts';

/** Enough to find one's place in a paste. */
const MAX_NAMED = 8;

export function isTap(input: Input): boolean {
  return input.type === 'mouse' && input.report === 'up';
}

export function isEntry(input: Input): boolean {
  return input.type === 'submit' || (input.type === 'key' && input.key === 'enter');
}

/** The lines that these inputs would have entered, and then what they would have left half typed. */
export function linesOf(start: Editor, inputs: readonly Input[]): string[] {
  const lines: string[] = [];
  let editor = start;
  for (const input of inputs) {
    if (input.type === 'text') editor = insert(editor, input.text);
    else if (input.type === 'setLine') editor = withText(editor, input.text);
    else if (input.type === 'submit') lines.push(input.text);
    else if (isEntry(input)) {
      lines.push(draftOf(editor));
      editor = withText(editor, '');
    } else if (input.type === 'key') editor = edit(editor, input.key);
  }
  return [...lines, draftOf(editor)].filter((line) => line.trim() !== '');
}

export function notReached(lines: readonly string[]): string {
  return `Not entered: the ${counted(lines.length, 'line')} typed after it (${lines.slice(0, MAX_NAMED).join(', ')}).`;
}

function named(lines: readonly string[]): string {
  const more = lines.length > MAX_NAMED ? [`${lines.length - MAX_NAMED} more`] : [];
  return listed([...lines.slice(0, MAX_NAMED).map(quoted), ...more]) || 'your last entry';
}

export function tooLate(lines: readonly string[]): string {
  return `The question had changed, so ${named(lines)} ${lines.length > 1 ? 'were' : 'was'} not entered.`;
}

export const TAP_TOO_LATE = 'The screen had changed, so that tap was not counted.';

export const RESTARTED = 'ScorePAD had to restart. Carry on.';

export function inDoubt(lines: readonly string[]): string {
  const them = lines.length > 1 ? 'them' : 'it';
  return `ScorePAD had to restart, and ${named(lines)} may not have gone in. Check before you enter ${them} again.`;
}
