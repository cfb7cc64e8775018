/** A page keeps a copy of its visitor's saves, to carry on with if the connection drops. This keeps it in step. */
import type { Standing } from '../protocol/page.ts';
import type { Method, ServiceReply, ServiceRequest, Services } from '../services/contract.ts';
import type { Append, SavedDocument } from '../services/saves/contract.ts';

export type SavedChange =
  | { readonly type: 'append'; readonly append: Append }
  | { readonly type: 'read'; readonly document: SavedDocument }
  /** The document has this many events. A page that has another number fetches it. */
  | { readonly type: 'seen'; readonly id: string; readonly length: number }
  | { readonly type: 'remove'; readonly id: string }
  /** `link`: this device has become another visitor's. */
  | { readonly type: 'forget' | 'link' };

/** Several whole games. Anything larger would hold up the screen behind it. */
const MAX_CHANGE_LENGTH = 64 * 1024;

function isSmall(events: readonly unknown[]): boolean {
  return JSON.stringify(events).length <= MAX_CHANGE_LENGTH;
}

/** Passes requests on, and notes what they changed or showed. */
export class Mirror implements Services {
  readonly #services: Services;
  readonly #send: (standing: Standing) => void;
  #changes: SavedChange[] = [];
  /** The page has the document that a waking process reads, unless it has changed. */
  #isWaking: boolean;
  #sent: Omit<Standing, 'type' | 'changes'> | undefined;

  constructor(services: Services, isWaking: boolean, send: (standing: Standing) => void) {
    this.#services = services;
    this.#isWaking = isWaking;
    this.#send = send;
  }

  async call<M extends Method>(method: M, request: ServiceRequest<M>): Promise<ServiceReply<M>> {
    const reply = await this.#services.call(method, request);
    const change = this.#changeBy(method, request, reply);
    if (change) this.#changes.push(change);
    return reply;
  }

  /** The changes go with the memo in one message, so that the page never has half of a step. */
  report(serial: number, memo: string | undefined): void {
    const changes = this.#changes;
    if (changes.length === 0 && serial === this.#sent?.serial && memo === this.#sent.memo) return;
    this.#changes = [];
    this.#isWaking = false;
    this.#sent = { serial, memo };
    this.#send({ type: 'standing', serial, memo, changes });
  }

  #changeBy(method: Method, request: unknown, reply: unknown): SavedChange | undefined {
    switch (method) {
      case 'saves.save': {
        const { append } = request as ServiceRequest<'saves.save'>;
        if (!append) return undefined;
        const { id, after, events } = append;
        return isSmall(events) ? { type: 'append', append } : { type: 'seen', id, length: after + events.length };
      }
      case 'saves.read': {
        const document = reply as ServiceReply<'saves.read'>;
        if (!document) return undefined;
        const { id, events } = document;
        const isNews = !this.#isWaking && isSmall(events);
        return isNews ? { type: 'read', document } : { type: 'seen', id, length: events.length };
      }
      case 'saves.remove':
        return { type: 'remove', id: (request as ServiceRequest<'saves.remove'>).id };
      case 'saves.forget':
        return { type: 'forget' };
      case 'link.redeem':
        return { type: 'link' };
      default:
        return undefined;
    }
  }
}
