/**
 * What the tiles kept after a play are worth, in points: a sum of weights, one for each feature that the leave has.
 * `npm run learn` finds the weights by self-play.
 */
import { MAX_RACK_SIZE } from '../../scrabble/tiles.ts';
import { ENGLISH } from '../../words/alphabet.ts';
import { countBits, lowestBit } from '../../words/graph.ts';
import { BLANK_CODE, letterCode } from '../tile-codes.ts';

/** The blank and A to Z. Another language's tiles are valued as the English ones that they are most like. */
export const ENGLISH_KINDS = 27;

/** The most that a seven-tile rack can keep. Longer leaves, from nine-tile racks, borrow this length's weights. */
const LONGEST = 6;
/** From this length a leave is most of a bingo, and how its letters go together matters more. */
const LONG_LEAVE = 4;
const MOST_COPIES = 3;
const MOST_BLANKS = 2;
const PAIR_COUNT = (ENGLISH_KINDS * (ENGLISH_KINDS - 1)) / 2;
const VOWELS = [...'AEIOU'].reduce((bits, vowel) => bits | (1 << letterCode(vowel, ENGLISH.letters)), 0);

/** A kind of tile. */
const KIND = 0;
/** A second, third or later tile of a kind. */
const COPY = KIND + ENGLISH_KINDS;
/** So many vowels, consonants and blanks. */
const BALANCE = COPY + ENGLISH_KINDS * MOST_COPIES;
/** A kind of tile in a leave of a given length. */
const KIND_BY_LENGTH = BALANCE + (MOST_BLANKS + 1) * (LONGEST + 1) ** 2;
/** Two kinds together. */
const PAIR = KIND_BY_LENGTH + ENGLISH_KINDS * LONGEST;
const PAIR_IN_LONG_LEAVE = PAIR + PAIR_COUNT;

export const FEATURE_COUNT = PAIR_IN_LONG_LEAVE + PAIR_COUNT;
/** Nine different tiles have two features each, 36 pairs twice over, and a balance. */
export const MAX_FEATURES = 91;

function pairOf(code: number, other: number): number {
  const high = Math.max(code, other);
  return ((high * (high - 1)) >> 1) + Math.min(code, other);
}

/** Too long a leave counts as the nearest mixture that was learnt. */
function balanceOf(vowels: number, consonants: number, blanks: number): number {
  if (blanks > MOST_BLANKS) return balanceOf(vowels, consonants, MOST_BLANKS);
  if (vowels + consonants + blanks <= LONGEST)
    return BALANCE + (blanks * (LONGEST + 1) + vowels) * (LONGEST + 1) + consonants;
  return vowels >= consonants ? balanceOf(vowels - 1, consonants, blanks) : balanceOf(vowels, consonants - 1, blanks);
}

/** Writes the features of part of a rack, and returns how many there are. */
export function listFeatures(codes: readonly number[], part: number, features: Int32Array): number {
  if (part === 0) return 0;
  const length = Math.min(countBits(part), LONGEST);
  let count = 0;
  let kinds = 0;
  let vowels = 0;
  let consonants = 0;
  let blanks = 0;
  for (let slots = part; slots !== 0; slots &= slots - 1) {
    const code = codes[lowestBit(slots)]!;
    if (code === BLANK_CODE) blanks++;
    else if (VOWELS & (1 << code)) vowels++;
    else consonants++;
    if (kinds & (1 << code)) {
      const earlier = codes.filter((other, slot) => other === code && (part ^ slots) & (1 << slot)).length;
      features[count++] = COPY + code * MOST_COPIES + Math.min(earlier, MOST_COPIES) - 1;
      continue;
    }
    features[count++] = KIND + code;
    features[count++] = KIND_BY_LENGTH + code * LONGEST + length - 1;
    for (let others = kinds; others !== 0; others &= others - 1) {
      const pair = pairOf(code, lowestBit(others));
      features[count++] = PAIR + pair;
      if (length >= LONG_LEAVE) features[count++] = PAIR_IN_LONG_LEAVE + pair;
    }
    kinds |= 1 << code;
  }
  features[count++] = balanceOf(vowels, consonants, blanks);
  return count;
}

/** Scratch tables, by part of a rack: its size, its kinds, and the weights that do not depend on its length. */
const SIZES = new Uint8Array(1 << MAX_RACK_SIZE);
const KINDS = new Int32Array(1 << MAX_RACK_SIZE);
const SUMS = new Float64Array(1 << MAX_RACK_SIZE);
const SUMS_IF_LONG = new Float64Array(1 << MAX_RACK_SIZE);

export class LeaveModel {
  /** By code, the worth of one tile, and of two. */
  readonly ofOne: readonly number[];
  readonly ofTwo: readonly (readonly number[])[];
  readonly #weights: Float64Array;
  readonly #features = new Int32Array(MAX_FEATURES);

  constructor(weights: readonly number[]) {
    if (weights.length !== FEATURE_COUNT) throw new RangeError('These weights are for other features');
    this.#weights = Float64Array.from(weights);
    this.ofOne = Array.from({ length: ENGLISH_KINDS }, (_, code) => this.worth([code], 0b1));
    this.ofTwo = this.ofOne.map((_, code) => this.ofOne.map((__, other) => this.worth([code, other], 0b11)));
  }

  /** Writes the `worth` of every part of a rack, each from the part without its last tile. */
  valueParts(codes: readonly number[], worth: Float64Array): void {
    const weights = this.#weights;
    let vowels = 0;
    let blanks = 0;
    worth[0] = 0;
    for (let slot = 0; slot < codes.length; slot++) {
      const code = codes[slot]!;
      const tile = 1 << slot;
      let alike = 0;
      for (let other = 0; other < slot; other++) if (codes[other] === code) alike |= 1 << other;
      if (code === BLANK_CODE) blanks |= tile;
      else if (VOWELS & (1 << code)) vowels |= tile;
      for (let rest = 0; rest < tile; rest++) {
        const part = tile | rest;
        const size = (SIZES[part] = SIZES[rest]! + 1);
        const byLength = KIND_BY_LENGTH + Math.min(size, LONGEST) - 1;
        const isNew = (rest & alike) === 0;
        let sum =
          SUMS[rest]! +
          weights[isNew ? KIND + code : COPY + code * MOST_COPIES + Math.min(SIZES[rest & alike]!, MOST_COPIES) - 1]!;
        let sumIfLong = SUMS_IF_LONG[rest]!;
        let forLength = isNew ? weights[byLength + code * LONGEST]! : 0;
        for (let others = KINDS[rest]!; others !== 0; others &= others - 1) {
          const other = lowestBit(others);
          forLength += weights[byLength + other * LONGEST]!;
          if (!isNew) continue;
          sum += weights[PAIR + pairOf(code, other)]!;
          sumIfLong += weights[PAIR_IN_LONG_LEAVE + pairOf(code, other)]!;
        }
        KINDS[part] = KINDS[rest]! | (1 << code);
        SUMS[part] = sum;
        SUMS_IF_LONG[part] = sumIfLong;
        const balance = balanceOf(SIZES[part & vowels]!, SIZES[part & ~(vowels | blanks)]!, SIZES[part & blanks]!);
        worth[part] = sum + (size >= LONG_LEAVE ? sumIfLong : 0) + forLength + weights[balance]!;
      }
    }
  }

  worth(codes: readonly number[], part: number): number {
    const features = this.#features;
    const weights = this.#weights;
    let sum = 0;
    for (let index = listFeatures(codes, part, features) - 1; index >= 0; index--) sum += weights[features[index]!]!;
    return sum;
  }
}
