import { FILE_PIECE_BYTES, MAX_FILE_BYTES } from '../../server/protocol/page.ts';
import type { Switchboard } from '../connection/switchboard.ts';
import { byId } from '../elements.ts';
import { showNotice, withdrawNotice } from '../notices.ts';

/** Long enough for a browser that asks where to save. */
const DOWNLOAD_LIFETIME_MS = 5 * 60_000;

/** The share sheet opens only soon after a press, which may be over by the time the file arrives. */
async function share(file: File, isPress = false): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    if (isPress) return saveByLink(file);
    const action = { label: 'Save', run: () => void share(file, true) };
    showNotice('transfer', { text: `${file.name} is ready.`, action, stay: 'dismissible' });
  }
}

export function download(name: string, mime: string, text: string): void {
  const file = new File([text], name, { type: mime });
  // Only an iPhone's or iPad's home-screen app has this set, and there a download link may do nothing.
  const isHomeScreenApp = 'standalone' in navigator && navigator.standalone === true;
  if (isHomeScreenApp && navigator.canShare?.({ files: [file] })) void share(file);
  else saveByLink(file);
}

function saveByLink(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** The only way to copy on a page served over plain HTTP, as a laptop's server is to a phone. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', fill, { capture: true });
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', fill, { capture: true });
  return isCopied;
}

/** Some browsers copy only during a press, which is over by the time the program asks. Then a button is offered. */
export async function copy(text: string, isPress = false): Promise<void> {
  try {
    if (!(isPress && copyByCommand(text))) await navigator.clipboard.writeText(text);
    showNotice('transfer', { text: 'Copied to the clipboard.', stay: 'brief' });
  } catch {
    const action = { label: 'Copy', run: () => void copy(text, true) };
    if (isPress) showNotice('transfer', { text: `Copy this by hand: ${text}`, stay: 'dismissible' });
    else showNotice('transfer', { text: 'Ready to copy.', action, stay: 'dismissible' });
  }
}

/** A laptop's share sheet is little used, so there the link is copied. */
export async function shareLink(url: string, text: string, isPress = false): Promise<void> {
  if (!('share' in navigator) || !matchMedia('(pointer: coarse)').matches) return copy(url);
  try {
    await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    if (isPress) return copy(url, true);
    const action = { label: 'Send', run: () => void shareLink(url, text, true) };
    showNotice('transfer', { text: 'The link is ready.', action, stay: 'dismissible' });
  }
}

/** Sends the program a file, chosen in the picker or dropped on the page. */
export class Uploads {
  readonly #picker = byId('picker', HTMLInputElement);
  readonly #connection: Switchboard;
  #endings: readonly string[] = [];

  constructor(connection: Switchboard) {
    this.#connection = connection;
    this.#picker.addEventListener('change', () => {
      void this.#send(this.#picker.files?.[0]);
      this.#picker.value = '';
    });
    const markDropping = (isDropping: boolean): boolean =>
      document.documentElement.classList.toggle('dropping', isDropping && this.#endings.length > 0);
    // Always taken, because a file dropped on a page that ignores it replaces the page.
    addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      markDropping(true);
    });
    addEventListener('dragleave', () => markDropping(false));
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      markDropping(false);
      void this.#send(event.dataTransfer.files[0]);
    });
  }

  accept(endings: readonly string[]): void {
    this.#endings = endings;
    // A phone's picker greys out every file whose ending it does not know, such as `.gcg`.
    this.#picker.accept = matchMedia('(pointer: coarse)').matches ? '' : endings.join(',');
  }

  /** The picker opens only soon after a press, and fails silently otherwise, so a button is offered as well. */
  offer(): void {
    const action = { label: 'Choose a file', run: () => this.#picker.click() };
    showNotice('transfer', { text: `Open a ${this.#endings.join(' or ')} file.`, action, stay: 'dismissible' });
    if (navigator.userActivation?.isActive) action.run();
  }

  async #send(file: File | undefined): Promise<void> {
    if (!file) return;
    const refuse = (text: string): void => showNotice('transfer', { text, stay: 'dismissible' });
    if (this.#endings.length === 0) return refuse('This screen does not open files.');
    if (file.size > MAX_FILE_BYTES) return refuse(`${file.name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`);

    const contents = await file.arrayBuffer().catch(() => undefined);
    if (!contents) return refuse(`${file.name} could not be read.`);
    const sendPieces = (): void => {
      if (!this.#connection.isOpen) {
        const action = { label: 'Try again', run: sendPieces };
        return showNotice('transfer', {
          text: `${file.name} was not sent: no connection.`,
          action,
          stay: 'dismissible',
        });
      }
      withdrawNotice('transfer');
      const count = Math.max(1, Math.ceil(contents.byteLength / FILE_PIECE_BYTES));
      for (let index = 0; index < count; index++) {
        const piece = new Uint8Array(contents.slice(index * FILE_PIECE_BYTES, (index + 1) * FILE_PIECE_BYTES));
        const data = btoa(Array.from(piece, (byte) => String.fromCharCode(byte)).join(''));
        this.#connection.send({ type: 'file', name: file.name, data, last: index === count - 1 });
      }
    };
    sendPieces();
  }
}
