import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadList } from './list-download.ts';
import { listSettings, readListAddresses, type Settings } from './list-settings.ts';
import type { ListFile } from './owner-lists.ts';

/** What the last build fetched. Each list's bytes lie beside it, in a file named after its origin. */
interface Receipt {
  readonly digest: string;
  readonly lists: readonly Omit<ListFile, 'bytes'>[];
}

const RECEIPT_FILE = 'receipt.json';

/**
 * The lists that an owner's settings name. `npm start` builds whatever is stale, but a host may give it other settings
 * than the build had, or none. So a start fetches only where nothing was built before, and otherwise reads copies.
 */
export class FetchedLists {
  readonly #settings: Settings;
  readonly #folder: string;

  constructor(settings: Settings, folder: string) {
    this.#settings = settings;
    this.#folder = folder;
  }

  /** Changes when the settings in force do. `report` hears if those given are not in force. */
  digest(report: (message: string) => void): string {
    const digest = this.#receiptInForce()?.digest ?? this.#givenDigest();
    if (digest !== this.#givenDigest() && listSettings(this.#settings).size > 0) {
      report('The WORD_LIST_ settings differ from those of the last build. Run "npm run build" to apply them.');
    }
    return digest;
  }

  async read(): Promise<ListFile[]> {
    const copies = this.#receiptInForce()?.lists;
    if (copies) return copies.map((list) => ({ ...list, bytes: readFileSync(join(this.#folder, list.origin)) }));
    return Promise.all(
      readListAddresses(this.#settings).map(async (list) => ({
        origin: list.variable,
        name: list.name,
        bytes: await downloadList(list),
      })),
    );
  }

  /** Keeps copies of what `read` gave, once it has proved usable. */
  keep(files: readonly ListFile[]): void {
    if (this.#receiptInForce()) return;
    rmSync(this.#folder, { recursive: true, force: true });
    mkdirSync(this.#folder, { recursive: true });
    for (const { origin, bytes } of files) writeFileSync(join(this.#folder, origin), bytes);
    const receipt: Receipt = {
      digest: this.#givenDigest(),
      lists: files.map(({ origin, name }) => ({ origin, name })),
    };
    writeFileSync(join(this.#folder, RECEIPT_FILE), JSON.stringify(receipt));
  }

  #givenDigest(): string {
    return createHash('sha256')
      .update(JSON.stringify([...listSettings(this.#settings)]))
      .digest('hex');
  }

  #receiptInForce(): Receipt | undefined {
    const path = join(this.#folder, RECEIPT_FILE);
    if (!this.#settings['SCOREPAD_STARTING'] || !existsSync(path)) return undefined;
    return JSON.parse(readFileSync(path, 'utf8')) as Receipt;
  }
}
