import { setTimeout as pause } from 'node:timers/promises';
import { orNothing } from '../../services/failure.ts';
import type { Connection } from '../../services/contract.ts';
import type { VisitorSocket } from '../sockets/visitor-socket.ts';

/** Each change of looking is a write, and redraws the other players' screens. */
const GAP_MS = 250;

/** Keeps a page told of the games that wait for its visitor. No process is needed, so a session sleeps through it. */
export class TurnFeed {
  readonly #connection: Connection;
  readonly #visitor: VisitorSocket;
  #isOn = false;
  #isBusy = false;
  /** What has yet to be done. However fast pages and notices ask, only the latest is acted on. */
  #owed: { isLooking?: boolean; turns?: 'tell' | 'ask' } = {};

  constructor(connection: Connection, visitor: VisitorSocket) {
    this.#connection = connection;
    this.#visitor = visitor;
  }

  /** The first time that the page says this, it is told how things stand. */
  look(isLooking: boolean): void {
    this.#owed.isLooking = isLooking;
    if (!this.#isOn) this.#owed.turns = 'tell';
    void this.#catchUp();
  }

  notice(asks: boolean): void {
    this.#owed.turns = asks ? 'ask' : (this.#owed.turns ?? 'tell');
    void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (Object.keys(this.#owed).length > 0) {
      const { isLooking, turns: owed } = this.#owed;
      this.#owed = {};
      if (isLooking !== undefined) await this.#connection.call('tables.attend', { isLooking }).catch(orNothing);
      const turns = owed && (await this.#connection.call('tables.turns', null).catch(orNothing));
      if (turns) this.#visitor.tell({ type: 'turns', ...turns, asks: owed === 'ask' });
      this.#isOn ||= turns !== undefined;
      await pause(GAP_MS, undefined, { ref: false });
    }
    this.#isBusy = false;
  }
}
