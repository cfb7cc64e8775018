import { writeFileSync } from 'node:fs';
import { DEFINITIONS_FILE, MAX_LINE_BYTES } from '../../server/words/definitions.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { inflect } from './inflections.ts';
import type { BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';
import { readExceptions, readHeadwords, readLicence } from './wordnet.ts';

/** Enough to settle what a word means, on a phone's screen. */
const MAX_SENSES = 3;
/** WordNet counts all the forms of a word together. About this share of them falls to any one inflection. */
const INFLECTION_SHARE = 0.2;

export const definitions: BuildStep = {
  name: 'definitions',
  code: [import.meta.filename],
  inputs: wordGraphs.outputs,
  outputs: () => [builtPath(DEFINITIONS_FILE)],
  run() {
    const graphs = installed.lists.map(({ id }) => installed.graph(id));
    const notice = ['Abridged from WordNet 3.1, by Princeton University.', '', ...readLicence()];
    const entries = entryLines((word) => graphs.some((graph) => graph.has(word)));
    const tooLong = entries.find((line) => line.length >= MAX_LINE_BYTES);
    if (tooLong) throw new Error(`A definition is longer than MAX_LINE_BYTES: ${tooLong}`);
    const lines = [...notice.map((line) => ` ${line}`), ...entries];
    writeFileSync(builtPath(DEFINITIONS_FILE), `${lines.join('\n')}\n`, 'latin1');
  },
};

/** The sorted lines that server/words/definitions.ts reads, for the words that `isWord` accepts. */
function entryLines(isWord: (word: string) => boolean): string[] {
  const headwords = readHeadwords().filter(({ word }) => isWord(word));
  const meanings = new Map<string, { field: string; weight: number }[]>();
  const add = (word: string, field: string, weight: number): void => {
    meanings.set(word, [...(meanings.get(word) ?? []), { field, weight }]);
  };
  // Between uses that were never counted, the one with more senses is likely to be the commoner.
  for (const { word, part, senses, uses } of headwords) {
    add(word, [part, ...senses.slice(0, MAX_SENSES)].join('|'), uses + senses.length);
  }
  for (const { form, of } of inflect(headwords, readExceptions(), isWord)) {
    add(form, `${of.part}>${of.word}`, (of.uses + of.senses.length) * INFLECTION_SHARE);
  }
  return [...meanings]
    .map(([word, uses]) => [word, ...uses.toSorted((a, b) => b.weight - a.weight).map(({ field }) => field)].join('\t'))
    .sort();
}
