import { writeFileSync } from 'node:fs';
import { ALPHABETS, asTiles } from '../../server/words/alphabet.ts';
import { LABEL_FILES, NEWER_FILE, offensiveFile, POLITE_LANGUAGES } from '../../server/words/catalogue.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { ordinaryWords } from './newer-words.ts';
import { isOffensive, OFFENSIVE_FRENCH, OFFENSIVE_SPANISH } from './offensive-words.ts';
import type { BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';

export const wordLabels: BuildStep = {
  name: 'newer and offensive words',
  code: [import.meta.filename],
  inputs: wordGraphs.outputs,
  outputs: () => LABEL_FILES.map((file) => builtPath(file)),
  run() {
    writeFileSync(builtPath(NEWER_FILE), buildGraph(newerEnglish()).cells);
    const offensive = { english: offensiveEnglish(), french: OFFENSIVE_FRENCH, spanish: OFFENSIVE_SPANISH };
    for (const language of POLITE_LANGUAGES) {
      const words = offensive[language].map((word) => asTiles(word, ALPHABETS[language]));
      writeFileSync(builtPath(offensiveFile(language)), buildGraph(words, ALPHABETS[language]).cells);
    }
  },
};

/** SOWPODS holds all of TWL06, so whatever either lacks, TWL06 does. */
export function newerEnglish(): string[] {
  const twl = installed.graph('twl06');
  return [...new Set(ordinaryWords().filter((word) => !twl.has(word)))].sort();
}

/** The offensive words of SOWPODS, and so of TWL06, in order. */
export function offensiveEnglish(): string[] {
  const words: string[] = [];
  installed.graph('sowpods').forEachWord((word) => {
    if (isOffensive(word)) words.push(word);
  });
  return words;
}
