import type { ComputerLevel } from '../../../scrabble/computer-levels.ts';
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import { MAX_NAME_LENGTH } from '../../../scrabble/players.ts';
import { glyphsOf } from '../../../terminal/width.ts';
import { quoted } from '../../../text/prose.ts';
import { LEVELS } from './form.ts';

/** Why these seats cannot be those of a game. */
export function seatsProblem(seats: readonly SeatRequest[]): string | undefined {
  const names = seats.flatMap((seat) => (seat.kind === 'person' ? [seat.name] : []));
  const long = names.find((name) => glyphsOf(name).length > MAX_NAME_LENGTH);
  const twice = names.find((name, at) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at);
  if (long) return `${quoted(long)} is too long. A name can have ${MAX_NAME_LENGTH} characters.`;
  if (twice) return `Two players are called ${quoted(twice)}. Add an initial to one.`;
  if (seats.length < 2 || seats.length > MAX_PLAYERS) return `A game has 2 to ${MAX_PLAYERS} players.`;
  return names.length === 0 ? 'One of the players must be a person at this screen.' : undefined;
}

/** `North, Far Side and computer club`, or just `North South`. */
export function readSeats(line: string, level: ComputerLevel): SeatRequest[] {
  const parts = line.split(/\s*(?:[,;，、&]|\sand\s)\s*/i);
  const names =
    parts.length > 1 ? parts : (line.match(new RegExp(`computer\\s+(?:${LEVELS.join('|')})\\b|\\S+`, 'gi')) ?? []);
  return names
    .map((name) =>
      name
        .trim()
        .replace(/^and\s/i, '')
        .replaceAll(/\s+/g, ' '),
    )
    .filter((name) => name !== '')
    .map((name) => {
      const [computer, named] = /^computer(?: \(?(\w+)\)?)?$/.exec(name.toLowerCase()) ?? [];
      const wanted = named === undefined ? level : LEVELS.find((each) => each === named);
      return computer && wanted ? { kind: 'computer', level: wanted } : { kind: 'person', name };
    });
}

/** The code in a pasted link, or one typed by itself. */
export function readCode(text: string): string | undefined {
  const code = (/\/t\/([\w-]+)/i.exec(text)?.[1] ?? text).replaceAll(/[\s-]/g, '');
  return /^[a-z\d]{12}$/i.test(code) ? code : undefined;
}
