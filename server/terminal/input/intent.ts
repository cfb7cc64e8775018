import { commandName, isEscape, type Action } from '../actions.ts';
import { draftOf, edit, insert, isCommand, withText, type Editor } from './editor.ts';
import type { ScreenEvent, View } from '../screen.ts';

/** What a key means, given the view and the line being typed. */
export type Intent =
  | { readonly type: 'edit'; readonly editor: Editor; readonly candidates?: readonly string[] }
  | { readonly type: 'enter' }
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'event'; readonly event: ScreenEvent }
  | { readonly type: 'scroll'; readonly rows: number }
  | { readonly type: 'refresh' };

/** Keys that edit a line mean something to the screen only while the line is empty. */
const EDITING_KEYS = new Set(['backspace', 'delete', 'escape', 'home', 'end']);

/** A screen that shows what Escape does must do it at the first press, which then clears the line as well. */
export function offersEscape({ actions }: View): boolean {
  return actions.some((action) => action.group !== 'hidden' && isEscape(action));
}

/** Completes a command as far as it is certain, and lists the commands that it could still be. */
function complete(draft: string, actions: readonly Action[]): { text: string; candidates: string[] } {
  const typed = draft.trimStart().toLowerCase();
  const matches = actions.filter((action) => commandName(action)?.startsWith(typed));
  const [first] = matches;
  if (!first) return { text: draft, candidates: [] };
  const names = [...new Set(matches.map((action) => action.text.trimEnd()))];
  if (names.length === 1) return { text: first.text, candidates: [] };
  let shared = first.text;
  while (!names.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1);
  return { text: shared, candidates: names };
}

/** `key` is one character or the name of a key. `pageHeight` is 0 unless the body is taller than the screen. */
export function intentOf(key: string, view: View, editor: Editor, pageHeight: number): Intent {
  const draft = draftOf(editor);
  const printable = [...key].length === 1;
  const commanding = isCommand(editor);
  if (key === 'ctrl-c' || (key === 'ctrl-d' && draft === '')) return { type: 'event', event: { type: 'leave' } };
  if (key === 'ctrl-l') return { type: 'refresh' };
  if (key === 'tab' && commanding) {
    const { text, candidates } = complete(draft, view.actions);
    return { type: 'edit', editor: withText(editor, text), candidates };
  }

  const belongsToLine = commanding || key === 'enter' || (draft !== '' && (printable || EDITING_KEYS.has(key)));
  if (!belongsToLine) {
    const action = view.actions.find((candidate) => candidate.shortcut === key);
    if (action) return { type: 'action', action };
    if (view.actions.some(({ does, text }) => does === 'press' && text === key)) {
      return { type: 'event', event: { type: 'key', key } };
    }
  }
  if (pageHeight > 0) {
    if (key === 'pagedown' || key === 'pageup')
      return { type: 'scroll', rows: key === 'pageup' ? -pageHeight : pageHeight };
    if ((key === 'down' || key === 'up') && draft === '') return { type: 'scroll', rows: key === 'up' ? -1 : 1 };
  }
  if (key === 'enter') return { type: 'enter' };
  // A pasted tab separates words.
  if (key === 'tab') return { type: 'edit', editor: draft === '' || editor.selected ? editor : insert(editor, ' ') };
  return { type: 'edit', editor: printable ? insert(editor, key) : edit(editor, key) };
}
