import { secondsShown, untilFaceChangesMs } from '../../scrabble/clock.ts';
import type { Effects } from '../../terminal/screen.ts';
import { info } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Scene } from './game.ts';
import { wordGroups } from './word-list.ts';

const SECOND_MS = 1000;
/** The seconds left at which linear text speaks of the clock; a screen shows every one. */
const SPOKEN_SECONDS = [60, 30, 10, 0];

export function leftMs({ sitting, nowMs }: Scene): number {
  return Math.max(0, (sitting.round.endsAtMs ?? 0) - nowMs);
}

export function secondsLeft(scene: Scene): number {
  return secondsShown(leftMs(scene));
}

export function nextTickMs(scene: Scene): number | undefined {
  if (!scene.sitting.timed || scene.phase !== 'playing') return undefined;
  if (!scene.frame.display.reader) return untilFaceChangesMs(leftMs(scene));
  const next = SPOKEN_SECONDS.find((seconds) => seconds < secondsLeft(scene)) ?? 0;
  return leftMs(scene) - next * SECOND_MS;
}

export function clockNews(scene: Scene): Effects {
  const { draft, display, cols } = scene.frame;
  const isOver = scene.phase === 'over';
  // Half a word left on the line would spoil the choice that comes next.
  if (!display.reader) return isOver && !draft.startsWith('/') ? { setLine: '' } : {};
  if (isOver) return { say: [info('Time is up.'), ...wordGroups(scene, cols)] };
  return SPOKEN_SECONDS.includes(secondsLeft(scene))
    ? { say: [info(`${counted(secondsLeft(scene), 'second')} left.`)] }
    : {};
}
