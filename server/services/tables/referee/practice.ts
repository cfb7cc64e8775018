/** What is allowed only to someone alone with the computer, where nobody else's game is spoiled by it. */
import { helpOf } from '../../../scrabble/help.ts';
import { isTurn } from '../../../scrabble/score-sheet.ts';
import { MAX_TAKE_BACKS } from '../limits.ts';
import { ONLY_ALONE } from '../view-contract.ts';
import type { Table } from './table.ts';

/** A seat that the computer is only minding still belongs to a person. */
export function isAlone({ seats }: Table, seat: number): boolean {
  return seats.every(({ kind }, other) => other === seat || kind === 'computer');
}

export function whyNoTakeBack(table: Table, seat: number): string | undefined {
  const { game } = table;
  if (!isAlone(table, seat)) return ONLY_ALONE;
  if (game?.ended) return 'A finished game has shown every rack, so it stays as it is.';
  if (!game?.sheet.some((row) => row.player === seat && isTurn(row))) return 'You have no move to take back.';
  const count = helpOf(game, seat).filter((kind) => kind === 'takeBack').length;
  return count < MAX_TAKE_BACKS ? undefined : `A game allows ${MAX_TAKE_BACKS} moves to be taken back.`;
}
