/** The clock with the whole screen to itself. Each player's side is a target, for their own tap. */
import type { ClockFigure } from '../../protocol/figures.ts';
import { withFigure } from '../../terminal/figure.ts';
import { fit, flow } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { info, textOf, type Line, type Style } from '../../terminal/text.ts';
import { digitScale, largeDigits } from './large-digits.ts';

export type Face = Omit<ClockFigure, 'kind'>;

const RUNNING: Style = { fg: '#24170a', bg: '#ffd84d', bold: true };
const OVER: Style = { fg: '#ffffff', bg: '#a52a21', bold: true };

export function seatOfTarget(target: string | undefined): number | undefined {
  const seat = /^clock (\d)$/.exec(target ?? '')?.[1];
  return seat === undefined ? undefined : Number(seat);
}

/** Letters cannot be turned over in a terminal, so only the digits of the far side are. */
function sideLines(face: Face, seat: number, width: number, height: number, isFar: boolean): Line[] {
  const time = face.times[seat] ?? '';
  const isRunning = seat === face.player && !face.paused;
  const title = `${seat === face.player ? '▶ ' : ''}${face.titles[seat]} · ${time}`;
  const scale = digitScale(time.padStart(5, '0'), width - 2, height - 2);
  const digits = scale > 0 ? largeDigits(time, scale, isFar) : [];
  const note = face.notes[seat] ?? '';
  const texts = isFar ? [note, ...digits, title] : [title, ...digits, note];
  const top = Math.max(0, Math.floor((height - texts.length) / 2));
  const isOver = time.startsWith('-');
  const style: Style = isRunning ? (isOver ? OVER : RUNNING) : { fg: isOver ? 'red' : 'white' };
  return Array.from({ length: Math.max(2, height) }, (_, row) => [
    { text: textOf(fit(info(texts[row - top] ?? ''), width, 'centre')), style, target: `clock ${seat}` },
  ]);
}

export function faceLines(face: Face, frame: Frame): Line[] {
  const { cols, rows } = frame;
  const { titles, times, player } = face;
  const half = Math.floor(rows / 2);
  const seats = titles.slice(1).map((_, later) => (player + later + 1) % titles.length);
  const waiting = flow(
    seats.map((seat) => info(`${titles[seat]} · ${times[seat]}`)),
    cols,
    3,
  );
  const lines =
    titles.length === 2
      ? [...sideLines(face, 1, cols, half, face.facing), ...sideLines(face, 0, cols, rows - half, false)]
      : [...sideLines(face, player, cols, rows - waiting.length, false), ...waiting];
  // The row kept for messages is the face's too.
  return withFigure(frame, 'clock', { kind: 'clock', ...face }, lines, { height: rows + 1 });
}
