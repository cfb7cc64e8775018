import { visibleText } from '../../text/printable.ts';
import { alphabetOf, asTiles, ENGLISH, inCapitals, straysIn } from '../../words/alphabet.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { inputLines } from './input.ts';
import { listAndTiles, type CommonOptions } from './options.ts';
import { EXIT_NOT_VALID, UsageError } from './outcome.ts';
import { printLine } from './print.ts';

/** Judges each word given, or else each word on standard input. */
export async function run(given: readonly string[], options: CommonOptions): Promise<void> {
  const { list } = listAndTiles(options);
  if (!hasWords(list)) throw new UsageError(`there is no ${list.name} word list here.`);
  const graph = installed.graph(list.id);
  let checked = 0;
  let allValid = true;
  for await (const { text } of given.length > 0 ? given.map((text) => ({ text })) : inputLines('words')) {
    for (const typed of text.match(/[^\s,;]+/g) ?? []) {
      const word = visibleText(inCapitals(asTiles(typed, graph.alphabet), graph.alphabet));
      const valid = graph.has(word);
      printLine(options.json ? JSON.stringify({ word, valid }) : verdict(word, valid, list));
      allValid &&= valid;
      checked++;
    }
  }
  // To a script, success would say that its empty variable is a word.
  if (checked === 0) throw new UsageError('no words to check. Try: scorepad check qi');
  if (!allValid) process.exitCode = EXIT_NOT_VALID;
}

function verdict(word: string, valid: boolean, list: WordList): string {
  if (valid) return `${word} is valid in ${list.name}`;
  const refusal = `${word} is not valid in ${list.name}`;
  const alphabet = alphabetOf(list);
  const letters =
    alphabet.letters === ENGLISH.letters ? 'the letters A to Z' : `the letters of the ${alphabet.name} set`;
  if (straysIn(word, alphabet).length > 0) return `${refusal} (words use only ${letters})`;
  const others = installed.listsAtHand(alphabet.language).filter(({ id }) => installed.graph(id).has(word));
  return others.length > 0 ? `${refusal} (good in ${others.map(({ name }) => name).join(', ')})` : refusal;
}
