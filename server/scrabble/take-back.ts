import type { GameEvent } from './events.ts';
import { isBoardTurn } from './whole-rack.ts';

/**
 * The events without a player's last turn and all that followed it. What they did before it on that turn, such as
 * buying a special tile, stands. So does the mark of each move taken back, or going further back would wipe it.
 */
export function withoutLastTurn(events: readonly GameEvent[], player: number): GameEvent[] {
  const last = events.findLastIndex((event) => isBoardTurn(event) && event.player === player);
  const kept = events.filter((event, index) => index < last || (event.type === 'hint' && event.kind === 'takeBack'));
  return [...kept, { type: 'hint', player, kind: 'takeBack' }];
}
