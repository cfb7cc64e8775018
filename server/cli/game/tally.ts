/** A turn scored without the board: a number, or words in the pad's notation. */
import {
  checkExtras,
  MIN_BINGO_LENGTH,
  parseExtras,
  parseMarkedWord,
  scoreWord,
  unmarked,
  withMultipliersLast,
  type MarkedWord,
} from '../../scrabble/entry.ts';
import type { EventOf } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { describeScore } from '../../scrabble/wording.ts';
import { counted } from '../../text/prose.ts';
import { tidied } from '../../text/typed.ts';
import { isListed } from '../../words/lookup.ts';
import { describeEntryFault } from '../entry-messages.ts';
import { listOf } from './journal.ts';

export interface Tally {
  readonly event: EventOf<'tally'>;
  /** The sum in words. */
  readonly summary: string;
  readonly words: readonly MarkedWord[];
}

/** The record for one turn is under 2,000. */
export const MAX_POINTS = 9999;

/** `24`, `24 pts` or `20+4`. */
const SUM = /^([+-]?\d+(?: ?\+ ?\d+)*) ?(?:points?|pts?)?$/i;

/** Whether a line at a game with a board is points all the same: a sum, or a word with its multiplier. */
export function isSum(line: string): boolean {
  return SUM.test(tidied(line)) || /^[a-z][a-z*23]+(?: x| ?×) ?\d+( bingo)?$/i.test(tidied(line));
}

/**
 * A word's multiplier may come in the middle of it, or the next word straight after. The list decides which and,
 * where it allows both or neither, the spaces do.
 */
function withWholeWords(text: string, list: string): string {
  const isWord = (typed: string): boolean => isListed(list, unmarked(typed));
  const around = /(?<![^\s,;+])([a-z][a-z*23]*)( ?×\d| x[23](?= ))( ?)([a-z][a-z*23]*)/gi;
  return text.replaceAll(around, (whole, first: string, times: string, space: string, second: string) => {
    const isTwo = isWord(first) && isWord(second);
    const isOne = space ? isWord(first + second) && !isTwo : isWord(first + second) || !isTwo;
    if (!('fault' in parseExtras(second)) && space) return whole;
    return isOne ? `${first}${second}×${times.at(-1)}` : `${first}${times} ${second}`;
  });
}

/** `quiz2 x2 za bingo` is two entries: each word takes the extras that follow it. */
function splitEntries(text: string): { word: string; extras: string }[] {
  const entries: { word: string; extras: string }[] = [];
  for (const group of text.split(/[,;]|\+(?!50\b)/)) {
    for (const [index, token] of (withMultipliersLast(group).match(/(?<= )[x×] \d+(?!\S)|\S+/gi) ?? []).entries()) {
      const last = entries.at(-1);
      const isExtra = !('fault' in parseExtras(token)) && (index > 0 || token.toLowerCase() === 'bingo');
      if (last && isExtra) last.extras += ` ${token}`;
      else entries.push({ word: token, extras: '' });
    }
  }
  return entries;
}

/** Nothing for a line with no words in it. */
export function readTally(game: Game, line: string): Tally | { problem: string } | undefined {
  const text = tidied(line);
  const event = { type: 'tally', player: game.turn } as const;
  const terms = SUM.exec(text)?.[1]?.split(/(?<=\d) ?\+/);
  if (terms) {
    const score = terms.reduce((sum, term) => sum + Number(term), 0);
    if (score < 0 || score > MAX_POINTS)
      return { problem: `A turn scores 0 to ${MAX_POINTS}. /adjust takes points off.` };
    return { event: { ...event, words: [], score }, summary: counted(score, 'point'), words: [] };
  }
  const words: (MarkedWord & { score: number })[] = [];
  let bingo = false;
  for (const entry of splitEntries(withWholeWords(text, listOf(game).id))) {
    if (/^\d+$/.test(entry.word))
      return { problem: 'Type the score alone, as in 24, or the words alone, as in qu2iz x2 za.' };
    const marked = parseMarkedWord(entry.word);
    const extras = parseExtras(entry.extras);
    if ('fault' in marked) return { problem: describeEntryFault(marked) };
    if ('fault' in extras) return { problem: describeEntryFault(extras) };
    const wordOnly = { ...extras, bingo: false };
    const fault = checkExtras(marked.tiles.length, wordOnly);
    if (fault) return { problem: describeEntryFault(fault) };
    bingo ||= extras.bingo;
    const typed = marked.typed + (extras.times > 1 ? ` x${extras.times}` : '');
    words.push({ ...marked, typed, score: scoreWord(marked, wordOnly, game.setup.design.tiles).total });
  }
  if (words.length === 0) return undefined;
  const length = Math.max(...words.map(({ word }) => word.length));
  if (bingo && length < MIN_BINGO_LENGTH) return { problem: describeEntryFault({ fault: 'shortBingo', length }) };
  const total = words.reduce((sum, { score }) => sum + score, bingo ? BINGO_POINTS : 0);
  return {
    event: { ...event, words: words.map(({ typed }) => typed), score: total, bingo },
    summary: describeScore({ words, bingo, total }),
    words,
  };
}
