/** The rank, the points and the words found. */
import { rankOf, TOP_LEVEL } from '../../puzzles/bee.ts';
import { flow, spaces, wrapAll } from '../../terminal/layout.ts';
import { BLANK_LINE, info, menu, muted, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { wordsOf, type Tally } from '../puzzle/document.ts';
import { spread } from '../puzzle/drawing.ts';
import { wordCount } from '../puzzle/report.ts';
import type { Snapshot } from '../puzzle/state.ts';
import { findSpan, FOUND } from '../puzzle/word-list.ts';

const PRIMER = [
  BLANK_LINE,
  muted('Every word needs the centre letter, and letters may repeat. Use all seven for a pangram.'),
];

export function ranking({ score, target, missed }: Tally): ReturnType<typeof rankOf> {
  return rankOf(score, target, missed.length === 0);
}

/** "9 to Nice", in points; the last step is in words, since it takes them all. */
export function distance(tally: Tally): string {
  const { next } = ranking(tally);
  if (!next) return '';
  const gap = next.level === TOP_LEVEL ? counted(tally.missed.length, 'word') : next.points - tally.score;
  return `${gap} to ${next.name}`;
}

export function rankRow({ tally }: Snapshot, width: number): Line {
  const name: Line = [{ text: ranking(tally).rank.name, style: { fg: 'yellow', bold: true } }];
  const [long, short] = [counted(tally.score, 'point'), `${tally.score} pts`];
  const right = distance(tally);
  const fits = (score: string): boolean => ranking(tally).rank.name.length + score.length + right.length + 3 <= width;
  return spread([...name, ...info(`  ${fits(long) ? long : short}`)], fits(short) ? muted(right) : [], width);
}

/** A stop for each rank. */
export function ladderRow({ tally }: Snapshot, width: number): Line {
  const reached = ranking(tally).rank.level;
  const columnOf = (level: number): number => Math.round((level * (width - 1)) / TOP_LEVEL);
  return Array.from({ length: TOP_LEVEL + 1 }, (_, level) => {
    const span = level === 0 ? 0 : columnOf(level) - columnOf(level - 1) - 1;
    return level <= reached ? menu(`${'━'.repeat(span)}●`) : muted(`${'─'.repeat(span)}○`);
  }).flat();
}

/** As many of the latest words as fit, with a way to the rest. */
function latest(snapshot: Snapshot, lead: readonly Line[], width: number, height: number): Line[] {
  const items = wordsOf(snapshot.document.round)
    .toReversed()
    .map((word): Line => [findSpan(word, snapshot)]);
  const more: Line = [{ text: 'more…', style: { fg: 'yellow' }, action: FOUND }];
  let rows = flow([...lead, ...items], width);
  while (rows.length > height && items.pop()) rows = flow([...lead, ...items, more], width);
  return rows;
}

export function foundLines(snapshot: Snapshot, width: number, height: number): Line[] {
  const { tally, document } = snapshot;
  if (height < 1) return [];
  if (height < 3) {
    const count = `${tally.found.length}/${document.round.answers.length}${tally.score === 0 ? ' words' : ''}`;
    return latest(snapshot, [muted(count)], width, height);
  }
  const pangrams = tally.fullWords > 0 ? [...spaces(1), ...menu(counted(tally.fullWords, 'pangram'))] : [];
  const count = muted(wordCount(snapshot).replace(', and ', ' + '));
  const primer = wrapAll(PRIMER, width);
  const words = tally.score === 0 && primer.length < height ? primer : latest(snapshot, [], width, height - 1);
  return [spread(count, pangrams, width), ...words];
}
