import { listed, quoted } from '../../text/prose.ts';

export const TOOLS = ['judge', 'lookup', 'anagram', 'pattern', 'twos'] as const;

export type Tool = (typeof TOOLS)[number];

export interface Query {
  /** `either` is letters with `?`, which may be a pattern or a rack, and is answered as both. */
  readonly tool: Tool | 'either';
  /** Capitals, with `?` and `*` in a search and spaces between a play's words. Reading it again changes nothing. */
  readonly text: string;
}

export type Reading = Query | { readonly problem: string };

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

/** Also undoes what a phone types for you: an ellipsis for three dots, an accent, full-width letters. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKD')
    .replaceAll(/[\u0300-\u036f\ufeff]/g, '')
    .toUpperCase()
    .replaceAll(/[\s,;+&]+/g, ' ')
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
  // The pad's marks are let through to the judge, so that a disputed entry can be typed as it was scored.
  const reading = checked(tool, tool === 'judge' ? text.replaceAll(/(?<=[A-Z])[*23]/g, '') : text, /[^A-Z ]/gu);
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

export function readQuery(tool: Query['tool'], typed: string): Reading {
  const text = tidy(typed);
  if (tool === 'twos') return { tool, text: '' };
  if (tool === 'judge' || tool === 'lookup') return readWords(tool, text);
  if (tool !== 'either') return readSearch(tool, text);
  const rack = readSearch('anagram', text);
  return 'problem' in rack ? rack : { tool, text: rack.text };
}

/** What a line typed with no tool chosen most likely asks for. */
export function guessQuery(typed: string): Reading {
  const text = tidy(typed);
  const parts = text.split(' ');
  const spelledOut = parts.every(({ length }) => length === 1);
  if (parts.length > 1 && !spelledOut && !/[?._]/.test(text)) return readQuery('judge', text);
  if (/[*._]/.test(text)) return readQuery('pattern', text);
  if (text.includes('?')) return readQuery('either', text);
  return readQuery(parts.length > 1 ? 'anagram' : 'lookup', text);
}
