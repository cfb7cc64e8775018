/** The page of text before a timed run, and after any puzzle. */
import { flow, wrapAll } from '../../terminal/layout.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { menuItem, type MenuEntry } from '../shell/menu.ts';
import { placed } from './drawing.ts';
import { bestsOf } from './records.ts';
import { labelOf, runSoFar, wordCount } from './report.ts';
import { hasEarnedRound, type Snapshot } from './state.ts';
import { totalScore } from './tally.ts';
import { tapHint, wordGroups } from './word-list.ts';

/** Text is harder to read in longer lines. */
const MAX_TEXT_WIDTH = 72;

const TIMED_RULES = [
  info('Each round lasts two minutes. Find a seven-letter word to earn the next one, and see how far you get.'),
  info('The clock keeps running if you leave.'),
];

function headline(snapshot: Snapshot): string {
  if (!snapshot.document.timed) return snapshot.game.verdict(snapshot.tally);
  if (hasEarnedRound(snapshot)) return 'You have earned the next round!';
  return `No seven-letter word, so the run ends. ${snapshot.game.verdict(snapshot.tally)}`;
}

function recordLine({ document, records, today }: Snapshot): Line[] {
  if (document.ownList) return [];
  const bests = bestsOf(records, today);
  const best = document.timed ? bests.timedScore : bests.score;
  const isBest = best === totalScore(document);
  const parts = [
    ...(bests.current > 0 ? [`Streak: ${counted(bests.current, 'day')}.`] : []),
    ...(best > 0 && records.size > 1 ? [isBest ? 'Your best score yet!' : `Your best: ${best}.`] : []),
  ];
  return parts.length > 0 ? [muted(parts.join(' '))] : [];
}

function outcomeLines(snapshot: Snapshot): Line[] {
  if (snapshot.phase === 'ready') return TIMED_RULES;
  return [
    strong(headline(snapshot)),
    info(`${snapshot.game.standing(snapshot.tally)}.`),
    info(`You found ${wordCount(snapshot)}.`),
    ...(snapshot.document.timed ? [info(`This run: ${runSoFar(snapshot.document)}.`)] : []),
    ...recordLine(snapshot),
  ];
}

export function interlude(
  snapshot: Snapshot,
  options: readonly MenuEntry[],
  menu: readonly Line[],
): Pick<View, 'body' | 'spoken'> {
  const { game, frame, phase } = snapshot;
  const label = phase === 'ready' ? 'Two-minute mode' : labelOf(snapshot);
  const top = [[...heading(game.title), ...muted(`  ${label}`)], ...outcomeLines(snapshot)];
  const width = Math.min(frame.cols - 2, MAX_TEXT_WIDTH);
  const words = phase === 'over' ? [...wordGroups(snapshot, width), BLANK_LINE, tapHint(snapshot)] : [];
  const items = flow(options.map(menuItem), width, 3);
  const body = wrapAll([...top.toSpliced(1, 0, BLANK_LINE), BLANK_LINE, ...items, ...words], width);
  return { body: placed(body, width, frame), spoken: [...top, ...menu] };
}
