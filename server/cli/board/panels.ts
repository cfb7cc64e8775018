/** The pieces that stand around a board: scores, latest turns, a play's arithmetic, the sheet, the unseen tiles. */
import { squareName, startName, tileAt, type Board } from '../../scrabble/board.ts';
import type { Game, SheetRow } from '../../scrabble/game.ts';
import { runThrough } from '../../scrabble/placement.ts';
import type { FormedWord, PlayScore } from '../../scrabble/scoring.ts';
import { BINGO_POINTS, BLANK } from '../../scrabble/tiles.ts';
import { fit, flow, spaces, truncate } from '../../terminal/layout.ts';
import { info, muted, strong, type Line } from '../../terminal/text.ts';
import { lineWidth, textWidth } from '../../terminal/width.ts';
import { counted } from '../../text/prose.ts';
import { PLAYER_COLOURS } from './palette.ts';
import { describeRow, nameOf, signed } from './sheet.ts';

type Table = Pick<Game, 'setup' | 'scores'>;

/** Each player's extra word, such as their clock. */
export type Notes = readonly (string | undefined)[];

export function playerName(game: Pick<Game, 'setup'>, player: number): Line {
  return [{ text: nameOf(game, player), style: { fg: PLAYER_COLOURS[player] ?? 'white' } }];
}

/** Text on the left, figures on the right. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fit(left, width - lineWidth(right) - 1), ...spaces(1), ...right];
}

function lit(line: Line): Line {
  return line.map((span) => ({ ...span, style: { fg: '#10201c', bg: '#ffd84d', bold: true } }));
}

/** A row a player. The one whose `turn` it is has an arrow and a highlight. */
export function scoreRows(game: Table, turn: number | undefined, width: number, notes: Notes = []): Line[] {
  return game.scores.map((score, player) => {
    const figures = [
      ...muted(notes[player] ? `${notes[player]} ` : ''),
      ...strong(`${score}`.padStart(4)),
      ...spaces(1),
    ];
    const row = spread([...info(player === turn ? '▶ ' : '  '), ...playerName(game, player)], figures, width);
    return player === turn ? lit(row) : row;
  });
}

/** The same in as few rows as will hold it, shortening names if need be. */
export function scoreStrip(game: Table, turn: number | undefined, width: number, notes: Notes = []): Line[] {
  const count = game.scores.length;
  const perRow = notes.some(Boolean) || count === 4 ? Math.min(2, count) : Math.min(3, count);
  const itemWidth = Math.floor((width + 1) / perRow) - 1;
  const items = game.scores.map((score, player) => {
    const figures = [...strong(` ${score}`), ...muted(notes[player] ? ` ${notes[player]}` : '')];
    const name = truncate(playerName(game, player), itemWidth - lineWidth(figures) - 1);
    const item = [...info(player === turn ? '▶' : ' '), ...name, ...figures];
    return fit(player === turn ? lit(item) : item, itemWidth);
  });
  return flow(items, width, 1);
}

function nameWidth({ setup }: Pick<Game, 'setup'>, width: number): number {
  return Math.min(Math.max(...setup.players.map(textWidth)), Math.floor(width / 4));
}

export function turnLine(row: SheetRow, game: Pick<Game, 'setup'>, width: number, withTotal = width >= 36): Line {
  const tone = row.withdrawn ? muted : info;
  const figures = [
    ...(row.withdrawn ? muted : strong)(signed(row.points)),
    ...(withTotal ? muted(`${row.total}`.padStart(5)) : []),
  ];
  return spread(
    [...fit(playerName(game, row.player), nameWidth(game, width)), ...tone(` ${describeRow(row, game)}`)],
    figures,
    width,
  );
}

/** The newest first. */
export function latestTurns(game: Pick<Game, 'setup' | 'sheet'>, width: number, count: number): Line[] {
  return count <= 0
    ? []
    : game.sheet
        .slice(-count)
        .toReversed()
        .map((row) => turnLine(row, game, width));
}

function arithmetic({ letters, times }: FormedWord): string {
  const sum = letters
    .map((letter) => (letter.times > 1 ? `${letter.points}×${letter.times}` : letter.points))
    .join('+');
  return times > 1 ? `(${sum})×${times}` : sum;
}

/** A row a word, with its letters' points where they fit. `doubtful` words are marked. */
export function breakdownRows(score: PlayScore, width: number, doubtful: readonly string[] = []): Line[] {
  const rows = score.words.map((word) => {
    const name: Line = doubtful.includes(word.word)
      ? [{ text: `${word.word}?`, style: { fg: 'red' } }]
      : info(word.word);
    const sum = ` ${arithmetic(word)}`;
    const short = word.times > 1 ? ` ${word.score / word.times}×${word.times}` : '';
    return spread(
      [...name, ...muted(lineWidth(name) + sum.length + 4 <= width ? sum : short)],
      info(`${word.score}`),
      width,
    );
  });
  if (score.bingo) rows.push(spread(info('Bingo'), info(`${BINGO_POINTS}`), width));
  return rows.length > 1 ? [...rows, spread(strong('Total'), strong(`${score.total}`), width)] : rows;
}

export function unseenLines(tiles: string, width: number, reader: boolean): Line[] {
  const groups = tiles.match(/(.)\1*/g) ?? [];
  const vowels = tiles.replaceAll(/[^AEIOU]/g, '').length;
  const blanks = tiles.replaceAll(/[^?]/g, '').length;
  const sums = `${counted(vowels, 'vowel')}, ${counted(tiles.length - vowels - blanks, 'consonant')}, ${counted(blanks, 'blank')}`;
  const spoken = groups
    .map((group) => `${group.length} ${group.startsWith(BLANK) ? 'blank' : group.charAt(0)}`)
    .join(', ');
  const cells = groups.map((group) => fit([...strong(group.charAt(0)), ...info(` ${group.length}`)], 4));
  return [
    info(`${counted(tiles.length, 'tile')}: ${sums}.`),
    ...(reader ? [info(spoken)] : flow(cells, Math.min(width, 56), 2)),
  ];
}

/** The board for someone who cannot see it: every word with its square. */
export function spokenBoard(board: Board): Line[] {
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
  return lines.length > 0 ? lines : [info('The board is empty.')];
}

export function spokenScores(game: Table): Line {
  return info(`${game.scores.map((score, player) => `${nameOf(game, player)} ${score}`).join(', ')}.`);
}
