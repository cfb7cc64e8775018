/** Players' names: how a list of them is typed, what they may be, and how one is picked out. */
import { plainLine } from '../text/printable.ts';
import { quoted } from '../text/prose.ts';
import { likeness, looseLikeness, wholeNumber } from '../text/typed.ts';
import { MAX_PLAYERS } from './rules.ts';

/** In characters: room for a team of two full names. Screens shorten what they cannot fit. */
export const MAX_NAME_LENGTH = 60;

/** Accents, and the parts of an emoji after its first, take no room of their own. */
const NO_ROOM = /\u200d.|[\p{M}\p{Emoji_Modifier}]/gu;

const COMMA = /[,;，；、]/;
const VERSUS = /\s(?:v|vs|versus)\.?\s/i;
const AND = /\sand\s|[&+/＆＋／]|\s[-–—]\s/i;

export function sameName(a: string, b: string): boolean {
  return likeness(a) === likeness(b);
}

export function isNameTooLong(name: string): boolean {
  return [...name.replaceAll(NO_ROOM, '')].length > MAX_NAME_LENGTH;
}

/** A name without the quotes or the full stop that a phone put round it. An initial keeps its stop. */
export function readName(typed: string): string {
  return plainLine(typed)
    .replace(/(?<=\S\S)[.!。]$/u, '')
    .replace(/^["“'‘](.+)["”'’]$/u, '$1')
    .trim();
}

function parted(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((part) => readName(part.replace(/^\s*(?:and|&)\s/i, '')))
    .filter((part) => part !== '');
}

/** A number or an initial, as in "Player 2", is never a name of its own. */
export function isNameTag(word: string): boolean {
  return /^(\d+|\p{Lu}\.?)$/u.test(word);
}

/** Each word as a name, but for those that `belongs` to the one before. */
function byWord(text: string, belongs: (word: string, before: string) => boolean): string[] {
  const names: string[] = [];
  for (const word of parted(text, /\s/)) {
    const before = names.at(-1);
    if (before !== undefined && belongs(word, before)) names[names.length - 1] = `${before} ${word}`;
    else names.push(word);
  }
  return names;
}

/**
 * The ways to read a line as a list of names: two where only its writer can tell, as in "North East and South".
 * Commas and "v" part players or teams. Failing those, "and" and its signs do, and failing those, spaces.
 */
export function readNames(
  line: string,
  belongs: (word: string, before: string) => boolean = () => false,
): [string[]] | [string[], string[]] {
  const text = plainLine(line).replace(/ and$/i, '');
  if (COMMA.test(text) || VERSUS.test(text)) {
    const sides = parted(text, COMMA).flatMap((side) => parted(side, VERSUS));
    // "North, South and East" is a list of three, but where an earlier side is a pair too they are teams.
    const isList = !VERSUS.test(text) && !sides.slice(0, -1).some((side) => AND.test(side));
    return [isList ? sides.flatMap((side) => parted(side, AND)) : sides];
  }
  if (!AND.test(text)) return [byWord(text, belongs)];
  const names = parted(text, AND);
  const isTag = (word: string, before: string): boolean => isNameTag(word) || belongs(word, before);
  const words = names.flatMap((name) => byWord(name, isTag));
  // A list without commas has its one "and" before the last name.
  const mayBeList = names.length === 2 && words.length > 2 && words.at(-1) === names[1] && words.length <= MAX_PLAYERS;
  return mayBeList ? [words, names] : [names];
}

/** Why these cannot be the names in one game. */
export function namesProblem(names: readonly string[]): string | undefined {
  const long = names.find(isNameTooLong);
  const twice = names.find((name, at) => names.findIndex((other) => sameName(other, name)) < at);
  if (long) return `${quoted(long)} is too long. A name has up to ${MAX_NAME_LENGTH} characters.`;
  return twice && `${quoted(twice)} is there twice. Put commas between names, and make each different.`;
}

/** By name however it is typed, by the start of just one name, or by seat number. */
export function findPlayer(players: readonly string[], typed: string): number | undefined {
  const wanted = looseLikeness(typed);
  if (wanted === '') return undefined;
  const tests: ((name: string, player: number) => boolean)[] = [
    (name) => sameName(name, typed),
    (name) => looseLikeness(name) === wanted,
    (name) => looseLikeness(name).startsWith(wanted),
    (_, player) => wholeNumber(typed) === player + 1,
  ];
  return tests
    .map((test) => players.flatMap((name, player) => (test(name, player) ? [player] : [])))
    .find((found) => found.length === 1)?.[0];
}
