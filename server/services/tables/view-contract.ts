/** A table as one visitor may see it. Seats and players are the same numbers, counted from 0. */
import type { Board, Square } from '../../scrabble/board.ts';
import type { Clock } from '../../scrabble/clock.ts';
import type { ComputerLevel } from '../../scrabble/computer-levels.ts';
import type { Design } from '../../scrabble/design.ts';
import type { GameResult } from '../../scrabble/ending.ts';
import type { EndReason } from '../../scrabble/events.ts';
import type { Help } from '../../scrabble/help.ts';
import type { Rules, Setup } from '../../scrabble/rules.ts';
import type { SpecialKind } from '../../scrabble/specials.ts';
import type { WrittenRow } from '../../scrabble/wording.ts';
import { describeSpan } from '../../text/prose.ts';

export interface TableOptions {
  /** `rackSize` is 7 for a Normal game and 9 for a Quick one. */
  readonly rules: Rules;
  /** Whether a screen lights up the places where a word fits. The referee treats both alike. */
  readonly style: 'casual' | 'classic';
  readonly specials: boolean;
  readonly design: Design;
  /** Each person's time for the whole game. Overtime costs points at the end. */
  readonly clockMinutes?: number | undefined;
  /** Makes it a slow game, in which nobody can be replaced until their turn has lasted this long. */
  readonly turnDays?: number | undefined;
}

/** The name of anyone who has had their data erased. */
export const FORMER_PLAYER = 'Former player';

export const ONLY_ALONE = 'That is for a game against the computer, with no other person at the table.';

export interface SeatView {
  readonly kind: 'person' | 'open' | 'computer';
  /** Empty for an open seat. */
  readonly name: string;
  readonly level?: ComputerLevel | undefined;
  /** A person's seat that the computer is playing for them. */
  readonly handedOver: boolean;
  readonly mine: boolean;
  readonly host: boolean;
  /** Whether the person is looking at the table somewhere. Always true of the computer. */
  readonly present: boolean;
}

/** What a seat may do now. */
export interface Abilities {
  /** Play, pass, or ask for a hint. */
  readonly move: boolean;
  /** The most tiles that it may exchange. */
  readonly exchange: number;
  readonly challenge: boolean;
  readonly accept: boolean;
  /** The shop is open to it. A tile that it cannot afford is still refused. */
  readonly buy: boolean;
  readonly lay: boolean;
  readonly proposeEnd: boolean;
  /** Agree to a proposed ending, or decline it. */
  readonly answerEnd: boolean;
  readonly resign: boolean;
  /** Take the seat back from the computer. */
  readonly reclaim: boolean;
  /** See the best few plays. */
  readonly seeBest: boolean;
}

export interface OwnSeat {
  readonly seat: number;
  /** Send it with each command. It changes with the turn and this seat's own moves, and with nothing else. */
  readonly version: number;
  /** The tiles kept, then those drawn. */
  readonly rack: string;
  /** The bag and the other racks, as this seat knows them, in alphabetical order. */
  readonly unseen: string;
  /** A tile is `ready` from the turn after it was bought. */
  readonly specialsInHand: readonly { readonly kind: SpecialKind; readonly ready: boolean }[];
  readonly specialsLaid: readonly (Square & { readonly kind: SpecialKind })[];
  readonly may: Abilities;
  /** Why it cannot take its last move back. Null if it can. */
  readonly noTakeBack: string | null;
  /** All the help that it has had in this game. */
  readonly help: readonly Help[];
}

export interface GameView {
  readonly setup: Setup;
  readonly board: Board;
  /** The squares of the latest play that still stands or, for a player online, of all since their last turn. */
  readonly lastPlay: readonly Square[];
  readonly scores: readonly number[];
  /** While a play is `held`, this is still its author. */
  readonly turn: number;
  readonly direction: 1 | -1;
  readonly resigned: readonly boolean[];
  readonly bagCount: number;
  readonly rackCounts: readonly number[];
  /** The bag and every rack: what a watcher has not seen. */
  readonly unseen: string;
  readonly sheet: readonly WrittenRow[];
  /** The last play does not take effect until each of `awaiting` has accepted it, or someone has challenged. */
  readonly held: { readonly player: number; readonly goesOut: boolean; readonly awaiting: readonly number[] } | null;
  /** The seats that the game cannot go on without. */
  readonly waitingOn: readonly number[];
  readonly endProposal: { readonly by: number; readonly awaiting: readonly number[] } | null;
  /** It never runs for the computer. */
  readonly clock: Clock | null;
  /** When a slow game's turn runs out. */
  readonly dueAtMs: number | null;
  /** Other people's seats that are holding the game up, and the time from which each may be given to the computer. */
  readonly handOver: readonly { readonly seat: number; readonly fromMs: number }[];
  /** A pass by the player whose turn it is would be a stalemate. */
  readonly passEnds: boolean;
  /** The leftover arithmetic is in the sheet's last rows. `text` announces the winners. */
  readonly result: (GameResult & { readonly reason: EndReason; readonly text: string }) | null;
  /** The viewer's seats: several for friends round one screen, none for a watcher. */
  readonly mine: readonly OwnSeat[];
}

export interface ChatLine {
  /** Grows with each line, so that a screen can tell which are new. */
  readonly id: number;
  readonly atMs: number;
  /** Null for the referee, who announces arrivals, verdicts and the result. */
  readonly name: string | null;
  readonly mine: boolean;
  readonly text: string;
}

export interface TableView {
  readonly code: string;
  /** Changes when what was written is rewritten, as when a name is erased or a move taken back, and with the options. */
  readonly revision: number;
  readonly phase: 'lobby' | 'playing' | 'over';
  readonly options: TableOptions;
  /** It was opened with a seat for someone on another device. */
  readonly online: boolean;
  /** The viewer runs the lobby. */
  readonly hosting: boolean;
  /** It follows a finished game, whose players have been asked. */
  readonly isRematch: boolean;
  /** When the last open seat is taken. */
  readonly startsItself: boolean;
  /** For a seated guest whose host is away: the time from which they may start the game themselves. */
  readonly startFromMs: number | null;
  /** The viewer has no seat, and there is room for them. */
  readonly mayJoin: boolean;
  readonly seats: readonly SeatView[];
  /** Null in the lobby. */
  readonly game: GameView | null;
  /** The latest lines, oldest first. */
  readonly chat: readonly ChatLine[];
  /** The id of the last line that the viewer has read, on any device. */
  readonly readChat: number;
  /** Someone has asked for a rematch. `tables.rematch` takes it up, or goes to it if the viewer has already. */
  readonly rematch: { readonly by: string; readonly isAccepted: boolean; readonly hasStarted: boolean } | null;
}

export function describeWait(name: string, ms: number): string {
  return `Give ${name} a little longer: the seat can be handed over in ${describeSpan(ms)}.`;
}

/** Why this viewer cannot change the table's house rules. Nothing if they can. */
export function whyHouseIsFixed({
  hosting,
  phase,
  options,
}: Pick<TableView, 'hosting' | 'phase' | 'options'>): string | undefined {
  if (!hosting) return "This table has its host's house words.";
  if (phase === 'over') return 'This game is over, and keeps the house words that it had.';
  return options.rules.challenge === 'void'
    ? undefined
    : 'Under a challenge rule, the house words are fixed when the table opens.';
}
