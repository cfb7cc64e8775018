import { writeFileSync } from 'node:fs';
import { lettersOf } from '../../server/study/cards.ts';
import { cardsOf } from '../../server/study/decks.ts';
import { Wordbook } from '../../server/study/wordbook.ts';
import { STUDY_MEANINGS_FILE } from '../../server/words/catalogue.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { definitions } from './definitions.ts';
import type { BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';
import { wordLabels } from './word-labels.ts';

/** The hooks of the three-letter words make four-letter ones. */
function wordsTaught(book: Wordbook): string[] {
  const hooked = (word: string): boolean => book.teaches(word.slice(1)) || book.teaches(word.slice(0, -1));
  const racks = [...cardsOf('sevens', book), ...cardsOf('eights', book)].map(lettersOf);
  return [
    ...book.wordsOfLength(2),
    ...book.wordsOfLength(3),
    ...book.wordsOfLength(4).filter(hooked),
    ...racks.flatMap((rack) => book.anagramsOf(rack)),
  ];
}

export const studyMeanings: BuildStep = {
  name: 'meanings for practice',
  code: [import.meta.filename],
  inputs: () => [...wordGraphs.outputs(), ...definitions.outputs(), ...wordLabels.outputs()],
  outputs: () => [builtPath(STUDY_MEANINGS_FILE)],
  run() {
    const words = installed.listsAtHand().flatMap((list) => wordsTaught(new Wordbook(list, undefined, installed)));
    const meanings = [...new Set(words)].sort().map((word) => [word, installed.gloss(word)]);
    writeFileSync(builtPath(STUDY_MEANINGS_FILE), JSON.stringify(Object.fromEntries(meanings)));
  },
};
