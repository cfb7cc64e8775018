import type { Action } from '../terminal/actions.ts';
import { error, type Line } from '../terminal/text.ts';
import { quoted } from '../text/prose.ts';

function plain(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase().replaceAll(/\s+/g, ' ');
}

/** The index of the option named by its number or its whole label, or -1. */
export function chosenIndex(answer: string, choices: readonly Action[]): number {
  const typed = plain(answer);
  const number = typed.replace(/^0*(\d+)[.)]?$/, '$1');
  return choices.findIndex(({ text, label }) => plain(text) === number || plain(label) === typed);
}

/** Reads an answer to a menu whose options are 1 for yes and 2 for no. */
export function yesOrNo(answer: string): boolean | undefined {
  const typed = plain(answer);
  if (/^(1[.)]?|y|yes)$/.test(typed)) return true;
  return /^(2[.)]?|n|no)$/.test(typed) ? false : undefined;
}

export function choicePrompt(count: number): string {
  return count === 1 ? 'Choose 1:' : `Choose 1-${count}:`;
}

/** Quotes the refused answer, and says what to type instead. */
export function refuseChoice(answer: string, count: number): Line {
  const remedy = count === 1 ? 'Type 1.' : count === 2 ? 'Type 1 or 2.' : `Type a number from 1 to ${count}.`;
  const typed = answer.trim();
  return error(typed === '' ? `Please choose an option. ${remedy}` : `${quoted(typed)} is not an option. ${remedy}`);
}
