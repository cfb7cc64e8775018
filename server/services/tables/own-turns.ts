/** Whose turns a review of a table is about, and how hard a game they chose. */
import type { GameEvent } from '../../scrabble/events.ts';
import { withoutLastTurn } from '../../scrabble/take-back.ts';
import type { Pupils } from '../analysis/analyst.ts';
import type { TableEntry } from './referee/log.ts';
import { seatsOf, type Table } from './referee/table.ts';

/** The places, among the game's events, of those made while the computer was minding that player's seat. */
function takenByComputer(entries: readonly TableEntry[]): number[] {
  const minded = new Set<number>();
  const taken = new Set<GameEvent>();
  let events: GameEvent[] = [];
  for (const entry of entries) {
    if (entry.type === 'handOver') minded.add(entry.seat);
    if (entry.type === 'reclaim') minded.delete(entry.seat);
    if (entry.type === 'takeBack') events = withoutLastTurn(events, entry.seat);
    for (const event of entry.type === 'events' ? entry.events : []) {
      events.push(event);
      if ('player' in event && minded.has(event.player)) taken.add(event);
    }
  }
  return events.flatMap((event, index) => (taken.has(event) ? [index] : []));
}

export function pupilsAt(table: Table, members: readonly number[], entries: readonly TableEntry[]): Pupils {
  const levels = table.seats.flatMap((seat) => (seat.kind === 'computer' ? [seat.level] : []));
  return {
    people: seatsOf(table, members),
    byComputer: takenByComputer(entries),
    everyday: levels.length > 0 ? levels.every((level) => level === 'beginner' || level === 'casual') : undefined,
  };
}
