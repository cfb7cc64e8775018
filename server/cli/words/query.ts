import { listed, quoted } from '../../text/prose.ts';
import { unaccented, unquoted, upperCaseLetters } from '../../text/typed.ts';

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

function capitals(typed: string): string {
  return upperCaseLetters(unaccented(unquoted(typed)))
    .replaceAll(/(?:[ ,;+&]|(?<=[A-Z?*.])!)+/g, ' ')
    .trim();
}

function refuse(tool: keyof typeof EXAMPLES, cause = ''): Reading {
  return { problem: `${cause} ${EXAMPLES[tool]}`.trim() };
}

function checked(tool: keyof typeof EXAMPLES, text: string, forbidden: RegExp): Reading {
  const strays = [...new Set(text.match(forbidden))].slice(0, MAX_CHARACTERS_NAMED);
  if (strays.length > 0) return refuse(tool, `${listed(strays.map(quoted), 'and')} cannot be used here.`);
  return text === '' ? refuse(tool) : { tool, text };
}

function readWords(tool: 'judge' | 'lookup', text: string): Reading {
  const bare = text.replaceAll(/(?<=[A-Z*23]) ?[.?]+(?= |$)/g, '');
  // The pad's marks are let through to the judge, so that a disputed entry can be typed as it was scored.
  const reading = checked(tool, tool === 'judge' ? bare.replaceAll(/(?<=[A-Z])[*23]/g, '') : bare, /[^A-Z ]/gu);
  if ('problem' in reading) return reading;
  const words = reading.text.split(' ');
  if (tool === 'lookup' && words.length > 1) return { problem: 'Look up one word at a time. /judge takes several.' };
  if (words.length > MAX_JUDGED_WORDS) return { problem: `Give at most ${MAX_JUDGED_WORDS} words: those of one play.` };
  if (words.some(({ length }) => length < 2)) return { problem: 'A word must be at least 2 letters long.' };
  if (words.some(({ length }) => length > MAX_WORD_LETTERS)) return { problem: 'That is too long to be a word.' };
  return reading;
}

function readSearch(tool: 'anagram' | 'pattern', text: string): Reading {
  const joined = text.replaceAll(' ', '').replaceAll(/[._]/g, '?');
  const search = tool === 'anagram' ? joined.replaceAll('*', '?') : joined.replaceAll(/\*+/g, '*');
  const letters = search.replaceAll('*', '').length;
  if (letters > MAX_SEARCH_LETTERS) return { problem: `Give at most ${MAX_SEARCH_LETTERS} letters, not ${letters}.` };
  // With a star on each side of all fifteen there would be one place too many, and no room on the board to fill it.
  return checked(tool, letters === MAX_SEARCH_LETTERS ? search.replaceAll('*', '') : search, /[^A-Z?*]/gu);
}

export function readQuery(tool: WordQuery['tool'], typed: string): Reading {
  const text = capitals(typed);
  if (tool === 'twos') return { tool, text: '' };
  if (tool === 'judge' || tool === 'lookup') return readWords(tool, text);
  if (tool === 'anagram' || tool === 'pattern') return readSearch(tool, text);
  const reading = tool === 'either' ? readSearch('anagram', text) : readWords('lookup', text);
  return 'problem' in reading ? reading : { tool, text: reading.text };
}

/** What a line typed with no tool chosen most likely asks for. */
export function guessQuery(typed: string): Reading {
  const text = capitals(typed);
  const parts = text.split(' ');
  const isSpelledOut = parts.every(({ length }) => length === 1);
  const isSentence = /^(?:[A-Z][A-Z*23]+\.? )+[A-Z][A-Z*23]+ ?[.?]*$/.test(text);
  if (isSentence || (parts.length > 1 && !isSpelledOut && !/[?._]/.test(text))) return readQuery('judge', text);
  if (/^[A-Z]{2,}\.$/.test(text)) return readQuery('stopped', text);
  if (/[*._]/.test(text)) return readQuery('pattern', text);
  if (text.includes('?')) return readQuery('either', text);
  return readQuery(parts.length > 1 ? 'anagram' : 'lookup', text);
}
