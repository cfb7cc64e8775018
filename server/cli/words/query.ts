import { keptApart } from '../../text/digraphs.ts';
import { listed, quoted } from '../../text/prose.ts';
import { unaccented, unquoted } from '../../text/typed.ts';
import { asTiles, CAPITALS, ENGLISH, inCapitals, straysIn, whyNoTile, type Alphabet } from '../../words/alphabet.ts';

export const TOOLS = ['judge', 'lookup', 'anagram', 'pattern', 'twos'] as const;

export type Tool = (typeof TOOLS)[number];

/** Lines that may mean two things, and are answered as both: a pattern or a rack, and a word or a pattern. */
export const AMBIGUOUS = ['either', 'stopped'] as const;

export interface WordQuery {
  /** `either` is letters with `?`. `stopped` is letters that had a dot after them. */
  readonly tool: Tool | (typeof AMBIGUOUS)[number];
  /** Capitals, with `?` and `*` in a search and spaces between a play's words. Reading it again changes nothing. */
  readonly text: string;
}

export type Reading = WordQuery | { readonly problem: string };

/** The width of the board. */
const MAX_SEARCH_LETTERS = 15;
/** The longest word that an owner's list may hold. */
const MAX_WORD_LETTERS = 45;
/** Seven tiles make at most eight words. The rest is room for house rules. */
const MAX_JUDGED_WORDS = 16;
const MAX_CHARACTERS_NAMED = 3;

const EXAMPLES = {
  judge: 'Give every word of the play, as in /judge qi za.',
  lookup: 'Give one word, as in /lookup quiz.',
  anagram: 'Give your tiles, with ? for a blank, as in /anagram retain?',
  pattern: 'Use ? for one letter and * for any number, as in /pattern c?t*',
} as const;

const SEPARATORS = new RegExp(`(?:[ ,;+&]|(?<=[${CAPITALS}?*.])!)+`, 'g');
const CLOSING_MARKS = new RegExp(`(?<=[${CAPITALS}*23]) ?[.?]+(?= |$)`, 'g');
const PAD_MARKS = new RegExp(`(?<=[${CAPITALS}])[*23]`, 'g');
const MARKED_WORD = `[${CAPITALS}][${CAPITALS}*23]+`;
const SENTENCE = new RegExp(`^(?:${MARKED_WORD}\\.? )+${MARKED_WORD} ?[.?]*$`);
const STOPPED_WORD = new RegExp(`^[${CAPITALS}]{2,}\\.$`);

function capitals(typed: string, alphabet: Alphabet): string {
  const text = alphabet === ENGLISH ? unaccented(unquoted(typed)) : asTiles(unquoted(typed), alphabet);
  return inCapitals(text, alphabet).replaceAll(SEPARATORS, ' ').trim();
}

function refuse(tool: keyof typeof EXAMPLES, cause = ''): Reading {
  return { problem: `${cause} ${EXAMPLES[tool]}`.trim() };
}

function checked(tool: keyof typeof EXAMPLES, text: string, alphabet: Alphabet, allowed: string): Reading {
  const strays = straysIn(text, alphabet, allowed).slice(0, MAX_CHARACTERS_NAMED);
  const problem = whyNoTile(strays[0] ?? '', alphabet);
  if (problem) return { problem };
  if (strays.length > 0) return refuse(tool, `${listed(strays.map(quoted), 'and')} cannot be used here.`);
  return text === '' ? refuse(tool) : { tool, text };
}

function readWords(tool: 'judge' | 'lookup', text: string, alphabet: Alphabet): Reading {
  const bare = text.replaceAll(CLOSING_MARKS, '');
  // The pad's marks are let through to the judge, so that a disputed entry can be typed as it was scored.
  const reading = checked(tool, tool === 'judge' ? bare.replaceAll(PAD_MARKS, '') : bare, alphabet, ' ');
  if ('problem' in reading) return reading;
  const words = reading.text.split(' ');
  if (tool === 'lookup' && words.length > 1) return { problem: 'Look up one word at a time. /judge takes several.' };
  if (words.length > MAX_JUDGED_WORDS) return { problem: `Give at most ${MAX_JUDGED_WORDS} words: those of one play.` };
  if (words.some(({ length }) => length < 2)) return { problem: 'A word must be at least 2 letters long.' };
  if (words.some(({ length }) => length > MAX_WORD_LETTERS)) return { problem: 'That is too long to be a word.' };
  return reading;
}

function readSearch(tool: 'anagram' | 'pattern', text: string, alphabet: Alphabet): Reading {
  const joined = text.replaceAll(' ', '').replaceAll(/[._]/g, '?');
  const search = tool === 'anagram' ? joined.replaceAll('*', '?') : joined.replaceAll(/\*+/g, '*');
  const letters = search.replaceAll('*', '').length;
  if (letters > MAX_SEARCH_LETTERS) return { problem: `Give at most ${MAX_SEARCH_LETTERS} letters, not ${letters}.` };
  // With a star on each side of all fifteen there would be one place too many, and no room on the board to fill it.
  const fitting = letters === MAX_SEARCH_LETTERS ? search.replaceAll('*', '') : search;
  return checked(tool, alphabet.language === 'spanish' ? keptApart(fitting) : fitting, alphabet, '?* ');
}

export function readQuery(tool: WordQuery['tool'], typed: string, alphabet: Alphabet = ENGLISH): Reading {
  const text = capitals(typed, alphabet);
  if (tool === 'twos') return { tool, text: '' };
  if (tool === 'judge' || tool === 'lookup') return readWords(tool, text, alphabet);
  if (tool === 'anagram' || tool === 'pattern') return readSearch(tool, text, alphabet);
  const reading = tool === 'either' ? readSearch('anagram', text, alphabet) : readWords('lookup', text, alphabet);
  return 'problem' in reading ? reading : { tool, text: reading.text };
}

/** What a line typed with no tool chosen most likely asks for. */
export function guessQuery(typed: string, alphabet: Alphabet = ENGLISH): Reading {
  const text = capitals(typed, alphabet);
  const read = (tool: WordQuery['tool']): Reading => readQuery(tool, text, alphabet);
  const parts = text.split(' ');
  const isSpelledOut = parts.every(({ length }) => length === 1);
  if (SENTENCE.test(text) || (parts.length > 1 && !isSpelledOut && !/[?._]/.test(text))) return read('judge');
  if (STOPPED_WORD.test(text)) return read('stopped');
  if (/[*._]/.test(text)) return read('pattern');
  if (text.includes('?')) return read('either');
  return read(parts.length > 1 ? 'anagram' : 'lookup');
}
