/** What the engine is asked and what it answers. All of it is plain JSON, and this file loads none of the engine. */
import type { Board } from '../scrabble/board.ts';
import { COMPUTER_LEVELS } from '../scrabble/computer-levels.ts';
import type { Design } from '../scrabble/design.ts';
import type { GameEvent } from '../scrabble/events.ts';
import { laidTiles, type Placement } from '../scrabble/placement.ts';
import { sortTiles } from '../scrabble/rack.ts';
import type { Rules, Setup } from '../scrabble/rules.ts';

/** `greedy` always takes the top score, and is a yardstick. */
export const LEVELS = [...COMPUTER_LEVELS, 'greedy'] as const;
export type Level = (typeof LEVELS)[number];

/** For one choice in a simulation. Each outcome is kept, and by then a chance is known to a twentieth of a point. */
export const MAX_DEALS = 100_000;

export interface Position {
  readonly design: Design;
  readonly rules: Rules;
  readonly board: Board;
  /** Capitals and `?`. */
  readonly rack: string;
}

/** All that a player at the table can know. */
export interface Situation extends Position {
  /** The bag and the other racks together. Their order is ignored. */
  readonly unseen: string;
  readonly bagCount: number;
  /** The player's own score, then those of the others who are still playing, in the order of their turns. */
  readonly scores: readonly number[];
  /** Turns running that scored nothing. */
  readonly scoreless: number;
  /** How many tiles the next player kept on their last turn, as everyone saw: none before their first. */
  readonly nextKept?: number | undefined;
}

export type Choice =
  | { readonly type: 'play'; readonly placement: Placement; readonly score: number }
  | { readonly type: 'exchange'; readonly tiles: string }
  | { readonly type: 'pass' };

/** The same for two choices that do the same, though one tile can be played across or down. */
export function choiceKey(choice: Choice): string {
  if (choice.type !== 'play') return choice.type === 'pass' ? 'pass' : sortTiles(choice.tiles);
  return laidTiles(choice.placement)
    .map(({ row, col, tile }) => `${row},${col}${tile}`)
    .join('');
}

/** A choice and what it is worth. */
export type ValuedChoice = Choice & {
  /** `8H QUiZ`, `Exchange UVW` or `Pass`. */
  readonly name: string;
  readonly score: number;
  readonly bingo: boolean;
  /** The tiles kept. */
  readonly leave: string;
  /** The score plus the worth of the leave, to a tenth of a point. */
  readonly equity: number;
};

export type ValuedPlay = Extract<ValuedChoice, { type: 'play' }>;

/** A choice, and how the game may go on after it. */
export type AnalysedChoice = ValuedChoice & {
  /** The chance of winning, from 0 to 1, a tie counting as half. It is never above that of a choice ranked higher. */
  readonly win: number;
  /** The standard error of the difference between that and the first choice's. It is 0 if solved, and for a quick figure. */
  readonly doubt: number;
  /** The mean change in the lead over the turns that were looked at, counting the tiles kept. */
  readonly spread: number;
  /** How many deals were played out: none for a quick figure, or with the solver. */
  readonly deals: number;
  /** The next player's mean score, and the share of their plays that were bingos. */
  readonly reply?: { readonly score: number; readonly bingos: number };
};

export interface BestPlaysQuestion extends Position {
  readonly count: number;
  readonly by: 'score' | 'equity';
  /** Decides how much a leave matters. If absent, it is worked out as for two players. */
  readonly bagCount?: number | undefined;
}

export interface BestPlaysAnswer {
  /** Best first. */
  readonly plays: readonly ValuedPlay[];
  /** By equity only: the best exchange, when it beats every play. */
  readonly exchange?: ValuedChoice | undefined;
  /** False if time ran out, so that there may be better plays. */
  readonly complete: boolean;
}

