/** How the word tools' findings are drawn. Every word in them can be tapped, to look it up. */
import { ENGLISH_TILES, pointsOf } from '../../scrabble/tiles.ts';
import { choice } from '../../terminal/actions.ts';
import { fit, flow, spaces, wrap, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, strong, type Line, type Style } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { WordList } from '../../words/catalogue.ts';
import { whyUndefined, type Meaning } from '../../words/meanings.ts';
import { MAX_FOUND_WORDS, SAMPLE_WORDS, wordsIn, type WordGroup } from '../../words/search.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/program.ts';
import {
  findingsFor,
  listOrFirst,
  type Finding,
  type Search,
  type Validity,
  type Verdict,
  type WordFacts,
} from './answer.ts';
import { readQuery, type Tool } from './query.ts';

const WORD: Style = { fg: 'yellow' };
const FROM_BLANK: Style = { fg: 'cyan' };

/** Enters a whole line when tapped, so it works wherever the tools are offered. */
export function link(text: string, enters = text, repeats = false): Line {
  return [{ text, style: WORD, action: { ...choice(enters, enters), repeats } }];
}

/** Text that looks a word up when tapped. */
function wordLink(word: string, text = word): Line {
  return link(text, `/lookup ${word}`);
}

/** The same, with the letters that need one of the rack's blanks made small, as on a score sheet. */
function rackWordLink(word: string, rack: string): Line {
  let unused = rack;
  const spelled = word.replaceAll(/./g, (letter) => {
    if (!unused.includes(letter)) return letter.toLowerCase();
    unused = unused.replace(letter, '');
    return letter;
  });
  return [...spelled.matchAll(/([a-z]+)|[A-Z]+/g)].flatMap(([text, small]) =>
    wordLink(word, text).map((span) => (small ? { ...span, style: FROM_BLANK } : span)),
  );
}

function verdicts({ validity }: Pick<Validity, 'validity'>, { cols, display }: Frame): Line[] {
  const lines = validity.map(({ name, valid }): Line => {
    const mark = display.reader ? '' : valid ? '✓ ' : '✗ ';
    return valid ? [{ text: `${mark}Valid in ${name}`, style: { fg: 'green' } }] : error(`${mark}Not valid in ${name}`);
  });
  return display.reader ? lines : flow(lines, cols);
}

function validityLines(finding: Validity, frame: Frame): Line[] {
  return [wordLink(finding.word), ...verdicts(finding, frame)];
}

function senseLines(sense: string, number: number, { cols, display }: Frame): Line[] {
  const label = muted(`${number}. `);
  if (display.reader) return [[...label, ...info(sense)]];
  return wrap(info(sense), cols - 3).map((row, index) => [...(index === 0 ? label : spaces(3)), ...row]);
}

