export const PARTS_OF_SPEECH = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  r: 'adverb',
  p: 'pronoun',
  d: 'determiner',
  e: 'preposition',
  c: 'conjunction',
  i: 'interjection',
  x: 'auxiliary verb',
} as const;

export type PartCode = keyof typeof PARTS_OF_SPEECH;

export interface Meaning {
  readonly partOfSpeech: (typeof PARTS_OF_SPEECH)[PartCode];
  /** The word that the senses define: GO for WENT, and GO for GO. Or the word that they are guessed from. */
  readonly base: string;
  /** At least one, the commonest first. */
  readonly senses: readonly string[];
}

/** What to say in place of meanings, when there are none to show. */
export function whyUndefined(meanings: readonly Meaning[] | undefined): string {
  return meanings ? 'WordNet has no definition of this word.' : 'Meanings need the server.';
}

/** The commonest sense alone, as in "verb, from GO: to move or travel somewhere else". */
export function briefly(word: string, meanings: readonly Meaning[] | undefined): string {
  const meaning = meanings?.[0];
  if (!meaning) return whyUndefined(meanings);
  const origin = meaning.base === word.trim().toUpperCase() ? '' : `, from ${meaning.base}`;
  return `${meaning.partOfSpeech}${origin}: ${meaning.senses[0]}`;
}
