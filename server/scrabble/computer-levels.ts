import { alphabetOf } from '../words/alphabet.ts';
import { hasWords, type WordList } from '../words/catalogue.ts';

/** The levels that people play against, weakest first. Tables store these names, and menus number them in this order. */
export const COMPUTER_LEVELS = ['beginner', 'casual', 'club', 'expert'] as const;

export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

/** With the separator, a set of so many letters is still a small integer to V8. Only Polish has more. */
export const MAX_COMPUTER_LETTERS = 29;

/** Why the computer can find no plays with this list, as a sentence. Nothing if it can. */
export function whyNoComputer(list: WordList): string | undefined {
  const { name, letters } = alphabetOf(list);
  if (letters.length > MAX_COMPUTER_LETTERS)
    return `The computer cannot find plays in ${name}, which has too many letters.`;
  return hasWords(list) ? undefined : `The computer cannot find plays in ${name}, which has no word list here.`;
}
