/** The pages that any game has, whether it is kept, followed or played here. */
import { squareName, startName, tileAt, type Board } from '../../scrabble/board.ts';
import { helpMark } from '../../scrabble/help.ts';
import { runThrough } from '../../scrabble/placement.ts';
import { TURN_TYPES } from '../../scrabble/score-sheet.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { nameOf, signed, type Named, type WrittenRow } from '../../scrabble/wording.ts';
import type { Action } from '../../terminal/actions.ts';
import { fit, flow, spaces, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, info, muted, strong, textOf, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { VOWELS } from '../../words/alphabet.ts';
import type { Page } from '../shell/program.ts';
import { turnLine } from './panels.ts';

/** Wider than this, a name and its score are too far apart to read across. */
const MAX_SHEET_WIDTH = 60;
const MAX_TILES_WIDTH = 56;
const NUMBER_WIDTH = 3;

export interface Sheet {
  readonly game: Named;
  readonly rows: readonly WrittenRow[];
  /** The scores, and whatever else stands above the rows. */
  readonly top: readonly Line[];
  /** What tapping a turn does. */
  readonly onTurn?: ((turn: number) => Action) | undefined;
  /** For each row, what is written under it, such as a note. */
  readonly remarks?: readonly (readonly string[])[] | undefined;
}

function spokenRow(row: WrittenRow, game: Named): string {
  const said = `${nameOf(game, row.player)}: ${row.label}${helpMark(row.help)}, ${signed(row.points)}, total ${row.total}`;
  return row.type === 'special' ? `${said}. ${row.text}` : said;
}

export function sheetPage({ game, rows, top, onTurn, remarks }: Sheet, { cols, display }: Frame): Page {
  const width = Math.min(cols, MAX_SHEET_WIDTH) - NUMBER_WIDTH;
  let turns = 0;
  const lines = rows.flatMap((row, index): Line[] => {
    const turn = TURN_TYPES.has(row.type) ? ++turns : undefined;
    const said = remarks?.[index] ?? [];
    if (display.reader) return [`${turn ? `${turn}. ` : ''}${spokenRow(row, game)}`, ...said].map(info);
    const isMarkCut = !textOf(turnLine(row, game, width, true)).includes(helpMark(row.help));
    const shown = turnLine(isMarkCut ? { ...row, help: [] } : row, game, width, true);
    const line = [...fit(muted(`${turn ?? ''}`), NUMBER_WIDTH), ...shown];
    const under = wrapAll([...(isMarkCut ? [helpMark(row.help).trim()] : []), ...said].map(muted), width - 1);
    const action = turn && onTurn?.(turn);
    return [
      action ? line.map((span) => ({ ...span, action })) : line,
      ...under.map((remark) => [...spaces(NUMBER_WIDTH + 1), ...remark]),
    ];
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
