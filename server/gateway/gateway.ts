import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError, type ServerConfig } from './config.ts';
import type { GatewayContext } from './context.ts';
import { createApp } from './http/app.ts';
import { LinkServer } from './processes/link-server.ts';
import { Scheduler } from './processes/scheduler.ts';
import { SocketEndpoint } from './sockets/endpoint.ts';

/** Longer than the hosts' routers keep an idle connection, so that they never reuse one that we are closing. */
const KEEP_ALIVE_MS = 95_000;
/** Enough to post a large game over a poor link. One that takes longer is holding the connection on purpose. */
const REQUEST_MS = 20_000;

export interface Gateway {
  readonly port: number;
  /** Lets each process finish what it is storing, and sends every page off to reconnect. */
  close(): Promise<void>;
}

async function listen(server: Server, { port, host }: ServerConfig): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new StartError(`PORT ${port} is already in use. Set PORT to another.`);
    if (code === 'EACCES') throw new StartError(`PORT ${port} is not open to this user. Set PORT to another.`);
    throw new StartError(`HOST must be an address of this machine, not ${JSON.stringify(host)} (${message}).`);
  }
}

export async function startGateway(context: GatewayContext): Promise<Gateway> {
  // node-pty would not say so: it reports a missing program as an exit.
  if (!existsSync(context.program)) throw new StartError(`${context.program} is missing. Run "npm run build".`);

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS });
  // Room for every socket, and as many again loading the page.
  server.maxConnections = 2 * context.limits.maxSockets;
  const links = new LinkServer();
  try {
    await links.listen();
    await listen(server, context.config);
  } catch (error) {
    links.close();
    throw error;
  }
  const scheduler = new Scheduler(context, links);
  const endpoint = new SocketEndpoint(context, scheduler);
  server.on('request', createApp(context, scheduler, endpoint));
  server.on('upgrade', (request, socket, head) => endpoint.upgrade(request, socket, head));
  server.on('error', (error) => context.log.error({ err: error }, 'connection not accepted'));

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close();
      await Promise.all([endpoint.close(), scheduler.close()]);
      server.closeAllConnections();
      links.close();
    },
  };
}
