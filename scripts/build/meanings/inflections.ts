/**
 * Forms are spelled forwards from each headword, by the rules of its part of speech. Stripping endings instead would
 * lead HOPING to HOP and CARES to CAR.
 */
import type { Exceptions, Headword } from './wordnet.ts';

export interface Inflection {
  readonly form: string;
  readonly of: Headword;
}

/** Everyday words that WordNet does not cover, and that the rules would take for plurals of rare ones. */
const NOT_INFLECTED = new Set(['HIS', 'ITS', 'HERS', 'OURS', 'THIS', 'DURING']);

/** Without the E, these would be forms of SING, SPRING and SWING. */
const KEEPS_ITS_E = new Set(['SINGE', 'SPRINGE', 'SWINGE']);

const VERB_PREFIXES = 'COUNTER FORE INTER MIS OUT OVER PRE RE UN UNDER UP'.split(' ');

/** One syllable that ends in one vowel and one consonant: HOP, QUIT. */
const DOUBLES_ITS_END = /^(?:QU|[^AEIOU])*[AEIOU][^AEIOUWXY]$/;
const CONSONANT_THEN_Y = /(?:[^AEIOU]|QU)Y$/;

export function withS(word: string): string[] {
  if (CONSONANT_THEN_Y.test(word)) return [`${word.slice(0, -1)}IES`];
  if (/(?:[SXZ]|SH)$/.test(word)) return [`${word}ES`];
  return /(?:CH|[^AEIOU]O)$/.test(word) ? [`${word}ES`, `${word}S`] : [`${word}S`];
}

export function withEnding(word: string, ending: 'ED' | 'ER' | 'EST'): string {
  if (word.endsWith('E')) return word + ending.slice(1);
  if (CONSONANT_THEN_Y.test(word)) return `${word.slice(0, -1)}I${ending}`;
  return DOUBLES_ITS_END.test(word) ? word + word.slice(-1) + ending : word + ending;
}

export function withIng(word: string): string {
  if (word.endsWith('IE')) return `${word.slice(0, -2)}YING`;
  if (/.[^EOY]E$/.test(word) && !KEEPS_ITS_E.has(word)) return `${word.slice(0, -1)}ING`;
  return DOUBLES_ITS_END.test(word) ? `${word}${word.slice(-1)}ING` : `${word}ING`;
}

function regularForms({ word, part }: Headword, isWord: (word: string) => boolean): string[] {
  if (part === 'n' && /(?:SIS|AXIS)$/.test(word)) return [`${word.slice(0, -2)}ES`];
  if (part === 'n') return [...withS(word), ...(word.endsWith('MAN') ? [`${word.slice(0, -2)}EN`] : [])];
  if (part === 'v') return [...withS(word), withEnding(word, 'ED'), withIng(word)];
  if (part !== 'a' && part !== 'r') return [];
  // An adjective that compares has both forms: there is an OFFER, but no OFFEST.
  const degrees = [withEnding(word, 'ER'), withEnding(word, 'EST')];
  return degrees.every(isWord) ? degrees : [];
}

/** Every inflected form that `isWord` accepts. A form may belong to several headwords, as LEAVES does. */
export function inflect(
  headwords: readonly Headword[],
  exceptions: Exceptions,
  isWord: (word: string) => boolean,
): Inflection[] {
  const byKey = new Map(headwords.map((headword) => [headword.part + headword.word, headword]));
  const irregular = Object.entries(exceptions).flatMap(([part, bases]) =>
    [...bases].flatMap(([form, base]): Inflection[] => {
      const of = byKey.get(part + base);
      return of && form !== base ? [{ form, of }] : [];
    }),
  );
  const regular = headwords.flatMap((of) =>
    regularForms(of, isWord)
      .filter((form) => ![form, of.word].includes(exceptions[of.part]?.get(form) ?? ''))
      .map((form): Inflection => ({ form, of })),
  );

  // Where a headword has an irregular form, its regular one stands only if nothing else explains that spelling:
  // DREAMED is from DREAM, but SINGED is not from SING.
  const replaced = new Set(irregular.map(slotOf));
  const isDoubtful = (inflection: Inflection): boolean => replaced.has(slotOf(inflection));
  const sure = [...irregular, ...regular.filter((inflection) => !isDoubtful(inflection))];
  const explained = new Set([...byKey.keys(), ...sure.map(({ form, of }) => of.part + form)]);
  const unexplained = regular.filter((it) => isDoubtful(it) && !explained.has(it.of.part + it.form));
  return [...sure, ...unexplained].filter(({ form }) => isWord(form) && !NOT_INFLECTED.has(form));
}

/** The irregular forms that WordNet leaves to be understood: OVERATE from OVEREAT, as ATE is from EAT. */
export function inflectPrefixed(verbs: readonly Headword[], exceptions: Exceptions): Inflection[] {
  const byWord = new Map(verbs.filter(({ part }) => part === 'v').map((verb) => [verb.word, verb]));
  return [...(exceptions.v ?? [])].flatMap(([form, base]) =>
    VERB_PREFIXES.flatMap((prefix): Inflection[] => {
      const of = byWord.get(prefix + base);
      return of && form !== base ? [{ form: prefix + form, of }] : [];
    }),
  );
}

/** Names the place that a form fills, such as the past of SING. */
function slotOf({ form, of }: Inflection): string {
  const ending = of.part === 'n' ? '' : (/(?:ING|ST|S)$/.exec(form)?.[0] ?? '');
  return `${of.part}${of.word} ${ending}`;
}
