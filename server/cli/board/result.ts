import { resultOf } from '../../scrabble/ending.ts';
import { figuresOf, runningTotals } from '../../scrabble/figures.ts';
import type { Game } from '../../scrabble/game.ts';
import { describeHelp, helpOf } from '../../scrabble/help.ts';
import { describeRow, nameOf, verdictOf, whyItEnded } from '../../scrabble/wording.ts';
import { beside, fit, spaces, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { lineChart } from './chart.ts';
import { playerName, spread } from './panels.ts';
import { totalsBlock } from './totals.ts';

const TOTALS = { width: 84, height: 7 };
const COLUMN_WIDTH = 38;

function playerLines(game: Game, player: number, width: number, reader: boolean, charted: boolean): Line[] {
  const score = game.scores[player] ?? 0;
  const closing = game.sheet.filter(
    (row) => row.player === player && (row.event.type === 'leftover' || row.event.type === 'overtime'),
  );
  const before = closing.reduce((total, { points }) => total - points, score);
  const steps = closing.map(
    (row) => `${row.points < 0 ? '-' : '+'} ${Math.abs(row.points)} (${describeRow(row, game)})`,
  );
  const { average, bingos, best } = figuresOf(game, player);
  const help = describeHelp(helpOf(game, player));
  const details = [
    ...(game.resigned[player] ? ['Resigned'] : []),
    ...(steps.length > 0 ? [`${before} ${steps.join(' ')} = ${score}`] : []),
    ...(best ? [`Best ${best.word} ${best.score}`.replace('  ', ' ')] : []),
    `${average.toFixed(1)} a turn${bingos > 0 ? `, ${counted(bingos, 'bingo')}` : ''}`,
    ...(help ? [help.charAt(0).toUpperCase() + help.slice(1)] : []),
  ];
  if (reader) return [info(`${nameOf(game, player)} ${score}: ${details.join('. ')}.`)];
  // Before the name, the chart's key would be taken for a placing.
  const title = spread(
    [...playerName(game, player), ...muted(charted ? ` (line ${player + 1})` : '')],
    strong(`${score}`),
    width,
  );
  const wrapped = wrapAll(
    details.map((text) => info(text)),
    width - 2,
  );
  return [title, ...wrapped.map((line) => [...spaces(2), ...line])];
}

/** Who won and why, any lines `between`, each player's leftover arithmetic and figures, and a chart of the running scores. */
function resultLines(game: Game, { cols, rows, display }: Frame, between: readonly Line[] = []): Line[] {
  const width = Math.min(cols, COLUMN_WIDTH);
  const ranked = [...game.scores.keys()].toSorted((a, b) => (game.scores[b] ?? 0) - (game.scores[a] ?? 0));
  const totals = runningTotals(game);
  const charted = !display.reader && (totals[0]?.length ?? 0) >= 3;
  const players = ranked.flatMap((player) => playerLines(game, player, width, display.reader, charted));
  const why = whyItEnded(game);
  const top = wrapAll([heading(verdictOf(game)), ...(why ? [muted(why)] : []), ...between, BLANK_LINE], cols);
  if (!charted) return [...top, ...players];
  const sideBySide = cols >= 2 * COLUMN_WIDTH + 3;
  const room = rows - top.length - (sideBySide ? 2 : players.length + 3);
  const chartWidth = Math.min(70, sideBySide ? cols - width - 3 : cols);
  const chart = [menu('Running scores'), ...lineChart(totals, chartWidth, Math.max(6, Math.min(14, room)))];
  if (!sideBySide) return [...top, ...players, BLANK_LINE, ...chart];
  return [
    ...top,
    ...beside(
      players.map((line) => fit(line, width)),
      chart,
      3,
    ),
  ];
}

/** The same under the final totals, where those are a figure. */
export function drawResult(game: Game, frame: Frame, between: readonly Line[] = []): Line[] {
  if (!frame.display.figures) return resultLines(game, frame, between);
  const { winners } = resultOf(game);
  const totals = totalsBlock({ game, winners }, frame, Math.min(frame.cols, TOTALS.width), TOTALS.height);
  return [...totals, BLANK_LINE, ...resultLines(game, { ...frame, rows: frame.rows - totals.length - 1 }, between)];
}
