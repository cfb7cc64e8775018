/** How the word tools' findings are drawn. Every word in them can be tapped, to look it up. */
import { choice, type Action } from '../../terminal/actions.ts';
import {
  BUTTON_ROWS,
  buttonLines,
  buttonsAcross,
  needsButtons,
  withFigure,
  wordButtons,
} from '../../terminal/figure.ts';
import { beside, fit, flow, spaces, wrap, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, strong, type Line, type Style } from '../../terminal/text.ts';
import { lineWidth, textWidth } from '../../terminal/width.ts';
import { counted, withCommas } from '../../text/prose.ts';
import { SMALLS } from '../../words/alphabet.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { Judge } from '../../words/judge.ts';
import { MAX_FOUND_WORDS, SAMPLE_WORDS, wordsIn, type WordGroup } from '../../words/search.ts';
import { dated } from '../house/judging.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/program.ts';
import {
  answerable,
  findingsFor,
  type Finding,
  type Search,
  type Validity,
  type Verdict,
  type WordFacts,
} from './answer.ts';
import { readQuery, type Tool } from './query.ts';

const WORD: Style = { fg: 'yellow' };
const FROM_BLANK: Style = { fg: 'cyan' };
const RUNS = new RegExp(`([${SMALLS}]+)|[^${SMALLS}]+`, 'g');
const TILE_COLS = 5;
const LABEL_COLS = 'Front hooks:'.length;

/** Enters a whole line when tapped, so it works wherever the tools are offered. */
export function link(text: string, enters = text, repeats = false): Line {
  return [{ text, style: WORD, action: { ...choice(enters, enters), repeats } }];
}

/** Text that looks a word up when tapped. */
function wordLink(word: string, text = word): Line {
  return link(text, `/lookup ${word}`);
}

function lookingUp(word: string, label = word): Action {
  return choice(`/lookup ${word}`, label);
}

/** A link that has a row to itself. */
function offer(text: string, enters: string, frame: Frame): Line[] {
  return needsButtons(frame) ? buttonLines(frame, 'offer', [{ action: choice(enters, text) }]) : [link(text, enters)];
}

/** The letters that need one of the rack's blanks are small, as on a score sheet. */
function spelledFrom(word: string, rack = word): string {
  let unused = rack;
  return word.replaceAll(/./g, (letter) => {
    if (!unused.includes(letter)) return letter.toLowerCase();
    unused = unused.replace(letter, '');
    return letter;
  });
}

function rackWordLink(word: string, rack: string | undefined): Line {
  return [...spelledFrom(word, rack).matchAll(RUNS)].flatMap(([text, small]) =>
    wordLink(word, text).map((span) => (small ? { ...span, style: FROM_BLANK } : span)),
  );
}

function verdicts({ validity, ruling, notes }: Omit<Validity, 'type'>, { cols, display }: Frame): Line[] {
  const marked = (isGood: boolean, text: string): Line => {
    const mark = display.reader ? '' : isGood ? '✓ ' : '✗ ';
    return isGood ? [{ text: mark + text, style: { fg: 'green' } }] : error(mark + text);
  };
  const lines = [
    ...(ruling === 'house' ? [marked(true, 'A house word')] : []),
    ...(ruling === 'banned' ? [marked(false, 'Banned at this table')] : []),
    ...validity.map(({ name, valid }) => marked(valid, `${valid ? 'Valid' : 'Not valid'} in ${name}`)),
  ];
  return [...(display.reader ? lines : flow(lines, cols)), ...notes.map(info)];
}

function validityLines(finding: Validity, frame: Frame): Line[] {
  return [...offer(finding.word, `/lookup ${finding.word}`, frame), ...verdicts(finding, frame)];
}

function senseLines(sense: string, number: number, { cols, display }: Frame): Line[] {
  const label = muted(`${number}. `);
  if (display.reader) return [[...label, ...info(sense)]];
  return wrap(info(sense), cols - 3).map((row, index) => [...(index === 0 ? label : spaces(3)), ...row]);
}

function meaningLines({ word, meanings }: WordFacts, frame: Frame): Line[] {
  if (typeof meanings === 'string') return [muted(meanings)];
  // Two spellings of one base, such as AX and AXE, have the same senses.
  const distinct = meanings.filter(
    ({ senses }, index) => meanings.findIndex((other) => other.senses[0] === senses[0]) === index,
  );
  return distinct.flatMap(({ partOfSpeech, base, senses }) => [
    [
      ...heading(partOfSpeech),
      ...(base === word ? [] : [...info(', from '), ...(needsButtons(frame) ? strong : wordLink)(base)]),
    ],
    ...senses.flatMap((sense, index) => senseLines(sense, index + 1, frame)),
  ]);
}

