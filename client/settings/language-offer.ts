import { showNotice, withdrawNotice } from '../notices.ts';
import { noteOffered, wasOffered } from './preferences.ts';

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
    if (this.#screen !== undefined) return screen === this.#screen ? undefined : withdrawNotice('language');
    this.#screen = screen;
    if (program !== 'pad' || wasOffered('language')) return;
    noteOffered('language');
    const action = { label: `Use ${language}`, run: () => this.#enter(`/language ${language.toLowerCase()}`) };
    showNotice('language', { text: `Playing with ${language} tiles?`, action, stay: 'dismissible' });
  }
}
