import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const RESERVE_FILE_NAME = 'scorepad.reserve';

/** Enough to move a full write-ahead log into the database, and then to log an erasure. */
const MAX_RESERVE_BYTES = 8 * 1024 * 1024;
/** Of a disk that has little left, the reserve takes no more than this. */
const SHARE_OF_FREE = 0.25;
const PIECE_BYTES = 64 * 1024;

/** SQLite needs free space in order to delete. This file holds some back for the day that the disk is full. */
export class DiskReserve {
  readonly #directory: string;
  readonly #path: string;

  constructor(directory: string) {
    this.#directory = directory;
    this.#path = join(directory, RESERVE_FILE_NAME);
  }

  freeBytes(): number {
    const { bavail, bsize } = statfsSync(this.#directory);
    return bavail * bsize;
  }

  topUp(): void {
    this.#growTo(Math.min(MAX_RESERVE_BYTES, SHARE_OF_FREE * (this.freeBytes() + this.#heldBytes())));
  }

  /** Frees the space while `work` runs, and takes back what is left of it. */
  async lendTo<T>(work: () => Promise<T>): Promise<T> {
    const heldBytes = this.#heldBytes();
    rmSync(this.#path, { force: true });
    try {
      return await work();
    } finally {
      // Not the very last piece: opening the database takes a little.
      this.#growTo(Math.min(heldBytes, this.freeBytes() - PIECE_BYTES));
    }
  }

  #heldBytes(): number {
    return statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
  }

  #growTo(bytes: number): void {
    try {
      // Random, because zeros take no room on a file system that compresses.
      for (let held = this.#heldBytes(); held + PIECE_BYTES <= bytes; held += PIECE_BYTES) {
        appendFileSync(this.#path, randomBytes(PIECE_BYTES), { mode: 0o600 });
      }
    } catch {
      // A smaller reserve is still of use, and the next top-up tries again.
    }
  }
}
