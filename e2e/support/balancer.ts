import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Server } from './server.ts';

/** One address for several servers, as a host's router is: each connection goes to the first of them that answers. */
export async function startBalancer(servers: readonly Server[]) {
  const sockets = new Set<Socket>();
  const relay = (visitor: Socket, [server, ...others]: readonly Server[]) => {
    if (!server) return void visitor.destroy();
    const upstream = connect(Number(new URL(server.url).port), '127.0.0.1');
    let isConnected = false;
    upstream.on('connect', () => {
      isConnected = true;
      visitor.pipe(upstream).pipe(visitor);
    });
    upstream.on('error', () => (isConnected ? visitor.destroy() : relay(visitor, others)));
    visitor.on('close', () => upstream.destroy());
  };
  const door = createServer({ noDelay: true }, (visitor) => {
    sockets.add(visitor);
    visitor.on('error', () => visitor.destroy());
    relay(visitor, servers);
  }).listen(0, '127.0.0.1');
  await once(door, 'listening');
  return {
    url: `http://127.0.0.1:${(door.address() as AddressInfo).port}`,
    close() {
      door.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
