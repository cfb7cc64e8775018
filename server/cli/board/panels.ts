/** The pieces that stand around a board: scores, clocks, the latest turns and a play's arithmetic. */
import { nextTickMs, type Clock } from '../../scrabble/clock.ts';
import { helpMark } from '../../scrabble/help.ts';
import type { FormedWord, PlayScore } from '../../scrabble/scoring.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { nameOf, signed, type Named, type WrittenRow } from '../../scrabble/wording.ts';
import { fit, flow, spaces, truncate, wrap } from '../../terminal/layout.ts';
import { info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { lineWidth, textWidth } from '../../terminal/width.ts';
import type { Context } from '../shell/environment.ts';
import { PLAYER_COLOURS } from './palette.ts';

export interface Scores extends Named {
  readonly scores: readonly number[];
  /** Gets a star, where there is room for one. */
  readonly leader?: number | undefined;
}

/** Each player's extra word, such as their clock. */
export type Notes = readonly (string | undefined)[];

export function playerName(game: Named, player: number): Line {
  return [{ text: nameOf(game, player), style: { fg: PLAYER_COLOURS[player] ?? 'white' } }];
}

/** Text on the left, figures on the right. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fit(left, width - lineWidth(right) - 1), ...spaces(1), ...right];
}

export function lit(line: Line): Line {
  return line.map((span) => ({ ...span, style: { fg: '#10201c', bg: '#ffd84d', bold: true } }));
}

/** A row a player. The one whose `turn` it is has an arrow and a highlight. */
export function scoreRows(game: Scores, turn: number | undefined, width: number, notes: Notes = []): Line[] {
  return game.scores.map((score, player) => {
    const figures = [
      ...muted(notes[player] ? `${notes[player]} ` : ''),
      ...strong(`${score}`.padStart(4)),
      ...menu(player === game.leader ? '★' : ' '),
    ];
    const row = spread([...info(player === turn ? '▶ ' : '  '), ...playerName(game, player)], figures, width);
    return player === turn ? lit(row) : row;
  });
}

/** As much of a name as fits. It is cut by columns, or a name in wide characters would push its score out. */
function startOf(name: string, columns: number): string {
  const characters = [...name];
  while (textWidth(characters.join('')) > columns) characters.pop();
  return characters.join('');
}

/** Every score in one row, with as little of the names as that takes. */
function squeezedScores(game: Scores, turn: number | undefined, width: number, notes: Notes): Line {
  const count = game.scores.length;
  // The clock that is running, or the absence that is holding the game up, matters more than the ends of names.
  const turnNote = notes[turn ?? -1];
  const leastEach = Math.max(...game.scores.map((score) => String(score).length)) + 2;
  const note = turnNote && turnNote.length < width - leastEach * count ? ` ${turnNote}` : '';
  const each = Math.floor((width - note.length) / count);
  return game.scores.flatMap((score, player) => {
    const [name] = playerName(game, player);
    const text = startOf(nameOf(game, player), Math.max(1, each - String(score).length - 3));
    const named = [{ ...name, text }, ...strong(`${each > 6 ? ' ' : ''}${score}`)];
    return player === turn
      ? fit([...info('▶'), ...named, ...muted(note)], each + note.length)
      : fit([...spaces(1), ...named], each);
  });
}

/** The scores above a narrow board, in as few rows as will hold them, or in `oneRow` at any cost to the names. */
export function scoreStrip(
  game: Scores,
  turn: number | undefined,
  width: number,
  notes: Notes,
  oneRow: boolean,
): Line[] {
  const count = game.scores.length;
  const perRow = notes.some(Boolean) || count === 4 ? Math.min(2, count) : Math.min(3, count);
  if (oneRow && perRow < count) return [squeezedScores(game, turn, width, notes)];
  const itemWidth = Math.floor((width + 1) / perRow) - 1;
  const items = game.scores.map((score, player) => {
    const figures = [
      ...strong(` ${score}`),
      ...menu(player === game.leader ? '★' : ''),
      ...muted(notes[player] ? ` ${notes[player]}` : ''),
    ];
    const name = truncate(playerName(game, player), itemWidth - lineWidth(figures) - 1);
    const item = [...info(player === turn ? '▶' : ' '), ...name, ...figures];
    return fit(player === turn ? lit(item) : item, itemWidth);
  });
  return flow(items, width, 1);
}

/** A screen reader is not told each second. */
export function clockTickMs(clock: Clock, { nowMs, frame }: Context): number | undefined {
  return frame.display.reader ? undefined : nextTickMs(clock, nowMs());
}

export function turnLine(row: WrittenRow, game: Named, width: number, withTotal = width >= 36): Line {
  const nameWidth = Math.min(Math.max(...game.setup.players.map(textWidth)), Math.floor(width / 3) - 2);
  const label = ` ${row.label}${helpMark(row.help)}`;
  const total = withTotal ? muted(`${row.total}`.padStart(5)) : [];
  return spread(
    [...fit(playerName(game, row.player), nameWidth), ...(row.withdrawn ? muted : info)(label)],
    [...(row.withdrawn ? muted : strong)(signed(row.points)), ...total],
    width,
  );
}

/** A title, then the last `count` rows with the newest first. Nothing if there are none. */
export function latestTurns(rows: readonly WrittenRow[], game: Named, width: number, count: number): Line[] {
  const latest = count > 0 ? rows.slice(-count).toReversed() : [];
  return latest.length > 0 ? [muted('Latest turns'), ...latest.map((row) => turnLine(row, game, width))] : [];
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

export function spokenScores(game: Scores): Line {
  return info(`${game.scores.map((score, player) => `${nameOf(game, player)} ${score}`).join(', ')}.`);
}

/** One status at several lengths: `first` with all of the extras, then with fewer and fewer. */
export function tapering(first: Line, ...extras: Line[]): Line[] {
  return Array.from({ length: extras.length + 1 }, (_, cut) => [
    ...first,
    ...extras.slice(0, extras.length - cut).flat(),
  ]);
}

/** The longest of a status's lengths that fits. */
export function fittingStatus(lengths: readonly Line[], width: number, maxRows: number): Line[] {
  const wrapped = lengths.map((line) => wrap(line, width));
  return wrapped.find((rows) => rows.length <= maxRows) ?? [truncate(lengths.at(-1) ?? [], width)];
}
