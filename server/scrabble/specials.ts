import { EMPTY, sameSquare, tileAt, type Board, type Square } from './board.ts';
import type { EventOf } from './events.ts';
import { asRackTiles } from './rack.ts';

export type SpecialKind = EventOf<'buy'>['kind'];

export const SPECIALS: Readonly<Record<SpecialKind, { name: string; price: number; effect: string }>> = {
  negative: { name: 'Negative', price: 30, effect: "The play's points are lost instead of gained." },
  boom: { name: 'Boom', price: 25, effect: 'Letters within 3 squares leave the game, and only the rest score.' },
  reverse: { name: 'Reverse', price: 15, effect: 'The order of play reverses after this turn.' },
  flip: { name: 'Flip', price: 15, effect: 'The tiles just placed are laid in reverse order, and score as they lie.' },
  shuffle: { name: 'Shuffle', price: 10, effect: "The player's rack is exchanged with the bag." },
};

/** A Boom clears the squares this near in both directions: a block of 7 by 7. */
export const BOOM_REACH = 3;

/** More than a game's points buy on the standard board. It bounds a design whose tiles are worth hundreds. */
export const MAX_SPECIALS_EACH = 20;

/** Bought, and not yet on the board. */
interface SpecialInHand {
  readonly owner: number;
  readonly kind: SpecialKind;
  /** How many turns the game had seen by then. It can be laid once there have been more. */
  readonly boughtAtTurn: number;
}

/** On the board, waiting for a letter to cover it. */
export interface LaidSpecial extends Square {
  readonly owner: number;
  readonly kind: SpecialKind;
}

/** Both lists are oldest first, which for `laid` is the order of firing. */
export interface Specials {
  readonly inHand: readonly SpecialInHand[];
  readonly laid: readonly LaidSpecial[];
  /** The tiles that Booms have taken out of the game, as a rack would hold them. */
  readonly destroyed: string;
}

export const NO_SPECIALS: Specials = { inHand: [], laid: [], destroyed: '' };

function withoutFirst<Item>(items: readonly Item[], matches: (item: Item) => boolean): Item[] {
  const first = items.findIndex(matches);
  return items.filter((_, index) => index !== first);
}

export function afterBuying(specials: Specials, { player, kind }: EventOf<'buy'>, turnsTaken: number): Specials {
  return { ...specials, inHand: [...specials.inHand, { owner: player, kind, boughtAtTurn: turnsTaken }] };
}

export function afterLaying(specials: Specials, { player, kind, row, col }: EventOf<'lay'>): Specials {
  return {
    ...specials,
    inHand: withoutFirst(specials.inHand, (each) => each.owner === player && each.kind === kind),
    laid: [...specials.laid, { owner: player, kind, row, col }],
  };
}

/** `board` is as it was before the tile fired. */
export function afterFiring(specials: Specials, event: EventOf<'special'>, board: Board): Specials {
  const { owner, kind, changes } = event;
  const cleared = changes.map((change) => (change.tile === EMPTY ? (tileAt(board, change) ?? '') : ''));
  return {
    ...specials,
    laid: withoutFirst(specials.laid, (each) => each.owner === owner && each.kind === kind && sameSquare(each, event)),
    destroyed: specials.destroyed + asRackTiles(cleared.join('')),
  };
}
