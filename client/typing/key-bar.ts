import type { BarKey } from '../../server/protocol/page.ts';
import { byId, createButton, leaveFocusAlone } from '../elements.ts';
import { letRepeat } from '../pointer/taps.ts';

/** The finger-sized buttons under the terminal: the open question's choices, the screen's keys, and a menu of the rest. */
export class KeyBar {
  readonly #row = byId('keys', HTMLElement);
  readonly #moreButton = byId('more', HTMLButtonElement);
  readonly #menu = byId('more-keys', HTMLElement);
  readonly #onPress: (key: BarKey) => void;
  #shown = '';

  constructor(onPress: (key: BarKey) => void) {
    this.#onPress = onPress;
    const bar = byId('key-bar', HTMLElement);
    leaveFocusAlone(bar);
    this.#moreButton.addEventListener('click', () => this.#setMenuOpen(!this.#isMenuOpen()));
    addEventListener('pointerdown', (event) => this.#closeMenuOnPress(event, bar), { capture: true });
    addEventListener('keydown', (event) => this.#closeMenuOnEscape(event), { capture: true });
    this.#row.addEventListener('scroll', () => this.#markOverflow());
    new ResizeObserver(() => this.#fit()).observe(this.#row);
  }

  show(keys: readonly BarKey[]): void {
    // Replacing a button under a finger would lose its tap.
    const description = JSON.stringify(keys);
    if (description === this.#shown) return;
    this.#shown = description;

    const buttons = (group: BarKey['group']): HTMLElement[] =>
      keys.filter((key) => key.group === group).map((key) => this.#createKey(key));
    this.#row.replaceChildren(...buttons('choice'), ...buttons('key'));
    this.#row.scrollLeft = 0;
    this.#menu.replaceChildren(...buttons('more'));
    this.#moreButton.disabled = !this.#menu.hasChildNodes();
    if (this.#moreButton.disabled) this.#setMenuOpen(false);
    this.#fit();
  }

  #createKey(key: BarKey): HTMLElement {
    const button = createButton(key.label, () => {
      this.#setMenuOpen(false);
      this.#onPress(key);
    });
    button.className = `key ${key.group} ${key.kind}`;
    button.title = key.help;
    if (key.repeats) letRepeat(button);
    button.style.setProperty('--label-length', String(key.label.length));
    if (key.group === 'more') {
      const help = document.createElement('small');
      help.textContent = key.help;
      help.setAttribute('aria-hidden', 'true');
      button.replaceChildren(Object.assign(document.createElement('span'), { textContent: key.label }), help);
    }
    return button;
  }

  #isMenuOpen(): boolean {
    return !this.#menu.hidden;
  }

  #setMenuOpen(isOpen: boolean): void {
    this.#menu.hidden = !isOpen;
    this.#moreButton.setAttribute('aria-expanded', String(isOpen));
  }

  #closeMenuOnPress(event: PointerEvent, bar: HTMLElement): void {
    if (!this.#isMenuOpen() || event.composedPath().includes(bar)) return;
    // The press that dismisses the menu must not also pick whatever is under it.
    event.stopPropagation();
    this.#setMenuOpen(false);
  }

  #closeMenuOnEscape(event: KeyboardEvent): void {
    if (!this.#isMenuOpen() || event.key !== 'Escape') return;
    event.stopPropagation();
    if (this.#menu.contains(document.activeElement)) this.#moreButton.focus();
    this.#setMenuOpen(false);
  }

  /** Keys that do not fit on one line each are set smaller and wrapped, and only then does the row scroll. */
  #fit(): void {
    this.#row.classList.remove('tight');
    this.#row.classList.toggle('tight', this.#row.scrollWidth > this.#row.clientWidth);
    this.#markOverflow();
  }

  /** Fades the edge beyond which there are more keys. */
  #markOverflow(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.#row;
    this.#row.classList.toggle('continues', scrollLeft + clientWidth < scrollWidth - 2);
  }
}
