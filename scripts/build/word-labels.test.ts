import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { WordGraph } from '../../server/words/graph.ts';
import { installed } from '../../server/words/installed.ts';
import { OFFENSIVE_FRENCH, OFFENSIVE_SPANISH } from './offensive-words.ts';
import { wordsIn } from './word-text.ts';

const { newer, everyday } = installed;
const offensive = installed.offensive('english');

function wordsOf(graph: WordGraph): string[] {
  const words: string[] = [];
  graph.forEachWord((word) => words.push(word));
  return words;
}

function heldBy(graph: WordGraph, text: string): string[] {
  return wordsIn(text).filter((word) => graph.has(word));
}

test('the newer words are ordinary ones that a list lacks', () => {
  const ordinary = 'emoji selfie vape vaping hashtag meh zen ok ew internet tastings';
  expect(heldBy(newer, ordinary)).toEqual(wordsIn(ordinary));
  expect(heldBy(newer, 'cat ms emfs woulds cryings quo milf nigga fuckhead arsehole')).toEqual([]);
  expect(wordsOf(newer).filter((word) => installed.graph('twl06').has(word))).toEqual([]);
});

test('offensive words include inflections and compounds', () => {
  const crude = 'fucks motherfucking bullshitted dagoes darkies spics wanker whores tits';
  expect(heldBy(offensive, crude)).toEqual(wordsIn(crude));
});

test('a harmless word that looks like an offensive one is not labelled', () => {
  const harmless = `
    mishit shitake snigger niggardly swank saltwater spices spicy japes titer cocktail parse scrap dike assess class
    raccoon grape therapist debugger retardant squawk farther prick negroni`;
  expect(heldBy(installed.graph('sowpods'), harmless)).toEqual(wordsIn(harmless));
  expect(heldBy(offensive, harmless)).toEqual([]);
});

test('no everyday or newer word is offensive', () => {
  expect(wordsOf(offensive).filter((word) => everyday.has(word) || newer.has(word))).toEqual([]);
});

test('the French and Spanish words are spelled in tiles', () => {
  expect(OFFENSIVE_FRENCH.filter((word) => !/^[A-Z]+$/.test(word))).toEqual([]);
  expect(OFFENSIVE_SPANISH.filter((word) => !/^[A-ZÑ]+$/.test(word))).toEqual([]);
});

test('a page downloads under 15 KB for both', () => {
  expect(brotliCompressSync(newer.cells).length + brotliCompressSync(offensive.cells).length).toBeLessThan(15_000);
});
