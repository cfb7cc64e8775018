/** The shape that a round's screens share: a heading, something to read, and what to tap at the foot. */
import type { TileFace } from '../../protocol/figures.ts';
import { pointsOf } from '../../scrabble/tiles.ts';
import { questionsOf } from '../../study/round.ts';
import { BUTTON_COLS, withFigure } from '../../terminal/figure.ts';
import type { Frame } from '../../terminal/screen.ts';
import { error, heading, muted, prompt, type Line } from '../../terminal/text.ts';
import { blankLines, centred, filled, placed, spread } from '../puzzle/drawing.ts';
import { tileKeys } from '../puzzle/tiles.ts';
import type { InRound, Studying } from './state.ts';
import { DECK_NAMES } from './wording.ts';

const MAX_WIDTH = 60;
const MAX_HEIGHT = 26;
/** Under this, as above a phone's keyboard, nothing is spent on air. */
const LOW_ROWS = 20;

export interface Room {
  readonly frame: Frame;
  readonly width: number;
  readonly height: number;
  readonly isLow: boolean;
}

export function roomIn(frame: Frame): Room {
  const width = Math.min(frame.cols - (frame.display.figures ? 0 : 2), MAX_WIDTH);
  return { frame, width, height: Math.min(frame.rows, MAX_HEIGHT), isLow: frame.rows < LOW_ROWS };
}

export function air({ isLow }: Room): Line[] {
  return blankLines(isLow ? 0 : 1);
}

/** `3 of 12`, and then how many second tries are left. */
export function progressText({ round }: InRound, at: number): string {
  if (at < round.cards.length) return `${at + 1} of ${round.cards.length}`;
  return `Once more: ${questionsOf({ ...round, marks: round.marks.slice(0, at) }).length - at} left`;
}

export function headingLines(state: InRound, at: number, room: Room): Line[] {
  const { deck, cards, marks } = state.round;
  const name = [...heading('Practice'), ...muted(deck === 'mixed' ? '' : `  ${DECK_NAMES[deck]}`)];
  const title = spread(name, muted(progressText(state, at)), room.width);
  const track = cards.flatMap((_, index) =>
    index >= marks.length ? muted('· ') : marks[index] ? prompt('✓ ') : error('✗ '),
  );
  return room.isLow ? [title] : [title, track, ...air(room)];
}

/** `foot` stays where a thumb expects it, and `top` gives way. */
export function sheet(top: readonly Line[], foot: readonly Line[], { frame, width, height }: Room): Line[] {
  return placed([...filled(top, Math.max(1, height - foot.length)), ...foot], width, frame);
}

export function facesOf(letters: string, { book }: Studying, look?: TileFace['look']): TileFace[] {
  return Array.from(letters, (letter) => ({ letter, points: pointsOf(letter.toUpperCase(), book.tiles), look }));
}

/** Tiles in the middle. Those to be tapped take two rows where one would make them too small for a finger. */
export function tileLines(key: string, tiles: readonly TileFace[], { frame, width, isLow }: Room): Line[] {
  const { figures, touch } = frame.display;
  const isTapped = tiles.some(({ part }) => part !== undefined);
  const isSplit = figures && touch && isTapped && tiles.length * (BUTTON_COLS - Number(isLow)) > width;
  const keyWidth = Math.max(3, Math.min(5, Math.floor(width / tiles.length)));
  const size = { width: keyWidth, shape: isLow || figures ? 'slim' : 'square' } as const;
  const lines = centred(tileKeys(tiles, size, frame), width);
  const rowsEach = isLow ? (isTapped ? 3 : 2) : isTapped && !isSplit ? 4 : 3;
  const figure = { kind: 'tiles', columns: isSplit ? Math.ceil(tiles.length / 2) : tiles.length, tiles } as const;
  return withFigure(frame, key, figure, lines, { width, height: rowsEach * (isSplit ? 2 : 1) });
}
