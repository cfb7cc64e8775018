/** The letters of each language's tiles, and how what people type becomes them. A tile is always one character. */
import { joined } from '../text/digraphs.ts';
import { unaccented } from '../text/typed.ts';

/** Word graphs name their language by its place here, so add to the end. */
export const LANGUAGES = ['english', 'french', 'spanish', 'german', 'dutch', 'polish', 'norwegian'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Alphabet {
  readonly language: Language;
  /** `Spanish`. */
  readonly name: string;
  /** Its capitals, in order. A letter's number is its place here. */
  readonly letters: string;
}

/** Every tile of every language, in an order that suits them all. */
export const CAPITALS = 'AĄÄBCĆⒸDEĘFGHIJKLŁⓁMNŃÑOÓÖPQRⓇSŚTUÜVWXYZŹŻÆØÅ';
export const SMALLS = 'aąäbcćⓒdeęfghijklłⓛmnńñoóöpqrⓡsśtuüvwxyzźżæøå';
export const VOWELS = 'AĄÄEĘIOÓÖUÜÆØÅ';
/** For a regular expression's brackets: any letter that may be typed for a tile, in either case. */
export const TYPED_LETTER = 'A-Za-zÀ-ÖØ-öø-žẞⒶ-ⓩ';

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function alphabet(language: Language, name: string, added = '', lacking = ''): Alphabet {
  const letters = [...CAPITALS].filter((letter) => (A_TO_Z + added).includes(letter) && !lacking.includes(letter));
  return { language, name, letters: letters.join('') };
}

export const ENGLISH = alphabet('english', 'English');

export const ALPHABETS: Readonly<Record<Language, Alphabet>> = {
  english: ENGLISH,
  french: alphabet('french', 'French'),
  spanish: alphabet('spanish', 'Spanish', 'ⒸⓁÑⓇ', 'KW'),
  german: alphabet('german', 'German', 'ÄÖÜ'),
  dutch: alphabet('dutch', 'Dutch'),
  polish: alphabet('polish', 'Polish', 'ĄĆĘŁŃÓŚŹŻ', 'QVX'),
  // Q, X and Z have no tiles, but a blank may stand for them.
  norwegian: alphabet('norwegian', 'Norwegian', 'ÆØÅ'),
};

/** Of a tile set or a word list. One that names no language is English. */
export function alphabetOf({ language = 'english' }: { readonly language?: Language | undefined }): Alphabet {
  return ALPHABETS[language];
}

/** The letters that are no plain letter with an accent. */
const STAND_INS = new Map(
  Object.entries({ œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE', ß: 'ss', ẞ: 'SS', ø: 'o', Ø: 'O', ł: 'l', Ł: 'L' }),
);

export function hasLetter({ letters }: Alphabet, character: string): boolean {
  return letters.includes(CAPITALS[SMALLS.indexOf(character)] ?? character);
}

/** Text with a tile for each letter, in the case that it had. English takes an accent for a slip, and keeps it. */
export function asTiles(text: string, from: Alphabet): string {
  if (from === ENGLISH) return text;
  const folded = text
    .normalize('NFC')
    .replaceAll(/[^\0-\x7fⒶ-ⓩ]/g, (each) => (hasLetter(from, each) ? each : (STAND_INS.get(each) ?? unaccented(each))));
  return from.language === 'spanish' ? joined(folded) : folded;
}

/** Small tiles made capitals. `toUpperCase` would turn ß into SS, and so a foreign word into an English one. */
export function inCapitals(text: string, from: Alphabet): string {
  if (!/[^\0-\x7f]/.test(text)) return text.toUpperCase();
  return text.replaceAll(/[a-z]+|[^\0-\x7f]/g, (run) => (run < '{' || hasLetter(from, run) ? run.toUpperCase() : run));
}

/** The characters, once each, that are neither letters of the alphabet nor among `allowed`. */
export function straysIn(text: string, from: Alphabet, allowed = ''): string[] {
  return [...new Set(text)].filter((character) => !hasLetter(from, character) && !allowed.includes(character));
}

/** For a stray that is a letter of the keyboard, such as K in Spanish. */
export function whyNoTile(stray: string, { name }: Alphabet): string | undefined {
  return /^[a-z]$/i.test(stray) ? `The ${name} set has no ${stray.toUpperCase()}.` : undefined;
}

/** The letters that an English keyboard cannot type. */
export function extraKeys({ letters }: Alphabet): string {
  return letters.replaceAll(/[A-ZⒶ-ⓩ]/g, '');
}

const LEXICONS: readonly (readonly [RegExp, Language])[] = [
  [/^(fra|ods)(\d|$)/, 'french'],
  [/^file ?\d{4}/, 'spanish'],
  [/^rd\d/, 'german'],
  [/^dsw(\d|$)/, 'dutch'],
  [/^osps(\d|$)/, 'polish'],
  [/^nsf(\d|$)/, 'norwegian'],
];

/** The language that a name holds, as in `Club German`, or that a tournament list's name implies, as with `ODS9`. */
export function languageIn(name: string): Language | undefined {
  const plain = name.trim().toLowerCase();
  const words = plain.split(/[^a-z]+/);
  return LANGUAGES.find((each) => words.includes(each)) ?? LEXICONS.find(([form]) => form.test(plain))?.[1];
}
