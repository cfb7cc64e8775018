/** A puzzle in play, and the seam between the program that both games share and what each does for itself. */
import type { PuzzleRules } from '../../puzzles/puzzle.ts';
import type { Frame } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';
import { localDate } from '../dates.ts';
import type { Context } from '../shell/environment.ts';
import type { Command } from '../shell/program.ts';
import { phaseOf, tallyOf, type Phase, type PuzzleDocument, type Tally } from './document.ts';
import type { Records } from './records.ts';

/** The answer to the last word. */
export interface Note {
  readonly good: boolean;
  readonly text: string;
  /** Shown when `text` does not fit. */
  readonly brief: string;
}

export interface PuzzleState {
  readonly document: PuzzleDocument;
  /** The letters as they lie on screen. */
  readonly order: string;
  /** The tile tapped for each letter typed, to tell two alike apart. */
  readonly tapped: readonly (number | undefined)[];
  readonly note: Note | undefined;
  readonly showsHints: boolean;
  readonly records: Records;
  /** Worked out when the records change, and not at each keystroke. */
  readonly streak: number;
  /** When the puzzle was opened or last played. */
  readonly activeAtMs: number;
  /** The `--words` in force. */
  readonly wordsPath: string | undefined;
}

/** The state at one moment, with all that follows from it. Screens are drawn from it, and commands given it. */
export interface Snapshot extends PuzzleState {
  /** Only this goes back in an outcome. */
  readonly state: PuzzleState;
  readonly game: PuzzleGame;
  readonly tally: Tally;
  readonly phase: Phase;
  readonly context: Context;
  readonly frame: Frame;
  readonly today: string;
  readonly nowMs: number;
}

export type PuzzleCommand = Command<Snapshot, PuzzleState>;

export interface PuzzleGame {
  readonly rules: PuzzleRules;
  readonly title: string;
  /** How many of the first letters stay put in a shuffle. */
  readonly fixedLetters: number;
  readonly hasTimedMode: boolean;
  /** For a word that uses every letter. */
  readonly cheer: string;
  /** Said once, as linear text begins a puzzle. */
  readonly primer: string;
  readonly help: readonly Line[];
  /** While playing, ahead of those that the games share. */
  readonly commands: readonly PuzzleCommand[];
  /** Those that the word being made has taken, where each can be used only once. */
  tilesUsed?(snapshot: Snapshot): number[];
  body(snapshot: Snapshot): Line[];
  spoken(snapshot: Snapshot): Line[];
  /** A few words on a score, such as "Genius, 112 points". */
  standing(tally: Tally): string;
  /** The closing message. */
  verdict(tally: Tally): string;
  /** A picture of the result that gives no word away. */
  picture(snapshot: Snapshot): string[];
}

export function todayOf(context: Context): string {
  return localDate(context.nowMs(), context.utcOffsetMinutes);
}

export function snapshotOf(game: PuzzleGame, state: PuzzleState, context: Context): Snapshot {
  const nowMs = context.nowMs();
  return {
    ...state,
    state,
    game,
    tally: tallyOf(game.rules, state.document.round),
    phase: phaseOf(state.document, nowMs),
    context,
    frame: context.frame,
    today: todayOf(context),
    nowMs,
  };
}

export function hasEarnedRound({ document, tally }: Snapshot): boolean {
  return document.timed && tally.fullWords > 0;
}
