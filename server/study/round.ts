/** A round is about two minutes of cards. Those answered wrongly come again at its end. */
import * as v from 'valibot';
import { CARD, DECKS, kindOf, type Card, type CardKind } from './cards.ts';

/** What each kind is allowed, for answering and for reading the meaning. Nothing is timed. */
const SECONDS: Readonly<Record<CardKind, number>> = { word: 6, verdict: 6, front: 12, back: 12, anagram: 20 };
/** The rest of the two minutes goes on second tries. */
const ROUND_SECONDS = 96;
/** A card that is still wrong after this many tries waits for the next round. */
const MAX_TRIES = 3;

/** It is stored in the visitor's place. */
export const ROUND = v.object({
  deck: v.picklist(DECKS),
  /** Decides each question's wrong options and its order of tiles. */
  seed: v.string(),
  cards: v.array(CARD),
  /** Whether each answer so far was right. */
  marks: v.array(v.boolean()),
});

export type Round = v.InferOutput<typeof ROUND>;

/** `kept`, and then as many of the others as there is time for. */
export function dealt(candidates: Iterable<Card>, kept: readonly Card[] = []): Card[] {
  const cards = [...kept];
  const isFull = (): boolean => cards.reduce((sum, card) => sum + SECONDS[kindOf(card)], 0) >= ROUND_SECONDS;
  if (isFull()) return cards;
  for (const card of candidates) {
    if (!cards.includes(card)) cards.push(card);
    if (isFull()) break;
  }
  return cards;
}

/** Every question so far known to be in the round. The first without a mark is the next to be asked. */
export function questionsOf({ cards, marks }: Round): Card[] {
  const questions = [...cards];
  for (const [at, isRight] of marks.entries()) {
    const card = questions[at];
    if (card && !isRight && questions.filter((each) => each === card).length < MAX_TRIES) questions.push(card);
  }
  return questions;
}

/** Puts cards straight after the question on screen, in place of as many at the end. */
export function withCardsNext(round: Round, first: readonly Card[]): Round {
  const { cards, marks } = round;
  if (marks.length > 0 && marks.length >= cards.length) return round;
  return { ...round, cards: dealt([...first, ...cards], cards.slice(0, marks.length + 1)) };
}
