// Writes the engine's files for the lists whose ids it is given. move-graphs.ts runs it.
import { writeFileSync } from 'node:fs';
import { ListTooLarge } from '../../server/engine/lexicon/gaddag-builder.ts';
import { buildLexicon, type Vocabulary } from '../../server/engine/lexicon/lexicon.ts';
import { lexiconFile, vocabulariesOf } from '../../server/services/analysis/lexicons.ts';
import { alphabetOf } from '../../server/words/alphabet.ts';
import type { WordList } from '../../server/words/catalogue.ts';
import { builtPath, installed } from '../../server/words/installed.ts';

/** An owner's list with fewer everyday words than this is short, and the lower levels use all of it. */
const MIN_EVERYDAY_WORDS = 5000;

function wordsOf({ id }: WordList, vocabulary: Vocabulary): string[] {
  const words: string[] = [];
  installed.graph(id).forEachWord((word) => words.push(word));
  if (vocabulary === 'full') return words;
  const everyday = words.filter((word) => installed.everyday.has(word));
  return everyday.length >= MIN_EVERYDAY_WORDS ? everyday : words;
}

for (const list of installed.all.filter(({ id }) => process.argv.slice(2).includes(id))) {
  try {
    for (const vocabulary of vocabulariesOf(list)) {
      const lexicon = buildLexicon(wordsOf(list, vocabulary), alphabetOf(list));
      for (const part of ['gaddag', 'anagrams'] as const)
        writeFileSync(builtPath(lexiconFile(list.id, vocabulary, part)), lexicon[part].cells);
    }
  } catch (error) {
    if (!(error instanceof ListTooLarge)) throw error;
    console.error(`Cannot use the list ${list.name}: it has too many words for the computer player.`);
    process.exit(1);
  }
}
