/** What practice says of its decks, its questions and their answers. */
import { sortTiles } from '../../scrabble/rack.ts';
import type { Deck } from '../../study/cards.ts';
import { isRight, wordsOf, type Quiz } from '../../study/quiz.ts';
import type { Origin, Standing } from '../../study/syllabus.ts';
import { hooked } from '../../study/wordbook.ts';
import { error, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted, listed } from '../../text/prose.ts';
import { describeMoment } from '../dates.ts';
import type { Context } from '../shell/environment.ts';
import { syllabusOf, type Asked, type Studying } from './state.ts';

export const DECK_NAMES: Readonly<Record<Deck, string>> = {
  mixed: 'A bit of everything',
  own: 'Your misses',
  twos: 'Two letters',
  threes: 'Three letters',
  hooks: 'Hooks',
  sevens: 'Sevens',
  eights: 'Eights',
};

/** More meanings than this are not read, and do not fit a phone. */
const MAX_GLOSSED = 3;

const SIDES = { front: 'before', back: 'after' } as const;

export function questionText(quiz: Quiz, { list }: Studying): string {
  switch (quiz.type) {
    case 'pick':
      return 'Which of these is a word?';
    case 'verdict':
      return `Is ${quiz.word} a word in ${list.name}?`;
    case 'hooks': {
      const which = quiz.hooks.length === 1 ? 'tile that can' : `${quiz.hooks.length} tiles that can each`;
      return `Pick the ${which} go ${SIDES[quiz.side]} ${quiz.word}.`;
    }
    case 'anagram':
      return `Make a word of all ${quiz.tiles.length} tiles.`;
  }
}

/** It must not give the answer away. */
export function sourceText({ game, miss }: Origin, { nowMs, utcOffsetMinutes }: Context): string {
  const whose = game.seats.length === 1 ? 'your' : `${game.names[miss.seat]}'s`;
  const others = game.names.filter((_, seat) => seat !== miss.seat);
  const where = others.includes('') ? ' online' : others.length > 0 ? ` with ${listed(others)}` : '';
  return `From ${whose} game${where}, ${describeMoment(game.playedAtMs, nowMs(), utcOffsetMinutes)}.`;
}

/** The tiles of a missed bingo that were not plain ones on the rack. */
export function circumstances({ miss }: Origin): string {
  const { through = '', blanks = '' } = miss;
  const clauses = [
    ...(through ? [`${listed([...sortTiles(through)])} ${through.length === 1 ? 'was' : 'were'} on the board`] : []),
    ...(blanks ? [`${listed([...sortTiles(blanks)])} ${blanks.length === 1 ? 'was a blank' : 'were blanks'}`] : []),
  ];
  return clauses.length > 0 ? `${clauses.join('; ')}.` : '';
}

function storyText({ game, miss }: Origin): string {
  const who = game.seats.length === 1 ? 'you' : game.names[miss.seat];
  const onTurn = `On turn ${miss.turn} ${who}`;
  return {
    bingo: `${onTurn} could have played ${miss.word} for ${miss.score}.`,
    phony: `${onTurn} played it, and it stayed on the board.`,
    withdrawn: `${onTurn} played it, and it was challenged off.`,
    doubted: `${onTurn} challenged it, and it was good.`,
    refused: `It was refused when ${who} tried it.`,
  }[miss.type];
}

/** The word, and its meaning if one is known. */
export function glossLine(word: string, state: Studying, { wordData }: Context): Line {
  if (state.book.alphabet.language !== 'english') return strong(word);
  const kept = (): string | undefined =>
    state.document.games.flatMap(({ misses }) => misses).find((miss) => miss.word === word)?.meaning;
  const meaning = wordData.gloss(word) ?? kept();
  return [...strong(word), ...(meaning === undefined ? muted(' (no definition here)') : info(` ${meaning}`))];
}

/** What was wrong with the answer. */
function objection(quiz: Quiz, given: string): string {
  if (quiz.type === 'verdict') return `${quiz.word} is ${quiz.isValid ? 'a word' : 'not a word'}.`;
  if (quiz.type !== 'hooks') return `${given} is not a word.`;
  const wrong = [...given].filter((letter) => !quiz.hooks.includes(letter));
  const words = wrong.map((letter) => hooked(quiz.word, quiz.side, letter));
  return `${listed(words)} ${words.length === 1 ? 'is not a word' : 'are not words'}.`;
}

function headlineOf(quiz: Quiz, given: string, isCorrect: boolean): Line {
  const ruling = quiz.type === 'verdict' ? objection(quiz, given) : '';
  if (isCorrect) return [{ text: `✓ Right${ruling ? `: ${ruling}` : '.'}`, style: { fg: 'green', bold: true } }];
  if (given === '') return strong(ruling || 'The answer:');
  return [...error(`✗ ${objection(quiz, given)}`), ...(ruling ? [] : strong(' The answer:'))];
}

export interface Verdict {
  readonly headline: Line;
  /** The right answer: the learner's own, if it was one. */
  readonly words: readonly string[];
  readonly lesson: readonly Line[];
  readonly story: readonly Line[];
}

export function verdictOn(state: Studying, { card, quiz }: Asked, given: string, context: Context): Verdict {
  const { book, list } = state;
  const origin = syllabusOf(state).origins.get(card);
  const isFirst = (word: string): number => 2 * Number(word === given) + Number(word === origin?.miss.word);
  const words = wordsOf(quiz).toSorted((a, b) => isFirst(b) - isFirst(a));
  const glossed = (all: readonly string[]): Line[] => [
    ...all.slice(0, MAX_GLOSSED).map((word) => glossLine(word, state, context)),
    ...(all.length > MAX_GLOSSED ? [info(`Also ${listed(all.slice(MAX_GLOSSED))}.`)] : []),
  ];
  const lesson = (): Line[] => {
    if (quiz.type === 'hooks') {
      const all = book.hooksOf(quiz.word, quiz.side).join(' ');
      return [...glossed(words), muted(`Every hook ${SIDES[quiz.side]} ${quiz.word}: ${all}`)];
    }
    if (quiz.type !== 'verdict' || quiz.isValid) return glossed(words);
    const instead = book.anagramsOf(quiz.word);
    return [info(`It is not in ${list.name}.${instead.length > 0 ? ' Its tiles do make:' : ''}`), ...glossed(instead)];
  };
  return {
    headline: headlineOf(quiz, given, isRight(quiz, given, book)),
    words,
    lesson: lesson(),
    story: origin ? [muted(storyText(origin))] : [],
  };
}

/** `3 cards are due now, and 7 more tomorrow.` */
export function dueText({ due, next }: Standing, today: number): string {
  const when = next && (next.day === today + 1 ? 'tomorrow' : `in ${next.day - today} days`);
  const some = (count: number): string => `${counted(count, 'card is', 'cards are')} due`;
  if (due > 0) return `${some(due)} now${next ? `, and ${next.count} more ${when}` : ''}.`;
  return next ? `Nothing is due now. ${some(next.count)} ${when}.` : 'Nothing is due.';
}
