/** What a table has agreed about words, beside its list. Games store this: add to it, and change nothing. */
import * as v from 'valibot';
import { CAPITALS } from './alphabet.ts';

/** Far more than any family argues over, and small enough to go with every game. */
export const MAX_HOUSE_WORDS = 200;
/** A play makes eight words at most. */
export const MAX_WORDS_AT_ONCE = 16;
/** The width of the largest board. */
export const MAX_HOUSE_WORD_LETTERS = 21;

export const HOUSE_WORD = v.pipe(v.string(), v.regex(new RegExp(`^[${CAPITALS}]{2,${MAX_HOUSE_WORD_LETTERS}}$`)));
const WORDS = v.optional(v.pipe(v.array(HOUSE_WORD), v.maxLength(MAX_HOUSE_WORDS)));

export const HOUSE_RULES: v.GenericSchema<unknown, HouseRules> = v.object({
  allowed: WORDS,
  banned: WORDS,
  unchecked: v.optional(v.boolean()),
  rude: v.optional(v.boolean()),
});

export interface HouseRules {
  readonly allowed?: readonly string[] | undefined;
  readonly banned?: readonly string[] | undefined;
  /** No word is refused. */
  readonly unchecked?: boolean | undefined;
  /** The computer, hints and searches may offer slurs and obscenities. */
  readonly rude?: boolean | undefined;
}

export const HOUSE_CHANGE = v.variant('type', [
  v.object({ type: v.picklist(['allow', 'ban', 'remove']), word: HOUSE_WORD }),
  v.object({ type: v.picklist(['unchecked', 'rude']), on: v.boolean() }),
]);

export type HouseChange = v.InferOutput<typeof HOUSE_CHANGE>;

export function houseWordCount({ allowed = [], banned = [] }: HouseRules): number {
  return allowed.length + banned.length;
}

/** Holds nothing that is as it would be without house rules. A word past the limit is not added. */
export function withChange(house: HouseRules | undefined, change: HouseChange): HouseRules | undefined {
  const { allowed = [], banned = [], ...switches } = house ?? {};
  const listing = (words: readonly string[], type: HouseChange['type']): readonly string[] | undefined => {
    const kept = 'word' in change ? words.filter((word) => word !== change.word) : words;
    const after = 'word' in change && change.type === type ? [...kept, change.word].sort() : kept;
    return after.length > 0 ? after : undefined;
  };
  const entries = Object.entries({
    allowed: listing(allowed, 'allow'),
    banned: listing(banned, 'ban'),
    ...switches,
    ...('on' in change && { [change.type]: change.on }),
  }).filter(([, value]) => value);
  const after: HouseRules = Object.fromEntries(entries);
  if (houseWordCount(after) > MAX_HOUSE_WORDS) return house;
  return entries.length > 0 ? after : undefined;
}

/** After a name: `allowed OK`. */
export function describeChange(change: HouseChange): string {
  if ('word' in change) {
    const { type, word } = change;
    return type === 'remove' ? `took ${word} off the house words` : `${type === 'ban' ? 'banned' : 'allowed'} ${word}`;
  }
  if (change.type === 'unchecked') return `turned the checking of words ${change.on ? 'off' : 'on'}`;
  return `${change.on ? 'let the computer use' : 'stopped the computer using'} rude words`;
}
