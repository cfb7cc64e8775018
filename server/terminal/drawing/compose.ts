import type { Size } from '../../protocol/page.ts';
import { press, type Action } from '../actions.ts';
import { footerLine } from '../help.ts';
import type { Position } from './fullscreen.ts';
import { spaces, wrapAll } from '../layout.ts';
import { promptLine, type PromptRow } from './prompt-row.ts';
import type { View } from '../screen.ts';
import { muted, type Line } from '../text.ts';
import { cleanLine, lineWidth } from '../width.ts';

/** The rows left for a full-screen body after a row of messages and, unless `docked`, the prompt and the footer. */
export function bodyHeight(size: Size, docked: boolean): number {
  return Math.max(1, size.rows - (docked ? 1 : 3));
}

export interface Composition {
  readonly rows: Line[];
  readonly cursor: Position;
  /** The scroll position, brought within the body. */
  readonly scroll: number;
  /** Rows to move by for a page; 0 when the whole body fits. */
  readonly pageHeight: number;
  /** Buttons for a finger that do what the hint under a scrolling body does. */
  readonly scrollKeys: readonly Action[];
}

export interface Parts {
  readonly view: View;
  readonly message: readonly Line[];
  readonly prompt: PromptRow;
  /** The page shows the prompt, the line and the keys in its dock. */
  readonly docked: boolean;
  readonly scroll: number;
}

const PAGE_DOWN = press('pagedown', '▼ Down', 'Scroll down');
const PAGE_UP = press('pageup', '▲ Up', 'Scroll up');

function scrollHint(above: boolean, below: boolean): Line {
  const link = (text: string, action: Action): Line => [{ text, style: { fg: 'yellow' }, action }];
  return [
    ...(below ? link('▼ More', PAGE_DOWN) : muted('The end')),
    ...(above ? [...spaces(3), ...link('▲ Back up', PAGE_UP)] : []),
  ];
}

/** Moves a message from the foot of the screen into the body, if it would cover a row that must stay in sight. */
function keptClear(body: Line[], said: Line[], room: number): { body: Line[]; said: Line[] } {
  const isKept = (row: Line): boolean => row.some((span) => span.keptClear);
  const first = body.findIndex(isKept);
  if (body.length > room || first < said.length || !body.slice(room - said.length).some(isKept)) return { body, said };
  return { body: body.toSpliced(first - said.length, said.length, ...said), said: [] };
}

/** Lays out a full screen. The prompt keeps to the bottom. */
export function compose({ view, message, prompt, docked, scroll }: Parts, size: Size): Composition {
  const room = bodyHeight(size, docked) + 1;
  const { body, said } = keptClear(wrapAll(view.body, size.cols), wrapAll(message, size.cols).slice(0, room), room);
  // A message of several rows covers the foot of the body, which can then be scrolled into sight.
  const scrolls = body.length > room - said.length && body.slice(room - said.length).some((row) => lineWidth(row) > 0);
  const hinted = scrolls && said.length === 0;
  const height = room - said.length - (hinted ? 1 : 0);
  const top = scrolls ? Math.max(0, Math.min(scroll, body.length - height)) : 0;
  const rows = Array.from({ length: height }, (_, row) => body[top + row] ?? []);
  if (hinted) rows.push(scrollHint(top > 0, top + height < body.length));
  rows.push(...said, ...(docked ? [] : [promptLine(prompt)]));
  const cursor = { row: rows.length - 1, col: lineWidth(prompt.label) + prompt.caret };
  if (!docked) {
    const help = view.actions.find((action) => action.text === '/help');
    rows.push(cleanLine(footerLine(view.actions, help, size.cols)));
  }
  const scrollKeys = hinted && docked ? [PAGE_UP, PAGE_DOWN] : [];
  return { rows, cursor, scroll: top, pageHeight: scrolls ? Math.max(1, height - 1) : 0, scrollKeys };
}
