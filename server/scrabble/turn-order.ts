export interface TurnOrder {
  readonly turn: number;
  readonly direction: 1 | -1;
  /** Turns that each player has yet to miss, for challenging a good play out of turn. */
  readonly turnsLost: readonly number[];
  readonly resigned: readonly boolean[];
  /** Turns running that scored nothing: passes, exchanges, plays challenged off and turns lost. */
  readonly scoreless: number;
}

/** Hands the turn on from `player`, past anyone who has resigned or must miss one. */
export function passTurn<Order extends TurnOrder>(order: Order, player: number): Order {
  const { direction, resigned } = order;
  if (resigned.every(Boolean)) return order;
  const turnsLost = [...order.turnsLost];
  let { scoreless } = order;
  for (let turn = player; ;) {
    turn = (turn + direction + resigned.length) % resigned.length;
    if (resigned[turn]) continue;
    const owed = turnsLost[turn] ?? 0;
    if (owed === 0) return { ...order, turn, turnsLost, scoreless };
    turnsLost[turn] = owed - 1;
    scoreless++;
  }
}

/** Takes a player's next turn: this one if it is theirs, else the one that they come to. */
export function loseTurn<Order extends TurnOrder>(order: Order, player: number): Order {
  if (order.turn === player) return passTurn({ ...order, scoreless: order.scoreless + 1 }, player);
  return { ...order, turnsLost: order.turnsLost.with(player, (order.turnsLost[player] ?? 0) + 1) };
}
