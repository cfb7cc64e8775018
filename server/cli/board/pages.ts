/** The pages that any game has, whether it is kept, followed or played here. */
import { squareName, startName, tileAt, type Board } from '../../scrabble/board.ts';
import { runThrough } from '../../scrabble/placement.ts';
import { TURN_TYPES } from '../../scrabble/score-sheet.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { nameOf, signed, type Named, type WrittenRow } from '../../scrabble/wording.ts';
import type { Action } from '../../terminal/actions.ts';
import { fit, flow } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { VOWELS } from '../../words/alphabet.ts';
import type { Page } from '../shell/program.ts';
import { turnLine } from './panels.ts';

/** Wider than this, a name and its score are too far apart to read across. */
const MAX_SHEET_WIDTH = 60;
const MAX_TILES_WIDTH = 56;

export interface Sheet {
  readonly game: Named;
  readonly rows: readonly WrittenRow[];
  /** The scores, and whatever else stands above the rows. */
  readonly top: readonly Line[];
  /** What tapping a turn does. */
  readonly onTurn?: ((turn: number) => Action) | undefined;
}

function spokenRow(row: WrittenRow, game: Named): string {
  const label = `${row.label}${row.hinted ? ' (hint)' : ''}`;
  const said = `${nameOf(game, row.player)}: ${label}, ${signed(row.points)}, total ${row.total}`;
  return row.type === 'special' ? `${said}. ${row.text}` : said;
}

export function sheetPage({ game, rows, top, onTurn }: Sheet, { cols, display }: Frame): Page {
  let turns = 0;
  const lines = rows.map((row): Line => {
    const turn = TURN_TYPES.has(row.type) ? ++turns : undefined;
    if (display.reader) return info(`${turn ? `${turn}. ` : ''}${spokenRow(row, game)}`);
    const line = [...fit(muted(`${turn ?? ''}`), 3), ...turnLine(row, game, Math.min(cols, MAX_SHEET_WIDTH) - 3, true)];
    const action = turn && onTurn?.(turn);
    return action ? line.map((span) => ({ ...span, action })) : line;
  });
  return { title: 'Score sheet', lines: [...top, BLANK_LINE, ...(lines.length > 0 ? lines : [info('No turns yet.')])] };
}

/** `tiles` are sorted. The `note` says how many of them are in the bag. */
export function unseenPage(tiles: string, note: string, { cols, display }: Frame): Page {
  const groups = tiles.match(/(.)\1*/g) ?? [];
  const vowels = [...tiles].filter((tile) => VOWELS.includes(tile)).length;
  const blanks = tiles.replaceAll(/[^?]/g, '').length;
  const sums = `${counted(vowels, 'vowel')}, ${counted(tiles.length - vowels - blanks, 'consonant')}, ${counted(blanks, 'blank')}`;
  const spoken = groups.map((group) => `${group.length} ${group.startsWith(BLANK) ? 'blank' : group.charAt(0)}`);
  const cells = groups.map((group) => fit([...strong(group.charAt(0)), ...info(` ${group.length}`)], 4));
  const counts = display.reader ? [info(spoken.join(', '))] : flow(cells, Math.min(cols, MAX_TILES_WIDTH), 2);
  return {
    title: 'Tiles not yet seen',
    lines: [info(`${counted(tiles.length, 'tile')}: ${sums}.`), ...counts, BLANK_LINE, muted(note)],
  };
}

/** The board for someone who cannot see it: every word with its square. */
export function boardPage(board: Board): Page {
  const lines: Line[] = [];
  const blanks: string[] = [];
  for (const across of [true, false]) {
    for (let row = 0; row < board.length; row++) {
      for (let col = 0; col < board.length; col++) {
        const tile = tileAt(board, { row, col });
        if (!tile) continue;
        if (across && tile !== tile.toUpperCase()) blanks.push(squareName({ row, col }));
        const run = runThrough(board, { row, col }, across);
        if (run.row !== row || run.col !== col || run.tiles.length < 2) continue;
        lines.push(info(`${startName(run)}, ${across ? 'across' : 'down'}: ${run.tiles.toUpperCase()}`));
      }
    }
  }
  if (blanks.length > 0) lines.push(info(`Blanks on ${blanks.join(', ')}.`));
  return { title: 'Words on the board', lines: lines.length > 0 ? lines : [info('The board is empty.')] };
}
