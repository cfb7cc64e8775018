import { isLoopback } from '../protocol/loopback.ts';
import type { StoreLimits } from '../services/quota.ts';

/** The header that names the client, if a proxy that we trust stands in front. */
const PROXY_HEADERS = ['none', 'x-forwarded-for', 'true-client-ip'] as const;
export type ProxyHeader = (typeof PROXY_HEADERS)[number];

const LOG_LEVELS = ['info', 'debug', 'warn', 'error', 'silent'] as const;

export interface ServerConfig {
  readonly port: number;
  /** Absent: every interface. */
  readonly host: string | undefined;
  /** The site's address for other devices, where it cannot be worked out. */
  readonly publicUrl: string | undefined;
  /** Whether a request that the proxy took over plain HTTP is sent to HTTPS. */
  readonly httpsOnly: boolean;
  readonly dataDir: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly directUrl: string | undefined;
  readonly storeLimits: StoreLimits;
  readonly maxSessions: number;
  /** No process is started that would take the private memory of them all, and of the gateway, past this. */
  readonly maxMemoryBytes: number;
  readonly maxSocketsPerAddress: number;
  readonly idleSleepMs: number;
  readonly proxyHeader: ProxyHeader;
  readonly metricsToken: string | undefined;
  /** A stand-in for the browsers' push services. */
  readonly pushTestOrigin: string | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

/** Why the server cannot start, in words for its owner. */
export class StartError extends Error {}

/** Within Heroku's 256 threads. On Node 24, memory stops a 512 MB instance a little sooner. */
const DEFAULT_MAX_SESSIONS = 32;
/** With Node's own shared pages, about 55 MB, this leaves a 512 MB instance a margin. An owner's MAX_SESSIONS overrides it. */
const DEFAULT_MAX_MEMORY_BYTES = 385 * 1024 * 1024;
/** A club of fifty on one Wi-Fi, with two tabs each. */
const DEFAULT_MAX_SOCKETS_PER_ADDRESS = 100;
const DEFAULT_IDLE_SLEEP_SECONDS = 120;
/** The smallest databases of Heroku and Render hold 1 GB, and games under way go on past the ceiling. */
const DEFAULT_MAX_STORE_MB = 800;
/** A club night of a hundred games stores a little over 1 MB. */
const DEFAULT_MAX_MB_PER_ADDRESS = 40;
const MIN_TOKEN_LENGTH = 16;

/** A variable that is set but blank counts as unset, since hosts' dashboards leave them so. */
function text(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function numeric(env: NodeJS.ProcessEnv, name: string, min: number, max: number): number | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const whole = Number.isInteger(min);
  const wellFormed = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(value);
  if (wellFormed && Number(value) >= min && Number(value) <= max) return Number(value);
  const kind = whole ? 'a whole number' : 'a number';
  throw new StartError(`${name} must be ${kind} from ${min} to ${max}, not ${JSON.stringify(value)}.`);
}

function megabytes(env: NodeJS.ProcessEnv, name: string, fallback: number): number {
  return Math.round(1024 * 1024 * (numeric(env, name, 0.1, 1e9) ?? fallback));
}

/** It holds a password, so the message does not quote it. */
function postgresUrl(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const url = text(env, name);
  if (!url || /^postgres(ql)?:\/\//i.test(url)) return url;
  throw new StartError(`${name} must begin with postgres:// or postgresql://.`);
}

function origin(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  if (/^https?:\/\/[^/?#@]+\/?$/i.test(value) && URL.canParse(value)) return new URL(value).origin;
  throw new StartError(`${name} must be like http://192.168.1.23:8000, with no path, not ${JSON.stringify(value)}.`);
}

function choice<T extends string>(env: NodeJS.ProcessEnv, name: string, choices: readonly T[]): T | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const chosen = choices.find((candidate) => candidate === value.toLowerCase());
  if (chosen) return chosen;
  throw new StartError(`${name} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}.`);
}

/** Render's last forwarded entry is an address of its own. Heroku sets DYNO. */
function hostsProxyHeader(env: NodeJS.ProcessEnv): ProxyHeader {
  if (env.RENDER === 'true') return 'true-client-ip';
  return text(env, 'DYNO') ? 'x-forwarded-for' : 'none';
}

export function readConfig(env: NodeJS.ProcessEnv): ServerConfig {
  const metricsToken = text(env, 'METRICS_TOKEN');
  if (metricsToken && metricsToken.length < MIN_TOKEN_LENGTH) {
    throw new StartError(`METRICS_TOKEN must have at least ${MIN_TOKEN_LENGTH} characters.`);
  }
  const pushTestOrigin = origin(env, 'PUSH_TEST_ORIGIN');
  if (pushTestOrigin && !isLoopback(pushTestOrigin)) throw new StartError('PUSH_TEST_ORIGIN must be on this machine.');
  const maxSessions = numeric(env, 'MAX_SESSIONS', 1, 4000);
  return {
    port: numeric(env, 'PORT', 0, 65_535) ?? 8000,
    host: text(env, 'HOST'),
    publicUrl: origin(env, 'PUBLIC_URL'),
    // Heroku's router leaves the redirect to the app. Render's makes it.
    httpsOnly: (choice(env, 'HTTPS_ONLY', ['true', 'false']) ?? String(text(env, 'DYNO') !== undefined)) === 'true',
    dataDir: text(env, 'DATA_DIR'),
    databaseUrl: postgresUrl(env, 'DATABASE_URL'),
    directUrl: postgresUrl(env, 'DATABASE_DIRECT_URL'),
    storeLimits: {
      ceilingBytes: megabytes(env, 'MAX_STORE_MB', DEFAULT_MAX_STORE_MB),
      addressBytes: megabytes(env, 'MAX_MB_PER_ADDRESS', DEFAULT_MAX_MB_PER_ADDRESS),
    },
    maxSessions: maxSessions ?? DEFAULT_MAX_SESSIONS,
    maxMemoryBytes: maxSessions === undefined ? DEFAULT_MAX_MEMORY_BYTES : Infinity,
    maxSocketsPerAddress: numeric(env, 'MAX_SOCKETS_PER_ADDRESS', 1, 1e9) ?? DEFAULT_MAX_SOCKETS_PER_ADDRESS,
    idleSleepMs: 1000 * (numeric(env, 'IDLE_SLEEP_SECONDS', 0.1, 1e9) ?? DEFAULT_IDLE_SLEEP_SECONDS),
    proxyHeader: choice(env, 'TRUST_PROXY', PROXY_HEADERS) ?? hostsProxyHeader(env),
    metricsToken,
    pushTestOrigin,
    logLevel: choice(env, 'LOG_LEVEL', LOG_LEVELS) ?? 'info',
  };
}
