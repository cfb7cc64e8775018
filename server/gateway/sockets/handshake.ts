import type { IncomingHttpHeaders } from 'node:http';
import type { Display, Size } from '../../protocol/page.ts';
import { cameOverHttps } from '../http/identity.ts';

const DEFAULT_SIZE: Size = { cols: 80, rows: 24 };
/** From a watch face to a 4K monitor with small type. A redraw costs in proportion to the area. */
const MIN_SIZE: Size = { cols: 20, rows: 5 };
const MAX_SIZE: Size = { cols: 500, rows: 200 };
/** A program's name, then perhaps printable ASCII enough for a board position. */
const RUN = /^[a-z][a-z-]{0,23}( [ -~]{1,400})?$/;
const TAB = /^[\w-]{1,64}$/;
const MAX_UTC_OFFSET_MINUTES = 14 * 60;

/** What the query of `/ws` asks for. */
export interface SocketQuery {
  readonly size: Size;
  readonly display: Display;
  readonly run: string | undefined;
  readonly fresh: boolean;
  /** The page can run programs itself. */
  readonly local: boolean;
  /** The page shows its screen already, and nobody is using it. */
  readonly asleep: boolean;
  /** The page keeps a copy of the saves, and this is its name for the socket. */
  readonly mirror: string | undefined;
  readonly tab: string;
  readonly utcOffsetMinutes: number;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, Math.trunc(value)));
}

export function clampSize({ cols, rows }: Size): Size {
  return { cols: clamp(cols, MIN_SIZE.cols, MAX_SIZE.cols), rows: clamp(rows, MIN_SIZE.rows, MAX_SIZE.rows) };
}

/** A value that makes no sense counts as absent: a mangled link should still open the pad. */
export function readSocketQuery(query: URLSearchParams): SocketQuery {
  const number = (name: string, fallback: number): number => {
    const value = Number.parseFloat(query.get(name) ?? '');
    return Number.isNaN(value) ? fallback : value;
  };
  const run = (query.get('run') ?? '').trim().replace(/^\S+/, (program) => program.toLowerCase());
  const tab = query.get('tab') ?? '';
  return {
    size: clampSize({ cols: number('cols', DEFAULT_SIZE.cols), rows: number('rows', DEFAULT_SIZE.rows) }),
    display: {
      reader: query.get('reader') === '1',
      touch: query.get('touch') === '1',
      palette: query.get('palette') === 'colourblind' ? 'colourblind' : 'standard',
      figures: query.get('figures') === '1',
    },
    run: RUN.test(run) ? run : undefined,
    fresh: query.get('fresh') === '1',
    local: query.get('local') === '1',
    asleep: query.get('asleep') === '1',
    mirror: TAB.exec(query.get('mirror') ?? '')?.[0],
    tab: TAB.test(tab) ? tab : '',
    utcOffsetMinutes: clamp(number('tz', 0), -MAX_UTC_OFFSET_MINUTES, MAX_UTC_OFFSET_MINUTES),
  };
}

function webUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/**
 * The site's address as the client sees it, or nothing if the request comes from another site's page. A page cannot
 * set `X-Forwarded-Host` on a WebSocket, so it is as good as `Host` here, whoever wrote it.
 */
export function ownOrigin(headers: IncomingHttpHeaders): string | undefined {
  const hosts = [headers['x-forwarded-host'], headers.host].flatMap((host) => host?.toString().split(',')[0] ?? []);
  if (headers.origin === undefined) {
    return webUrl(`${cameOverHttps(headers) ? 'https' : 'http'}://${hosts[0] ?? 'localhost'}`)?.origin;
  }
  const page = webUrl(headers.origin);
  if (!page) return undefined;
  return hosts.some((host) => webUrl(`${page.protocol}//${host}`)?.host === page.host) ? page.origin : undefined;
}
