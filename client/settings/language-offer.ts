import { showNotice, withdrawNotice } from '../notices.ts';

const OFFERED_KEY = 'scorepad.language-offered';
const LANGUAGES: Readonly<Record<string, string>> = {
  fr: 'French',
  es: 'Spanish',
  de: 'German',
  nl: 'Dutch',
  pl: 'Polish',
  nb: 'Norwegian',
  nn: 'Norwegian',
  no: 'Norwegian',
};

/** False if it was made before, or could not be remembered and so would be made at every visit. */
function isFirstOffer(): boolean {
  try {
    if (localStorage.getItem(OFFERED_KEY) !== null) return false;
    localStorage.setItem(OFFERED_KEY, 'yes');
    return true;
  } catch {
    return false;
  }
}

/** Offers the tiles of the browser's language, once, on the pad's first screen. It goes when that screen does. */
export class LanguageOffer {
  readonly #language = LANGUAGES[navigator.language.slice(0, 2).toLowerCase()];
  readonly #enter: (line: string) => void;
  #screen: string | undefined;

  constructor(enter: (line: string) => void) {
    this.#enter = enter;
  }

  follow(program: string, screen: string): void {
    const language = this.#language;
    if (!language || program === '') return;
    if (this.#screen !== undefined) return screen === this.#screen ? undefined : withdrawNotice('offer');
    this.#screen = screen;
    if (program !== 'pad' || !isFirstOffer()) return;
    const action = { label: `Use ${language}`, run: () => this.#enter(`/language ${language.toLowerCase()}`) };
    showNotice('offer', { text: `Playing with ${language} tiles?`, action, stay: 'dismissible' });
  }
}
