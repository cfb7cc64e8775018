import { randomUUID } from 'node:crypto';
import { hashSecret } from '../../store/visitors.ts';
import type { Caller, Connection, Method, Reply, Request } from '../contract.ts';
import type { Dispatcher } from './dispatcher.ts';
import { ServiceFailure } from '../failure.ts';
import type { Client } from './handler.ts';

/** A tab's name comes from the browser. One that is long or odd is stored as its hash. */
function storableTab(tab: string): string {
  return /^[\w-]{0,64}$/.test(tab) ? tab : hashSecret(tab);
}

export function openConnection(dispatcher: Dispatcher, { secret, tab, address, onNotice }: Caller): Connection {
  const endings: (() => void)[] = [];
  let closed = false;

  const client: Client = {
    id: randomUUID(),
    device: hashSecret(secret),
    tab: storableTab(tab),
    address,
    notify(notice) {
      if (!closed) onNotice(notice);
    },
    onClose(end) {
      if (closed) end();
      else endings.push(end);
    },
  };

  function handle(method: string, request: unknown): Promise<unknown> {
    if (closed) return Promise.reject(new ServiceFailure('unavailable', 'The connection has closed.'));
    return dispatcher.handle(client, method, request);
  }

  return {
    handle,
    // The host's table of handlers is typed by the same contract.
    call: <M extends Method>(method: M, request: Request<M>) => handle(method, request) as Promise<Reply<M>>,
    close() {
      closed = true;
      for (const end of endings.splice(0)) end();
    },
  };
}
