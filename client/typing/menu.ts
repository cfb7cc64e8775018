import type { BarKey, MenuSection } from '../../server/protocol/page.ts';
import { byId, closeOnBackdrop } from '../elements.ts';
import { createKey } from './key-bar.ts';

type Section = MenuSection | 'choices' | 'here';

/** In the menu's order. Those that are seldom wanted show only their heading until it is tapped. */
const SECTIONS: readonly { readonly name: Section; readonly heading: string; readonly isFolded?: true }[] = [
  { name: 'choices', heading: 'Choose' },
  { name: 'turn', heading: 'This turn' },
  { name: 'here', heading: 'On this screen' },
  { name: 'programs', heading: 'Go to' },
  { name: 'tools', heading: 'Word tools', isFolded: true },
  { name: 'files', heading: 'Share and save', isFolded: true },
  { name: 'site', heading: 'This site', isFolded: true },
];

/** A better heading than "On this screen", by program. */
const HERE: Readonly<Record<string, string>> = {
  pad: 'This pad',
  game: 'This game',
  play: 'This game',
  watch: 'This game',
  review: 'This game',
  bee: 'This puzzle',
  twist: 'This puzzle',
  design: 'This design',
};

function sectionOf({ group, section }: BarKey): Section {
  return group === 'choice' ? 'choices' : (section ?? 'here');
}

/** Everything that can be done and is not on the key bar, under a few headings. */
export class Menu {
  readonly #dialog = byId('menu', HTMLDialogElement);
  readonly #sections = byId('menu-keys', HTMLElement);
  readonly #onPress: (key: BarKey) => void;

  constructor(onPress: (key: BarKey) => void) {
    this.#onPress = onPress;
    closeOnBackdrop(this.#dialog);
    // Before the button acts, since it may move the focus or open the settings.
    const closeOnButton = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('button')) this.#dialog.close();
    };
    this.#dialog.addEventListener('click', closeOnButton, { capture: true });
  }

  open(): void {
    for (const details of this.#sections.querySelectorAll('details')) details.open = false;
    this.#dialog.showModal();
    this.#sections.scrollTop = 0;
  }

  show(keys: readonly BarKey[], program: string): void {
    const unfolded = this.#sections.querySelector('details[open]')?.className;
    // Those that the key bar had no room for are the most wanted.
    const ordered = keys.toSorted((a, b) => Number(a.group === 'more') - Number(b.group === 'more'));
    const sections = SECTIONS.flatMap(({ name, heading, isFolded }): HTMLElement[] => {
      const own = ordered.filter((key) => sectionOf(key) === name);
      if (own.length === 0) return [];
      const section = document.createElement(isFolded ? 'details' : 'div');
      section.className = `menu-${name}`;
      section.toggleAttribute('open', section.className === unfolded);
      const title = section.appendChild(document.createElement(isFolded ? 'summary' : 'h3'));
      title.textContent = (name === 'here' && HERE[program]) || heading;
      const list = section.appendChild(document.createElement('div'));
      list.append(...own.map((key) => createKey(key, this.#onPress)));
      section.addEventListener('toggle', () => list.scrollIntoView({ block: 'nearest' }));
      return [section];
    });
    this.#sections.replaceChildren(...sections);
  }
}
