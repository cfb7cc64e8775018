/** Who at this screen is acting, and what they may see. */
import type { Abilities, GameView, OwnSeat, TableView } from '../../../services/tables/view-contract.ts';
import { listed } from '../../../text/prose.ts';
import { cleared, type Arrangement } from '../../composer/arrangement.ts';
import { describeDeadline } from '../../dates.ts';
import type { Context } from '../../shell/environment.ts';
import { inMode, USUAL, type Mode, type TableOutcome, type TableState } from '../state.ts';

/** The seat whose rack is on show. */
export interface Hand {
  readonly game: GameView;
  readonly own: OwnSeat;
  readonly arrangement: Arrangement;
}

export function isSeated({ seats }: TableView): boolean {
  return seats.some(({ mine }) => mine);
}

export function ownSeats({ game }: TableView): readonly OwnSeat[] {
  return game?.mine ?? [];
}

export function seatsThatMay(table: TableView, ability: keyof Abilities): OwnSeat[] {
  return ownSeats(table).filter(({ may }) => may[ability]);
}

export function sharesScreen(table: TableView): boolean {
  return ownSeats(table).length > 1;
}

export function seatName({ seats }: TableView, seat: number): string {
  return seats[seat]?.name ?? '';
}

/** The seats at this screen that have not answered a proposal to end the game. */
export function yetToAgree(table: TableView): OwnSeat[] {
  return seatsThatMay(table, 'answerEnd').filter(({ seat }) => table.game?.endProposal?.awaiting.includes(seat));
}

export function isAwaited(table: TableView): boolean {
  return ownSeats(table).some(({ may }) => may.move || may.accept) || yetToAgree(table).length > 0;
}

export function awaitsOnlyComputers({ game, seats }: TableView): boolean {
  const isPlaying = game?.mine.some(({ may }) => may.resign) === true;
  return isPlaying && game.waitingOn.every((seat) => seats[seat]?.kind === 'computer' || seats[seat]?.handedOver);
}

/** Round one screen, a rack shows only on its own turn, once its player is ready. */
export function handOf({ table, desks, shown }: TableState): Hand | undefined {
  const { game } = table;
  const own = sharesScreen(table) ? seatsThatMay(table, 'move').find(({ seat }) => seat === shown) : game?.mine[0];
  const arrangement = desks.find(({ seat }) => seat === own?.seat);
  const isPlaying = game && own && !own.may.reclaim && !game.resigned[own.seat];
  return isPlaying && arrangement ? { game, own, arrangement } : undefined;
}

export function withArrangement(state: TableState, { seat }: OwnSeat, arrangement: Arrangement): TableState {
  return { ...state, desks: state.desks.map((other) => (other.seat === seat ? { ...arrangement, seat } : other)) };
}

/** Back to the turn, with every tile on the rack. */
export function backToTurn(state: TableState, { own, arrangement }: Hand, mode: Mode = USUAL): TableOutcome {
  return inMode(withArrangement(state, own, cleared(arrangement)), mode);
}

/** In a slow game, how long the turn lasts, as ", until Thu 09:30". */
export function deadlineClause({ dueAtMs }: GameView, { nowMs, utcOffsetMinutes }: Context): string {
  if (dueAtMs === null) return '';
  return `${dueAtMs > nowMs() ? ',' : ':'} ${describeDeadline(dueAtMs, nowMs(), utcOffsetMinutes)}`;
}

/** Who the game is waiting for, as a sentence. */
export function waitingText(table: TableView, game: GameView, context: Context): string {
  if (game.result) return game.result.text;
  const names = listed(game.waitingOn.map((seat) => seatName(table, seat)));
  if (game.held) return `Waiting for ${names} to accept or challenge.`;
  const seat = table.seats[game.turn];
  if (seat?.kind === 'computer' || seat?.handedOver) return `${seatName(table, game.turn)} is thinking…`;
  return `Waiting for ${names}${deadlineClause(game, context)}.`;
}
