import type { TotalsFigure } from '../../server/protocol/figures.ts';
import { piece, type Box } from './markup.ts';

/** The width of a bold digit, as a share of the font size. */
export const DIGIT_WIDTH = 0.7;

/** A card a player. In a `strip` the score stands beside the name, and in a `tower` or a `slip` under it. */
export function drawTotals(figure: TotalsFigure, box: Box): HTMLElement {
  const { columns, names, scores, times, turn, running, lead, winners = [], part } = figure;
  const widthPx = box.widthPx / columns;
  const heightPx = box.heightPx / Math.ceil(names.length / columns);
  const shape = heightPx >= 5 * box.rowPx ? 'tower' : widthPx >= 10 * box.rowPx ? 'strip' : 'slip';
  // Sized for three digits from the start, so that the totals do not shrink as the game goes on.
  const digits = Math.max(3, ...scores.map((score) => String(score).length));
  const [across, down] = {
    tower: [widthPx - 24, heightPx - 3.2 * box.rowPx],
    strip: [widthPx * 0.48, heightPx - 10],
    slip: [widthPx - 8, heightPx - (times.length > 0 ? 33 : 25)],
  }[shape] as [number, number];
  const size = `${Math.floor(Math.min(across / digits / DIGIT_WIDTH, down))}px`;
  const verdict = winners.length > 1 ? 'draw' : 'wins';
  const cards = names.map((name, player) => {
    const time = times[player];
    const wins = winners.includes(player);
    const leads = wins || lead?.player === player;
    const clock = `totals-time${player === running ? ' running' : ''}${time?.startsWith('-') ? ' over' : ''}`;
    const hasWords = shape === 'tower' && widthPx > (time ? 14 : 9) * box.rowPx;
    const margin = hasWords ? `leads by ${lead?.by}` : time ? '' : 'leads';
    return piece(
      `totals-card${player === turn ? ' lit to-play' : wins ? ' lit' : ''}`,
      {},
      piece('totals-name', {}, leads && shape === 'slip' && piece('totals-lead', {}, '★'), piece('', {}, name)),
      piece('totals-score', {}, `${scores[player]}`.replace('-', '−')),
      piece(
        'totals-foot',
        {},
        time !== undefined && piece(clock, {}, time),
        leads && shape !== 'slip' && piece('totals-lead', {}, `★ ${wins ? verdict : margin}`),
      ),
    );
  });
  return piece(`totals ${shape}`, { part, vars: { columns, size } }, ...cards);
}
