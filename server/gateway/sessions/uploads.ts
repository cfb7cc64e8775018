import type { GatewayMessage } from '../../protocol/link.ts';
import { MAX_FILE_BYTES, type PageMessage } from '../../protocol/page.ts';
import type { Limits } from '../limits.ts';
import type { SocketRefusal, VisitorSocket } from '../sockets/visitor-socket.ts';

type Piece = Extract<PageMessage, { type: 'file' }>;

interface Upload {
  readonly name: string;
  readonly startedAtMs: number;
  readonly bytes: Buffer;
  length: number;
  whole: boolean;
}

/** The files on their way in, at most one for each session, kept until a process takes them. */
export class Uploads {
  readonly #limits: Limits;
  readonly #uploads = new Map<VisitorSocket, Upload>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Says why not, if the piece cannot be taken. */
  add(sender: VisitorSocket, piece: Piece): SocketRefusal | undefined {
    const begun = this.#uploads.get(sender);
    const upload = begun && !begun.whole && begun.name === piece.name ? begun : this.#begin(sender, piece.name);
    if (!upload) return 'too many files';
    const bytes = Buffer.from(piece.data, 'base64');
    if (upload.length + bytes.length > MAX_FILE_BYTES) {
      this.drop(sender);
      return 'file too large';
    }
    upload.length += bytes.copy(upload.bytes, upload.length);
    upload.whole = piece.last;
    return undefined;
  }

  has(sender: VisitorSocket): boolean {
    return this.#uploads.has(sender);
  }

  hasWhole(sender: VisitorSocket): boolean {
    return this.#uploads.get(sender)?.whole ?? false;
  }

  take(sender: VisitorSocket): Extract<GatewayMessage, { type: 'file' }> | undefined {
    const upload = this.#uploads.get(sender);
    if (!upload?.whole) return undefined;
    this.drop(sender);
    return { type: 'file', name: upload.name, data: upload.bytes.toString('base64', 0, upload.length) };
  }

  drop(sender: VisitorSocket): void {
    this.#uploads.delete(sender);
  }

  /** Senders who have taken too long. They must be cut off, or the rest of a file would pass for a new one. */
  overdue(): VisitorSocket[] {
    const oldestMs = performance.now() - this.#limits.uploadMs;
    return [...this.#uploads].filter(([, upload]) => upload.startedAtMs < oldestMs).map(([sender]) => sender);
  }

  #begin(sender: VisitorSocket, name: string): Upload | undefined {
    this.drop(sender);
    if (this.#uploads.size >= this.#limits.maxUploads) return undefined;
    // The buffer's pages cost nothing until they are written to.
    const bytes = Buffer.allocUnsafeSlow(MAX_FILE_BYTES);
    const upload = { name, startedAtMs: performance.now(), bytes, length: 0, whole: false };
    this.#uploads.set(sender, upload);
    return upload;
  }
}
