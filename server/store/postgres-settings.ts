import pg from 'pg';

/** Hosted databases answer in milliseconds. Past these a visitor is better told than kept waiting. */
const CONNECT_TIMEOUT_MS = 3_000;
const STATEMENT_TIMEOUT_MS = 3_000;
/** The server cancels a transaction's slow statement itself. This is for reads, and for a network that says nothing. */
const SILENCE_TIMEOUT_MS = STATEMENT_TIMEOUT_MS + 500;
/** Frees the rows that were locked by an instance that vanished in mid-transaction. */
const ABANDONED_TRANSACTION_MS = 5_000;

/** A pooler refuses these as start-up parameters, and would pass a plain `set` on to its other clients. */
export const BEGIN_WITH_TIMEOUTS = `begin;
  set local statement_timeout = ${STATEMENT_TIMEOUT_MS};
  set local idle_in_transaction_session_timeout = ${ABANDONED_TRANSACTION_MS}`;

const SSL_MODES = ['disable', 'prefer', 'require', 'no-verify', 'verify-ca', 'verify-full'];

/** A loopback or private address, or a name that only a private network resolves, as Render's is. */
function isPrivate(host: string): boolean {
  if (host.includes(':')) return /^(::1$|f[cd][0-9a-f]{2}:)/i.test(host);
  if (/^[\d.]+$/.test(host)) return /^(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(host);
  return !host.includes('.') || /\.(internal|local|localhost)$/i.test(host);
}

function modesFor(mode: string, host: string): string[] {
  if (mode !== 'prefer') return [mode === 'no-verify' ? 'require' : mode];
  if (host.startsWith('/')) return ['disable'];
  return isPrivate(host) ? ['require', 'disable'] : ['require'];
}

/**
 * The URLs to try, in order. `sslmode` has the meaning that it has for psql: `require` encrypts without verifying, which
 * Heroku's certificates need, and `prefer` is the default. But traffic never leaves a private network unencrypted.
 */
function withTls(url: string, defaultMode: string | undefined): string[] {
  const [address = '', ...rest] = url.split('?');
  const query = new URLSearchParams(rest.join('?'));
  const given = query.get('sslmode') ?? defaultMode;
  query.delete('sslmode');
  if (!given && query.has('ssl')) return [url];

  const { host } = new pg.Client({ connectionString: `${address}?${query.toString()}` });
  const mode = given || 'prefer';
  if (!SSL_MODES.includes(mode)) throw new Error('unknown sslmode');
  query.set('uselibpqcompat', 'true');
  return modesFor(mode, host).map((each) => `${address}?${query.toString()}&sslmode=${each}`);
}

/** Times and counts are 64-bit columns, which pg gives as strings. All of ours fit a number exactly. */
function numberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return types;
}

/** The ways to connect, in order. Throws for a URL that can never work, without quoting it: it holds a password. */
export function postgresSettings(databaseUrl: string, variable = 'DATABASE_URL'): pg.ClientConfig[] {
  try {
    const url = databaseUrl.trim();
    if (!/^postgres(ql)?:\/\//i.test(url)) throw new Error('not a PostgreSQL URL');
    return withTls(url, process.env.PGSSLMODE).map((connectionString) => {
      const settings: pg.ClientConfig = {
        connectionString,
        fallback_application_name: 'scorepad',
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
        query_timeout: SILENCE_TIMEOUT_MS,
        keepAlive: true,
        types: numberTypes(),
      };
      // Making a client parses the URL and reads any certificates that it names, and connects to nothing.
      new pg.Client(settings);
      return settings;
    });
  } catch {
    throw new Error(
      `${variable} must look like postgres://user:password@host:5432/database, with special characters in the ` +
        `password percent-encoded. Any sslmode must be one of ${SSL_MODES.join(', ')}, and any certificate readable.`,
    );
  }
}
