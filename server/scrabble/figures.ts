/** What a game's sheet says of each player, for results, reviews and the history. */
import { resultOf } from './ending.ts';
import { unmarked } from './entry.ts';
import type { Game } from './game.ts';
import { isTurn, type SheetRow } from './score-sheet.ts';

export interface BestPlay {
  /** Empty for a turn entered as a number. */
  readonly word: string;
  readonly score: number;
}

interface PlayerFigures {
  /** The points of plays that stood, a turn. */
  readonly average: number;
  readonly bingos: number;
  readonly best: BestPlay | null;
}

/** One player's part in one finished game. A stored format. */
export interface Finish {
  readonly name: string;
  readonly score: number;
  /** A draw is nobody's win, and nor is a game played alone. */
  readonly won: boolean;
  readonly best: BestPlay | null;
}

interface ScoredTurn extends BestPlay {
  readonly row: SheetRow;
  readonly bingo: boolean;
  /** The part of `score` that is due to special tiles. */
  readonly fromSpecials: number;
}

function asPlayed(row: SheetRow): ScoredTurn {
  const { event, play, points } = row;
  const turn = { row, score: points, fromSpecials: 0 };
  if (event.type !== 'tally') {
    return { ...turn, word: play?.computed.words[0]?.word ?? '', bingo: play?.computed.bingo ?? false };
  }
  const word = event.words[0] ?? '';
  return { ...turn, word: unmarked(word), bingo: event.bingo ?? false };
}

/** Every turn with what it really scored: nothing if it was challenged off, and whatever special tiles made of it. */
export function scoredTurns({ sheet }: Pick<Game, 'sheet'>): ScoredTurn[] {
  const turns: ScoredTurn[] = [];
  for (const row of sheet) {
    const last = turns.at(-1);
    if (isTurn(row)) {
      turns.push(row.withdrawn ? { ...asPlayed(row), score: 0, bingo: false } : asPlayed(row));
    } else if (row.event.type === 'special' && last) {
      // A Boom takes at least the tile that set it off, and the bonus with it.
      const bingo = last.bingo && row.event.kind !== 'boom';
      turns.splice(-1, 1, {
        ...last,
        bingo,
        score: last.score + row.points,
        fromSpecials: last.fromSpecials + row.points,
      });
    }
  }
  return turns;
}

export function figuresOf(game: Pick<Game, 'sheet'>, player: number): PlayerFigures {
  const turns = scoredTurns(game).filter(({ row }) => row.player === player);
  const plays = turns.filter(({ row }) => !row.withdrawn && (row.play || row.event.type === 'tally'));
  const [best] = plays.toSorted((a, b) => b.score - a.score);
  return {
    average: plays.reduce((sum, { score }) => sum + score, 0) / Math.max(1, turns.length),
    bingos: plays.filter(({ bingo }) => bingo).length,
    best: best ? { word: best.word, score: best.score } : null,
  };
}

/** None until the game is over. */
export function finishesOf(game: Game): Finish[] {
  if (!game.ended) return [];
  const { winners } = resultOf(game);
  return game.setup.players.map((name, player, names) => ({
    name,
    score: game.scores[player] ?? 0,
    won: names.length > 1 && winners.length === 1 && winners[0] === player,
    best: figuresOf(game, player).best,
  }));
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
