/** A turn scored without the board: a number, or words in the pad's notation. */
import {
  checkExtras,
  parseExtras,
  parseMarkedWord,
  scoreWord,
  unmarked,
  withMultipliersLast,
  type MarkedWord,
  type WordEntry,
} from '../../scrabble/entry.ts';
import type { EventOf } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { describeScore } from '../../scrabble/wording.ts';
import { counted } from '../../text/prose.ts';
import { tidied } from '../../text/typed.ts';
import { alphabetOf, TYPED_LETTER } from '../../words/alphabet.ts';
import type { WordData } from '../../words/word-data.ts';
import { describeEntryFault } from '../entry-messages.ts';
import { Marking, type Marks } from '../marking/marking.ts';
import { judgeOf } from './journal.ts';

export interface Tally {
  readonly event: EventOf<'tally'>;
  /** The sum in words. */
  readonly summary: string;
  readonly words: readonly MarkedWord[];
  readonly marking?: Marking;
  /** Why it cannot be scored as it stands. */
  readonly problem: string | undefined;
}

/** The record for one turn is under 2,000. */
export const MAX_POINTS = 9999;

/** `24`, `24 pts`, `20+4`, or `24 bingo` for 50 more. */
const SUM = /^([+-]?\d+(?: ?\+ ?\d+)*) ?(?:points?|pts?)?( ?\+? ?bingo)?$/i;

const WORD = `[${TYPED_LETTER}][${TYPED_LETTER}*23]*`;
const MULTIPLIED_WORD = new RegExp(`^[${TYPED_LETTER}][${TYPED_LETTER}*23]+(?: x| ?×) ?\\d+( bingo)?$`, 'i');
const AROUND_MULTIPLIER = new RegExp(`(?<![^\\s,;+])(${WORD})( ?×\\d| [xX][23](?= ))( ?)(${WORD})`, 'g');

/** Whether a line at a game with a board is points all the same: a sum, or a word with its multiplier. */
export function isSum(line: string): boolean {
  return SUM.test(tidied(line)) || MULTIPLIED_WORD.test(tidied(line));
}

/**
 * A word's multiplier may come in the middle of it, or the next word straight after. The list decides which and,
 * where it allows both or neither, the spaces do.
 */
function withWholeWords(text: string, game: Game, wordData: WordData): string {
  const judge = judgeOf(game, wordData);
  const isWord = (typed: string): boolean => judge.has(unmarked(typed, judge.alphabet));
  return text.replaceAll(AROUND_MULTIPLIER, (whole, first: string, times: string, space: string, second: string) => {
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

/** The words of a line that is no sum, as they were typed. */
function readWords(game: Game, line: string, wordData: WordData): WordEntry[] | { problem: string } {
  const words: WordEntry[] = [];
  for (const entry of splitEntries(withWholeWords(tidied(line), game, wordData))) {
    if (/^\d+$/.test(entry.word))
      return { problem: 'Type the score alone, as in 24, or the words alone, as in qu2iz x2 za.' };
    const marked = parseMarkedWord(entry.word, alphabetOf(game.setup.design.tiles));
    const extras = parseExtras(entry.extras);
    if ('fault' in marked) return { problem: describeEntryFault(marked) };
    if ('fault' in extras) return { problem: describeEntryFault(extras) };
    words.push({ ...marked, extras });
  }
  return words;
}

function tallyOfSum(game: Game, terms: readonly string[], bingo: boolean): Tally {
  const points = terms.reduce((sum, term) => sum + Number(term), 0);
  const score = points + (bingo ? BINGO_POINTS : 0);
  return {
    event: { type: 'tally', player: game.turn, words: [], score, ...(bingo && { bingo }) },
    summary: bingo ? `${points} + bingo ${BINGO_POINTS} = ${score}` : counted(score, 'point'),
    words: [],
    problem:
      points < 0 || score > MAX_POINTS ? `A turn scores 0 to ${MAX_POINTS}. /adjust takes points off.` : undefined,
  };
}

function tallyOfWords(game: Game, marking: Marking): Tally {
  const { bingo } = marking;
  const words = marking.words.map((word) => ({
    ...word,
    score: scoreWord(word, { times: word.times, bingo: false }, game.setup.design.tiles).total,
  }));
  const length = Math.max(...words.map(({ word }) => word.length));
  const [fault] = [
    ...words.flatMap(({ word, times }) => checkExtras(word.length, { times, bingo: false }) ?? []),
    checkExtras(length, { times: 1, bingo }),
  ];
  const total = words.reduce((sum, { score }) => sum + score, bingo ? BINGO_POINTS : 0);
  // Someone who tapped the tiles has never seen the notation, and should not meet it on the sheet.
  const typed = words.map((word) =>
    marking.isTapped ? word.word : word.typed + (word.times > 1 ? ` x${word.times}` : ''),
  );
  return {
    event: { type: 'tally', player: game.turn, words: typed, score: total, bingo },
    summary: describeScore({ words, bingo, total }),
    words,
    marking,
    problem: fault && describeEntryFault(fault),
  };
}

/** Nothing for a line with no words in it. */
export function readTally(
  game: Game,
  line: string,
  marks: Marks | undefined,
  wordData: WordData,
): Tally | { problem: string } | undefined {
  const [, sum, bingo] = SUM.exec(tidied(line)) ?? [];
  if (sum) return tallyOfSum(game, sum.split(/(?<=\d) ?\+/), bingo !== undefined || marks?.bingo === true);
  const entries = readWords(game, line, wordData);
  if ('problem' in entries) return entries;
  return entries.length > 0 ? tallyOfWords(game, new Marking(entries, marks)) : undefined;
}
