import { COMPUTER_LEVELS, type ComputerLevel } from '../../../scrabble/computer-levels.ts';
import { namesProblem } from '../../../scrabble/players.ts';
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import { likeness, tidied } from '../../../text/typed.ts';

/** Why these seats cannot be those of a game. */
export function seatsProblem(seats: readonly SeatRequest[]): string | undefined {
  const names = seats.flatMap((seat) => (seat.kind === 'person' ? [seat.name] : []));
  if (seats.length < 2 || seats.length > MAX_PLAYERS) return `A game has 2 to ${MAX_PLAYERS} players.`;
  return names.length === 0 ? 'One of the players must be a person at this screen.' : namesProblem(names);
}

/** `computer`, at the usual `level`, or `computer club`. Any other name is a person's. */
export function seatNamed(name: string, level: ComputerLevel): SeatRequest {
  const [computer, named = level] = /^computer(?: \(?(\w+)\)?)?$/.exec(likeness(name)) ?? [];
  const wanted = COMPUTER_LEVELS.find((each) => each === named);
  return computer && wanted ? { kind: 'computer', level: wanted } : { kind: 'person', name };
}

/** In a list with only spaces between its names, a level belongs to the `computer` before it. */
export function isLevelOf(word: string, before: string): boolean {
  return seatNamed(`${before} ${word}`, 'casual').kind === 'computer';
}

/** The code in a pasted link, or one typed by itself. */
export function readCode(text: string): string | undefined {
  const code = (/\/t\/([\w-]+)/i.exec(text)?.[1] ?? tidied(text)).replaceAll(/[\s-]/g, '');
  return /^[a-z\d]{12}$/i.test(code) ? code : undefined;
}
