/** Input that has gone to the server, as it can be run again on the same screen. */
export interface Sent {
  /** That of its stamp. */
  readonly serial: number;
  /** Absent for a tap on a cell that may hold something else once the screen is drawn again. */
  readonly again: string | undefined;
}

/** A process reports its standing at least every kilobyte, so this is a long silence. */
const MAX_LOGGED = 2000;

/** The input since the server's last standing. */
export class InputLog {
  #sent: Sent[] = [];

  add(sent: Sent): void {
    if (this.#sent.length < MAX_LOGGED) this.#sent.push(sent);
  }

  dropUpTo(serial: number): void {
    this.#sent = this.#sent.filter((sent) => sent.serial > serial);
  }

  /** Empties the log. Gives what can be run again, and the serial up to which that is everything. */
  take(): { keys: string; upTo: number } {
    const sent = this.#sent.splice(0);
    const end = sent.findIndex(({ again }) => again === undefined);
    const safe = end < 0 ? sent : sent.slice(0, end);
    const isWhole = end < 0 && sent.length < MAX_LOGGED;
    const upTo = isWhole ? Infinity : end < 0 ? (safe.at(-1)?.serial ?? 0) : (sent[end]?.serial ?? 0) - 1;
    return { keys: safe.map(({ again }) => again).join(''), upTo };
  }
}
