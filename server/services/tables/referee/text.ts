/** What one player types for the others to read. */
import { isNameTooLong, MAX_NAME_LENGTH, sameName } from '../../../scrabble/players.ts';
import { plainLine } from '../../../text/printable.ts';
import { likeness } from '../../../text/typed.ts';
import { refuse } from '../../failure.ts';
import { MAX_CHAT_LENGTH } from '../limits.ts';

/** A family emoji is the longest character that anyone means to type. Longer ones are heaps of accents. */
const MAX_UNITS_PER_CHARACTER = 16;

const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

let segmenter: Intl.Segmenter | undefined;

/** The characters of one line that does nothing to a terminal but show. None if nothing would show. */
export function plainCharacters(typed: string): string[] {
  const text = plainLine(typed)
    .replaceAll(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/^[\p{M}\s]+/u, '');
  if (!VISIBLE.test(text)) return [];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) =>
    segment.length > MAX_UNITS_PER_CHARACTER ? '\ufffd' : segment,
  );
}

export function checkedName(typed: string, taken: readonly string[]): string {
  const characters = plainCharacters(typed);
  const name = characters.join('');
  if (name === '') refuse('Type a name, so that the others know who you are.');
  if (isNameTooLong(name) || characters.length > MAX_NAME_LENGTH)
    refuse(`A name can have up to ${MAX_NAME_LENGTH} characters.`);
  const isTaken = taken.some((other) => sameName(other, name));
  if (isTaken || /^(computer( \d)?|referee)$/.test(likeness(name)))
    refuse(`The name ${name} is taken here. Try another.`);
  return name;
}

export function checkedChat(typed: string): string {
  const characters = plainCharacters(typed);
  if (characters.length === 0) refuse('Type something to say.');
  if (characters.length > MAX_CHAT_LENGTH) {
    refuse(`A message can have up to ${MAX_CHAT_LENGTH} characters, and that has ${characters.length}.`);
  }
  return characters.join('');
}
