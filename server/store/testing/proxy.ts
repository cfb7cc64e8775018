import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';

/** `cut` drops connections. `silent` keeps them and passes nothing. `lose-commit` drops the answer to one commit. */
export type Fault = 'none' | 'cut' | 'silent' | 'lose-commit';

/** A network between a test and its PostgreSQL that the test can break. */
export async function proxyTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const clients = new Set<Socket>();
  let fault: Fault = 'none';
  let mostConnections = 0;

  const server = createServer((client) => {
    if (fault === 'cut') return void client.destroy();
    const database = connect(Number(target.port || 5432), target.hostname);
    mostConnections = Math.max(mostConnections, clients.add(client).size);
    const end = () => {
      clients.delete(client);
      client.destroy();
      database.destroy();
    };
    for (const socket of [client, database]) socket.setNoDelay().on('error', end).on('close', end);
    client.on('data', (bytes) => fault !== 'silent' && database.write(bytes));
    database.on('data', (bytes) => {
      if (fault === 'lose-commit' && bytes.includes('COMMIT')) {
        fault = 'none';
        end();
      } else if (fault !== 'silent') client.write(bytes);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  function set(next: Fault) {
    fault = next;
    if (next === 'cut') for (const client of clients) client.destroy();
  }
  return {
    url: url.href,
    set,
    mostConnections: () => mostConnections,
    async close() {
      set('cut');
      await once(server.close(), 'close');
    },
  };
}