export interface TurnReview {
  /** The event's place in the game's list. */
  readonly index: number;
  /** Counts every player's turns, from 1. */
  readonly turn: number;
  readonly player: number;
  /** Before the turn. */
  readonly board: Board;
  readonly rack: string;
  /** A play that was challenged off scores nothing and keeps the whole rack. */
  readonly played: ValuedChoice;
  /** What it came to once any special tiles had fired. The choice is judged without them, as it was made. */
  readonly scored: number;
  readonly withdrawn: boolean;
  /** The best few by equity, best first. It may include what was played. */
  readonly best: readonly ValuedChoice[];
  readonly topScoring: ValuedPlay | undefined;
  /** How far the score fell short of the top score. */
  readonly pointsMissed: number;
  /** How far the equity fell short of the best. */
  readonly equityLost: number;
  /** The top-scoring bingo, if there was one and none was played. */
  readonly missedBingo: ValuedPlay | undefined;
}

export interface PlayerReview {
  readonly turnsReviewed: number;
  /** Turns on which no equity was lost. */
  readonly bestTurns: number;
  readonly pointsScored: number;
  readonly pointsMissed: number;
  readonly equityLost: number;
  readonly bingosPlayed: number;
  readonly bingosMissed: number;
}

export interface GameReview {
  readonly turns: readonly TurnReview[];
  /** In seating order. */
  readonly players: readonly PlayerReview[];
  /** Turns left out because the whole rack, or the board, is not known. */
  readonly turnsSkipped: number;
  /** False if time ran out before the last turn. */
  readonly complete: boolean;
}

export interface ReviewQuestion {
  readonly setup: Setup;
  readonly events: readonly GameEvent[];
}

/** Round 0 gives quick figures, and each later one looks ahead over more draws. */
export const ROUNDS = [0, 1, 2] as const;
export type Round = (typeof ROUNDS)[number];

export interface WeighQuestion {
  readonly situation: Situation;
  readonly played: Choice;
  /** Another try at the same turn. */
  readonly attempt?: Choice | undefined;
  readonly round: Round;
}

export type Alternative = AnalysedChoice & {
  /** It ranks above what was played. */
  readonly ahead: boolean;
  /** Everyday words were asked for, and it needs another. */
  readonly rare: boolean;
};

/** One turn's choices, with the chance of winning that each leaves. */
export interface Weighing {
  readonly round: Round;
  /** A play that was challenged off counts as a pass. */
  readonly played: AnalysedChoice;
  /** Best first: the leaders and the best bingo, among all words and among everyday ones. */
  readonly others: readonly Alternative[];
  readonly attempt?: AnalysedChoice | undefined;
}

export interface CoachQuestion extends ReviewQuestion {
  /** The seats whose turns are weighed. */
  readonly people: readonly number[];
  /** The places in `events` of turns that the computer took for one of them. */
  readonly byComputer: readonly number[];
}

/** What a `Situation` adds to a reviewed turn's board and rack. */
export type Standing = Omit<Situation, keyof Position>;

export interface CoachedTurn {
  /** Its place among the reviewed turns. */
  readonly at: number;
  readonly standing: Standing;
  readonly weighing: Weighing;
}

/** A player's chance of winning where no rack is known: at the start, before such a turn, and after the last. */
export interface Estimate {
  readonly player: number;
  readonly turn: number;
  readonly win: number;
}

export interface Coaching {
  readonly turns: readonly CoachedTurn[];
  readonly estimates: readonly Estimate[];
  readonly ended: boolean;
}

export function turnQuestion(
  { design, rules }: Setup,
  { board, rack, played, withdrawn }: TurnReview,
  standing: Standing,
): Omit<WeighQuestion, 'round'> {
  return { situation: { design, rules, board, rack, ...standing }, played: withdrawn ? { type: 'pass' } : played };
}

export type EngineQuestion =
  | { readonly type: 'choose'; readonly situation: Situation; readonly level: Level; readonly seed: number }
  | ({ readonly type: 'bestPlays' } & BestPlaysQuestion)
  | ({ readonly type: 'review' } & ReviewQuestion)
  | ({ readonly type: 'coach'; readonly everyday: boolean } & CoachQuestion)
  | ({ readonly type: 'weigh'; readonly everyday: boolean } & WeighQuestion);

export interface EngineAnswers {
  readonly choose: Choice;
  readonly bestPlays: BestPlaysAnswer;
  readonly review: GameReview;
  readonly coach: { readonly review: GameReview; readonly coaching: Coaching };
  readonly weigh: Weighing;
}

export type EngineAnswer = EngineAnswers[keyof EngineAnswers];
