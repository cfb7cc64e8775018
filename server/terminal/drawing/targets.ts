import type { Region, Target } from '../../protocol/page.ts';
import { commandName, type Action } from '../actions.ts';
import type { Spot } from '../input/decoder.ts';
import type { Line, Span } from '../text.ts';
import { textWidth } from '../width.ts';

/** Makes a click target of every mention of one of the actions' commands. */
function linkCommands(line: Line, actions: readonly Action[]): Line {
  if (!line.some((span) => span.text.includes('/'))) return line;
  return line.flatMap((span): Span[] => {
    if (span.action || span.target !== undefined || span.cover) return [span];
    const parts = span.text.split(/((?<![\w/])\/[a-z]+\b)/).filter((part) => part !== '');
    return parts.map((text) => {
      const action = text.startsWith('/') ? actions.find((candidate) => commandName(candidate) === text) : undefined;
      return action ? { ...span, text, action } : { ...span, text };
    });
  });
}

/** The span drawn on a cell of the screen, or the one that a part of a figure stands for. */
export function spanAt(rows: readonly Line[], actions: readonly Action[], { row, col, part }: Spot): Span | undefined {
  if (part) {
    const covered = rows.flat().findLast(({ cover }) => cover?.key === part.key)?.cover?.lines;
    return covered?.flat().find(({ target, action }) => (target ?? action?.text) === part.name);
  }
  let end = 0;
  for (const span of linkCommands(rows[row] ?? [], actions)) {
    end += textWidth(span.text);
    if (col < end) return span;
  }
  return undefined;
}

interface Run {
  row: number;
  col: number;
  width: number;
  height: number;
  owner: Action | true;
}

/** Rectangles of neighbouring spans that have the same owner, so that a whole board is one region. */
function regions(rows: readonly Line[], ownerOf: (span: Span) => Action | boolean): Run[] {
  const merged: Run[] = [];
  for (const [row, line] of rows.entries()) {
    const runs: Run[] = [];
    let col = 0;
    for (const span of line) {
      const width = textWidth(span.text);
      const owner = ownerOf(span);
      const last = runs.at(-1);
      if (last && last.owner === owner && last.col + last.width === col) last.width += width;
      else if (owner) runs.push({ row, col, width, height: 1, owner });
      col += width;
    }
    for (const run of runs) {
      const upper = merged.find(
        (other) =>
          other.owner === run.owner &&
          other.col === run.col &&
          other.width === run.width &&
          other.row + other.height === row,
      );
      if (upper) upper.height++;
      else merged.push(run);
    }
  }
  return merged;
}

function keyOf(action: Action, buttons: readonly Action[]): number {
  return buttons.findIndex(({ does, text }) => does === action.does && text === action.text);
}

/** The buttons of the key bar that do what parts of figures do. */
export function partKeys(rows: readonly Line[], buttons: readonly Action[]): Record<string, number> | undefined {
  const covered = new Map(rows.flat().flatMap(({ cover }) => (cover ? [[cover.key, cover.lines] as const] : [])));
  const pairs = [...covered].flatMap(([key, lines]) =>
    lines.flat().flatMap(({ action }) => (action ? [[`${key} ${action.text}`, keyOf(action, buttons)] as const] : [])),
  );
  return pairs.length > 0 ? Object.fromEntries(pairs.filter(([, index]) => index >= 0)) : undefined;
}

/** `buttons` are the actions on the page's key bar. */
export function targetRegions(rows: readonly Line[], actions: readonly Action[], buttons: readonly Action[]): Target[] {
  const linked = rows.map((line) => linkCommands(line, actions));
  return regions(linked, (span) => span.action ?? span.target !== undefined).map(({ owner, ...region }) => {
    const key = owner === true ? -1 : keyOf(owner, buttons);
    return key < 0 ? region : { ...region, key };
  });
}

export function draggableRegions(rows: readonly Line[]): Region[] {
  return regions(rows, (span) => span.draggable === true).map(({ row, col, width, height }) => ({
    row,
    col,
    width,
    height,
  }));
}
