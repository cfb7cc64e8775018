import type { Stamp } from '../../protocol/sequences.ts';
import type { Action } from '../actions.ts';
import type { View } from '../screen.ts';
import type { Line } from '../text.ts';

/** A screen as someone may have seen it. */
export interface Shown {
  readonly question: string;
  /** The question and its choices. The page says which it was showing when it sent something. */
  readonly id: string;
  readonly rows: readonly Line[];
  readonly actions: readonly Action[];
}

/** More screens than anyone gets through before the first has crossed a slow link. */
const MAX_REMEMBERED = 8;

/** FNV-1a. Every process must give a question the same name, and a short one. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function questionOf(program: string, { question, prompt, owner = '' }: View): string {
  return digest(`${program}\n${owner}\n${question ?? prompt}`);
}

/** The action of a button that enters `text`, whether it is on the key bar or drawn. */
export function buttonFor({ actions, rows }: Shown, text: string): Action | undefined {
  const enters = (action: Action | undefined): boolean => action?.does === 'submit' && action.text === text;
  const listed = actions.find((action) => enters(action) && (action.group !== 'hidden' || action.shortcut === 'alt'));
  if (listed) return listed;
  const drawn = rows.flat().flatMap((span) => span.cover?.lines.flat() ?? span);
  return drawn.find(({ action }) => enters(action))?.action;
}

/** The screen that is showing, and those from which the visitor's own input led to it. */
export class ShownScreens {
  now: Shown = { question: '', id: '', rows: [], actions: [] };
  readonly #recent = new Map<string, Shown>();

  show(question: string, actions: readonly Action[], rows: readonly Line[]): void {
    const choices = actions.filter(({ group }) => group === 'choice').map(({ text, label }) => `${text} ${label}`);
    this.now = { question, id: `${question}.${digest(choices.join('\n'))}`, rows, actions };
    this.#keep(this.now);
  }

  /** Nobody could have foreseen the next screen, so nothing made at an earlier one is meant for it. */
  interrupt(): void {
    this.#recent.clear();
  }

  /** What was showing when an input was made. Nothing, if its question has been taken away since. */
  seenAt(stamp: Stamp | undefined): Shown | undefined {
    if (!stamp || stamp.screen === '' || stamp.screen === this.now.id) return this.now;
    const seen = this.#recent.get(stamp.screen);
    if (seen) return this.#keep(seen);
    return stamp.screen.startsWith(`${this.now.question}.`) ? { ...this.now, actions: [] } : undefined;
  }

  /** A command means the same wherever it is offered. A choice means something only under its own question. */
  stillOffers(text: string, seen: Shown | undefined): boolean {
    const button = buttonFor(this.now, text);
    if (!button || text.startsWith('/')) return button !== undefined;
    return seen?.question === this.now.question && buttonFor(seen, text)?.label === button.label;
  }

  #keep(shown: Shown): Shown {
    this.#recent.delete(shown.id);
    this.#recent.set(shown.id, shown);
    const [oldest = ''] = this.#recent.keys();
    if (this.#recent.size > MAX_REMEMBERED) this.#recent.delete(oldest);
    return shown;
  }
}
