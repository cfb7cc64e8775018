import type { Client } from './handler.ts';

/** One thing for each connection, which is ended when it is replaced or the connection closes, even in mid-request. */
export class ConnectionSlots<Held extends { end(): void }> {
  readonly #slots = new WeakMap<Client, { held: Held | undefined; closed: boolean }>();

  get(client: Client): Held | undefined {
    return this.#slots.get(client)?.held;
  }

  set(client: Client, held: Held | undefined): void {
    const known = this.#slots.get(client);
    const slot = known ?? { held: undefined, closed: false };
    if (!known) {
      this.#slots.set(client, slot);
      client.onClose(() => {
        slot.closed = true;
        this.set(client, undefined);
      });
    }
    slot.held?.end();
    slot.held = slot.closed ? undefined : held;
    if (slot.closed) held?.end();
  }
}
