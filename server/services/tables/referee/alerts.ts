/** What a change to a table is worth telling a member who is not looking. It is all public: no rack is read here. */
import { describeResult, writtenRows } from '../../../scrabble/wording.ts';
import { describeSpan } from '../../../text/prose.ts';
import { dueAtMs } from './pace.ts';
import * as tables from './table.ts';
import type { Table } from './table.ts';

export interface Alert {
  readonly kind: 'turn' | 'news';
  readonly body: string;
}

export function awaitsMember(table: Table | undefined, member: number): boolean {
  return table !== undefined && tables.awaitedSeats(table).some((seat) => tables.memberAt(table, seat) === member);
}

function summons(table: Table): string {
  const { game, proposal } = table;
  const last = game && writtenRows(game, -1)[0]?.text;
  if (game?.held) return `${last} Accept it, or challenge.`;
  if (proposal) return `${tables.namesOf(table)[proposal.by]} would like to end the game.`;
  return `Your turn. ${last ?? 'You start.'}`;
}

export function alertFor(member: number, before: Table, after: Table): Alert | undefined {
  const { game } = after;
  if (game?.ended && !before.game?.ended) return { kind: 'turn', body: describeResult(game) };
  const isAwaited = game !== undefined && awaitsMember(after, member);
  if (after.remindedAtMs !== before.remindedAtMs) {
    const left = describeSpan((dueAtMs(after) ?? 0) - after.remindedAtMs);
    return isAwaited ? { kind: 'turn', body: `It is still your turn, and you have ${left} left.` } : undefined;
  }
  const isNewTurn = !before.game || !awaitsMember(before, member) || after.turnChanges !== before.turnChanges;
  if (isAwaited && isNewTurn) return { kind: 'turn', body: summons(after) };
  const line = after.chat.at(-1);
  if (!line || line.id === before.chat.at(-1)?.id) return undefined;
  return { kind: 'news', body: line.name === null ? line.text : `${line.name}: ${line.text}` };
}
