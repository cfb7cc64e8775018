/** The playing screen, from a phone on its side to a large window. */
import type { TileFace } from '../../protocol/figures.ts';
import { clockFace } from '../../scrabble/clock.ts';
import { withFigure } from '../../terminal/figure.ts';
import { error, info, muted, prompt, strong, type Line } from '../../terminal/text.ts';
import { leftMs, secondsLeft } from '../puzzle/clock.ts';
import { buttonRow, draftWord, entryRows, TILE_TARGET, titleBlock, type Mark } from '../puzzle/controls.ts';
import { totalScore } from '../puzzle/document.ts';
import { assemble, blankLines, centred, placed, spread, type KeySize } from '../puzzle/drawing.ts';
import { hasEarnedRound, type Snapshot } from '../puzzle/state.ts';
import { tileKeys, tilesUnder } from '../puzzle/tiles.ts';
import { slotBlock } from './slots.ts';

const HURRY_SECONDS = 15;

const PAD_WIDTH = 38;
const MAX_WIDTH = 64;
/** The slots of the largest puzzle, well spaced, with two rows of extras. */
const MAX_SLOT_ROWS = 14;
/** On a screen this low and this wide, the slots go beside the tiles. */
const SIDEWAYS = { maxRows: 14, minCols: 76 };

export function tilesUsed(snapshot: Snapshot): number[] {
  return tilesUnder(draftWord(snapshot), snapshot.order, snapshot.tapped);
}

/** The word being made, the tiles and the buttons. */
function pad(snapshot: Snapshot, width: number, rows: number): Line[] {
  const { order, frame, tally } = snapshot;
  const used = tilesUsed(snapshot);
  const isLarge = rows >= 20 && width >= 49;
  const size: KeySize = isLarge ? { width: 7, shape: 'tall' } : { width: 5, shape: rows >= 7 ? 'square' : 'slim' };
  const faces = Array.from(order, (letter, tile): TileFace => ({
    ...(used.includes(tile) ? { letter: '', look: 'away' } : { letter }),
    part: `${TILE_TARGET}${tile}`,
  }));
  // An empty place still answers: its tile may be back by the time that a quick finger's tap arrives.
  const tiles = tileKeys(faces, size, frame, true);
  const figure = { kind: 'tiles', columns: faces.length, tiles: faces } as const;
  const marks = used.map((tile): Mark => (tile === -1 ? '!' : ' '));
  const hint = tally.score === 0 ? 'Make words of 4 to 7 of these letters' : 'Type or tap a word';
  const buttons = buttonRow(
    { width: Math.min(frame.display.figures ? 13 : 11, Math.floor(width / 3)), shape: rows >= 16 ? 'square' : 'slim' },
    snapshot,
  );
  const air = blankLines(rows >= 20 ? 1 : 0);
  return [
    ...entryRows(snapshot, width, hint, marks),
    ...air,
    ...withFigure(frame, 'tiles', figure, centred(tiles, width), { width, height: isLarge ? 4 : 3 }),
    ...air,
    ...centred(buttons, width),
  ];
}

function clockRow(snapshot: Snapshot, width: number): Line {
  const face = (secondsLeft(snapshot) <= HURRY_SECONDS ? error : strong)(clockFace(leftMs(snapshot)));
  const goal = hasEarnedRound(snapshot) ? prompt('✓ Round won: /next') : muted('Need a 7-letter word');
  return spread([...face, ...info(`  Total ${totalScore(snapshot.document)}`)], goal, width);
}

function scoreRow({ tally }: Snapshot, width: number): Line {
  const extra = tally.extraScore > 0 ? [{ text: ` +${tally.extraScore}`, style: { fg: 'cyan' } as const }] : [];
  const score = [...info('Score '), ...strong(String(tally.score - tally.extraScore)), ...muted(` of ${tally.target}`)];
  const left = [...strong(String(tally.missed.length)), ...info(width > 48 ? ' words left' : ' left')];
  return spread([...score, ...extra], left, width);
}

function panel(snapshot: Snapshot, width: number, height: number): Line[] {
  const air = blankLines(height >= 13 || (height >= 8 && snapshot.frame.display.figures) ? 1 : 0);
  const { timed } = snapshot.document;
  const standing = (room: number): Line[] => [
    ...air,
    ...(timed ? [clockRow(snapshot, room)] : []),
    scoreRow(snapshot, room),
  ];
  const top = [...(height >= 3 + Number(timed) ? titleBlock(snapshot, width, standing) : standing(width)), ...air];
  const slotRows = Math.max(0, Math.min(height - top.length, MAX_SLOT_ROWS));
  return [...top, ...slotBlock(snapshot, width, slotRows)];
}

export function twistBody(snapshot: Snapshot): Line[] {
  const { frame } = snapshot;
  if (frame.rows <= SIDEWAYS.maxRows && frame.cols >= SIDEWAYS.minCols) {
    const padWidth = frame.display.figures ? PAD_WIDTH + 4 : PAD_WIDTH;
    const width = Math.min(frame.cols - padWidth - 4, MAX_WIDTH);
    const tiles = pad(snapshot, padWidth, frame.rows >= 7 ? 16 : frame.rows);
    const body = assemble([
      { row: Math.max(0, Math.floor((frame.rows - tiles.length) / 2)), col: 0, lines: tiles },
      { row: 0, col: padWidth + 2, lines: panel(snapshot, width, frame.rows) },
    ]);
    return placed(body, padWidth + 2 + width, frame);
  }
  // Seven tiles for a finger need all of the narrowest phone.
  const width = Math.min(frame.cols - (frame.display.figures ? 0 : 2), MAX_WIDTH);
  const tiles = pad(snapshot, width, frame.rows);
  return placed([...panel(snapshot, width, frame.rows - tiles.length), ...tiles], width, frame);
}
