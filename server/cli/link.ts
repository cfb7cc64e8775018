import { connect, type Socket } from 'node:net';
import { frame, lineReader, type GatewayMessage, type ProcessMessage } from '../protocol/link.ts';
import type { Method, ServiceReply, ServiceRequest, Services } from '../services/contract.ts';
import { failureFrom } from '../services/failure.ts';

export type Instruction = Exclude<GatewayMessage, { type: 'reply' }>;

/** A hosted process's end of the link. The gateway started this process, so what it sends is trusted. */
export class Link implements Services {
  readonly #socket: Socket;
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(failure: Error): void }>();
  #lastId = 0;

  constructor(path: string, onInstruction: (instruction: Instruction) => void, onClose: () => void) {
    const read = lineReader((line) => {
      const message: GatewayMessage = JSON.parse(line);
      if (message.type === 'reply') this.#settle(message);
      else onInstruction(message);
    });
    this.#socket = connect(path).setEncoding('utf8').on('data', read).on('error', onClose).on('close', onClose);
  }

  send(message: ProcessMessage): void {
    this.#socket.write(frame(message));
  }

  call<M extends Method>(method: M, request: ServiceRequest<M>): Promise<ServiceReply<M>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.send({ type: 'call', id, method, request });
    });
  }

  /** Resolves once everything sent has been written. */
  drain(): Promise<void> {
    return new Promise((resolve) => this.#socket.write('', () => resolve()));
  }

  #settle({ id, result, failure }: Extract<GatewayMessage, { type: 'reply' }>): void {
    const caller = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (failure) caller?.reject(failureFrom(failure));
    else caller?.resolve(result ?? null);
  }
}
