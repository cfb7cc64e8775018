import { writeFileSync } from 'node:fs';
import { DEFINITIONS_FILE, MAX_LINE_BYTES } from '../../server/words/definitions.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { derive } from './meanings/derivations.ts';
import { inflect, inflectPrefixed, type Inflection } from './meanings/inflections.ts';
import { OWN_MEANING_FILES, PLAYERS_WORDS_FILE, readOwnMeanings, withOwnMeanings } from './meanings/own-meanings.ts';
import { readExceptions, readLicence, readWordNet, type Headword } from './meanings/wordnet.ts';
import type { BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';
import { newerEnglish } from './word-labels.ts';

/** Enough to settle what a word means, on a phone's screen. */
const MAX_SENSES = 3;
/** WordNet counts all the forms of a word together. About this share of them falls to any one inflection. */
const INFLECTION_SHARE = 0.2;
/** More than any count of WordNet's, so that our own meanings come first. */
const OWN_WEIGHT = 1e6;

export const definitions: BuildStep = {
  name: 'definitions',
  code: [import.meta.filename],
  inputs: () => [...wordGraphs.outputs(), ...OWN_MEANING_FILES, PLAYERS_WORDS_FILE],
  outputs: () => [builtPath(DEFINITIONS_FILE)],
  run() {
    const graphs = [...installed.listsIn('english').map(({ id }) => installed.graph(id)), buildGraph(newerEnglish())];
    const notice = ['Abridged from WordNet 3.1, by Princeton University, with additions.', '', ...readLicence()];
    const entries = entryLines((word) => graphs.some((graph) => graph.has(word)));
    const tooLong = entries.find((line) => line.length >= MAX_LINE_BYTES);
    if (tooLong) throw new Error(`A definition is longer than MAX_LINE_BYTES: ${tooLong}`);
    const lines = [...notice.map((line) => ` ${line}`), ...entries];
    writeFileSync(builtPath(DEFINITIONS_FILE), `${lines.join('\n')}\n`, 'latin1');
  },
};

/** The sorted lines that server/words/definitions.ts reads, for the words that `isWord` accepts. */
function entryLines(isWord: (word: string) => boolean): string[] {
  const own = readOwnMeanings();
  const ownWeights = new Map(own.map(({ word, part }, index) => [part + word, OWN_WEIGHT - index]));
  const wordnet = readWordNet(isWord);
  const headwords = withOwnMeanings(wordnet.headwords, own);
  const exceptions = readExceptions();

  const meanings = new Map<string, { field: string; weight: number }[]>();
  const add = (word: string, field: string, weight: number): void => {
    meanings.set(word, [...(meanings.get(word) ?? []), { field, weight }]);
  };
  const addHeadwords = (added: readonly Headword[]): void => {
    // Between uses that were never counted, the one with more senses is likely to be the commoner.
    for (const { word, part, senses, uses } of added) {
      add(word, [part, ...senses.slice(0, MAX_SENSES)].join('|'), ownWeights.get(part + word) ?? uses + senses.length);
    }
  };
  const addInflections = (inflections: readonly Inflection[]): void => {
    for (const { form, of } of inflections) {
      add(form, `${of.part}>${of.word}`, (of.uses + of.senses.length) * INFLECTION_SHARE);
    }
  };
  addHeadwords(headwords);
  addInflections(inflect(headwords, exceptions, isWord));

  // What follows is less sure, so it only fills gaps.
  const isUndefined = (word: string): boolean => isWord(word) && !meanings.has(word);
  const fillingGaps = (forms: Inflection[]): Inflection[] => forms.filter(({ form }) => isUndefined(form));
  const compounds = wordnet.compounds.filter(({ word }) => isUndefined(word));
  addHeadwords(compounds);
  addInflections(fillingGaps(inflect(compounds, exceptions, isWord)));
  const derivations = derive([...headwords, ...compounds], isUndefined, isWord);
  addInflections(fillingGaps(inflectPrefixed([...headwords, ...derivations], exceptions)));
  // Before the derivations themselves, so that UNSTRAPPING is a form of UNSTRAP first and "not strapping" second.
  addInflections(fillingGaps(inflect(derivations, exceptions, isWord)));
  for (const { word, part, of, gloss } of derivations) add(word, `${part}<${of.part}${of.word}|${gloss}`, 0);
  const playersWords = readOwnMeanings([PLAYERS_WORDS_FILE]).filter(({ word }) => isUndefined(word));
  addHeadwords(playersWords);
  for (const { word, part } of playersWords)
    if ('nv'.includes(part) && !word.endsWith('S') && isUndefined(`${word}S`)) add(`${word}S`, `${part}>${word}`, 0);

  return [...meanings]
    .map(([word, uses]) => [word, ...uses.toSorted((a, b) => b.weight - a.weight).map(({ field }) => field)].join('\t'))
    .sort();
}
