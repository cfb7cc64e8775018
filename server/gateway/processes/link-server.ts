import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lineReader, MAX_LINK_MESSAGE_BYTES, type ProcessMessage } from '../../protocol/link.ts';
import { parseMessage, PROCESS_MESSAGE } from '../messages.ts';

/** A socket's whole path must fit in 104 bytes on macOS. */
const MAX_FOLDER_BYTES = 70;
const HELLO_MS = 20_000;

interface LinkOwner {
  onLink(socket: Socket): void;
  onMessage(message: ProcessMessage): void;
}

/** The local socket that processes call back on, in a folder that only this user can enter. */
export class LinkServer {
  readonly #folder = mkdtempSync(join(Buffer.byteLength(tmpdir()) > MAX_FOLDER_BYTES ? '/tmp' : tmpdir(), 'scorepad-'));
  readonly path = join(this.#folder, 'link');
  readonly #server = createServer((socket) => this.#accept(socket));
  readonly #expected = new Map<string, LinkOwner>();

  async listen(): Promise<void> {
    await once(this.#server.listen(this.path), 'listening');
    // A failed accept leaves one process without a link, and its deadline to start deals with that.
    this.#server.on('error', () => {});
  }

  /** Returns the token that links one process to `owner`. */
  expect(owner: LinkOwner): string {
    const token = randomBytes(24).toString('base64url');
    this.#expected.set(token, owner);
    return token;
  }

  revoke(token: string): void {
    this.#expected.delete(token);
  }

  close(): void {
    this.#server.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #accept(socket: Socket): void {
    let owner: LinkOwner | undefined;
    socket.on('error', () => socket.destroy());
    socket.setTimeout(HELLO_MS, () => socket.destroy());
    const read = lineReader((line) => {
      if (socket.destroyed) return;
      const message = parseMessage(PROCESS_MESSAGE, line);
      if (message && owner) return owner.onMessage(message);
      const claimed = message?.type === 'hello' ? this.#expected.get(message.token) : undefined;
      if (message?.type !== 'hello' || !claimed) return void socket.destroy();
      this.revoke(message.token);
      socket.setTimeout(0);
      owner = claimed;
      owner.onLink(socket);
    });
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      if (read(chunk) > MAX_LINK_MESSAGE_BYTES) socket.destroy();
    });
  }
}
