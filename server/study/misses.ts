/** What a finished game has to teach its players. */
import { EMPTY, type Board } from '../scrabble/board.ts';
import { unmarked } from '../scrabble/entry.ts';
import type { Game } from '../scrabble/game.ts';
import { spelledOut, type Placement } from '../scrabble/placement.ts';
import { isTurn, type SheetRow } from '../scrabble/score-sheet.ts';
import { alphabetOf, SMALLS, straysIn, type Alphabet } from '../words/alphabet.ts';
import type { Miss } from './progress.ts';

/** A Quick game's rack through one letter. A longer word is mostly the board's, and too wide for a phone. */
export const MAX_BINGO_LETTERS = 10;

/** The part of a reviewed turn that matters here. */
interface ReviewedTurn {
  readonly turn: number;
  readonly player: number;
  readonly board: Board;
  readonly missedBingo: { readonly placement: Placement; readonly score: number } | undefined;
}

export function missedBingos(turns: readonly ReviewedTurn[]): Miss[] {
  return turns.flatMap(({ turn, player: seat, board, missedBingo }): Miss[] => {
    if (!missedBingo || missedBingo.placement.tiles.length > MAX_BINGO_LETTERS) return [];
    const { placement, score } = missedBingo;
    const word = spelledOut(board, placement).toUpperCase();
    const lettersWhere = (is: (tile: string) => boolean): string =>
      [...word].filter((_, at) => is(placement.tiles.charAt(at))).join('');
    const [through, blanks] = [lettersWhere((tile) => tile === EMPTY), lettersWhere((tile) => SMALLS.includes(tile))];
    return [{ type: 'bingo', word, seat, turn, score, through, blanks }];
  });
}

function wordsFormed({ event, play }: SheetRow, alphabet: Alphabet): string[] {
  const typed = event.type === 'tally' ? event.words.map((entry) => unmarked(entry, alphabet)) : [];
  const words = play?.computed.words.map(({ word }) => word) ?? typed;
  return [...new Set(words)].filter((word) => word.length > 1 && straysIn(word, alphabet).length === 0);
}

interface Knowledge {
  /** By the game's own list and house words. */
  isGood(word: string): boolean;
  isEveryday(word: string): boolean;
}

/** The words that were played and are not good, and the good ones that were challenged. */
export function mistakenWords({ sheet, setup }: Game, knowledge: Knowledge): Miss[] {
  const misses: Miss[] = [];
  let turn = 0;
  let formed: string[] = [];
  for (const row of sheet) {
    const { event, player } = row;
    if (isTurn(row)) {
      turn++;
      formed = wordsFormed(row, alphabetOf(setup.design.tiles));
      const type = row.withdrawn ? 'withdrawn' : 'phony';
      for (const word of formed) if (!knowledge.isGood(word)) misses.push({ type, word, seat: player, turn });
    } else if (event.type === 'stands') {
      // A record names no challenger, and a challenge names no word: it was for one that is not an everyday word.
      const seat = event.challenger ?? (setup.players.length === 2 ? 1 - player : undefined);
      const unusual = formed.filter((word) => !knowledge.isEveryday(word));
      for (const word of unusual.length > 0 ? unusual : formed.slice(0, 1))
        if (seat !== undefined && knowledge.isGood(word)) misses.push({ type: 'doubted', word, seat, turn });
    }
  }
  return misses;
}
