/** The players' totals, as large as there is room for, with the leader and the turn. */
import type { TotalsFigure } from '../../protocol/figures.ts';
import type { Action } from '../../terminal/actions.ts';
import { withFigure, type Extent } from '../../terminal/figure.ts';
import { beside, fit, truncate } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';
import { digitScale, largeDigits } from './large-digits.ts';
import { lit, playerName, scoreRows, scoreStrip, type Scores } from './panels.ts';

export interface Standing {
  readonly game: Scores;
  /** Whose turn to mark. */
  readonly turn?: number | undefined;
  /** Each player's clock, in a timed game. */
  readonly times?: readonly string[] | undefined;
  /** Whose clock is running. */
  readonly running?: number | undefined;
  /** Once the game is over. */
  readonly winners?: readonly number[] | undefined;
  /** What a tap on the figure does. */
  readonly action?: Action | undefined;
}

/** A card narrower or lower than this has no room for a name and three digits. */
const MIN_CARD = { width: 9, height: 3 };
/** A name, a score and a clock, in text. */
const MIN_TIMED_WIDTH = 18;
/** Wider than this, a name and its score are too far apart to read across. */
const MAX_ROW_WIDTH = 50;

/** Nobody leads alone, or in a tie. */
function leadOf({ scores }: Scores): TotalsFigure['lead'] {
  const [best = 0, next = best] = scores.toSorted((a, b) => b - a);
  return best > next ? { player: scores.indexOf(best), by: best - next } : undefined;
}

function starred({ game }: Standing): Scores {
  return { setup: game.setup, scores: game.scores, leader: leadOf(game)?.player };
}

function asFigure(standing: Standing, columns: number, lines: readonly Line[], frame: Frame, extent: Extent): Line[] {
  const { game, turn, times = [], running, winners, action } = standing;
  const { setup, scores } = game;
  const lead = winners ? undefined : leadOf(game);
  const figure = { columns, names: setup.players, scores, times, turn, running, lead, winners, part: action?.text };
  const covered =
    frame.display.figures && action ? lines.map((line) => line.map((span) => ({ ...span, action }))) : lines;
  return withFigure(frame, 'totals', { kind: 'totals', ...figure }, covered, extent);
}

/** The number of cards to a row that makes their digits largest. A column is half as wide as a row is tall. */
function bestColumns(count: number, width: number, height: number): number {
  const size = (columns: number): number => Math.min(width / columns / 4.5, height / Math.ceil(count / columns) - 3);
  const fitting = [1, 2, 3, 4, 5, 6].filter(
    (columns) =>
      Math.ceil(count / Math.ceil(count / columns)) === columns &&
      width / columns >= MIN_CARD.width &&
      height / Math.ceil(count / columns) >= MIN_CARD.height,
  );
  return fitting.toSorted((a, b) => size(b) - size(a))[0] ?? count;
}

/** Nothing, if the digits would be no larger than text. */
function textCards(standing: Standing, columns: number, width: number, height: number): Line[] | undefined {
  const { game, turn, times = [] } = standing;
  const count = game.scores.length;
  const leader = leadOf(game)?.player;
  const each = Math.floor((width + 1) / columns) - 1;
  const room = Math.floor(height / Math.ceil(count / columns)) - 1;
  const scale = Math.min(...[888, ...game.scores].map((score) => digitScale(`${score}`, each - 1, room)));
  if (scale === 0 || (times.length > 0 && each < MIN_TIMED_WIDTH)) return undefined;
  const cards = game.scores.map((score, player) => {
    const figures = [
      ...strong(` ${score}`),
      ...menu(player === leader ? '★' : ''),
      ...muted(times[player] ? ` ${times[player]}` : ''),
    ];
    const name = truncate(playerName(game, player), each - lineWidth(figures) - 1);
    const title = fit([...info(player === turn ? '▶' : ''), ...name, ...figures], each, 'centre');
    const rest = largeDigits(`${score}`, scale).map(player === turn ? menu : strong);
    return [player === turn ? lit(title) : title, ...rest.map((line) => fit(line, each, 'centre'))];
  });
  return cards
    .flatMap((_, first) => (first % columns === 0 ? [cards.slice(first, first + columns)] : []))
    .flatMap((row) => row.reduce((left, right) => beside(left, right, 1)));
}

/** The totals in a block of their own, of at most `height` rows unless even a row a player is more. */
export function totalsBlock(standing: Standing, frame: Frame, width: number, height: number): Line[] {
  const columns = bestColumns(standing.game.scores.length, width, height);
  const rows = scoreRows(starred(standing), standing.turn, Math.min(width, MAX_ROW_WIDTH), standing.times);
  if (!frame.display.figures || height < MIN_CARD.height) return textCards(standing, columns, width, height) ?? rows;
  return asFigure(standing, columns, rows, frame, { width, height });
}

/** The totals across the top of a screen that has only `height` rows to spare for them. */
export function totalsStrip(standing: Standing, frame: Frame, width: number, height: number): Line[] {
  const { game, turn, times = [] } = standing;
  const count = game.scores.length;
  const lines = scoreStrip(starred(standing), turn, width, times, height < 2);
  if (height < (count > 2 && times.length > 0 ? MIN_CARD.height : 2)) return lines;
  return asFigure(standing, count, lines, frame, { width, height });
}
