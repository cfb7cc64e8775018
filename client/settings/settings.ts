import { byId, closeOnBackdrop } from '../elements.ts';
import { askToNotify, canNotify, stopNotifying } from '../device/notifications.ts';
import { loadPreferences, type Preferences, savePreferences, TEXT_PERCENTS } from './preferences.ts';

export interface SettingsListener {
  onChange(): void;
  /** The visitor is done with the settings, and wants to type again. */
  onDone(): void;
}

/** The settings dialog, and the screen-reader switch that is the page's first control. */
export class Settings {
  #preferences = loadPreferences();
  readonly #listener: SettingsListener;
  readonly #readerButton = byId('reader-mode', HTMLButtonElement);
  readonly #reader = byId('reader', HTMLInputElement);
  readonly #colourblind = byId('colourblind', HTMLInputElement);
  readonly #figures = byId('figures', HTMLInputElement);
  readonly #ownKeys = byId('own-keys', HTMLInputElement);
  readonly #notify = byId('notify', HTMLInputElement);

  constructor(listener: SettingsListener) {
    this.#listener = listener;
    const dialog = byId('settings', HTMLDialogElement);
    byId('open-settings', HTMLButtonElement).addEventListener('click', () => dialog.showModal());
    dialog.addEventListener('close', () => listener.onDone());
    closeOnBackdrop(dialog);

    this.#readerButton.addEventListener('click', () => {
      this.#change({ reader: !this.#preferences.reader });
      listener.onDone();
    });
    this.#reader.addEventListener('change', () => this.#change({ reader: this.#reader.checked }));
    this.#colourblind.addEventListener('change', () => this.#change({ colourblind: this.#colourblind.checked }));
    this.#figures.addEventListener('change', () => this.#change({ figures: this.#figures.checked }));
    this.#ownKeys.addEventListener('change', () => this.#change({ ownKeys: this.#ownKeys.checked }));
    this.#notify.addEventListener('change', () => void this.setNotify(this.#notify.checked));
    byId('smaller', HTMLButtonElement).addEventListener('click', () => this.#stepText(-1));
    byId('larger', HTMLButtonElement).addEventListener('click', () => this.#stepText(1));
    byId('notify-setting', HTMLElement).hidden = !canNotify();
    this.#draw();
  }

  get preferences(): Preferences {
    return this.#preferences;
  }

  #stepText(step: number): void {
    const textPercent = TEXT_PERCENTS[TEXT_PERCENTS.indexOf(this.#preferences.textPercent) + step];
    if (textPercent !== undefined) this.#change({ textPercent });
  }

  /** Call only from a control that the visitor pressed. */
  async setNotify(isWanted: boolean): Promise<void> {
    if (!isWanted) stopNotifying();
    const notify = isWanted && (await askToNotify());
    byId('notify-blocked', HTMLElement).hidden = notify === isWanted;
    this.#change({ notify });
  }

  #change(change: Partial<Preferences>): void {
    this.#preferences = { ...this.#preferences, ...change };
    savePreferences(this.#preferences);
    this.#draw();
    this.#listener.onChange();
  }

  #draw(): void {
    const { reader, colourblind, notify, textPercent } = this.#preferences;
    this.#readerButton.setAttribute('aria-pressed', String(reader));
    this.#reader.checked = reader;
    this.#colourblind.checked = colourblind;
    this.#figures.checked = this.#preferences.figures;
    this.#ownKeys.checked = this.#preferences.ownKeys;
    this.#notify.checked = notify;
    byId('text-size', HTMLElement).textContent = `${textPercent}%`;
    document.documentElement.style.setProperty('--text-scale', String(textPercent / 100));
  }
}
