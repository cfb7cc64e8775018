import type { Game } from '../../scrabble/game.ts';
import { isTurn } from './sheet.ts';

export interface BestPlay {
  /** Empty for a turn entered as a number. */
  readonly word: string;
  readonly score: number;
}

export interface PlayerFigures {
  readonly turns: number;
  /** The points of plays that stood, a turn. */
  readonly average: number;
  readonly bingos: number;
  readonly best: BestPlay | undefined;
}

export function figuresOf({ sheet }: Pick<Game, 'sheet'>, player: number): PlayerFigures {
  const turns = sheet.filter((row) => row.player === player && isTurn(row));
  const plays = turns
    .filter(({ withdrawn }) => !withdrawn)
    .flatMap(({ event, play, points }) => {
      if (event.type === 'tally') {
        return [
          {
            word:
              event.words[0]
                ?.replace(/ .*/, '')
                .replaceAll(/[^a-z]/gi, '')
                .toUpperCase() ?? '',
            score: points,
            bingo: event.bingo,
          },
        ];
      }
      return play ? [{ word: play.computed.words[0]?.word ?? '', score: points, bingo: play.computed.bingo }] : [];
    });
  const [best] = plays.toSorted((a, b) => b.score - a.score);
  return {
    turns: turns.length,
    average: plays.reduce((sum, { score }) => sum + score, 0) / Math.max(1, turns.length),
    bingos: plays.filter(({ bingo }) => bingo).length,
    best: best && { word: best.word, score: best.score },
  };
}

/** Each player's total: at the start, after each of their turns with what came of it, and at the end. */
export function runningTotals({ sheet, scores }: Pick<Game, 'sheet' | 'scores'>): number[][] {
  const series = scores.map(() => [0]);
  for (const row of sheet) {
    const totals = series[row.player] ?? [];
    if (!isTurn(row) && totals.length > 1) totals.pop();
    totals.push(row.total);
  }
  const length = Math.max(...series.map((totals) => totals.length));
  return series.map((totals, player) => Array.from({ length }, (_, turn) => totals[turn] ?? scores[player] ?? 0));
}
