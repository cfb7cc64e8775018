import { expect, type Page, type WebSocketRoute } from '@playwright/test';
import type { Controls, PageMessage, ServerMessage } from '../../server/protocol/page.ts';
import { OFTEN } from './visitor.ts';

const PLAIN_CONTROLS: Controls = {
  type: 'controls',
  program: 'scripted',
  title: '',
  layout: 'inline',
  input: 'line',
  prompt: 'Ready:',
  screen: 'ready',
  keys: [],
  targets: [],
  draggable: [],
  hover: false,
  alt: '',
  keepAwake: false,
  accepts: [],
};

const STAMP = /\x1b_T(\d+);[^\x1b]*\x1b\\/g;

/** Stands at the far end of the page's socket, so that a test can send any message and see exactly what comes back. */
export class ScriptedProgram {
  /** The query of each connection so far. */
  readonly queries: Record<string, string>[] = [];
  readonly messages: PageMessage[] = [];
  /** Terminal input, without its stamps, that no `receives` has accounted for. */
  input = '';
  /** Plays a dead network: nothing arrives, and nothing is answered. */
  isDeaf = false;
  #socket: WebSocketRoute | undefined;

  /** Pass as `prepare` to `visit`. */
  readonly attach = (page: Page) =>
    page.routeWebSocket(/\/ws\?/, (socket) => {
      this.#socket = socket;
      this.isDeaf = false;
      this.queries.push(Object.fromEntries(new URL(socket.url()).searchParams));
      socket.onMessage((frame) => this.#receive(frame));
      this.draw('Ready: ');
      this.send(PLAIN_CONTROLS);
    });

  draw(text: string) {
    this.#socket?.send(Buffer.from(text));
  }

  send(message: ServerMessage) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** Sends controls, and waits until the page has them. */
  async show(page: Page, controls: Partial<Controls>) {
    const program = `scripted-${Math.random()}`;
    this.send({ ...PLAIN_CONTROLS, ...controls, program });
    await expect(page.locator('html')).toHaveAttribute('data-program', program);
  }

  async close(code: number, reason = '') {
    await this.#socket?.close({ code, reason });
  }

  /** Waits until the input since the last call is exactly this. */
  async receives(expected: string) {
    await expect.poll(() => this.input, OFTEN).toBe(expected);
    this.input = '';
  }

  #take(stamped: string) {
    const stamps = [...stamped.matchAll(STAMP)];
    this.input += stamped.replaceAll(STAMP, '');
    if (stamps.length > 0) this.send({ type: 'received', serial: Number(stamps.at(-1)![1]), line: '' });
  }

  #receive(frame: string | Buffer) {
    if (this.isDeaf) return;
    if (typeof frame !== 'string') return this.#take(frame.toString());
    const message = JSON.parse(frame) as PageMessage;
    if (message.type === 'ping') this.send({ type: 'pong' });
    else this.messages.push(message);
  }
}
