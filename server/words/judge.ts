import { alphabetOf, type Alphabet } from './alphabet.ts';
import { hasWords, type WordList } from './catalogue.ts';
import type { HouseRules } from './house.ts';

/** `house`: the list lacks it, and the table allows it. */
export type Ruling = 'listed' | 'house' | 'unchecked' | 'banned' | 'unlisted';

/** The one answer to whether a word may be played: a list, and the house rules laid over it. */
export class Judge {
  readonly list: WordList;
  readonly house: HouseRules;
  readonly #isListed: (word: string) => boolean;

  constructor(list: WordList, house: HouseRules, isListed: (word: string) => boolean) {
    this.list = list;
    this.house = house;
    this.#isListed = isListed;
  }

  get alphabet(): Alphabet {
    return alphabetOf(this.list);
  }

  get checks(): boolean {
    return hasWords(this.list) && !this.house.unchecked;
  }

  /** For an upper-case word. */
  rulingOn(word: string): Ruling {
    if (!this.checks) return 'unchecked';
    if (this.house.banned?.includes(word)) return 'banned';
    if (this.#isListed(word)) return 'listed';
    return this.house.allowed?.includes(word) ? 'house' : 'unlisted';
  }

  has(word: string): boolean {
    const ruling = this.rulingOn(word);
    return ruling !== 'banned' && ruling !== 'unlisted';
  }
}
