import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_LIST, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';

/** What `listOption` and `jsonOption` give a subcommand. */
export interface CommonOptions {
  list: WordList;
  json: boolean;
}

export function listOption(): Option {
  return new Option('--list <name>', 'the word list: sowpods, twl06 or one you have added')
    .argParser(parseList)
    .default(DEFAULT_LIST, DEFAULT_LIST.id);
}

/** For input that may name its own list. The option has no value unless it is given. */
export function overridingListOption(input: string): Option {
  return new Option('--list <name>', `the word list, instead of the one that the ${input} names`).argParser(parseList);
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON, one object a line').default(false, 'off');
}

function parseList(name: string): WordList {
  const list = installed.find(name);
  if (list) return list;
  const ids = installed.lists.map(({ id }) => id);
  throw new InvalidArgumentError(`Choose one of: ${ids.join(', ')}.`);
}

/** A parser for an option that takes a whole number. */
export function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*\d+\s*$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
