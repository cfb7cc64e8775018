import { createHash, timingSafeEqual } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import helmet from 'helmet';
import type { GatewayContext } from '../context.ts';
import type { Scheduler } from '../processes/scheduler.ts';
import type { SocketEndpoint } from '../sockets/endpoint.ts';
import { cameOverHttps, PLAIN_HOST } from './identity.ts';
import { pageFiles } from './page-files.ts';
import { savesRoute } from './saves.ts';

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    // No upgrade-insecure-requests: it breaks a phone that opens a laptop's server over plain HTTP.
    directives: {
      defaultSrc: ["'self'"],
      // Older Safari does not count a WebSocket to our own host as 'self'.
      connectSrc: ["'self'", (request) => socketSources(request.headers.host)],
      // xterm.js colours its cells through style elements.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:'],
      scriptSrc: ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: { includeSubDomains: false },
});

function socketSources(host = ''): string {
  return PLAIN_HOST.test(host) ? `ws://${host} wss://${host}` : '';
}

/** Before any cookie is set, since one given over plain HTTP could be read on its way. */
function sendToHttps({ headers, originalUrl }: Request, response: Response, next: NextFunction): void {
  if (headers['x-forwarded-proto'] === undefined || cameOverHttps(headers)) return next();
  if (!PLAIN_HOST.test(headers.host ?? '') || !originalUrl.startsWith('/')) return sendStatus(response, 400);
  // Not a permanent redirect, which browsers would remember after the owner had turned this off.
  response.redirect(307, `https://${headers.host}${originalUrl}`);
}

function sameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

function sendStatus(response: Response, status: number): void {
  response.removeHeader('Content-Encoding');
  response.status(status).set('Cache-Control', 'no-store').type('text').send(`${STATUS_CODES[status]}\n`);
}

export function createApp(context: GatewayContext, scheduler: Scheduler, endpoint: SocketEndpoint): Express {
  const { config, log, metrics, publicDir, services } = context;
  const app = express();
  app.use(securityHeaders);

  // A store that is down or full is reported but does not fail the check. The host would restart us, which cures nothing
  // and loses what visitors have typed and are waiting to store.
  app.get('/healthz', async (_request, response) => {
    const store = (await services.health()).state;
    const running = store === 'up' ? 'ok' : 'degraded';
    response.status(scheduler.processes.broken ? 503 : 200).set('Cache-Control', 'no-store');
    response.json({ status: scheduler.processes.broken ? 'failing' : running, store });
  });

  if (config.httpsOnly) app.use(sendToHttps);

  app.get('/metrics', async (request, response, next) => {
    if (!config.metricsToken) return next();
    if (!sameSecret(request.headers.authorization ?? '', `Bearer ${config.metricsToken}`)) {
      return sendStatus(response.set('WWW-Authenticate', 'Bearer'), 401);
    }
    const store = await services.health();
    const text = metrics.render({
      store_up: Number(store.state !== 'down'),
      store_bytes: store.usedBytes,
      store_ceiling_bytes: store.ceilingBytes,
      store_full: Number(store.state === 'full'),
      sockets: endpoint.sockets,
      processes: scheduler.processes.size,
      waiting: scheduler.waiting,
      resident_bytes: process.memoryUsage.rss(),
    });
    response.set('Cache-Control', 'no-store').type('text/plain; version=0.0.4').send(text);
  });

  app.use(savesRoute(context, scheduler, endpoint));
  app.use(pageFiles(publicDir));
  app.use((_request, response) => sendStatus(response, 404));
  app.use((error: { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
    const status = error.status ?? 500;
    if (status >= 500) log.error({ err: error }, 'request failed');
    if (response.headersSent) response.destroy();
    else sendStatus(response, status);
  });
  return app;
}
