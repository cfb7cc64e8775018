import type { EntryFigure, HoneycombFigure, SlotsFigure } from '../../server/protocol/figures.ts';
import { piece, type Box } from './markup.ts';

/** A hexagon's height as a share of its width, point to point. */
const HEXAGON = Math.sqrt(3) / 2;
const LARGEST_CELL_PX = 124;
const SLOT_PX = { least: 6, most: 26 };
/** Between two words, and between two rows, as shares of a letter's square. */
const SLOT_GAP = { across: 0.5, down: 0.3 };

/** Each cell's column and row, in cells from the middle: the centre, then the others clockwise. */
const PLACES = [
  [0, 0],
  [0, -1],
  [0.75, -0.5],
  [0.75, 0.5],
  [0, 1],
  [-0.75, 0.5],
  [-0.75, -0.5],
] as const;

export function drawHoneycomb({ cells }: HoneycombFigure, { widthPx, heightPx }: Box): HTMLElement {
  const cellPx = Math.min(widthPx / 2.5, heightPx / 3 / HEXAGON, LARGEST_CELL_PX);
  const drawn = cells.map(({ letter, part }, index) => {
    const [x, y] = PLACES[index] ?? PLACES[0];
    return piece(index === 0 ? 'cell centre' : 'cell', { part, vars: { x, y } }, piece('hexagon', {}, letter));
  });
  return piece(
    'honeycomb',
    { vars: { 'cell-width': `${cellPx}px`, 'cell-height': `${cellPx * HEXAGON}px` } },
    ...drawn,
  );
}

export function drawEntry({ word, marks }: EntryFigure): HTMLElement {
  const looks: Readonly<Record<string, string>> = { '*': 'needed', '!': 'wrong' };
  const letters = [...word].map((letter, index) => piece(looks[marks.charAt(index)] ?? '', {}, letter));
  return piece('entry-word', { vars: { count: letters.length } }, ...letters);
}

/** The squares are as large as lets every word be seen. */
export function drawSlots({ groups, latest, part, wordPart }: SlotsFigure, { widthPx, heightPx }: Box): HTMLElement {
  const rowsOf = (words: readonly string[], px: number): number =>
    Math.ceil(words.length / Math.floor(widthPx / px / ((words[0]?.length ?? 0) + SLOT_GAP.across)));
  const rowsAt = (px: number): number => groups.reduce((rows, words) => rows + rowsOf(words, px), 0);
  let px = SLOT_PX.most;
  while (px > SLOT_PX.least && rowsAt(px) * px * (1 + SLOT_GAP.down) > heightPx) px--;
  const drawWord = (word: string): HTMLElement =>
    piece(
      word.startsWith('.') ? '' : word === latest ? 'found latest' : 'found',
      { part: wordPart === undefined || word.startsWith('.') ? undefined : wordPart + word },
      ...Array.from(word, (letter) => piece('', {}, letter.replace('.', ''))),
    );
  const vars = { size: `${px}px`, ...SLOT_GAP };
  return piece('slots', { part, vars }, ...groups.map((words) => piece('', {}, ...words.map(drawWord))));
}