/** The word as tiles, with their sum beside them if there is room. */
function wordHeading({ word, points: each }: WordFacts, frame: Frame): Line[] {
  const tiles = Array.from(word, (letter, index) => ({ letter, points: each[index] ?? 0 }));
  const sum = muted(
    `  ${counted(
      tiles.reduce((total, { points }) => total + points, 0),
      'point',
    )} in tiles`,
  );
  const line = [...heading(word), ...sum];
  if (!frame.display.figures) return [line];
  const width = Math.min(frame.cols, word.length * TILE_COLS);
  const figure = withFigure(frame, 'word', { kind: 'tiles', columns: word.length, tiles }, [heading(word)], {
    width,
    height: BUTTON_ROWS,
  });
  return width + lineWidth(sum) <= frame.cols ? beside(figure, [BLANK_LINE, sum], 0) : [...figure, sum];
}

/** Words to look up in their turn, after a label. */
function labelled(label: string, words: readonly Action[], frame: Frame): Line[] {
  if (needsButtons(frame) && words.length > 0) {
    const buttons = wordButtons(frame, label.charAt(0), words, frame.cols - LABEL_COLS);
    return beside([BLANK_LINE, fit(info(label), LABEL_COLS)], buttons, 0);
  }
  const links = words.length > 0 ? words.map((word) => link(word.label, word.text)) : [muted('none')];
  return flow([info(label), ...links], frame.display.reader ? Infinity : frame.cols);
}

/** What a player wants first comes first: whether it is valid, what it takes, and then what it means. */
function lookupLines(facts: WordFacts, frame: Frame): Line[] {
  const { word, validity, front, back, anagrams } = facts;
  const opening = [...wordHeading(facts, frame), ...verdicts(facts, frame)];
  const hooks = [
    ...labelled(
      'Front hooks:',
      front.map((letter) => lookingUp(letter + word, letter)),
      frame,
    ),
    ...labelled(
      'Back hooks:',
      back.map((letter) => lookingUp(word + letter, letter)),
      frame,
    ),
  ];
  const anagramRows =
    anagrams.length > 0
      ? labelled(
          'Anagrams:',
          anagrams.map((other) => lookingUp(other)),
          frame,
        )
      : [];
  if (validity.some(({ valid }) => valid) || typeof facts.meanings !== 'string' || facts.ruling === 'house') {
    const [related, meanings] = [[...hooks, ...anagramRows], meaningLines(facts, frame)];
    // A short word's hooks would fill the page with buttons.
    const [first, second] =
      needsButtons(frame) && hooks.length > 2 * BUTTON_ROWS ? [meanings, related] : [related, meanings];
    return [...opening, ...first, BLANK_LINE, ...second];
  }
  // Letters that are no word anywhere are often a rack.
  return [
    ...opening,
    ...(front.length + back.length > 0 ? hooks : []),
    ...anagramRows,
    BLANK_LINE,
    ...(frame.display.reader
      ? [info(`/anagram ${word} finds words in these letters.`)]
      : offer('Find words in these letters', `/anagram ${word}`, frame)),
  ];
}

/** One row of an answer. Words become links only when their page is shown, since there may be thousands. */
export type Row = { readonly line: Line; readonly isLabel?: boolean } | WordRow;

interface WordRow extends WordGroup {
  readonly rack: string | undefined;
  /** As buttons, the same words take several rows. This is which of them. */
  readonly tier: number;
}

const GAP = 2;
/** Another program's page is laid out whole on every key, so it holds a few screens and leaves the rest to /words. */
const MAX_PAGE_ROWS = 60;
/** Linear text is not scrolled but read out. */
const MAX_SPOKEN_ROWS = 30;
/** Wide enough to read across a table, without filling a desktop. */
const MAX_BANNER_WIDTH = 48;
const BANNER_COLOURS = {
  standard: { accepted: '#1b7a3d', rejected: '#b3261e' },
  colourblind: { accepted: '#0b5cb8', rejected: '#ab4700' },
} as const;

function verdictLines(
  { words, acceptable, notes }: Verdict,
  list: WordList,
  { cols, coloured, display }: Frame,
): Line[] {
  const verdict = acceptable ? 'ACCEPTABLE' : 'NOT ACCEPTABLE';
  const play = [...info('The play: '), ...strong(words.join(', '))];
  if (display.reader || !coloured) return [play, strong(`${verdict} in ${list.name}`), ...notes.map(info)];
  const { accepted, rejected } = BANNER_COLOURS[display.palette];
  const style: Style = { fg: '#ffffff', bg: acceptable ? accepted : rejected, bold: true };
  const banner = ['', `${acceptable ? '✓' : '✗'} ${verdict}`, ''].map((text) =>
    fit([{ text }], Math.min(cols, MAX_BANNER_WIDTH), 'centre').map((span) => ({
      ...span,
      style,
    })),
  );
  return [play, BLANK_LINE, ...banner, BLANK_LINE, muted(`Judged as a whole, by ${dated(list)}.`), ...notes.map(info)];
}

