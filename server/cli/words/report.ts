import { fit, flow, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, strong, type Line, type Style } from '../../terminal/text.ts';
import type { WordList } from '../../words/catalogue.ts';
import { MAX_FOUND_WORDS, SAMPLE_WORDS, wordsIn, type WordGroup } from '../../words/search.ts';
import type { Outcome } from '../shell/program.ts';
import { findingsFor, listOrFirst, type Finding, type Search, type Verdict } from './answer.ts';
import { lookupLines, validityLines } from './lookup-lines.ts';
import { link, rackWordLink, wordLink } from './links.ts';
import { readQuery, type Tool } from './query.ts';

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
const ACCEPTED: Style = { fg: '#ffffff', bg: '#1b7a3d', bold: true };
const REJECTED: Style = { fg: '#ffffff', bg: '#b3261e', bold: true };

/** Without `toLocaleString`, whose locale data would cost each visitor's process megabytes. */
function withCommas(count: number): string {
  return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

function verdictLines({ words, acceptable }: Verdict, list: WordList, { cols, coloured, display }: Frame): Line[] {
  const verdict = acceptable ? 'ACCEPTABLE' : 'NOT ACCEPTABLE';
  const play = [...info('The play: '), ...strong(words.join(', '))];
  if (display.reader || !coloured) return [play, strong(`${verdict} in ${list.name}`)];
  const banner = ['', `${acceptable ? '✓' : '✗'} ${verdict}`, ''].map((text) =>
    fit([{ text }], Math.min(cols, MAX_BANNER_WIDTH), 'centre').map((span) => ({
      ...span,
      style: acceptable ? ACCEPTED : REJECTED,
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
  listId: string | undefined,
  frame: Frame,
): Pick<Outcome<unknown>, 'page' | 'say' | 'keepLine'> {
  const query = readQuery(tool, args);
  if ('problem' in query) return { say: [error(query.problem)], keepLine: true };
  const list = listOrFirst(listId);
  const rows = reportRows(findingsFor(query, list), list, frame);
  const [first = [], more] = paginate(rows, frame.display.reader ? MAX_SPOKEN_ROWS : MAX_PAGE_ROWS);
  const rest = [BLANK_LINE, [...info('For the rest: '), ...link(`/words ${tool} ${query.text}`)]];
  return { page: { title: `Word tools: ${list.name}`, lines: [...first.map(lineOfRow), ...(more ? rest : [])] } };
}
