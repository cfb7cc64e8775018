/** GCG has no line for the help that a player had, so each is a note on their turn: `[ScorePAD] took a move back`. */
import type { GameEvent } from '../events.ts';
import { HELPS, type Help } from '../help.ts';
import { TAG } from './record.ts';

export const HELP_TAGS: Record<Help, string> = {
  hint: 'had a hint',
  best: 'saw the best plays',
  takeBack: 'took a move back',
};

/** The events that go before a turn with these notes. */
export function readHelpTags(notes: readonly string[], player: number): GameEvent[] {
  return notes
    .flatMap((note) => HELPS.filter((kind) => note === `${TAG} ${HELP_TAGS[kind]}`))
    .map((kind) => ({ type: 'hint', player, ...(kind !== 'hint' && { kind }) }));
}
