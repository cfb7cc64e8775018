/** Hints count only the words still to be found. */
import { hintsFor } from '../../puzzles/bee.ts';
import { command } from '../../terminal/actions.ts';
import { flow } from '../../terminal/layout.ts';
import { BLANK_LINE, heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Snapshot } from '../puzzle/state.ts';

export const HINTS = command('/hints', 'Hints', 'Count the words left by first letter and length');

const COLUMN_WIDTH = 3;

function cell(text: string | number): string {
  return String(text).padStart(COLUMN_WIDTH);
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function gridLines(words: readonly string[]): Line[] {
  const { lengths, grid } = hintsFor(words);
  const row = (label: string, counts: readonly number[]): Line => [
    ...strong(label.padEnd(COLUMN_WIDTH)),
    ...counts.flatMap((count) => (count === 0 ? muted(cell('·')) : info(cell(count)))),
    ...strong(` ${cell(sum(counts))}`),
  ];
  const totals = lengths.map((length) => words.filter((word) => word.length === length).length);
  return [
    heading(`${cell('')}${lengths.map(cell).join('')} all`),
    ...grid.map(({ letter, counts }) => row(letter, counts)),
    row('all', totals),
  ];
}

/** A table means little when it is read aloud. */
function spokenGrid(words: readonly string[]): Line[] {
  const { lengths, grid } = hintsFor(words);
  return grid.map(({ letter, counts }) => {
    const parts = counts.flatMap((count, index) => (count > 0 ? `${count} of ${lengths[index]} letters` : []));
    return info(`${letter}: ${parts.join(', ')}.`);
  });
}

export function hintLines({ tally, game, document, frame }: Snapshot, width: number): Line[] {
  const { missed } = tally;
  const pangrams = missed.filter((word) => game.rules.usesAll(word, document.round.letters)).length;
  const pairs = hintsFor(missed).pairs.map(({ start, count }) => [...strong(start), ...info(`-${count}`)]);
  return [
    info(`Left: ${counted(missed.length, 'word')}, ${counted(pangrams, 'pangram')}.`),
    muted('By first letter and length:'),
    ...(frame.display.reader ? spokenGrid(missed) : gridLines(missed)),
    BLANK_LINE,
    muted('By first two letters:'),
    ...flow(pairs, width),
  ];
}
