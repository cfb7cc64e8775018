import type { BarKey, Controls, Keypad as Asked } from '../../server/protocol/page.ts';
import { byId, leaveFocusAlone } from '../elements.ts';
import type { Taps } from '../pointer/taps.ts';
import type { Field } from './field.ts';
import { KeyBar, type Tray } from './key-bar.ts';
import { type KeyLayout, Keypad } from './keypad.ts';
import { Menu } from './menu.ts';

/** What the line is typed with. */
type Keyboard = Asked | 'system';

type Question = Pick<Controls, 'program' | 'layout' | 'screen' | 'keypad' | 'back' | 'fills' | 'extraLetters'>;

/** The first screen and the pad are the site's front, and keep its title. */
const TITLED_PROGRAMS = new Set(['pad', 'home']);
/** So few fit on the bar, and are not worth opening the tray for. */
const FEW_CHOICES = 2;

/**
 * What stands under the terminal on a touch screen: the key bar with Home and Menu, the line, and a tray of keys.
 * The tray has one height whatever it holds, and keeps its room through choices, pages and confirmations, so that
 * the terminal keeps its size through a game.
 */
export class Dock {
  readonly #field: Field;
  readonly #keyBar: KeyBar;
  readonly #keypad: Keypad;
  readonly #menu: Menu;
  readonly #homes = [byId('home', HTMLButtonElement), byId('footer-home', HTMLButtonElement)];
  readonly #toggle = byId('toggle-keys', HTMLButtonElement);
  readonly #footer = byId('footer', HTMLElement);
  /** Whose keys the visitor has asked for in this program: where a question wants some, and where it wants taps. */
  #preferred: Partial<Record<'typing' | 'tapping', 'ours' | 'system' | 'none'>> = {};
  /** A switch between letters and digits lasts for one line, or until the screen itself asks for the other. */
  #switched: KeyLayout | undefined;
  /** For a command's arguments, until it is entered. */
  #forCommand: Keyboard | undefined;
  #question: Question = { program: '', layout: 'inline', screen: '', keypad: 'none' };
  #keys: readonly BarKey[] = [];
  #offers = { keys: false, folding: false };
  #tray: Tray;
  /** The tray has held keys since it opened. */
  #isTyping = false;
  #drawn = '';

