import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { DAY_MS } from '../time.ts';
import { kindOf, listDeckOf, type Card } from './cards.ts';
import { eventsFor, foldProgress, MAX_CARDS, MAX_GAMES, NO_PROGRESS, remembering } from './progress.ts';
import type { GatheredGame, Memory, Progress, StudyEvent } from './progress.ts';
import { dealt, questionsOf, withCardsNext, type Round } from './round.ts';
import { afterAnswer, type Result } from './schedule.ts';
import { Syllabus } from './syllabus.ts';
import { bookOf, first } from './testing/books.ts';

const SEEDED = { seed: 7, numRuns: 200 };
const RESULT = fc.constantFrom<Result>('wrong', 'hinted', 'right');
const sowpods = bookOf();

const on = (day: number) => ({ day, atMs: day * DAY_MS });

function answered(before: Progress, card: Card, result: Result, day: number) {
  const key = `english ${card}`;
  return foldProgress(before, [remembering([[key, afterAnswer(before.memories.get(key), result, on(day))]])]);
}

function gameOn(day: number, misses: GatheredGame['misses'], more: Partial<GatheredGame> = {}): StudyEvent {
  const times = { changedAtMs: day * DAY_MS, playedAtMs: day * DAY_MS };
  const people = { names: ['North', 'South'], seats: [0], imported: false };
  return { type: 'game', game: { id: `game ${day}`, language: 'english', ...times, ...people, misses, ...more } };
}

test("a card's memory is the one that the library's own scheduler gives", () => {
  const scheduler = fsrs();
  const grades = { wrong: Rating.Again, hinted: Rating.Hard, right: Rating.Good } as const;
  const property = fc.property(fc.array(fc.tuple(RESULT, fc.nat(40)), { maxLength: 12 }), (answers) => {
    let [day, card, memory] = [20_000, createEmptyCard(20_000 * DAY_MS), undefined as Memory | undefined];
    for (const [result, wait] of answers) {
      day += wait;
      card = scheduler.next(card, day * DAY_MS, grades[result]).card;
      memory = afterAnswer(memory, result, on(day));
      expect(memory.stability / card.stability).toBeCloseTo(1, 1);
      expect(memory.difficulty).toBeCloseTo(card.difficulty, 1);
      expect(memory.dueDay > day).toBe(result !== 'wrong');
    }
  });
  fc.assert(property, SEEDED);
});

test('right answers put a card off for longer and longer, up to a year', () => {
  const waits = [];
  for (let day = 0, memory; waits.length < 6; day = memory.dueDay) {
    memory = afterAnswer(memory, 'right', on(day));
    waits.push(memory.dueDay - day);
  }
  expect(waits).toEqual([2, 11, 46, 163, 365, 365]);
});

test('an answer counts on a device whose clock is behind', () => {
  const progress = answered(answered(NO_PROGRESS, 'word QI', 'right', 10), 'word QI', 'wrong', 8);
  expect(progress.memories.get('english word QI')!.dueDay).toBe(8);
});

