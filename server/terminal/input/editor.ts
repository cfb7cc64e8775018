import { MAX_LINE_LENGTH } from '../../protocol/page.ts';
import { glyphsOf } from '../width.ts';

/** The line being typed. Plain data, so that it can sleep with its process. */
export interface Editor {
  readonly before: string;
  readonly after: string;
  /** A refused line handed back: typing replaces it, and any editing key keeps it. */
  readonly selected: boolean;
  /** Text was dropped at the length limit, so the line must not be acted on. */
  readonly overflowed: boolean;
  /** Oldest first. */
  readonly history: readonly string[];
  /** While browsing the history: how far back, and the line to come home to. */
  readonly recall?: { readonly depth: number; readonly draft: string } | undefined;
}

/** More than the turns of a long game. */
const MAX_HISTORY = 60;

export const EMPTY_EDITOR: Editor = { before: '', after: '', selected: false, overflowed: false, history: [] };

export function draftOf(editor: Editor): string {
  return editor.before + editor.after;
}

export function isCommand(editor: Editor): boolean {
  return draftOf(editor).trimStart().startsWith('/');
}

function cutTo(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

export function withText(editor: Editor, text: string, selected = false): Editor {
  const before = cutTo(text, MAX_LINE_LENGTH);
  return { before, after: '', selected: selected && text !== '', overflowed: before !== text, history: editor.history };
}

export function insert(editor: Editor, text: string): Editor {
  if (editor.selected) return withText(editor, text);
  const fitting = cutTo(text, MAX_LINE_LENGTH - draftOf(editor).length);
  return { ...editor, before: editor.before + fitting, overflowed: editor.overflowed || fitting !== text };
}

/** Menu choices are left out of the history, so that Up reaches the last word at once. */
export function remember(editor: Editor, line: string): Editor {
  if (line.trim().length < 2 || line === editor.history.at(-1)) return editor;
  return { ...editor, history: [...editor.history, cutTo(line, MAX_LINE_LENGTH)].slice(-MAX_HISTORY) };
}

function recall(editor: Editor, step: number): Editor {
  const { depth, draft } = editor.recall ?? { depth: 0, draft: draftOf(editor) };
  const next = depth + step;
  if (next < 0 || next > editor.history.length) return editor;
  if (next === 0) return withText(editor, draft);
  return { ...withText(editor, editor.history.at(-next) ?? ''), recall: { depth: next, draft } };
}

function split(editor: Editor, before: string, after: string): Editor {
  const overflowed = editor.overflowed && before.length + after.length >= draftOf(editor).length;
  return { ...editor, before, after, selected: false, overflowed };
}

function moveTo(editor: Editor, position: number): Editor {
  const draft = draftOf(editor);
  return split(editor, draft.slice(0, position), draft.slice(position));
}

/** Applies an editing key. Any other key leaves the editor as it is. */
export function edit(editor: Editor, key: string): Editor {
  const { before, after } = editor;
  const previous = before.length - (glyphsOf(before).at(-1)?.length ?? before.length);
  const nextLength = glyphsOf(after)[0]?.length ?? after.length;
  const wordStart = before.trimEnd().lastIndexOf(' ') + 1;
  switch (key) {
    case 'backspace':
      return split(editor, before.slice(0, previous), after);
    case 'delete':
    case 'ctrl-d':
      return split(editor, before, after.slice(nextLength));
    case 'ctrl-w':
      return split(editor, before.slice(0, wordStart), after);
    case 'ctrl-u':
      return split(editor, '', after);
    case 'ctrl-k':
      return split(editor, before, '');
    case 'escape':
      return withText(editor, '');
    case 'left':
    case 'ctrl-b':
      return moveTo(editor, previous);
    case 'right':
    case 'ctrl-f':
      return moveTo(editor, before.length + nextLength);
    case 'word-left':
      return moveTo(editor, wordStart);
    case 'word-right':
      return moveTo(editor, before.length + (/^ *[^ ]*/.exec(after)?.[0].length ?? 0));
    case 'home':
    case 'ctrl-a':
      return moveTo(editor, 0);
    case 'end':
    case 'ctrl-e':
      return moveTo(editor, Infinity);
    case 'up':
    case 'ctrl-p':
      return recall(editor, 1);
    case 'down':
    case 'ctrl-n':
      return recall(editor, -1);
    default:
      return editor;
  }
}