  constructor(field: Field, taps: Taps, onPress: (key: BarKey) => void) {
    this.#field = field;
    this.#keyBar = new KeyBar(onPress);
    this.#menu = new Menu(onPress);
    this.#keypad = new Keypad(taps, {
      type: (text) => (text === '*' ? field.mark(text) : field.insert(text)),
      backspace: (isHeld) => field.backspace(isHeld),
      switchTo: (keyboard) => this.#switchTo(keyboard),
    });
    for (const id of ['key-bar', 'tray', 'toggle-keys']) leaveFocusAlone(byId(id, HTMLElement));
    for (const home of this.#homes) {
      home.addEventListener('click', () => {
        const key = this.#keys.find(({ section }) => section === 'home');
        if (key) onPress(key);
      });
    }
    byId('open-menu', HTMLButtonElement).addEventListener('click', () => {
      // Or else closing the menu would bring back the system's keyboard, or a focus in which Chromium drops keys.
      if (this.#offers.folding) field.blur();
      this.#menu.open();
    });
    this.#toggle.addEventListener('click', () => (this.#hasKeys ? this.#switchTo('none') : this.#raiseKeys()));
    byId('field', HTMLElement).addEventListener('click', () => {
      if (this.#keyboard === 'none') this.#raiseKeys();
    });
    new ResizeObserver(() => this.#arrange()).observe(this.#keyBar.row);
  }

  /** Changes whenever the room left for the terminal does. */
  get shape(): string {
    return `${this.#tray !== undefined} ${this.#isTyping} ${document.documentElement.classList.contains('folded')}`;
  }

  /** `keys`: the page's own keys may be shown. `folding`: the title and the footer may give way to a game. */
  offer(offers: { keys: boolean; folding: boolean }): void {
    this.#offers = offers;
    this.#arrange();
  }

  show(question: Question, keys: readonly BarKey[]): void {
    const before = this.#question;
    if (question.program !== before.program) {
      this.#preferred = {};
      this.#tray = undefined;
      this.#isTyping = false;
    }
    if (question.keypad !== before.keypad) this.#switched = undefined;
    // A dialogue and a full screen have nothing in common to keep still.
    if (question.layout !== before.layout) this.#tray = undefined;
    if (question.screen !== before.screen && !this.#field.holdsCommand) this.#forCommand = undefined;
    this.#question = question;
    this.#keys = keys;

    this.#keypad.addLetters(question.extraLetters ?? '');
    this.#arrange();
  }

  /** Starts a command whose arguments the visitor will type. */
  beginCommand({ text, keypad }: BarKey): void {
    this.#forCommand = keypad ?? 'system';
    this.#arrange();
    this.#field.beginCommand(text);
  }

  endLine(): void {
    this.#switched = undefined;
    this.#forCommand = undefined;
    this.#arrange();
  }

  get #asked(): Keyboard {
    return this.#question.keypad ?? 'system';
  }

  get #keyboard(): Keyboard {
    const asked = this.#asked;
    if (!this.#offers.keys) return 'system';
    if (this.#forCommand || asked === 'system') return this.#forCommand ?? asked;
    const preferred = this.#preferred[this.#manner];
    if (preferred === 'system' || preferred === 'none') return preferred;
    return this.#switched ?? (preferred === 'ours' && asked === 'none' ? 'letters' : asked);
  }

  get #manner(): 'typing' | 'tapping' {
    return this.#asked === 'none' ? 'tapping' : 'typing';
  }

  get #choices(): number {
    return this.#keys.filter(({ group }) => group === 'choice').length;
  }

  get #hasKeys(): boolean {
    return this.#tray === 'letters' || this.#tray === 'digits';
  }

  #raiseKeys(): void {
    this.#switchTo(this.#asked === 'digits' ? 'digits' : 'letters');
  }

  #switchTo(keyboard: Keyboard): void {
    if (this.#forCommand) this.#forCommand = keyboard;
    else if (keyboard === 'system' || keyboard === 'none') this.#preferred[this.#manner] = keyboard;
    else {
      this.#preferred[this.#manner] = 'ours';
      this.#switched = keyboard;
    }
    this.#arrange();
    if (keyboard === 'system') this.#field.focus();
  }

  #nextTray(): Tray {
    const keyboard = this.#keyboard;
    if (keyboard === 'letters' || keyboard === 'digits') return keyboard;
    const isWorthTray = this.#choices > (this.#tray ? 0 : FEW_CHOICES);
    if (keyboard === 'none' && this.#asked === 'none' && isWorthTray) return 'choices';
    const isDetour = this.#isTyping && this.#question.back !== undefined && keyboard === this.#asked;
    return this.#tray && isDetour && !this.#question.fills ? 'kept' : undefined;
  }

  #arrange(): void {
    this.#tray = this.#nextTray();
    this.#isTyping = this.#hasKeys || (this.#isTyping && this.#tray !== undefined);
    this.#fold();
    // The system's keyboard would cover choices that may be all the visitor needs.
    const waits = this.#asked === 'system' && !this.#forCommand && this.#choices > 0;
    this.#field.useSystemKeyboard(this.#keyboard !== 'system' ? 'never' : waits ? 'on a tap' : 'now');
    this.#toggle.hidden = !this.#offers.keys || (this.#asked === 'system' && !this.#forCommand);
    this.#toggle.setAttribute('aria-label', this.#hasKeys ? 'Hide the keys' : 'Show the keys');
    this.#drawKeys();
  }

  /** A game has the whole screen, and nobody wants Run Program under the keys that they are typing on. */
  #fold(): void {
    const { layout, program } = this.#question;
    const { classList, dataset } = document.documentElement;
    const isFolded = this.#offers.folding && layout === 'full' && !TITLED_PROGRAMS.has(program);
    classList.toggle('folded', isFolded);
    classList.toggle('typing', this.#isTyping);
    dataset.tray = this.#tray ?? 'closed';
    const place = byId(isFolded || this.#isTyping ? 'menu' : 'app', HTMLElement);
    if (this.#footer.parentElement !== place) place.append(this.#footer);
  }

  #drawKeys(): void {
    const [keys, tray, { program }] = [this.#keys, this.#tray, this.#question];
    const { clientWidth, clientHeight } = this.#keyBar.row;
    const scale = document.documentElement.style.getPropertyValue('--text-scale');
    // Replacing a button under a finger would lose its tap.
    const description = JSON.stringify([keys, tray, program, clientWidth, clientHeight, scale]);
    if (description === this.#drawn) return;
    this.#drawn = description;

    const home = keys.find(({ section }) => section === 'home');
    const star = tray === 'letters' ? keys.find(({ kind, text }) => kind === 'insert' && text === '*') : undefined;
    for (const button of this.#homes) button.disabled = !home;
    this.#keypad.show(tray === 'letters' || tray === 'digits' ? tray : undefined, star);
    const rest = keys.filter((key) => key !== home && key !== star);
    this.#menu.show(this.#keyBar.show(rest, tray), program);
  }
}
