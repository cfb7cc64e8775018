/** The help that a player can have at a table. A game records each, so that its sheet and its result can say so. */
import { counted, listed } from '../text/prose.ts';

/** A good move laid out, the best few listed, and a move taken back. Events store these names. */
export const HELPS = ['hint', 'best', 'takeBack'] as const;

export type Help = (typeof HELPS)[number];

export interface HelpGiven {
  readonly player: number;
  readonly kind: Help;
  /** How many turns had been taken. */
  readonly turnsTaken: number;
}

const MARKS: Record<Help, string> = { hint: 'hint', best: 'saw best', takeBack: 'retaken' };

/** What goes after a turn's label on the sheet, such as ` (hint)`. */
export function helpMark(help: readonly Help[] = []): string {
  const marks = HELPS.filter((kind) => help.includes(kind)).map((kind) => MARKS[kind]);
  return marks.length > 0 ? ` (${marks.join(', ')})` : '';
}

/** `had 2 hints and took 1 move back`. Empty for no help. */
export function describeHelp(help: readonly Help[] = []): string {
  const phrases: Record<Help, (count: number) => string> = {
    hint: (count) => `had ${counted(count, 'hint')}`,
    best: (count) => `saw the best plays${count > 2 ? ` ${count} times` : count > 1 ? ' twice' : ''}`,
    takeBack: (count) => `took ${counted(count, 'move')} back`,
  };
  return listed(
    HELPS.flatMap((kind) => {
      const count = help.filter((each) => each === kind).length;
      return count > 0 ? [phrases[kind](count)] : [];
    }),
  );
}

/** All of a player's help, or with `turnsTaken`, that for the turn which came next. */
export function helpOf({ help }: { help: readonly HelpGiven[] }, player: number, turnsTaken?: number): Help[] {
  return help
    .filter((given) => given.player === player && (turnsTaken === undefined || given.turnsTaken === turnsTaken))
    .map(({ kind }) => kind);
}
