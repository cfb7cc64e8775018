/** What one learner has to practise on one day, in one word list. */
import { sameName } from '../scrabble/players.ts';
import { sortTiles } from '../scrabble/rack.ts';
import { LIST_DECKS, listDeckOf, type Card, type Deck, type ListDeck } from './cards.ts';
import { cardsOf } from './decks.ts';
import { memoryKey, type GatheredGame, type Memory, type Miss, type Progress } from './progress.ts';
import { canAsk } from './quiz.ts';
import type { Wordbook } from './wordbook.ts';

export interface Origin {
  readonly game: GatheredGame;
  readonly miss: Miss;
}

export interface Standing {
  /** Those that have been answered, and any from a game. */
  readonly cards: number;
  readonly due: number;
  /** The first later day on which any fall due, and how many do. */
  readonly next: { readonly day: number; readonly count: number } | undefined;
}

interface Entry {
  readonly card: Card;
  readonly deck: Deck;
  readonly dueDay: number;
  /** Worked out when first needed, since it takes a search. */
  canAsk?: boolean;
}

/** The turns that a mixed round gives the decks, for new cards. */
const MIXTURE: readonly ListDeck[] = ['twos', 'twos', 'threes', 'hooks', 'sevens', 'twos', 'threes', 'eights'];

/** The names under which people have played or scored on the visitor's screen, from the latest game back. */
export function ownNames(games: readonly GatheredGame[]): string[] {
  const names: string[] = [];
  for (const name of games.flatMap((game) => game.seats.map((seat) => game.names[seat] ?? '')))
    if (!names.some((other) => sameName(other, name))) names.push(name);
  return names;
}

/** Each card with its latest miss: the latest game's first, and there the everyday words. */
function originsIn({ games, player }: Progress, book: Wordbook): Map<Card, Origin> {
  // An imported record may be anybody's.
  const names = player.name === '' ? ownNames(games.filter(({ imported }) => !imported)) : [player.name];
  const origins = new Map<Card, Origin>();
  for (const game of games.filter(({ language }) => language === book.alphabet.language)) {
    const isAlone = game.seats.length === 1 && !game.imported;
    const seats = game.seats.filter((seat) => isAlone || names.some((name) => sameName(name, game.names[seat] ?? '')));
    const misses = game.misses.filter(({ seat }) => seats.includes(seat));
    for (const miss of misses.sort((a, b) => Number(book.isEveryday(b.word)) - Number(book.isEveryday(a.word)))) {
      const { type, word } = miss;
      // What was a mistake by the game's list may be none by this one.
      const holds = type === 'bingo' || type === 'doubted' ? book.teaches(word) : book.denies(word);
      const card: Card = type === 'bingo' ? `anagram ${sortTiles(word)}` : `verdict ${word}`;
      if (holds && !origins.has(card)) origins.set(card, { game, miss });
    }
  }
  return origins;
}

export class Syllabus {
  readonly origins: ReadonlyMap<Card, Origin>;
  readonly #progress: Progress;
  readonly #book: Wordbook;
  readonly #today: number;
  /** The soonest due first. */
  readonly #entries: readonly Entry[];
  readonly #standings: Partial<Record<Deck, Standing>> = {};

  constructor(progress: Progress, book: Wordbook, today: number) {
    this.#progress = progress;
    this.#book = book;
    this.#today = today;
    this.origins = originsIn(progress, book);
    const entries = [...this.origins].map(([card, { game }]): Entry => {
      const memory = this.#memoryOf(card);
      // To miss a word in a game is to have forgotten it, whatever the schedule thought.
      return { card, deck: 'own', dueDay: memory && memory.atMs > game.playedAtMs ? memory.dueDay : 0 };
    });
    const prefix = `${book.alphabet.language} `;
    for (const [key, { dueDay }] of progress.memories) {
      const card = key.slice(prefix.length) as Card;
      const deck = key.startsWith(prefix) && !this.origins.has(card) ? listDeckOf(card) : undefined;
      if (deck) entries.push({ card, deck, dueDay });
    }
    this.#entries = entries.sort((a, b) => a.dueDay - b.dueDay);
  }

  get missesDue(): Card[] {
    return this.#entriesOf('own').flatMap(({ card, dueDay }) => (dueDay <= this.#today ? card : []));
  }

  standingOf(deck: Deck): Standing {
    return (this.#standings[deck] ??= this.#count(deck));
  }

  #count(deck: Deck): Standing {
    const entries = this.#entriesOf(deck);
    const countOf = (some: readonly Entry[]): number => some.filter((entry) => this.#canAsk(entry)).length;
    const day = entries.find((entry) => entry.dueDay > this.#today && this.#canAsk(entry))?.dueDay;
    return {
      cards: entries.length,
      due: countOf(entries.filter(({ dueDay }) => dueDay <= this.#today)),
      next: day === undefined ? undefined : { day, count: countOf(entries.filter(({ dueDay }) => dueDay === day)) },
    };
  }

  /** The misses that are due, the other cards that are, new cards, and then whatever falls due soonest. */
  *inOrder(deck: Deck): Generator<Card> {
    const entries = this.#entriesOf(deck);
    const due = entries.filter(({ dueDay }) => dueDay <= this.#today);
    if (deck === 'mixed' || deck === 'own') yield* this.missesDue;
    yield* this.#askable(due.filter((entry) => entry.deck !== 'own'));
    if (deck !== 'own') yield* this.#unseen(deck === 'mixed' ? MIXTURE : [deck]);
    yield* this.#askable(entries.slice(due.length));
  }

  *#askable(entries: readonly Entry[]): Generator<Card> {
    for (const entry of entries) if (this.#canAsk(entry)) yield entry.card;
  }

  *#unseen(turns: readonly ListDeck[]): Generator<Card> {
    const decks = new Map(LIST_DECKS.filter((deck) => turns.includes(deck)).map((deck) => [deck, this.#newIn(deck)]));
    // Someone with room for only a card or two each day must not always get the same deck's.
    for (let turn = this.#progress.memories.size; decks.size > 0; turn++) {
      const deck = turns[turn % turns.length]!;
      const next = decks.get(deck)?.next();
      if (next?.done === false) yield next.value;
      else decks.delete(deck);
    }
  }

  *#newIn(deck: ListDeck): Generator<Card> {
    for (const card of cardsOf(deck, this.#book))
      if (!this.#memoryOf(card) && !this.origins.has(card) && canAsk(card, this.#book)) yield card;
  }

  #entriesOf(deck: Deck): readonly Entry[] {
    return deck === 'mixed' ? this.#entries : this.#entries.filter((entry) => entry.deck === deck);
  }

  /** A card may have been learnt in another list, or its word banned since. */
  #canAsk(entry: Entry): boolean {
    return (entry.canAsk ??= entry.deck === 'own' || canAsk(entry.card, this.#book));
  }

  #memoryOf(card: Card): Memory | undefined {
    return this.#progress.memories.get(memoryKey(this.#book.alphabet.language, card));
  }
}
