import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { ListTooLarge } from '../../server/engine/lexicon/gaddag-builder.ts';
import { buildLexicon, type Lexicon, type Vocabulary } from '../../server/engine/lexicon/lexicon.ts';
import { lexiconFile } from '../../server/services/analysis/lexicons.ts';
import type { WordList } from '../../server/words/catalogue.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { everydayWords } from './everyday.ts';
import { BuildError, type BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';

/** An owner's list with fewer everyday words than this is short or not English, and the lower levels use all of it. */
const MIN_EVERYDAY_WORDS = 5000;

const VOCABULARIES: readonly Vocabulary[] = ['full', 'everyday'];
const PARTS: readonly (keyof Lexicon)[] = ['gaddag', 'anagrams'];

function wordsOf({ id }: WordList, vocabulary: Vocabulary): string[] {
  const words: string[] = [];
  installed.graph(id).forEachWord((word) => words.push(word));
  if (vocabulary === 'full') return words;
  const everyday = words.filter((word) => installed.everyday.has(word));
  return everyday.length >= MIN_EVERYDAY_WORDS ? everyday : words;
}

function writeLexicon(list: WordList, vocabulary: Vocabulary): void {
  try {
    const lexicon = buildLexicon(wordsOf(list, vocabulary));
    for (const part of PARTS) writeFileSync(builtPath(lexiconFile(list.id, vocabulary, part)), lexicon[part].cells);
  } catch (error) {
    if (!(error instanceof ListTooLarge)) throw error;
    throw new BuildError(`Cannot use the list ${list.name}: it has too many words for the computer player.`);
  }
}

export const moveGraphs: BuildStep = {
  name: 'move graphs',
  code: [import.meta.filename],
  inputs: () => [...wordGraphs.outputs(), ...everydayWords.outputs()],
  outputs: () =>
    installed.lists.flatMap(({ id }) =>
      VOCABULARIES.flatMap((each) => PARTS.map((part) => builtPath(lexiconFile(id, each, part)))),
    ),
  run() {
    rmSync(builtPath('engine'), { recursive: true, force: true });
    mkdirSync(builtPath('engine'));
    for (const list of installed.lists) for (const vocabulary of VOCABULARIES) writeLexicon(list, vocabulary);
  },
};
