import type { TileFace } from '../../../protocol/figures.ts';
import type { Design } from '../../../scrabble/design.ts';
import { asRackTiles } from '../../../scrabble/rack.ts';
import { BLANK, pointsOf } from '../../../scrabble/tiles.ts';
import { withFigure } from '../../../terminal/figure.ts';
import { spaces } from '../../../terminal/layout.ts';
import type { Frame } from '../../../terminal/screen.ts';
import type { Line, Span, Style } from '../../../terminal/text.ts';
import { paletteFor } from '../../board/palette.ts';
import { subscript, tileSpans, type Scale } from '../../board/picture.ts';
import type { Arrangement } from '../../composer/arrangement.ts';
import { TRAY_TARGET } from '../../composer/gestures.ts';

/** `used` is spoken for by the typed word, `away` is on the board or in the tray, and `hidden` lies face down. */
export type Look = 'plain' | 'lifted' | 'used' | 'away' | 'hidden';

export interface Slot {
  readonly tile: string;
  readonly look: Look;
  readonly target?: string | undefined;
}

/** The cells for a rack of `count` tiles. */
type Room = Scale & { readonly count: number };

const GAP: Style = { fg: '#8a7a5c', bg: '#33291a' };
const BACK: Style = { fg: '#7a5a2a', bg: '#b98f4e' };

/** `typed` holds the letters that the typed word lays, small ones for blanks. */
export function slotsOf({ pieces, lifted }: Arrangement, typed: string): Slot[] {
  let wanted = asRackTiles(typed);
  return pieces.map(({ tile, at, traded }, index): Slot => {
    const target = `rack ${index}`;
    const used = wanted.includes(tile);
    wanted = wanted.replace(tile, '');
    if (traded || (at && typed === '')) return { tile, look: 'away', target };
    return { tile, look: used ? 'used' : index === lifted ? 'lifted' : 'plain', target };
  });
}

function isDraggable(look: Look): boolean {
  return look !== 'away' && look !== 'hidden';
}

/** Without colour, brackets stand for the tile's edges and say what has become of it. */
function plainFace({ tile, look }: Slot, width: number): string {
  const face = { plain: `[${tile}]`, lifted: `<${tile}>`, used: ` ${tile}+`, away: ' _ ', hidden: '[#]' }[look];
  return (width < face.length ? face.slice(1).replace(']', '') : face).padEnd(width);
}

function faceOf(slot: Slot, design: Design, scale: Scale, { display, coloured }: Frame): Span[] {
  const palette = paletteFor(display);
  const { tile, look } = slot;
  const style = { plain: palette.tile[0], lifted: palette.cursor, used: palette.pending[0], away: GAP, hidden: BACK }[
    look
  ];
  const rows = (first: string): Span[] =>
    Array.from({ length: scale.height }, (_, row) => ({ text: (row === 0 ? first : '').padEnd(scale.width), style }));
  if (!coloured) return rows(plainFace(slot, scale.width));
  if (look === 'away' || look === 'hidden') return rows('');
  if (scale.height > 1) return tileSpans(tile, style, design, scale, coloured);
  const points = tile === BLANK ? '' : subscript(pointsOf(tile, design.tiles));
  const fitting = [` ${tile}${points}`, `${tile}${points}`].find((text) => text.length <= scale.width);
  return rows(fitting ?? tile);
}

/** The tiles in a row, each as wide as `width` allows. */
export function rackLines(slots: readonly Slot[], design: Design, room: Room, frame: Frame): Line[] {
  const { height, count } = room;
  const width = Math.max(1, Math.min(height === 3 ? 6 : 4, Math.floor(room.width / count) - 1));
  const faces = slots.map((slot) => faceOf(slot, design, { width, height }, frame));
  return Array.from({ length: height }, (_, row) =>
    slots.flatMap(({ target, look }, index): Span[] => {
      const face = faces[index]?.[row];
      // The gap belongs to its tile, so that a finger never lands on nothing.
      const spans = [...(face ? [face] : []), ...spaces(1)];
      return spans.map((span) => (target === undefined ? span : { ...span, target, draggable: isDraggable(look) }));
    }),
  );
}

function tileFace({ tile, look, target }: Slot, design: Design): TileFace {
  const face = isDraggable(look) ? { letter: tile, points: pointsOf(tile, design.tiles), drags: true } : { letter: '' };
  return { ...face, look: look === 'plain' ? undefined : look, part: target };
}

interface RackRoom extends Room {
  /** There is a place beside the tiles to drop one for exchanging. */
  readonly tray: boolean;
  /** The tiles are two to a row. */
  readonly isStacked?: boolean;
}

export function rackFigure(slots: readonly Slot[], design: Design, room: RackRoom, frame: Frame): Line[] {
  const tray = room.tray ? { part: TRAY_TARGET, label: 'Swap' } : 'shut';
  const tiles = slots.map((slot) => tileFace(slot, design));
  const [row = []] = rackLines(slots, design, { ...room, width: room.width - 5, height: 1 }, frame);
  const lines = [room.tray ? [...row, { text: 'Swap', target: TRAY_TARGET }] : row];
  const shape = room.isStacked ? { columns: 2, rows: Math.ceil((room.count + 1) / 2) } : { columns: room.count };
  return withFigure(frame, 'rack', { kind: 'tiles', ...shape, tiles, tray }, lines, room);
}

/** The tray, holding the tiles that are to be exchanged. */
export function wellFigure(slots: readonly Slot[], design: Design, room: Room, frame: Frame): Line[] {
  const well = { part: TRAY_TARGET, label: frame.display.touch ? 'Exchange tray' : 'Click the tiles to exchange' };
  const tiles = slots.map((slot) => tileFace(slot, design));
  const [row = []] = rackLines(slots, design, { ...room, width: room.width - 5, height: 1 }, frame);
  const lines = [[{ text: 'Tray ', target: TRAY_TARGET }, ...row]];
  return withFigure(frame, 'tray', { kind: 'tiles', columns: room.count, tiles, tray: 'shut', well }, lines, room);
}

export function spokenTiles(tiles: string): string {
  return [...tiles].map((tile) => (tile === BLANK ? 'blank' : tile)).join(', ');
}
