const COUNTERS = {
  connections: 'WebSockets accepted.',
  spawns: 'Processes started.',
  sleeps: 'Sessions put to sleep.',
  waits: 'Visitors told to wait for a process.',
  handoffs: 'Pages told to run the program themselves, since no process was free.',
  crashes: 'Processes that ended unasked.',
  kills: 'Processes killed by the gateway.',
  refusals: 'WebSockets refused or closed at a limit.',
  calls: 'Requests to the services.',
  call_failures: 'Requests to the services that were not carried out.',
};

const GAUGES = {
  sockets: 'Open WebSockets.',
  processes: 'Live processes, the spare included.',
  waiting: 'Sessions that want a process.',
  store_up: '1 if the store answers.',
  store_bytes: 'What the store holds.',
  store_ceiling_bytes: 'What it may hold: MAX_STORE_MB, or less on a small disk.',
  store_full: '1 while new and heavy visitors are refused.',
  resident_bytes: "The gateway's own resident memory.",
};

type Gauges = Record<keyof typeof GAUGES, number>;

function family(name: string, type: string, help: string, samples: Iterable<[string, number]>): string {
  const lines = [...samples].map(([reason, value]) => `${name}${reason && `{reason="${reason}"}`} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`;
}

export class Metrics {
  readonly #counts = new Map<string, Map<string, number>>();

  /** `reason` is one of a few fixed phrases, never a visitor's text. */
  count(name: keyof typeof COUNTERS, reason = ''): void {
    const byReason = this.#counts.get(name) ?? new Map<string, number>();
    this.#counts.set(name, byReason.set(reason, (byReason.get(reason) ?? 0) + 1));
  }

  /** In Prometheus's text format. */
  render(gauges: Gauges): string {
    const counters = Object.entries(COUNTERS).map(([name, help]) =>
      family(`scorepad_${name}_total`, 'counter', help, this.#counts.get(name) ?? [['', 0]]),
    );
    const levels = Object.entries(GAUGES).map(([name, help]) =>
      family(`scorepad_${name}`, 'gauge', help, [['', gauges[name as keyof Gauges]]]),
    );
    return [...counters, ...levels].join('');
  }
}
