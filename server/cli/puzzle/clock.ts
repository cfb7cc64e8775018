import { secondsShown, untilFaceChangesMs } from '../../scrabble/clock.ts';
import type { Effects } from '../../terminal/screen.ts';
import { info } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Snapshot } from './state.ts';
import { wordGroups } from './word-list.ts';

const SECOND_MS = 1000;
/** The seconds left at which linear text speaks of the clock; a screen shows every one. */
const SPOKEN_SECONDS = [60, 30, 10, 0];

export function leftMs({ document, nowMs }: Snapshot): number {
  return Math.max(0, (document.round.endsAtMs ?? 0) - nowMs);
}

export function secondsLeft(snapshot: Snapshot): number {
  return secondsShown(leftMs(snapshot));
}

export function nextTickMs(snapshot: Snapshot): number | undefined {
  if (!snapshot.document.timed || snapshot.phase !== 'playing') return undefined;
  if (!snapshot.frame.display.reader) return untilFaceChangesMs(leftMs(snapshot));
  const next = SPOKEN_SECONDS.find((seconds) => seconds < secondsLeft(snapshot)) ?? 0;
  return leftMs(snapshot) - next * SECOND_MS;
}

export function clockNews(snapshot: Snapshot): Effects {
  const { draft, display, cols } = snapshot.frame;
  const isOver = snapshot.phase === 'over';
  // Half a word left on the line would spoil the choice that comes next.
  if (!display.reader) return isOver && !draft.startsWith('/') ? { setLine: '' } : {};
  if (isOver) return { say: [info('Time is up.'), ...wordGroups(snapshot, cols)] };
  return SPOKEN_SECONDS.includes(secondsLeft(snapshot))
    ? { say: [info(`${counted(secondsLeft(snapshot), 'second')} left.`)] }
    : {};
}
