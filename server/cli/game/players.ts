import { MAX_PLAYERS } from '../../scrabble/rules.ts';
import { textWidth } from '../../terminal/width.ts';
import { quoted } from '../../text/prose.ts';

/** Room for a first name and a surname; lists shorten what they cannot fit. */
const MAX_NAME_WIDTH = 24;

/** Names are parted by commas or, if there are none, by spaces. "and", "&" and "v" part them too. */
export function parseNames(line: string): string[] | { problem: string } {
  const text = line.normalize('NFC').replaceAll(/\s+(and|&|vs?\.?)\s+/gi, ',');
  const names = text
    .split(/[,;，、]/.test(text) ? /[,;，、]/ : /\s+/)
    .map((name) => name.trim().replaceAll(/\s+/g, ' '))
    .filter((name) => name !== '');
  const tooLong = names.find((name) => textWidth(name) > MAX_NAME_WIDTH);
  const twice = names.find(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < index,
  );
  if (names.length === 0 || names.length > MAX_PLAYERS)
    return { problem: `Give 1 to ${MAX_PLAYERS} names, with commas between them.` };
  if (tooLong) return { problem: `${quoted(tooLong)} is too long. A name has up to ${MAX_NAME_WIDTH} letters.` };
  if (twice) return { problem: `${quoted(twice)} is there twice. Put commas between names, and make each different.` };
  return names;
}

/** By name in any case, by the start of just one name, or by seat number. */
export function findPlayer(players: readonly string[], text: string): number | undefined {
  const wanted = text.trim().toLowerCase();
  const names = players.map((name) => name.toLowerCase());
  const starting = [...names.keys()].filter((player) => wanted !== '' && names[player]?.startsWith(wanted));
  if (names.includes(wanted)) return names.indexOf(wanted);
  if (starting.length === 1) return starting[0];
  return /^\d$/.test(wanted) && names[Number(wanted) - 1] !== undefined ? Number(wanted) - 1 : undefined;
}
