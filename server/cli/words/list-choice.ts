/** Choosing a word list, by its menu or by `/list`, and a language, which chooses its list. */
import { command } from '../../terminal/actions.ts';
import { BLANK_LINE, info, type Line } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { whyNoComputer } from '../../scrabble/computer-levels.ts';
import { alphabetOf, ALPHABETS, LANGUAGES, type Language } from '../../words/alphabet.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Context } from '../shell/environment.ts';
import { chosen, type MenuEntry } from '../shell/menu.ts';
import { refuse, type Command, type Option, type Outcome, type Page, type Reply } from '../shell/program.ts';

/** What its own speakers call each. */
const OWN_NAMES: Readonly<Record<Language, readonly string[]>> = {
  english: ['en'],
  french: ['fr', 'français'],
  spanish: ['es', 'español', 'castellano'],
  german: ['de', 'deutsch'],
  dutch: ['nl', 'nederlands'],
  polish: ['pl', 'polski'],
  norwegian: ['no', 'nb', 'norsk'],
};

export function listEntry({ id, name, label, year }: WordList): MenuEntry {
  return { label, note: year === undefined ? undefined : `from ${year}`, also: [id, name] };
}

export function listOptions<State>(lists: readonly WordList[], use: (list: WordList) => State): Option<State>[] {
  return lists.map((list) => ({
    ...listEntry(list),
    choose: () => ({ state: use(list), say: [info(`Word list: ${list.label}`)] }),
  }));
}

export function listCommand<State>(
  showMenu: (state: State, context: Context) => Outcome<State>,
  use: (state: State, list: WordList, context: Context) => State,
): Command<State> {
  return {
    action: command('/list', 'Word list', 'Change the word list', { args: '[NAME]' }),
    run(state, args, context) {
      if (args === '') return showMenu(state, context);
      const { lists, all } = context.wordData;
      const options = listOptions([...new Set([...lists, ...all.filter(hasWords)])], (list) =>
        use(state, list, context),
      );
      const names = lists.map(({ name }) => name);
      return (
        chosen(args, options)?.choose() ??
        refuse(state, `${quoted(args)} is not a word list here. Choose ${listed(names, 'or')}, or another /language.`)
      );
    },
  };
}

export function languageNote(language: Language, wordData: WordData): string {
  const lists = wordData.listsIn(language).filter(hasWords);
  if (lists.length === 0) return 'Tiles only: no word list';
  return lists[0]?.byLanguage
    ? 'With an unofficial list'
    : listed(
        lists.map(({ name }) => name),
        'or',
      );
}

export function languagePage(now: Language, wordData: WordData): Page {
  const options = LANGUAGES.map((language) => ({
    label: ALPHABETS[language].name,
    note: languageNote(language, wordData),
    current: language === now,
    group: 'more' as const,
    enters: `/language ${language}`,
  }));
  return { title: 'The language of the tiles', lines: [BLANK_LINE], options };
}

/** What has been chosen, and what it cannot do. */
function describeLanguage(list: WordList): Line {
  const { name, language } = alphabetOf(list);
  if (!hasWords(list))
    return info(
      `${name} tiles. With no ${name} word list here, words are scored but not checked, and the computer cannot play.`,
    );
  const source = list.byLanguage ? 'an unofficial word list, not the tournament one' : list.name;
  const limits = [language === 'english' ? '' : 'Meanings and puzzles are in English only.', whyNoComputer(list) ?? ''];
  return info([`${name} tiles, with ${source}.`, ...limits].join(' ').trim());
}

interface LanguageUser<State> {
  now(state: State, context: Context): Language;
  /** `list` is the language's first, and may have no words. */
  use(state: State, list: WordList, context: Context): Reply<State>;
  whyFixed?(state: State): string | undefined;
}

export function languageCommand<State>(user: LanguageUser<State>): Command<State> {
  return {
    action: command('/language', 'Language', "Use another language's tiles", { args: '[NAME]', section: 'tools' }),
    unavailable: (state) => user.whyFixed?.(state),
    async run(state, args, context) {
      const { wordData } = context;
      if (args === '') return { state, page: languagePage(user.now(state, context), wordData) };
      const entries = LANGUAGES.map((language) => ({ language, label: language, also: OWN_NAMES[language] }));
      const language = chosen(args, entries)?.language;
      const names = LANGUAGES.map((each) => ALPHABETS[each].name);
      if (!language) return refuse(state, `There are no tiles for ${quoted(args)}. Choose ${listed(names, 'or')}.`);
      const [list] = wordData.listsIn(language);
      await wordData.prepare(list.id);
      return { say: [describeLanguage(list)], ...(await user.use(state, list, context)) };
    },
  };
}
