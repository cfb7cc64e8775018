import { randomInt } from 'node:crypto';
import { AddressBuckets, type Rate } from '../../rate-limit.ts';
import { ServiceFailure } from '../failure.ts';
import type { Requester } from '../requests/handler.ts';

/** Without 0, 1, i, l and o, which are misread. Twelve of them make 59 bits. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';
const CODE_LENGTH = 12;

/** A whole club shares one address, and mistypes far less than this. */
export const WRONG_CODE_RATE: Rate = { burst: 30, perSecond: 0.1 };

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

/** Wrong codes of every kind count together. */
export class Guesses {
  readonly #wrong = new AddressBuckets(WRONG_CODE_RATE);

  /** Passes on what a code led to. Past the limit a right code is refused too, or guessing would still pay. */
  admit<Found>({ address }: Requester, found: Found | undefined): Found | undefined {
    if (!this.#wrong.hasToken(address))
      throw new ServiceFailure('busy', 'Too many wrong codes. Try again in a minute.');
    if (found === undefined) this.#wrong.spend(address);
    return found;
  }
}
