import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import * as v from 'valibot';
import { MAX_LINK_MESSAGE_BYTES } from '../../protocol/link.ts';
import { MAX_CALLS_PER_POST, PAGE_METHODS, SAVES_PATH, type PostedReplies } from '../../protocol/saves.ts';
import { AddressBuckets } from '../../rate-limit.ts';
import type { Connection } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { GatewayContext } from '../context.ts';
import type { Scheduler } from '../processes/scheduler.ts';
import { clientAddress } from '../sockets/addresses.ts';
import type { SocketEndpoint } from '../sockets/endpoint.ts';
import { ownOrigin } from '../sockets/handshake.ts';
import { identify } from './identity.ts';

const NAME = v.pipe(v.string(), v.maxLength(64));
const POSTED_CALLS = v.object({
  tab: NAME,
  abandoned: v.optional(NAME),
  calls: v.pipe(
    v.array(v.object({ method: v.picklist(PAGE_METHODS), request: v.optional(v.unknown(), null) })),
    v.maxLength(MAX_CALLS_PER_POST),
  ),
});

/** A client that has not taken its reply by now is keeping the memory from others. */
const REPLY_MS = 30_000;
const BUSY = { failure: { code: 'busy', message: 'ScorePAD is busy. Try again in a moment.' } };

interface Poster {
  readonly secret: string;
  readonly address: string;
}

/** `POST /saves`: a page's own requests. They pass the same checks in the services as a process's do. */
export function savesRoute(context: GatewayContext, scheduler: Scheduler, endpoint: SocketEndpoint): Router {
  const { config, limits, metrics, services } = context;
  const browsers = new AddressBuckets(limits.postRate);
  const addresses = new AddressBuckets(limits.addressPostRate(config.maxSocketsPerAddress));
  const large = new Set<Response>();

  function posterOf({ headers, socket }: Request): Poster {
    const address = clientAddress(headers, socket.remoteAddress ?? '0.0.0.0', config.proxyHeader);
    return { secret: identify(headers).secret, address };
  }

  /** Charges for a request or a reply of this size, if the poster and the server can afford it. */
  function afford({ secret, address }: Poster, response: Response, requests: number, bytes: number): boolean {
    const units = Math.floor(bytes / limits.postUnitBytes);
    if (requests + units === 0) return true;
    if (!browsers.hasToken(secret) || !addresses.hasToken(address)) return false;
    if (units > 0 && !large.has(response)) {
      if (large.size >= limits.maxLargePosts) return false;
      large.add(response.setTimeout(REPLY_MS).once('close', () => large.delete(response)));
    }
    browsers.spend(secret, requests + units);
    addresses.spend(address, requests + units);
    return true;
  }

  /** Whatever can be refused before the body is read. */
  const admit: RequestHandler = (request, response, next) => {
    const { cookie, isNew } = identify(request.headers);
    const bytes = Number(request.headers['content-length'] ?? MAX_LINK_MESSAGE_BYTES);
    if (ownOrigin(request.headers) === undefined) return next({ status: 403 });
    // Work stored under a cookie whose reply was lost could never be found again, so the cookie comes first.
    response.setHeader('Set-Cookie', cookie);
    if (isNew) return next({ status: 401 });
    if (bytes > MAX_LINK_MESSAGE_BYTES) return next({ status: 413 });
    next(afford(posterOf(request), response, 1, bytes) ? undefined : { status: 429 });
  };

  async function answer(
    connection: Connection,
    method: string,
    request: unknown,
  ): Promise<PostedReplies['replies'][0]> {
    metrics.count('calls');
    try {
      return { result: await connection.handle(method, request) };
    } catch (error) {
      if (!(error instanceof ServiceFailure)) throw error;
      metrics.count('call_failures', error.code);
      return { failure: { code: error.code, message: error.message } };
    }
  }

  const readBody = express.json({ limit: MAX_LINK_MESSAGE_BYTES, inflate: false });
  return Router().post(SAVES_PATH, admit, readBody, async (request, response, next) => {
    const posted = v.safeParse(POSTED_CALLS, request.body, { abortEarly: true });
    if (!posted.success) return next({ status: 400 });
    const { tab, abandoned, calls } = posted.output;
    const poster = posterOf(request);
    if (abandoned !== undefined) endpoint.dismiss(poster.secret, abandoned);

    const connection = services.connect({ ...poster, tab, onNotice: () => undefined });
    const replies: string[] = [];
    try {
      for (const [index, call] of calls.entries()) {
        // The post has paid for its first call.
        const isAllowed = index === 0 || afford(poster, response, 1, 0);
        const reply = JSON.stringify(isAllowed ? await answer(connection, call.method, call.request) : BUSY);
        replies.push(afford(poster, response, 0, reply.length) ? reply : JSON.stringify(BUSY));
      }
    } finally {
      connection.close();
    }
    response.set('Cache-Control', 'no-store').type('json');
    response.end(`{"replies":[${replies.join(',')}],"hasRoom":${scheduler.hasRoom}}`);
  });
}
