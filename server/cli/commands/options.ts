import { InvalidArgumentError, Option } from 'commander';
import { whyNoComputer } from '../../scrabble/computer-levels.ts';
import { whyUnsuited } from '../../scrabble/design-check.ts';
import { alphabetOf, LANGUAGES, type Language } from '../../words/alphabet.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { UsageError } from './outcome.ts';

/** What `listOption`, `tilesOption` and `jsonOption` give a subcommand. */
export interface CommonOptions {
  readonly list?: WordList | undefined;
  readonly tiles?: Language | undefined;
  readonly json?: boolean | undefined;
}

export function listOption(help = 'sowpods (the default), twl06, french, spanish or one you have added'): Option {
  return new Option('--list <name>', `the word list: ${help}`).argParser(parseList);
}

/** For input that may name its own list. */
export function overridingListOption(input: string): Option {
  return listOption(`instead of the one that the ${input} names`);
}

export function tilesOption(): Option {
  const help = `the tile set, which otherwise follows the list or the input: ${LANGUAGES.join(', ')}`;
  return new Option('--tiles <name>', help).argParser((name) => {
    const language = LANGUAGES.find((each) => each === name.trim().toLowerCase());
    if (language) return language;
    throw new InvalidArgumentError(`Choose one of: ${LANGUAGES.join(', ')}.`);
  });
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON, one object a line').default(false, 'off');
}

function parseList(name: string): WordList {
  const list = installed.find(name);
  if (list && hasWords(list)) return list;
  const ids = installed.all.filter(hasWords).map(({ id }) => id);
  const tiles = list ? ` ${list.name} has only its tiles here: --tiles ${list.id}.` : '';
  throw new InvalidArgumentError(`Choose one of: ${ids.join(', ')}.${tiles}`);
}

/** Each follows the other where only one was given. The list has no words if the tiles' language has none. */
export function listAndTiles({ list, tiles }: CommonOptions): { list: WordList; language: Language } {
  const language = tiles ?? alphabetOf(list ?? {}).language;
  const problem = list && whyUnsuited(list, { language });
  if (problem) throw new UsageError(problem);
  return { list: list ?? installed.listsIn(language)[0], language };
}

/** The same, for a command that runs the engine. */
export function playableListAndTiles(options: CommonOptions): { list: WordList; language: Language } {
  const chosen = listAndTiles(options);
  const problem = whyNoComputer(chosen.list);
  if (problem) throw new UsageError(problem);
  return chosen;
}

/** A parser for an option that takes a whole number. */
export function amountUpTo(max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value > 0 && value <= max) return value;
    throw new InvalidArgumentError(`Give a number above 0 and up to ${max}, such as 2 or 0.5.`);
  };
}

export function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*\d+\s*$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
