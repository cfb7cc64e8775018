import type { BarKey } from '../../server/protocol/page.ts';
import { byId, createButton } from '../elements.ts';
import { letRepeat } from '../pointer/taps.ts';

/** What lies under the line: the page's own keys, the question's choices in their place, or only the room kept for them. */
export type Tray = 'letters' | 'digits' | 'choices' | 'kept' | undefined;

/** Two rows of four. */
const MAX_TRAY_CHOICES = 8;
/** More choices than this would crowd the screen's own keys off the bar. They can be tapped in the terminal. */
const MAX_LEADING_CHOICES = 3;
/** Beside the terminal the bar has several rows. From three, it has room for what is otherwise in the menu. */
const ROOMY_PX = 132;

export function createKey(key: BarKey, onPress: (key: BarKey) => void): HTMLElement {
  const button = createButton(key.label, () => onPress(key));
  button.className = `key ${key.group} ${key.kind}`;
  button.title = key.help;
  if (key.repeats) letRepeat(button);
  button.style.setProperty('--label-length', String(key.label.length));
  return button;
}

/** Options with a number are in the menu only when the screen has buttons for them. */
function isScreensOwn({ group, section = 'turn', text }: BarKey): boolean {
  return group === 'more' && section === 'turn' && text.includes('/');
}

/** The keys that belong on the bar, the most needed first. */
function barOrder(keys: readonly BarKey[], tray: Tray): BarKey[] {
  const choices = tray === 'choices' ? [] : keys.filter(({ group }) => group === 'choice');
  const own = keys.filter(({ group }) => group === 'key');
  const isMark = ({ kind, text }: BarKey): boolean => kind === 'insert' && !text.startsWith('/');
  // Marks follow letters, and are no use among digits.
  const ordered = tray === 'digits' ? own.toSorted((a, b) => Number(isMark(a)) - Number(isMark(b))) : own;
  return choices.length > MAX_LEADING_CHOICES ? [...ordered, ...choices] : [...choices, ...ordered];
}

/** The finger-sized buttons under the terminal: the open question's choices, and the screen's keys. */
export class KeyBar {
  readonly row = byId('keys', HTMLElement);
  readonly #choices = byId('choices', HTMLElement);
  readonly #onPress: (key: BarKey) => void;

  constructor(onPress: (key: BarKey) => void) {
    this.#onPress = onPress;
  }

  /** Shows as many as fit whole, and returns the rest. */
  show(keys: readonly BarKey[], tray: Tray): BarKey[] {
    const inTray = tray === 'choices' ? keys.filter(({ group }) => group === 'choice').slice(0, MAX_TRAY_CHOICES) : [];
    this.#choices.hidden = tray !== 'choices';
    this.#choices.style.setProperty('--columns', String(inTray.length === 3 ? 3 : Math.ceil(inTray.length / 2)));
    this.#choices.replaceChildren(...inTray.map((key) => createKey(key, this.#onPress)));

    const { bottom, height } = this.row.getBoundingClientRect();
    const spare = height >= ROOMY_PX ? keys.filter(isScreensOwn) : [];
    const wanted = [...barOrder(keys, tray), ...spare];
    const buttons = wanted.map((key) => createKey(key, this.#onPress));
    this.row.replaceChildren(...buttons);
    // The row wraps, so those that do not fit are below it.
    const fitting = buttons.filter((button) => button.getBoundingClientRect().bottom <= bottom + 1).length;
    for (const button of buttons.slice(fitting)) button.remove();

    const placed = [...inTray, ...wanted.slice(0, fitting)];
    return keys.filter((key) => !placed.includes(key));
  }
}
