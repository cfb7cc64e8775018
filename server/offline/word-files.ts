import * as v from 'valibot';
import { WORD_FILES_PATH } from '../protocol/worker.ts';
import { refuse } from '../services/failure.ts';
import {
  CATALOGUE_FILE,
  DEFAULT_LIST,
  EVERYDAY_FILE,
  graphFile,
  LABEL_FILES,
  puzzlesFile,
} from '../words/catalogue.ts';
import { WordGraph } from '../words/graph.ts';
import type { WordSource } from '../words/word-data.ts';
import type { DeviceStorage } from './copy-store.ts';
import { fromDownload, isGraph } from './page-file.ts';

/** Rejects unless the whole file comes. */
export type Download = (address: string) => Promise<Uint8Array>;

/** The default list also judges the puzzles' extra words. Any other is fetched once the visitor uses it. */
const ESSENTIAL = [
  CATALOGUE_FILE,
  ...LABEL_FILES,
  graphFile(DEFAULT_LIST.id),
  EVERYDAY_FILE,
  puzzlesFile('bee'),
  puzzlesFile('twist'),
];
const NAMES_KEY = 'files';
const NOT_HERE = 'That word list is not on this device. It is fetched once there is a connection.';
/** A program waits no longer for a list, though the download goes on. */
const WAIT_MS = 5000;

const ADDRESSES = v.record(v.string(), v.string());
const KEPT_FILE = v.object({ address: v.string(), bytes: v.instance(Uint8Array) });

type KeptFile = { readonly address: string; readonly bytes: Uint8Array };

function isSound(file: string, bytes: Uint8Array): boolean {
  try {
    if (isGraph(file)) WordGraph.fromBytes(bytes);
    else JSON.parse(new TextDecoder().decode(bytes));
    return true;
  } catch {
    return false;
  }
}

/** The word files that this device has. An older release's serve until the new ones have come. */
export class WordFiles implements WordSource {
  readonly #storage: DeviceStorage;
  readonly #download: Download;
  readonly #files = new Map<string, KeptFile>();
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(storage: DeviceStorage, download: Download) {
    this.#storage = storage;
    this.#download = download;
  }

  get hasEssentials(): boolean {
    return ESSENTIAL.every((file) => this.isAtHand(file));
  }

  /** Reads what earlier visits kept. Anything damaged counts as missing. */
  async load(): Promise<void> {
    const get = (key: string): Promise<unknown> => this.#storage.get(key).catch(() => undefined);
    const names = await get(NAMES_KEY);
    await Promise.all(
      [...new Set([...ESSENTIAL, ...(v.is(v.array(v.string()), names) ? names : [])])].map(async (file) => {
        const kept = await get(`file ${file}`);
        if (v.is(KEPT_FILE, kept) && isSound(file, kept.bytes)) this.#files.set(file, kept);
      }),
    );
  }

  /** Downloads whatever is missing or out of date, of the essentials, those already here and `wanted`. */
  async refresh(wanted: readonly string[] = []): Promise<void> {
    const index: unknown = JSON.parse(new TextDecoder().decode(await this.#download(WORD_FILES_PATH)));
    const addresses = v.parse(ADDRESSES, index);
    for (const file of new Set([...wanted, ...ESSENTIAL, ...this.#files.keys()])) {
      const address = addresses[file];
      if (address === undefined || address === this.#files.get(file)?.address) continue;
      const keeping = this.#underWay.get(file) ?? this.#keep(file, address).finally(() => this.#underWay.delete(file));
      this.#underWay.set(file, keeping);
      await keeping;
    }
  }

  isAtHand(file: string): boolean {
    return this.#files.has(file);
  }

  read(file: string): Uint8Array {
    if (!this.isAtHand(file)) this.refresh([file]).catch(() => undefined);
    return this.#files.get(file)?.bytes ?? refuse(NOT_HERE);
  }

  async fetch(file: string): Promise<void> {
    if (this.isAtHand(file)) return;
    await Promise.race([this.refresh([file]).catch(() => undefined), new Promise((done) => setTimeout(done, WAIT_MS))]);
    if (!this.isAtHand(file)) refuse(NOT_HERE);
  }

  async #keep(file: string, address: string): Promise<void> {
    const kept = { address, bytes: fromDownload(file, await this.#download(address)) };
    if (!isSound(file, kept.bytes)) throw new Error(`${address} is damaged`);
    this.#files.set(file, kept);
    // With no storage they still serve for as long as the page lasts.
    await this.#storage
      .update(`file ${file}`, () => kept)
      .then(() => this.#storage.update(NAMES_KEY, () => [...this.#files.keys()]))
      .catch(() => undefined);
  }
}
