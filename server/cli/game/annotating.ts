/** What giving a rack and giving a note share: which turn is meant, how it is shown, and the way back. */
import type { Game } from '../../scrabble/game.ts';
import { isTurn, lastPlayOf, type SheetRow } from '../../scrabble/score-sheet.ts';
import { describeRow, nameOf, signed } from '../../scrabble/wording.ts';
import { command } from '../../terminal/actions.ts';
import { wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, menu, type Line } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { arrange, hasSide } from '../board/arrange.ts';
import type { Command, Outcome } from '../shell/program.ts';
import { turnNumber } from './correction.ts';
import { gameBefore } from './journal.ts';
import { fixingOf, moveTo, TURN, type GameReply, type GameState, type Keeping, type Stage } from './state.ts';

/** With fewer rows, the board would push the question off a phone's screen. */
const ROWS_FOR_BOARD = 22;
const MAX_QUESTION_WIDTH = 60;

/** Turns are numbered from 1, as on the sheet. The one after the last has no row yet. */
export function rowOfTurn({ sheet }: Game, turn: number): SheetRow | undefined {
  return sheet.filter(isTurn)[turn - 1];
}

/** The turn that is being corrected, or stepped through. */
export function turnInView(state: Keeping): number | undefined {
  const { stage, journal } = state;
  const index = stage.type === 'browse' ? journal.game.sheet[stage.rows - 1]?.index : fixingOf(state)?.index;
  return index === undefined ? undefined : turnNumber(journal.game, index) || undefined;
}

/** Takes a turn's number off the front of a command's arguments. */
export function readTurn(args: string, lastTurn: number): { turn?: number; rest: string } | { problem: string } {
  const [, digits, rest = ''] = /^(\d+)[.:]?(?:\s+(.*))?$/s.exec(args.trim()) ?? [];
  if (digits === undefined) return { rest: args.trim() };
  const turn = Number(digits);
  return turn >= 1 && turn <= lastTurn
    ? { turn, rest }
    : { problem: `${quoted(digits)} is not a turn. /sheet numbers them.` };
}

/** Someone who was stepping through the game goes on from this turn. */
export function stageAfter(
  { journal: { game } }: Keeping,
  { turn, browsing }: { turn: number; browsing?: boolean | undefined },
): Stage {
  const row = rowOfTurn(game, turn);
  return browsing && row ? { type: 'browse', rows: game.sheet.indexOf(row) + 1 } : TURN;
}

/** Goes on from storing a rack or a note, unless that was refused. */
export function thenMove(stored: Outcome<Keeping>, stage: Stage, setLine = ''): Outcome<Keeping> {
  return stored.keepLine ? stored : { ...stored, ...moveTo(stored.state, stage, stored.say), setLine };
}

/** Previous and Next, among these turns. */
export function stepCommands(
  turns: readonly number[],
  turn: number,
  goTo: (turn: number) => GameReply,
): Command<GameState>[] {
  const step = (name: `/${string}`, label: string, help: string, to: number | undefined): Command<GameState> => ({
    action: command(name, label, help, { group: 'key', repeats: true }),
    // A button that went away at either end would put another under a finger that is still tapping.
    run: () => goTo(to ?? turn),
  });
  const [earlier, later] = [turns.findLast((each) => each < turn), turns.find((each) => each > turn)];
  return [step('/previous', 'Previous', 'The turn before', earlier), step('/next', 'Next', 'The turn after', later)];
}

export function turnTitle(game: Game, turn: number): Line {
  const row = rowOfTurn(game, turn);
  if (!row) return menu(`Turn ${turn}: ${nameOf(game, game.turn)} to play`);
  const points = row.withdrawn ? ', challenged off' : row.points === 0 ? '' : ` ${signed(row.points)}`;
  return menu(`Turn ${turn}: ${nameOf(game, row.player)}, ${describeRow(row, game)}${points}`);
}

/** A question about a turn, with the board as that turn left it where there is room. */
export function aboutTurn({ journal }: Keeping, turn: number, lines: (width: number) => Line[], frame: Frame): Line[] {
  const title = turnTitle(journal.game, turn);
  const isWide = hasSide(journal.game.board.length, frame);
  const whole = (width: number): Line[] => wrapAll([title, BLANK_LINE, ...lines(width)], width);
  if (!journal.config.board || (!isWide && frame.rows < ROWS_FOR_BOARD)) {
    const width = Math.min(frame.cols, MAX_QUESTION_WIDTH);
    return whole(width).length <= frame.rows ? whole(width) : [title, ...lines(width)];
  }
  const row = rowOfTurn(journal.game, turn);
  const game = row ? gameBefore(journal, row.index + 1) : journal.game;
  const picture = { design: game.setup.design, board: game.board, last: row?.play ? lastPlayOf(game) : [] };
  const under = (width: number): Line[] => (isWide ? [] : [...lines(width), BLANK_LINE]);
  return arrange(picture, { side: whole, above: (width) => wrapAll([title], width), below: () => [], under }, frame);
}
