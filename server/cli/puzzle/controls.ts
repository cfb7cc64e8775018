/** The parts of the playing screen that both games have: the title, the word being made, and the buttons. */
import { command, press } from '../../terminal/actions.ts';
import { BUTTON_COLS, BUTTON_ROWS, buttonLines, needsButtons, withFigure } from '../../terminal/figure.ts';
import { beside, truncate, wrap } from '../../terminal/layout.ts';
import {
  BLANK_LINE,
  error,
  heading,
  menu,
  muted,
  prompt,
  type Line,
  type Span,
  type Style,
} from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';
import { isCommand } from '../../text/typed.ts';
import { documentId } from './deal.ts';
import { centred, key, sideBySide, spread, type KeySize, type Paint, type Touch } from './drawing.ts';
import { wordIn } from './moves.ts';
import { labelOf } from './report.ts';
import type { Snapshot } from './state.ts';

export const SHUFFLE = command('/shuffle', 'Shuffle', 'Shuffle the letters', { shortcut: ' ', repeats: true });
export const DELETE = press('backspace', 'Delete', 'Take back the last letter', 'more');
export const NEW = command('/new', '⚡ New', 'Start a new puzzle at random');
export const DAILY = command('/daily', 'Daily', "Play the day's puzzle, the same for everyone", { args: '[DATE]' });

export const ENTER_TARGET = 'enter';
export const TILE_TARGET = 'tile:';

const PLAIN_BUTTON: Paint = { face: '#4a6b66', ink: '#ffffff' };
const ENTER_BUTTON: Paint = { face: '#7fdc8f', ink: '#0e1a18' };
const COLOURBLIND_ENTER_BUTTON: Paint = { face: '#6cb8ff', ink: '#0e1a18' };

export interface Button {
  readonly label: string;
  readonly touch: Touch;
}

export const DELETE_BUTTON: Button = { label: 'Delete', touch: { action: DELETE } };
export const SHUFFLE_BUTTON: Button = { label: 'Shuffle', touch: { action: SHUFFLE } };
export const ENTER: Button = { label: 'Enter', touch: { target: ENTER_TARGET } };

function plainButton(which: Button, size: KeySize, { frame }: Snapshot): Line[] {
  const enter = frame.display.palette === 'colourblind' ? COLOURBLIND_ENTER_BUTTON : ENTER_BUTTON;
  const paint = which === ENTER ? enter : PLAIN_BUTTON;
  // A column more keeps a label of even length in the middle.
  const width = size.width + ((size.width + which.label.length) % 2);
  return key(which.label, { ...size, width }, frame.coloured ? paint : undefined, which.touch);
}

/** Each is `size`, though as a figure it is always tall enough for a finger. */
export function buttonRow(
  size: KeySize,
  snapshot: Snapshot,
  row: readonly Button[] = [DELETE_BUTTON, SHUFFLE_BUTTON, ENTER],
): Line[] {
  const { frame } = snapshot;
  const shape = frame.display.figures ? 'square' : size.shape;
  const lines = sideBySide(row.map((which) => plainButton(which, { ...size, shape }, snapshot)));
  const buttons = row.map((which) => {
    const { action, target = action?.text ?? '' } = which.touch;
    return { part: target, label: which.label, primary: which === ENTER };
  });
  const figure = { kind: 'buttons', columns: row.length, buttons } as const;
  return withFigure(frame, row[0]?.label ?? '', figure, lines, { width: row.length * size.width });
}

/** Without `withNew`, there is a button for that. */
export function titleRow(snapshot: Snapshot, width: number, withNew = true): Line {
  // Terminals disagree on the bolt's width; in a span of its own it moves nothing else.
  const lightning = (withNew ? ['⚡', 'New'] : []).map((text): Span => ({
    text,
    style: { fg: 'green', bold: true },
    action: NEW,
  }));
  const name = [...heading(snapshot.game.title), ...muted(`  ${labelOf(snapshot)}`)];
  const withStreak = [...name, ...muted(` · streak ${snapshot.streak}`)];
  const showsStreak =
    snapshot.streak > 0 && !snapshot.document.timed && lineWidth([...withStreak, ...lightning]) < width;
  return spread(showsStreak ? withStreak : name, lightning, width);
}

/** The title and the rows that `below` makes, with the way to a new puzzle in the corner. */
export function titleBlock(snapshot: Snapshot, width: number, below: (width: number) => Line[]): Line[] {
  const { frame } = snapshot;
  const room = width - BUTTON_COLS - 1;
  if (!needsButtons(frame) || below(room).length + 1 < BUTTON_ROWS) return [titleRow(snapshot, width), ...below(width)];
  const button = buttonLines(frame, 'new', [{ action: { ...NEW, label: '⚡' }, detail: 'New' }], {
    width: BUTTON_COLS,
  });
  return beside([titleRow(snapshot, room, false), ...below(room)], button, 1);
}

/** The word being made, in capitals. A command is no word. */
export function draftWord({ frame }: Snapshot): string {
  return isCommand(frame.draft) ? '' : wordIn(frame.draft).replaceAll(/[^A-Z]/g, '?');
}

export function isDailyWaiting({ game, document, records, today }: Snapshot): boolean {
  return document.date !== today && !document.ownList && !records.has(documentId(game.rules, today));
}

/** Only someone left with an old daily puzzle is told; anyone else has chosen to play something different. */
export function newDayLine(snapshot: Snapshot): Line | undefined {
  const { date } = snapshot.document;
  if (date === undefined || date > snapshot.today || !isDailyWaiting(snapshot)) return undefined;
  return menu("Today's puzzle is ready: /daily").map((span) => ({ ...span, action: DAILY }));
}

/** How a letter of the word being made stands out: `*` if every word needs it, and `!` if it cannot be used. */
export type Mark = ' ' | '*' | '!';

const MARK_STYLES: Readonly<Record<Mark, Style>> = {
  ' ': { fg: 'white', bold: true },
  '*': { fg: 'yellow', bold: true },
  '!': { fg: 'red', underline: true },
};

/** The word being made, or else the answer to the last one, or else what to do. One row, or two with figures. */
export function entryRows(snapshot: Snapshot, width: number, hint: string, marks: readonly Mark[]): Line[] {
  const { note, frame } = snapshot;
  const word = draftWord(snapshot);
  const middle = (line: Line): Line => centred([truncate(line, width)], width)[0] ?? [];
  if (word !== '') {
    const gap = word.length * 2 <= width ? ' ' : '';
    const line = [...word].flatMap((letter, index) => [
      { text: index > 0 ? gap : '' },
      { text: letter, style: MARK_STYLES[marks[index] ?? ' '] },
    ]);
    const figure = { kind: 'entry', word: word.slice(0, width), marks: marks.slice(0, width).join('') } as const;
    return withFigure(frame, 'entry', figure, [middle(line)], { width, height: 2 });
  }
  const text = note && (note.text.length + 2 <= width ? note.text : note.brief);
  const line = note ? (note.good ? prompt(`✓ ${text}`) : error(`✗ ${text}`)) : (newDayLine(snapshot) ?? muted(hint));
  return frame.display.figures ? [BLANK_LINE, ...wrap(line, width).slice(0, 2).map(middle)].slice(-2) : [middle(line)];
}
