import pg from 'pg';

/** Hosted databases answer in milliseconds. Past these a visitor is better told than kept waiting. */
const CONNECT_TIMEOUT_MS = 3_000;
const STATEMENT_TIMEOUT_MS = 3_000;
/** The server cancels a slow statement itself. This is for a server, or a network, that says nothing at all. */
const SILENCE_TIMEOUT_MS = STATEMENT_TIMEOUT_MS + 500;
/** Frees the rows that were locked by an instance that vanished in mid-transaction. */
const ABANDONED_TRANSACTION_MS = 5_000;

const SSL_MODES = ['disable', 'prefer', 'require', 'no-verify', 'verify-ca', 'verify-full'];

/** A socket, a loopback or private address, or a name that only a private network resolves, as Render's is. */
function isPrivate(host: string): boolean {
  if (host.includes(':')) return /^(::1$|f[cd][0-9a-f]{2}:)/i.test(host);
  if (/^[\d.]+$/.test(host)) return /^(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(host);
  return host.startsWith('/') || !host.includes('.') || /\.(internal|local|localhost)$/i.test(host);
}

/**
 * Gives `sslmode` the meaning that it has for psql: `require` encrypts without verifying, which Heroku's certificates
 * need. With no mode given, traffic is encrypted unless it stays on a private network.
 */
function withTls(url: string, defaultMode: string | undefined): string {
  const [address = '', ...rest] = url.split('?');
  const query = new URLSearchParams(rest.join('?'));
  const given = query.get('sslmode') ?? defaultMode;
  query.delete('sslmode');
  if (!given && query.has('ssl')) return url;

  const { host } = new pg.Client({ connectionString: `${address}?${query.toString()}` });
  let mode = given || 'prefer';
  if (!SSL_MODES.includes(mode)) throw new Error('unknown sslmode');
  if (mode === 'prefer') mode = isPrivate(host) ? 'disable' : 'require';
  query.set('sslmode', mode === 'no-verify' ? 'require' : mode);
  query.set('uselibpqcompat', 'true');
  return `${address}?${query.toString()}`;
}

/** Times and counts are 64-bit columns, which pg gives as strings. All of ours fit a number exactly. */
function numberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return types;
}

/** Throws for a URL that can never work, without quoting it: it holds a password. */
export function postgresSettings(databaseUrl: string, defaultSslMode = process.env.PGSSLMODE): pg.ClientConfig {
  try {
    const url = databaseUrl.trim();
    if (!/^postgres(ql)?:\/\//i.test(url)) throw new Error('not a PostgreSQL URL');
    const settings: pg.ClientConfig = {
      connectionString: withTls(url, defaultSslMode),
      fallback_application_name: 'scorepad',
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      statement_timeout: STATEMENT_TIMEOUT_MS,
      query_timeout: SILENCE_TIMEOUT_MS,
      idle_in_transaction_session_timeout: ABANDONED_TRANSACTION_MS,
      keepAlive: true,
      types: numberTypes(),
    };
    // Making a client parses the URL and reads any certificates that it names, and connects to nothing.
    new pg.Client(settings);
    return settings;
  } catch {
    throw new Error(
      'DATABASE_URL must look like postgres://user:password@host:5432/database, with special characters in the ' +
        `password percent-encoded. Any sslmode must be one of ${SSL_MODES.join(', ')}, and any certificate readable.`,
    );
  }
}