test('events give the same progress in any order, twice over, or summed up', () => {
  const event = (at: number, [kind, which]: [number, number]): StudyEvent =>
    [
      remembering([[`english word ${which}`, afterAnswer(undefined, 'right', on(at))]]),
      gameOn(which, [], { changedAtMs: at }),
      { type: 'player' as const, name: `P${which}`, atMs: at },
    ][kind]!;
  const events = fc.array(fc.tuple(fc.nat(2), fc.nat(4))).map((each) => each.map((one, at) => event(at + 1, one)));
  const orders = events.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  const property = fc.property(orders, ([all, reordered]) => {
    const progress = foldProgress(NO_PROGRESS, all);
    const part = foldProgress(NO_PROGRESS, reordered.slice(0, 3));
    expect(foldProgress(NO_PROGRESS, [...reordered, ...reordered])).toEqual(progress);
    expect(foldProgress(part, eventsFor(progress, part))).toEqual(progress);
    expect(eventsFor(progress, progress)).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('a summing up keeps the latest cards and games', () => {
  const memory = afterAnswer(undefined, 'right', on(1));
  const cards = remembering(Array.from({ length: MAX_CARDS + 1 }, (_, atMs) => [`card ${atMs}`, { ...memory, atMs }]));
  const games = Array.from({ length: MAX_GAMES + 1 }, (_, day) => gameOn(day, []));
  const kept = foldProgress(NO_PROGRESS, eventsFor(foldProgress(NO_PROGRESS, [cards, ...games])));
  expect([kept.memories.size, kept.memories.has('card 0')]).toEqual([MAX_CARDS, false]);
  expect([kept.games.length, kept.games.at(-1)!.id]).toEqual([MAX_GAMES, 'game 1']);
});

test('misses come first, then what is due, then new cards from every deck', () => {
  let progress = answered(answered(NO_PROGRESS, 'word QI', 'right', 1), 'word ZA', 'right', 9);
  progress = foldProgress(progress, [
    gameOn(5, [
      { type: 'withdrawn', word: 'ZEE', seat: 0 },
      { type: 'phony', word: 'ZIB', seat: 0 },
    ]),
    gameOn(6, [
      { type: 'bingo', word: 'QUIXOTE', seat: 0 },
      { type: 'bingo', word: 'JACKPOT', seat: 1 },
    ]),
  ]);
  const syllabus = new Syllabus(progress, sowpods, 10);
  const cards = first(11, syllabus.inOrder('mixed'));
  expect(cards.slice(0, 3)).toEqual(['anagram EIOQTUX', 'verdict ZIB', 'word QI']);
  expect(new Set(cards.slice(3).map(listDeckOf)).size).toBe(5);
  expect(cards).not.toContain('word ZA');
  expect(syllabus.standingOf('mixed')).toEqual({ cards: 4, due: 3, next: { day: 11, count: 1 } });
});

test('a well-known word is due again once it has been missed in a game', () => {
  const known = answered(answered(NO_PROGRESS, 'anagram AEINRST', 'right', 1), 'anagram AEINRST', 'right', 3);
  const missed = foldProgress(known, [gameOn(4, [{ type: 'bingo', word: 'RETAINS', seat: 0 }])]);
  const again = answered(missed, 'anagram AEINRST', 'right', 5);
  expect([known, missed, again].map((each) => new Syllabus(each, sowpods, 5).standingOf('mixed').due)).toEqual([
    0, 1, 0,
  ]);
});

test('a card that another list lacks is neither asked nor counted there', () => {
  const progress = answered(NO_PROGRESS, 'word ZO', 'wrong', 1);
  const dueIn = (list: string) => new Syllabus(progress, bookOf(list), 1).standingOf('twos').due;
  expect(['sowpods', 'twl06', 'french'].map(dueIn)).toEqual([1, 0, 0]);
  expect([...new Syllabus(progress, bookOf('twl06'), 1).inOrder('twos')]).not.toContain('word ZO');
});

test('a round a day gets through the two-letter words, and never runs out of cards', () => {
  let progress = NO_PROGRESS;
  for (let day = 0; day < 45; day++) {
    const cards = dealt(new Syllabus(progress, sowpods, day).inOrder('twos'));
    expect(new Set(cards).size).toBe(16);
    for (const card of cards) progress = answered(progress, card, 'right', day);
  }
  expect(progress.memories.size).toBe(124);
});

test('a round always ends, and asks a wrong card again twice at most', () => {
  const cards = dealt(new Syllabus(NO_PROGRESS, sowpods, 0).inOrder('mixed'));
  expect(new Set(cards.map(kindOf)).size).toBe(3);
  const property = fc.property(fc.infiniteStream(fc.boolean()), (answers) => {
    const round: Round = { deck: 'mixed', seed: '', cards, marks: [] };
    while (round.marks.length < questionsOf(round).length) round.marks.push(answers.next().value);
    for (const card of cards) {
      const tries = round.marks.filter((_, at) => questionsOf(round)[at] === card);
      expect(tries.join()).toMatch(/^(true|false,true|false,false,\w+)$/);
    }
  });
  fc.assert(property, SEEDED);
});

test('a miss that arrives during a round is asked next, and the round is no longer for it', () => {
  const cards = dealt(new Syllabus(NO_PROGRESS, sowpods, 0).inOrder('twos'));
  const round = withCardsNext({ deck: 'mixed', seed: '', cards, marks: [false] }, ['verdict ZIB']);
  expect(round.cards).toEqual([...cards.slice(0, 2), 'verdict ZIB', ...cards.slice(2, -1)]);
});
