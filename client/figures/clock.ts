import type { ClockFigure } from '../../server/protocol/figures.ts';
import { piece, type Box } from './markup.ts';
import { DIGIT_WIDTH } from './totals.ts';

/** Two players have a half each. Of more, the one whose time it is has most of the face, and the rest wait below. */
export function drawClock({ titles, times, notes, player, paused, facing }: ClockFigure, box: Box): HTMLElement {
  const side = (seat: number, widthPx: number, heightPx: number, look = ''): HTMLElement => {
    const time = times[seat] ?? '';
    // A colon is narrow, and a time that is over has a border.
    const digits = time.startsWith('-') ? time.length + 0.3 : Math.max(5, time.length) - 0.4;
    const sizePx = Math.min((widthPx - 20) / digits / DIGIT_WIDTH, heightPx - 3.6 * box.rowPx);
    const states = [look, seat === player && (paused ? 'held' : 'running'), time.startsWith('-') && 'over'];
    return piece(
      ['clock-side', ...states.filter(Boolean)].join(' '),
      {
        part: look === 'waiting' ? undefined : `clock ${seat}`,
        vars: { size: `${Math.max(box.rowPx, Math.floor(sizePx))}px` },
      },
      piece('clock-title', {}, titles[seat]),
      piece('clock-time', {}, time.replace('-', '−')),
      look !== 'waiting' && piece('clock-note', {}, notes[seat]),
    );
  };
  const { widthPx, heightPx } = box;
  if (titles.length === 2)
    return piece('clock', {}, side(1, widthPx, heightPx / 2, facing ? 'far' : ''), side(0, widthPx, heightPx / 2));
  const waiting = titles.slice(1).map((_, later) => side((player + later + 1) % titles.length, 0, 0, 'waiting'));
  return piece(
    'clock',
    {},
    side(player, widthPx, heightPx * 0.75),
    waiting.length > 0 && piece('clock-queue', {}, ...waiting),
  );
}
