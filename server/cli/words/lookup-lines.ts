import { ENGLISH_TILES, pointsOf } from '../../scrabble/tiles.ts';
import { flow, spaces, wrap } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { NO_DEFINITION, type Meaning } from '../../words/definitions.ts';
import type { Validity, WordFacts } from './answer.ts';
import { link, wordLink } from './links.ts';

function verdicts({ validity }: Pick<Validity, 'validity'>, { cols, display }: Frame): Line[] {
  const lines = validity.map(({ name, valid }): Line => {
    const mark = display.reader ? '' : valid ? '✓ ' : '✗ ';
    return valid ? [{ text: `${mark}Valid in ${name}`, style: { fg: 'green' } }] : error(`${mark}Not valid in ${name}`);
  });
  return display.reader ? lines : flow(lines, cols);
}

export function validityLines(finding: Validity, frame: Frame): Line[] {
  return [wordLink(finding.word), ...verdicts(finding, frame)];
}

function senseLines(sense: string, number: number, { cols, display }: Frame): Line[] {
  const label = muted(`${number}. `);
  if (display.reader) return [[...label, ...info(sense)]];
  return wrap(info(sense), cols - 3).map((row, index) => [...(index === 0 ? label : spaces(3)), ...row]);
}

function meaningLines(word: string, meanings: readonly Meaning[], frame: Frame): Line[] {
  if (meanings.length === 0) return [muted(NO_DEFINITION)];
  // Two spellings of one base, such as AX and AXE, have the same senses.
  const distinct = meanings.filter(
    ({ senses }, index) => meanings.findIndex((other) => other.senses[0] === senses[0]) === index,
  );
  return distinct.flatMap(({ partOfSpeech, base, senses }) => [
    base === word ? heading(partOfSpeech) : [...heading(partOfSpeech), ...info(', from '), ...wordLink(base)],
    ...senses.flatMap((sense, index) => senseLines(sense, index + 1, frame)),
  ]);
}

/** What a player wants first comes first: whether it is valid, what it takes, and then what it means. */
export function lookupLines(facts: WordFacts, frame: Frame): Line[] {
  const { word, validity, front, back, anagrams } = facts;
  const width = frame.display.reader ? Infinity : frame.cols;
  const points = word.split('').reduce((sum, letter) => sum + pointsOf(letter, ENGLISH_TILES), 0);
  const row = (label: string, items: readonly Line[]): Line[] =>
    flow([info(label), ...(items.length > 0 ? items : [muted('none')])], width);
  const frontLinks = front.map((letter) => wordLink(letter + word, letter));
  const backLinks = back.map((letter) => wordLink(word + letter, letter));
  const opening = [[...heading(word), ...muted(`  ${counted(points, 'point')} in tiles`)], ...verdicts(facts, frame)];
  const hooks = [...row('Front hooks:', frontLinks), ...row('Back hooks:', backLinks)];
  const anagramLinks = anagrams.map((other) => wordLink(other));
  const anagramRows = anagrams.length > 0 ? row('Anagrams:', anagramLinks) : [];
  if (validity.some(({ valid }) => valid)) {
    return [...opening, ...hooks, ...anagramRows, BLANK_LINE, ...meaningLines(word, facts.meanings, frame)];
  }
  // Letters that are no word anywhere are often a rack.
  const offer = link('Find words in these letters', `/anagram ${word}`);
  return [
    ...opening,
    ...(front.length + back.length > 0 ? hooks : []),
    ...anagramRows,
    BLANK_LINE,
    frame.display.reader ? info(`/anagram ${word} finds words in these letters.`) : offer,
  ];
}
