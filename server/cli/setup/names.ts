import { readNames } from '../../scrabble/players.ts';
import { counted } from '../../text/prose.ts';
import type { Reply } from '../shell/program.ts';

/** Takes a typed list of names. Where it could be two lists, it asks which. */
export function takeNames<State>(
  state: State,
  line: string,
  take: (names: string[]) => Reply<State>,
  belongs?: Parameters<typeof readNames>[1],
): Reply<State> {
  const readings = readNames(line, belongs);
  if (readings.length === 1) return take(readings[0]);
  const options = readings.map((names) => ({
    label: `${counted(names.length, 'player')}: ${names.join(', ')}`,
    button: counted(names.length, 'player'),
    choose: () => take(names),
  }));
  return { state, askFirst: { question: 'Who is playing?', options } };
}
