/** Who at this screen is acting, and what they may see. */
import type { Abilities, GameView, OwnSeat, TableView } from '../../../services/tables/view-contract.ts';
import { findWordList, loadGraph } from '../../../words/catalogue.ts';
import type { Desk } from '../../composer/pieces.ts';
import type { Position } from '../../composer/places.ts';
import type { TableState } from '../state.ts';

/** The seat whose rack is on show. */
export interface Hand {
  readonly game: GameView;
  readonly own: OwnSeat;
  readonly desk: Desk;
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
  const desk = desks.find(({ seat }) => seat === own?.seat);
  const isPlaying = game && own && !own.may.reclaim && !game.resigned[own.seat];
  return isPlaying && desk ? { game, own, desk } : undefined;
}

export function withDesk(state: TableState, desk: Desk): TableState {
  return { ...state, desks: state.desks.map((other) => (other.seat === desk.seat ? desk : other)) };
}

export function positionOf({ options }: TableView, { game, own }: Hand): Position {
  const list = options.style === 'casual' ? findWordList(options.rules.list) : undefined;
  return { setup: game.setup, board: game.board, rack: own.rack, words: list && loadGraph(list.id) };
}