function meaningLines(word: string, meanings: readonly Meaning[] | undefined, frame: Frame): Line[] {
  if (!meanings?.length) return [muted(whyUndefined(meanings))];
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
function lookupLines(facts: WordFacts, frame: Frame): Line[] {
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

/** One row of an answer. Words become links only when their page is shown, since there may be thousands. */
export type Row =
  { readonly line: Line; readonly isLabel?: boolean } | (WordGroup & { readonly rack: string | undefined });

const GAP = 2;
/** Another program's page is laid out whole on every key, so it holds a few screens and leaves the rest to /words. */
const MAX_PAGE_ROWS = 60;
/** Linear text is not scrolled but read out. */
const MAX_SPOKEN_ROWS = 30;
/** Wide enough to read across a table, without filling a desktop. */
const MAX_BANNER_WIDTH = 40;
const BANNER_COLOURS = {
  standard: { accepted: '#1b7a3d', rejected: '#b3261e' },
  colourblind: { accepted: '#0b5cb8', rejected: '#ab4700' },
} as const;

/** Without `toLocaleString`, whose locale data would cost each visitor's process megabytes. */
function withCommas(count: number): string {
  return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

function verdictLines({ words, acceptable }: Verdict, list: WordList, { cols, coloured, display }: Frame): Line[] {
  const verdict = acceptable ? 'ACCEPTABLE' : 'NOT ACCEPTABLE';
  const play = [...info('The play: '), ...strong(words.join(', '))];
  if (display.reader || !coloured) return [play, strong(`${verdict} in ${list.name}`)];
  const { accepted, rejected } = BANNER_COLOURS[display.palette];
  const style: Style = { fg: '#ffffff', bg: acceptable ? accepted : rejected, bold: true };
  const banner = ['', `${acceptable ? '✓' : '✗'} ${verdict}`, ''].map((text) =>
    fit([{ text }], Math.min(cols, MAX_BANNER_WIDTH), 'centre').map((span) => ({
      ...span,
      style,
    })),
  );
  return [play, BLANK_LINE, ...banner, BLANK_LINE, muted(`Judged as a whole, by ${list.name}.`)];
}

function searchHeading({ type, text, total }: Search, list: WordList): Line[] {
  const count = total === 0 ? 'No' : withCommas(total);
  const words = total === 1 ? 'word' : 'words';
  const title = {
    anagram: `${count} ${words} from the tiles ${text}`,
    pattern: `${count} ${words} ${total === 1 ? 'fits' : 'fit'} ${text}`,
    twos: `${count} two-letter ${words} in ${list.name}`,
  }[type];
  const lines = [heading(title)];
  if (total > MAX_FOUND_WORDS) {
    const which = type === 'anagram' ? 'longest' : 'shortest';
    lines.push(muted(`Only the ${withCommas(SAMPLE_WORDS)} ${which} are listed.`));
  }
  if (type === 'anagram' && text.includes('?') && total > 0) lines.push(muted('Small letters are blanks.'));
  return lines;
}

function searchRows(search: Search, list: WordList, { cols }: Frame): Row[] {
  const rack = search.type === 'anagram' ? search.text : undefined;
  const rows: Row[] = wrapAll(searchHeading(search, list), cols).map((line) => ({ line, isLabel: true }));
  for (const { length, letters } of search.groups) {
    if (search.type === 'anagram' || search.text.includes('*')) {
      rows.push({ line: info(`${length} letters`), isLabel: true });
    }
    const lettersPerRow = length * Math.max(1, Math.floor((cols + GAP) / (length + GAP)));
    for (let start = 0; start < letters.length; start += lettersPerRow) {
      rows.push({ length, letters: letters.slice(start, start + lettersPerRow), rack });
    }
  }
  return rows;
}

export function reportRows(findings: readonly Finding[], list: WordList, frame: Frame): Row[] {
  const asRows = (lines: Line[]): Row[] =>
    (frame.display.reader ? lines : wrapAll(lines, frame.cols)).map((line) => ({ line }));
  return findings.flatMap((finding, index) => {
    if (finding.type === 'verdict') return asRows(verdictLines(finding, list, frame));
    if (finding.type === 'validity') return asRows(validityLines(finding, frame));
    if (finding.type === 'facts') return asRows(lookupLines(finding, frame));
    return [...(index > 0 ? [{ line: BLANK_LINE, isLabel: true }] : []), ...searchRows(finding, list, frame)];
  });
}

export function lineOfRow(row: Row): Line {
  if ('line' in row) return row.line;
  const { rack } = row;
  const links = wordsIn(row).map((word) => (rack === undefined ? wordLink(word) : rackWordLink(word, rack)));
  return flow(links, Infinity, GAP)[0] ?? BLANK_LINE;
}

/** Splits rows into pages, without leaving a label at the foot of one and its words on the next. */
export function paginate(rows: readonly Row[], height: number): Row[][] {
  const isLabel = (row: Row | undefined): boolean => row !== undefined && 'line' in row && row.isLabel === true;
  const pages: Row[][] = [];
  for (let start = 0; start < rows.length;) {
    let end = Math.min(rows.length, start + Math.max(1, height));
    while (end < rows.length && end > start + 1 && isLabel(rows[end - 1])) end--;
    pages.push(rows.slice(start, end));
    start = end;
  }
  return pages;
}

/** A tool's answer within another program. */
export function toolPage(
  tool: Tool,
  args: string,
  context: Context,
): Pick<Outcome<unknown>, 'page' | 'say' | 'keepLine'> {
  const query = readQuery(tool, args);
  if ('problem' in query) return { say: [error(query.problem)], keepLine: true };
  const { frame, wordData } = context;
  const list = listOrFirst(context.list, wordData);
  const rows = reportRows(findingsFor(query, list, context), list, frame);
  const [first = [], more] = paginate(rows, frame.display.reader ? MAX_SPOKEN_ROWS : MAX_PAGE_ROWS);
  const rest = [BLANK_LINE, [...info('For the rest: '), ...link(`/words ${tool} ${query.text}`)]];
  return { page: { title: `Word tools: ${list.name}`, lines: [...first.map(lineOfRow), ...(more ? rest : [])] } };
}
