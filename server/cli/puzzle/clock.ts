import type { Effects } from '../../terminal/screen.ts';
import { info } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Scene } from './game.ts';
import { wordGroups } from './word-list.ts';

const SECOND_MS = 1000;
/** The seconds left at which linear text speaks of the clock; a screen shows every one. */
const SPOKEN_SECONDS = [60, 30, 10, 0];

function leftMs({ sitting, nowMs }: Scene): number {
  return Math.max(0, (sitting.round.endsAtMs ?? 0) - nowMs);
}

export function secondsLeft(scene: Scene): number {
  return Math.ceil(leftMs(scene) / SECOND_MS);
}

/** "1:05". */
export function clockFace(scene: Scene): string {
  const seconds = secondsLeft(scene);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function nextTickMs(scene: Scene): number | undefined {
  if (!scene.sitting.timed || scene.phase !== 'playing') return undefined;
  const now = secondsLeft(scene);
  const next = scene.frame.display.reader ? (SPOKEN_SECONDS.find((seconds) => seconds < now) ?? 0) : now - 1;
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