function searchHeading({ type, text, total: shown, hidden }: Search, list: WordList): Line[] {
  const total = shown + hidden;
  const count = total === 0 ? 'No' : withCommas(total);
  const words = total === 1 ? 'word' : 'words';
  const title = {
    anagram: `${count} ${words} from the tiles ${text}`,
    pattern: `${count} ${words} ${total === 1 ? 'fits' : 'fit'} ${text}`,
    twos: `${count} two-letter ${words} in ${list.name}`,
  }[type];
  const lines = [heading(title)];
  if (shown > MAX_FOUND_WORDS) {
    const which = type === 'anagram' ? 'longest' : 'shortest';
    lines.push(muted(`Only the ${withCommas(SAMPLE_WORDS)} ${which} are listed.`));
  }
  if (type === 'anagram' && text.includes('?') && total > 0) lines.push(muted('Small letters are blanks.'));
  if (hidden > 0) lines.push(muted(`${counted(hidden, 'rude word is', 'rude words are')} not shown: see /house.`));
  return lines;
}

function searchRows(search: Search, list: WordList, frame: Frame): Row[] {
  const { cols } = frame;
  const tiers = needsButtons(frame) ? BUTTON_ROWS : 1;
  const rack = search.type === 'anagram' ? search.text : undefined;
  const rows: Row[] = wrapAll(searchHeading(search, list), cols).map((line) => ({ line, isLabel: true }));
  for (const { length, letters } of search.groups) {
    if (search.type === 'anagram' || search.text.includes('*')) {
      rows.push({ line: info(`${length} letters`), isLabel: true });
    }
    // A word with CH in it is wider than its tiles.
    const width = list.language === 'spanish' ? Math.max(...wordsIn({ length, letters }).map(textWidth)) : length;
    const across = needsButtons(frame) ? buttonsAcross(width, cols) : Math.floor((cols + GAP) / (width + GAP));
    const lettersPerRow = length * Math.max(1, across);
    for (let start = 0; start < letters.length; start += lettersPerRow) {
      const some = letters.slice(start, start + lettersPerRow);
      for (let tier = 0; tier < tiers; tier++) rows.push({ length, letters: some, rack, tier });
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

export function lineOfRow(row: Row, frame: Frame): Line {
  if ('line' in row) return row.line;
  const { rack, tier } = row;
  const words = wordsIn(row);
  if (!needsButtons(frame))
    return (
      flow(
        words.map((word) => rackWordLink(word, rack)),
        Infinity,
        GAP,
      )[0] ?? BLANK_LINE
    );
  const buttons = words.map((word) => lookingUp(word, spelledFrom(word, rack)));
  // A word may be in two lists on one page: a pattern's and a rack's.
  return wordButtons(frame, `${rack ? 'from' : 'fit'}${words[0]}`, buttons)[tier] ?? BLANK_LINE;
}

function isInsideButton(row: Row | undefined): boolean {
  if (!row || 'tier' in row) return (row?.tier ?? 0) > 0;
  return row.line.some(({ cover }) => (cover?.row ?? 0) % BUTTON_ROWS > 0);
}

/** Splits rows into pages, without cutting a button or leaving a label at the foot of one and its words on the next. */
export function paginate(rows: readonly Row[], height: number): Row[][] {
  const isLabel = (row: Row | undefined): boolean => row !== undefined && 'line' in row && row.isLabel === true;
  const pages: Row[][] = [];
  for (let start = 0; start < rows.length;) {
    let end = Math.min(rows.length, start + Math.max(1, height));
    while (end < rows.length && end > start + 1 && (isLabel(rows[end - 1]) || isInsideButton(rows[end]))) end--;
    pages.push(rows.slice(start, end));
    start = end;
  }
  return pages;
}

/** A tool's answer within another program. */
export function toolPage(
  tool: Tool,
  args: string,
  judge: Judge,
  context: Context,
): Pick<Outcome<unknown>, 'page' | 'say' | 'keepLine'> {
  const query = answerable(readQuery(tool, args, judge.alphabet), judge);
  if ('problem' in query) return { say: [error(query.problem)], keepLine: true };
  const { frame } = context;
  const { list } = judge;
  const rows = reportRows(findingsFor(query, judge, context), list, frame);
  const [first = [], more] = paginate(rows, frame.display.reader ? MAX_SPOKEN_ROWS : MAX_PAGE_ROWS);
  const enters = `/words ${tool} ${query.text}`;
  const rest = [
    BLANK_LINE,
    ...(needsButtons(frame) ? offer('The rest', enters, frame) : [[...info('For the rest: '), ...link(enters)]]),
  ];
  return {
    page: {
      title: `Word tools: ${list.name}`,
      lines: [...first.map((row) => lineOfRow(row, frame)), ...(more ? rest : [])],
    },
  };
}
