/** Which judge a screen asks, and how its rulings are put into words. */
import { listed } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { hasWords, NEWER_TWOS, type WordList } from '../../words/catalogue.ts';
import { withChange, type HouseRules } from '../../words/house.ts';
import type { Judge } from '../../words/judge.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Context } from '../shell/environment.ts';

/** A list with the visitor's own house rules. */
export function visitorsJudge(list: WordList, { wordData, houses }: Context): Judge {
  return wordData.judge(list, houses[alphabetOf(list).language]);
}

/** Those rules for a new game to keep. A word that was allowed under another list needs no allowing in this one. */
export function copyForGame(list: WordList, context: Context): HouseRules | undefined {
  const house = context.houses[alphabetOf(list).language];
  const needless = house?.allowed?.filter((word) => hasWords(list) && context.wordData.has(list.id, word)) ?? [];
  return needless.reduce((rest, word) => withChange(rest, { type: 'remove', word }), house);
}

/** `SOWPODS (2007)`. */
export function dated({ name, year }: WordList): string {
  return year === undefined ? name : `${name} (${year})`;
}

export function whyUnchecked({ list }: Judge): string {
  return hasWords(list) ? 'checking is off' : `there is no ${list.name} word list here`;
}

export function describeHouseWords(words: readonly string[]): string {
  return `${listed(words)} ${words.length === 1 ? 'is a house word' : 'are house words'}.`;
}

/** That the list is old, and why a word that it lacks may be fair all the same. It claims nothing of any other list. */
export function ageNotes(words: readonly string[], judge: Judge, wordData: WordData): string[] {
  const { name, year, language } = judge.list;
  const unlisted = words.filter((word) => judge.rulingOn(word) === 'unlisted');
  if (unlisted.length === 0 || language) return [];
  const notes = unlisted.flatMap((word) => {
    if (NEWER_TWOS.includes(word)) return `${word} is one of the newer two-letter words.`;
    return wordData.newer.has(word) ? `${word} is in ordinary use today.` : [];
  });
  const sentences = [...(year === undefined ? [] : [`${name} dates from ${year}.`]), ...notes];
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}

/** The house rules in a few words each, for a line about a game. */
export function outlineHouse({ allowed, banned, unchecked }: HouseRules = {}): string[] {
  if (unchecked) return ['words not checked'];
  return [...(allowed ? [`house words ${allowed.join(' ')}`] : []), ...(banned ? [`banned ${banned.join(' ')}`] : [])];
}
