/** A view's actions in words: the footer, and the list that `/help` shows. */
import type { Action } from './actions.ts';
import { fit, flow, spaces, wrap } from './layout.ts';
import { info, menu, muted, type Line } from './text.ts';
import { lineWidth } from './width.ts';

function keyName(key: string): string {
  return key === ' ' ? 'Space' : key.charAt(0).toUpperCase() + key.slice(1);
}

function trigger(action: Action): string {
  return action.does === 'press' ? keyName(action.text) : action.text.trim();
}

/** One row naming the actions in reach, as many as fit, always ending in the last of them. */
export function footerLine(actions: readonly Action[], last: Action | undefined, width: number): Line {
  const item = (action: Action): Line => {
    const name =
      action.shortcut === undefined || action.shortcut === 'alt' ? trigger(action) : keyName(action.shortcut);
    const label = name.startsWith('/')
      ? []
      : muted(` ${action.label.replace(` ${name}`, '').replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}`);
    return [...menu(name), ...label].map((span) => ({ ...span, action }));
  };
  const ending = last ? item(last) : [];
  const items = actions.filter((action) => action.group === 'key' && action !== last).map(item);
  const shown = flow(items, width - lineWidth(ending) - 3)[0];
  return shown ? [...shown, ...spaces(2), ...ending] : ending;
}

/** Room for `/challenge` and a gap; anything longer takes a row of its own. */
const HELP_COLUMN = 12;

export function helpLines(actions: readonly Action[], width: number): Line[] {
  return actions
    .filter((action) => action.group !== 'choice' && action.help !== '')
    .flatMap((action) => {
      const name: Line = [
        { text: trigger(action), style: { fg: 'yellow' }, action },
        ...(action.args === undefined ? [] : muted(` ${action.args}`)),
      ];
      const shortcut = action.shortcut === undefined ? '' : ` (${keyName(action.shortcut)})`;
      const column = width < 60 ? HELP_COLUMN - 2 : HELP_COLUMN * 2;
      const rows = wrap(info(action.help + shortcut), width - column);
      const indented = rows.map((row) => [...spaces(column), ...row]);
      if (lineWidth(name) >= column) return [name, ...indented];
      return [[...fit(name, column), ...(rows[0] ?? [])], ...indented.slice(1)];
    });
}
