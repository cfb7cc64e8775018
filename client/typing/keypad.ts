import type { BarKey, Keypad as Asked } from '../../server/protocol/page.ts';
import { byId, createButton, createIcon, type IconName } from '../elements.ts';
import type { Taps } from '../pointer/taps.ts';

export type KeyLayout = Exclude<Asked, 'none'>;

export interface KeypadListener {
  type(text: string): void;
  /** `isHeld`: the key has been kept down, and this is a repeat. */
  backspace(isHeld: boolean): void;
  switchTo(keys: KeyLayout | 'system'): void;
}

/** As the keyboards of phones repeat. */
const REPEAT_AFTER_MS = 450;
const REPEAT_EVERY_MS = 70;

/** The page's own letter keyboard and digit pad. */
export class Keypad {
  readonly #layouts = { letters: byId('letters', HTMLElement), digits: byId('digits', HTMLElement) };
  readonly #taps: Taps;
  readonly #listener: KeypadListener;
  readonly #star: HTMLElement;
  #extra: string | undefined;

  constructor(taps: Taps, listener: KeypadListener) {
    this.#taps = taps;
    this.#listener = listener;
    this.#star = this.#key('asterisk', '*', () => listener.type('*'));
    this.addLetters('');
    this.#layouts.digits.append(
      ...this.#characterKeys('1234567890'),
      this.#systemKey(),
      named(
        'Letters',
        this.#key('switch', 'ABC', () => listener.switchTo('letters')),
      ),
      this.#backspace(),
    );
  }

  /** Lays out A to Z and another language's own letters, which lengthen the rows. */
  addLetters(extra: string): void {
    if (extra === this.#extra) return;
    this.#extra = extra;
    const each = Math.ceil(extra.length / 3);
    const row = (letters: string, share: number): HTMLElement[] => {
      const added = extra.slice(share * each, (share + 1) * each).toLowerCase();
      const gaps = Array.from({ length: each - added.length }, () => document.createElement('span'));
      return [...this.#characterKeys(letters + added), ...gaps];
    };
    const listener = this.#listener;
    this.#layouts.letters.style.setProperty('--added', String(each));
    this.#layouts.letters.replaceChildren(
      ...row('qwertyuiop', 1),
      ...row('asdfghjkl', 0),
      this.#star,
      named(
        'Digits',
        this.#key('switch', '123', () => listener.switchTo('digits')),
      ),
      ...row('zxcvbnm', 2),
      this.#iconKey('space', 'Space', () => listener.type(' ')),
      this.#backspace(),
    );
  }

  /** `star` is the screen's own button for `*`, if it has one: the key takes its name. */
  show(shown: KeyLayout | undefined, star: BarKey | undefined): void {
    for (const [name, layout] of Object.entries(this.#layouts)) layout.hidden = name !== shown;
    named(star?.label ?? '*', this.#star).dataset.caption = star?.label.replace('*', '').trim() ?? '';
  }

  #characterKeys(characters: string): HTMLElement[] {
    return Array.from(characters, (character) =>
      this.#key('character', character.toUpperCase(), () => this.#listener.type(character)),
    );
  }

  #key(kind: string, face: string | Element, onPress: () => void): HTMLButtonElement {
    const key = document.createElement('button');
    key.type = 'button';
    key.className = `cap ${kind}`;
    // Whoever has a Tab key has the others too.
    key.tabIndex = -1;
    key.append(face);
    if (kind === 'character') key.dataset.character = key.textContent;
    this.#taps.actOnPress(key, () => {
      this.#taps.forget();
      onPress();
    });
    return key;
  }

  #iconKey(icon: IconName, name: string, onPress: () => void): HTMLButtonElement {
    return named(name, this.#key(icon, createIcon(icon), onPress));
  }

  /** Acts on the release, since only then will a phone open its keyboard. */
  #systemKey(): HTMLElement {
    const key = createButton('', () => this.#listener.switchTo('system'));
    key.className = 'cap keyboard';
    key.append(createIcon('keyboard'));
    return named('Use this device’s keyboard', key);
  }

  #backspace(): HTMLElement {
    const key = this.#iconKey('backspace', 'Backspace', () => this.#listener.backspace(false));
    let timer: number | undefined;
    const repeatAfter = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (!key.classList.contains('pressed') || key.offsetParent === null) return;
        this.#listener.backspace(true);
        repeatAfter(REPEAT_EVERY_MS);
      }, ms);
    };
    key.addEventListener('pointerdown', () => repeatAfter(REPEAT_AFTER_MS));
    return key;
  }
}

function named<Key extends HTMLElement>(name: string, key: Key): Key {
  key.setAttribute('aria-label', name);
  return key;
}
