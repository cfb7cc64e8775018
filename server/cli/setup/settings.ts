/** What can be chosen about a game, in the words that the scorekeeper and play both use. */
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { STANDARD_DESIGN, standardDesign, type Design } from '../../scrabble/design.ts';
import type { ChallengeRule, Rulebook } from '../../scrabble/rules.ts';
import { info } from '../../terminal/text.ts';
import { withCommas } from '../../text/prose.ts';
import { alphabetOf, type Language } from '../../words/alphabet.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { WordData } from '../../words/word-data.ts';
import { savedDesigns } from '../design/library.ts';
import type { Context } from '../shell/environment.ts';
import type { MenuEntry } from '../shell/menu.ts';
import { languageNote } from '../words/list-choice.ts';

/** One thing to choose. Its `label` and `note` also describe a value that is not on offer, such as an imported one. */
export interface Choices<Value> {
  readonly name: string;
  readonly values: readonly Value[];
  label(value: Value): string;
  note(value: Value): string;
}

/** A design that a game can use. The standard one has no document, so no id. */
export interface DesignChoice {
  readonly id?: string | undefined;
  readonly design: Design;
}

export function choices<Value>(name: string, rows: readonly (readonly [Value, string, string])[]): Choices<Value> {
  const rowOf = (value: Value): readonly [Value, string, string] | undefined => rows.find(([each]) => each === value);
  return {
    name,
    values: rows.map(([value]) => value),
    label: (value) => rowOf(value)?.[1] ?? String(value),
    note: (value) => rowOf(value)?.[2] ?? '',
  };
}

export const RULEBOOK = choices<Rulebook>('Rules', [
  ['box', 'Box', 'Tiles left count against you'],
  ['tournament', 'Tournament', 'Going out earns double the rest'],
]);

export const CHALLENGES = choices<ChallengeRule>('Challenges', [
  ['void', 'None', 'A bad word is refused: play again'],
  ['single', 'Free', 'A challenged bad word comes off'],
  ['double', 'Lose a turn', 'A wrong challenge costs your turn'],
  ['five', '5 points', 'A wrong challenge gives away 5'],
  ['ten', '10 points', 'A wrong challenge gives away 10'],
]);

function describeList({ wordCount, year }: WordList): string {
  if (wordCount === 0) return 'Words are not checked';
  return `${withCommas(wordCount)} words${year === undefined ? '' : `, from ${year}`}`;
}

export function listChoices(wordData: WordData, language: Language): Choices<string> {
  return {
    name: 'Word list',
    values: wordData.listsIn(language).map(({ id }) => id),
    label: (id) => wordData.nearest(id).label,
    note: (id) => describeList(wordData.nearest(id)),
  };
}

/** Its choices are on a page of their own. */
export function languageEntry(list: WordList, wordData: WordData): MenuEntry {
  const { name, language } = alphabetOf(list);
  return { label: 'Language', value: name, note: languageNote(language, wordData), group: 'more' };
}

/** A design gives way to the standard one of a list in another language. */
export function designFor(list: WordList, design: Design): Design {
  return alphabetOf(list) === alphabetOf(design.tiles) ? design : standardDesign(list.language);
}

/** A list gives way to the first one of a design in another language. */
export function listFor({ tiles }: Design, list: WordList, wordData: WordData): WordList {
  return alphabetOf(list) === alphabetOf(tiles) ? list : wordData.listsIn(alphabetOf(tiles).language)[0];
}

/** Each program's released menu fixes the order of its own `minutes`. */
export function clockChoices(minutes: readonly number[]): Choices<number> {
  return {
    name: 'Clock',
    values: [0, ...minutes],
    label: (each) => (each === 0 ? 'None' : `${each} minutes each`),
    note: (each) => (each === 0 ? 'Take as long as you like' : 'Each minute over costs 10 points'),
  };
}

export const STANDARD_CHOICE: DesignChoice = { design: STANDARD_DESIGN };

/** The standard design, then the visitor's own that are named and playable. */
export async function playableDesigns(context: Pick<Context, 'services'>): Promise<DesignChoice[]> {
  const own = await savedDesigns(context);
  return [STANDARD_CHOICE, ...own.filter(({ design }) => design.name !== '' && whyUnplayable(design) === undefined)];
}

export function designChoices(values: readonly DesignChoice[]): Choices<DesignChoice> {
  return {
    name: 'Board, tiles',
    values,
    label: ({ design }) => design.name,
    note: ({ design: { premiums } }) => `${premiums.length} by ${premiums.length}`,
  };
}

export const MORE_DESIGNS = info('/design makes a board and tiles of your own.');

/** A setting's row in a menu. Settings are many, so their buttons are in the key bar's menu. */
export function settingEntry<Value>(setting: Choices<Value>, value: Value): MenuEntry {
  return { label: setting.name, value: setting.label(value), note: setting.note(value), group: 'more' };
}
