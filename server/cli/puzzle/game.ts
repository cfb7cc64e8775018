/** The seam between the program that both puzzles share and what each draws for itself. */
import type { Rules } from '../../puzzles/puzzle.ts';
import type { Action } from '../../terminal/actions.ts';
import type { Frame } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';
import { localDate } from '../dates.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/legacy.ts';
import type { Sitting } from './document.ts';
import type { Records } from './records.ts';
import { phaseOf, tallyOf, type Phase, type Tally } from './tally.ts';

/** The answer to the last word. */
export interface Note {
  readonly good: boolean;
  readonly text: string;
  /** Shown when `text` does not fit. */
  readonly brief: string;
}

export interface PuzzleState {
  readonly sitting: Sitting;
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

/** Everything that a screen is drawn from. */
export interface Scene extends PuzzleState {
  readonly game: Game;
  readonly tally: Tally;
  readonly phase: Phase;
  readonly frame: Frame;
  readonly today: string;
  readonly nowMs: number;
  /** Our own page draws triangles that fill their cells; a terminal's font may not. */
  readonly onPage: boolean;
}

export interface Game {
  readonly rules: Rules;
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
  actions(scene: Scene): Action[];
  /** Carries out a command among its own actions. */
  command?(state: PuzzleState, name: string, scene: Scene): Outcome<PuzzleState> | undefined;
  body(scene: Scene): Line[];
  spoken(scene: Scene): Line[];
  /** A few words on a score, such as "Genius, 112 points". */
  standing(tally: Tally): string;
  /** The closing message. */
  verdict(tally: Tally): string;
  /** A picture of the result that gives no word away. */
  picture(scene: Scene): string[];
}

export function todayOf(context: Context): string {
  return localDate(context.nowMs(), context.utcOffsetMinutes);
}

export function sceneOf(game: Game, state: PuzzleState, context: Context): Scene {
  const nowMs = context.nowMs();
  return {
    ...state,
    game,
    tally: tallyOf(game.rules, state.sitting.round),
    phase: phaseOf(state.sitting, nowMs),
    frame: context.frame,
    today: todayOf(context),
    nowMs,
    onPage: context.origin !== undefined,
  };
}
