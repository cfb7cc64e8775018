import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { PREFERENCES_COOKIE } from '../../protocol/page.ts';

const COOKIE_NAME = 'scorepad';
const SECRET_BYTES = 32;
const SECRET_IN_COOKIES = new RegExp(`(?:^|;)\\s*${COOKIE_NAME}=([\\w-]{43})\\s*(?:;|$)`);
/** The longest that browsers keep a cookie. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** A Host header that is safe to repeat in a header or a page. */
export const PLAIN_HOST = /^[\w.-]+(:\d+)?$/;

interface Identity {
  readonly secret: string;
  /** The value of a `Set-Cookie` header that gives or renews it. */
  readonly cookie: string;
  /** The request had no cookie. */
  readonly isNew: boolean;
}

/** Needs no trust in the proxy: a client that lies about it spoils only its own cookie and links. */
export function cameOverHttps(headers: IncomingHttpHeaders): boolean {
  return /^https\b/i.test(String(headers['x-forwarded-proto']));
}

/** The page's own settings, already percent-encoded. Nothing if they are not, or are longer than any settings. */
export function preferencesCookie(encoded: string): string | undefined {
  if (!/^[\w%.-]{1,600}$/.test(encoded)) return undefined;
  return `${PREFERENCES_COOKIE}=${encoded}; Path=/; Max-Age=${COOKIE_SECONDS}; SameSite=Lax`;
}

/** The visitor whose cookie this is, or a new visitor. */
export function identify(headers: IncomingHttpHeaders): Identity {
  const known = SECRET_IN_COOKIES.exec(headers.cookie ?? '')?.[1];
  const secret = known ?? randomBytes(SECRET_BYTES).toString('base64url');
  const secure = cameOverHttps(headers) ? '; Secure' : '';
  return {
    secret,
    isNew: known === undefined,
    cookie: `${COOKIE_NAME}=${secret}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`,
  };
}
