/** A card is one thing to know. Its name is stored, so add kinds and change none. */
import * as v from 'valibot';

/** `word` is picked from among phonies and `verdict` is judged alone. `front` and `back` are a word's hooks. */
export type CardKind = 'word' | 'verdict' | 'front' | 'back' | 'anagram';

/** Such as `word QI`, `front AB`, or `anagram AEINRST` with its tiles in order. */
export type Card = `${CardKind} ${string}`;

export const CARD = v.custom<Card>(
  (card) => typeof card === 'string' && /^(word|verdict|front|back|anagram) /.test(card),
);

export function kindOf(card: Card): CardKind {
  return card.slice(0, card.indexOf(' ')) as CardKind;
}

export function lettersOf(card: Card): string {
  return card.slice(card.indexOf(' ') + 1);
}

/** Those that a word list makes. */
export const LIST_DECKS = ['twos', 'threes', 'hooks', 'sevens', 'eights'] as const;
export type ListDeck = (typeof LIST_DECKS)[number];

/** `own` is the visitor's misses, and `mixed` draws on all the others. */
export const DECKS = ['mixed', 'own', ...LIST_DECKS] as const;
export type Deck = (typeof DECKS)[number];

const BY_LENGTH: Readonly<Record<number, ListDeck>> = { 2: 'twos', 3: 'threes', 7: 'sevens', 8: 'eights' };

/** Nothing for a card that only a game can have made. */
export function listDeckOf(card: Card): ListDeck | undefined {
  const kind = kindOf(card);
  if (kind === 'verdict') return undefined;
  return kind === 'front' || kind === 'back' ? 'hooks' : BY_LENGTH[lettersOf(card).length];
}
