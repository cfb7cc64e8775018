/** Stepping through a game, turn by turn. */
import { describeRow, nameOf, signed } from '../../scrabble/wording.ts';
import { command } from '../../terminal/actions.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { error, info, menu, muted, type Line } from '../../terminal/text.ts';
import { wholeNumber } from '../../text/typed.ts';
import { breakdownRows, spokenScores } from '../board/panels.ts';
import type { Context } from '../shell/environment.ts';
import type { Command } from '../shell/program.ts';
import { gameBefore, type Journal } from './journal.ts';
import { drawGame } from './layout.ts';
import {
  moveTo,
  TURN,
  type GameQuestion,
  type GameReply,
  type GameState,
  type Keeping,
  type StageOf,
} from './state.ts';

export function browseTo(state: Keeping, rows: number): GameReply {
  return moveTo(state, { type: 'browse', rows: Math.max(0, Math.min(state.journal.game.sheet.length, rows)) });
}

function draw(journal: Journal, rows: number, frame: Frame): Pick<View, 'body' | 'spoken'> {
  const { sheet } = journal.game;
  const row = sheet[Math.min(rows, sheet.length) - 1];
  const game = gameBefore(journal, row ? row.index + 1 : 0);
  const what = info(
    row ? `${nameOf(game, row.player)}: ${describeRow(row, game)} ${signed(row.points)}` : 'The empty board',
  );
  const computed = row?.play?.computed;
  const isMiscounted = computed && computed.total !== row.points;
  const notes = [
    ...(row?.rack ? [info(`Rack: ${row.rack}`)] : []),
    ...(isMiscounted ? [menu(`Recorded as ${row.points}; it scores ${computed.total}.`)] : []),
    ...(row?.event.note?.split('\n').map(muted) ?? []),
  ];
  const detail = (width: number): Line[] => [...(computed ? breakdownRows(computed, width) : []), ...notes];
  const withBoard = sheet.some(({ play }) => play);
  const layout = { game, turn: row?.player, withBoard, status: [what], detail, detailFills: withBoard };
  return { body: drawGame(layout, frame), spoken: [what, ...notes, spokenScores(game)] };
}

export function browseQuestion(state: Keeping, { rows }: StageOf<'browse'>, { frame }: Context): GameQuestion {
  const step = (name: `/${string}`, label: string, help: string, shortcut: string, to: number): Command<GameState> => ({
    action: command(name, label, help, { group: 'key', shortcut, repeats: true }),
    run: () => browseTo(state, to),
  });
  return {
    prompt: `Step ${rows} of ${state.journal.game.sheet.length}:`,
    question: 'browse',
    keypad: 'none',
    enterRepeats: true,
    commands: [
      step('/previous', 'Previous', 'One turn back', 'left', rows - 1),
      step('/next', 'Next', 'One turn on', 'right', rows + 1),
      step('/first', 'First', 'To the empty board', 'home', 0),
      step('/last', 'Last', 'To the final position', 'end', Infinity),
    ],
    back: { run: () => moveTo(state, TURN) },
    enter: () => browseTo(state, rows + 1),
    line(text) {
      const number = wholeNumber(text);
      if (number !== undefined) return browseTo(state, number);
      return { state, say: [error('Enter steps on, a number jumps, and /back returns to the game.')] };
    },
    draw: () => draw(state.journal, rows, frame),
  };
}
