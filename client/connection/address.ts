import type { Display, Size } from '../../server/protocol/page.ts';

/** How the next process starts. With neither field it resumes. */
export interface Opening {
  readonly run?: string;
  readonly fresh?: boolean;
}

export interface Visit {
  readonly size: Size;
  readonly display: Display;
  readonly opening: Opening;
  readonly tab: string;
  readonly utcOffsetMinutes: number;
}

/** What the page's address asks for: `/?run=bee`, `/?run=bee&with=XYZ` or `/t/CODE`. */
export function openingFor(address: URL): Opening {
  const code = /^\/t\/([^/]+)\/?$/.exec(address.pathname)?.[1];
  if (code !== undefined) return { run: `join ${code}` };

  const program = address.searchParams.get('run')?.trim();
  if (!program) return {};
  const argument = address.searchParams.get('with')?.trim();
  return { run: argument ? `${program} ${argument}` : program };
}

/** What the page can do by itself, and whether it needs a process yet. */
export interface Abilities {
  readonly mirror?: string | undefined;
  readonly isLocal?: boolean;
  readonly isAsleep?: boolean;
}

export function socketAddress(origin: string, visit: Visit, { mirror, isLocal, isAsleep }: Abilities = {}): string {
  const { size, display, opening } = visit;
  const query = new URLSearchParams({
    cols: String(size.cols),
    rows: String(size.rows),
    tab: visit.tab,
    tz: String(visit.utcOffsetMinutes),
  });
  if (opening.run !== undefined) query.set('run', opening.run);
  if (opening.fresh) query.set('fresh', '1');
  if (display.reader) query.set('reader', '1');
  if (display.touch) query.set('touch', '1');
  if (display.palette !== 'standard') query.set('palette', display.palette);
  if (display.figures) query.set('figures', '1');
  if (mirror !== undefined) query.set('mirror', mirror);
  if (isLocal) query.set('local', '1');
  if (isAsleep) query.set('asleep', '1');
  return `${origin.replace(/^http/, 'ws')}/ws?${query.toString()}`;
}
