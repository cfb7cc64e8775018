/** A slot for each answer, by length and then in alphabetical order, so that a gap hints at what is missing. */
import { needsButtons, withFigure } from '../../terminal/figure.ts';
import { flow, spaces, truncate } from '../../terminal/layout.ts';
import { BLANK_LINE, heading, muted, type Line, type Style } from '../../terminal/text.ts';
import { filled } from '../puzzle/drawing.ts';
import type { Snapshot } from '../puzzle/state.ts';
import { asWayToWords, findSpan, FOUND, WORD_TARGET } from '../puzzle/word-list.ts';

const FILLED: Style = { fg: '#f0d9a8', bold: true };
const LATEST: Style = { fg: '#2b1d0e', bg: '#f0d9a8', bold: true };

/** In fewer, the slots would be too small to read. */
const MIN_FIGURE_ROWS = 5;

export interface Group {
  readonly length: number;
  readonly answers: readonly string[];
  readonly found: readonly string[];
}

export function groupsOf({ document, tally }: Snapshot): Group[] {
  const { answers } = document.round;
  const lengths = [...new Set(answers.map((word) => word.length))].sort((a, b) => a - b);
  return lengths.map((length) => ({
    length,
    answers: answers.filter((word) => word.length === length),
    found: tally.found.filter((word) => word.length === length),
  }));
}

function slot(word: string, { tally }: Snapshot): Line {
  if (!tally.found.includes(word)) return muted('□'.repeat(word.length));
  return [{ text: word, style: word === tally.found.at(-1) ? LATEST : FILLED, target: WORD_TARGET + word }];
}

function labelled(label: string, items: readonly Line[], width: number, gap: number): Line[] {
  const indent = label.length + gap;
  return flow(items, width - indent, gap).map((row, index) => [
    ...(index === 0 ? [...heading(label), ...spaces(gap)] : spaces(indent)),
    ...row,
  ]);
}

function everySlot(snapshot: Snapshot, width: number, gap: number, isAiry: boolean): Line[] {
  return groupsOf(snapshot).flatMap(({ length, answers }, index) => [
    ...(isAiry && index > 0 ? [BLANK_LINE] : []),
    ...labelled(
      String(length),
      answers.map((word) => slot(word, snapshot)),
      width,
      gap,
    ),
  ]);
}

function counter({ length, answers, found }: Group): Line {
  return [...heading(`${length}:`), ...muted(` ${found.length}/${answers.length}`)];
}

/** A row for each length, with its latest words. */
function rowPerLength(snapshot: Snapshot, width: number): Line[] {
  return groupsOf(snapshot).map((group) => {
    const words = group.found.toReversed().map((word) => slot(word, snapshot));
    return flow([counter(group), ...words], width, 1)[0] ?? [];
  });
}

function counters(snapshot: Snapshot, width: number): Line[] {
  const row = flow(groupsOf(snapshot).map(counter), Infinity)[0] ?? [];
  return [truncate(row, width).map((span) => ({ ...span, action: FOUND }))];
}

/** The fullest form that fits. Which one that is depends on the puzzle alone, so it never changes during play. */
function slotLines(snapshot: Snapshot, width: number, height: number): Line[] {
  const forms = [
    (): Line[] => [...everySlot(snapshot, width, 2, true), BLANK_LINE],
    (): Line[] => [...everySlot(snapshot, width, 1, true), BLANK_LINE],
    (): Line[] => everySlot(snapshot, width, 2, false),
    (): Line[] => everySlot(snapshot, width, 1, false),
    (): Line[] => rowPerLength(snapshot, width),
  ];
  const lines = forms.find((form) => form().length <= height)?.() ?? counters(snapshot, width);
  const extras = snapshot.tally.extras.toReversed().map((word): Line => [findSpan(word, snapshot)]);
  return [...lines, ...flow(extras, width, 1)];
}

/** Exactly `height` rows. */
export function slotBlock(snapshot: Snapshot, width: number, height: number): Line[] {
  const { frame, tally } = snapshot;
  const lines = asWayToWords(filled(slotLines(snapshot, width, height), height), width, snapshot);
  if (!frame.display.figures || height < MIN_FIGURE_ROWS) return lines;
  const groups = groupsOf(snapshot).map(({ answers, found }) =>
    answers.map((word) => (found.includes(word) ? word : '.'.repeat(word.length))),
  );
  const parts = needsButtons(frame) ? { part: FOUND.text } : { wordPart: WORD_TARGET };
  const figure = { kind: 'slots', groups, latest: tally.found.at(-1), ...parts } as const;
  const extras = tally.extras.toReversed().map((word): Line => [findSpan(word, snapshot)]);
  const [latestExtras = BLANK_LINE] = flow(extras, width, 1);
  return [
    ...withFigure(frame, 'slots', figure, lines, { width, height: height - 1 }),
    ...asWayToWords([latestExtras], width, snapshot),
  ];
}
